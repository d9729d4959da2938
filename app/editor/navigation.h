#pragma once

#include "renderer/shot.h"

// What dragging in the viewport does. A drag is in viewport heights, with y down.
namespace understory {

Camera orbited(Camera camera, vec2 drag);
Camera panned(const Shot& shot, vec2 drag);
/// Each step of one moves the camera a seventh nearer.
Camera zoomed(Camera camera, float steps);
void dragLamp(Lamp& lamp, vec2 drag);
void dragSun(Stage& stage, vec2 drag);

} // namespace understory
