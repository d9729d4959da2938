#pragma once

#include "textures/baker.h"
#include "textures/material.h"
#include "textures/trace/traced_maps.h"

// A bake is three stages, each of which adds to the set that the one before made. The artist's own maps take their
// places as soon as they can, so that later maps follow them.
namespace understory {

/// The error of work that was asked to stop.
inline Error cancelled() { return {"cancelled"}; }

/// The maps that the recipe gives, with their normals and occlusion. `cellsPerSide` is for traced flesh.
Result<TextureSet> bakeSurface(Baker& baker, const Material& material, int cellsPerSide, const std::stop_token& stop);

/// The scatter map, and the subdermal map unless the set has one.
Status bakeTranslucency(Baker& baker, const Material& material, TextureSet& set);

/// The traced maps, if there are any, and the transmission.
Status finishBake(Baker& baker, const Material& material, const TracedMaps* traced, TextureSet& set);

} // namespace understory
