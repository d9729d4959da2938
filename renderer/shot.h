#pragma once

#include "renderer/quality.h"
#include "renderer/stage/camera.h"
#include "renderer/stage/stage.h"

#include <array>

namespace understory {

/// What the picture shows: the lit scene, or one of the things that it is made from.
enum class View : std::uint8_t {
    Shaded,
    Albedo,
    Normal,
    Roughness,
    Occlusion,
    Subdermal,
    Thickness,
    Scatter,
    Transmittance,
    Trace,
    Irradiance,
    Stretch,
    Split,
    Cascades,
    Wireframe,
    Overdraw
};

inline constexpr std::array<std::string_view, 16> viewNames{
    "shaded",        "albedo", "normal",     "roughness", "occlusion", "subdermal", "thickness", "scatter",
    "transmittance", "trace",  "irradiance", "stretch",   "split",     "cascades",  "wireframe", "overdraw"};

/// Whether the view is of the lit scene.
inline bool isPicture(View view) { return view == View::Shaded || view == View::Split; }

/// All that decides a picture, beside the scene.
struct Shot {
    Stage stage;
    Camera camera;
    Box subject; ///< What the camera frames.
    ivec2 size{1280, 720};
    View view = View::Shaded;
    RenderQuality quality = RenderQuality::High;
    float time = 0.0f;          ///< In seconds. At 0 the plant is at rest.
    bool isTransparent = false; ///< Shows the plant alone, in the stage's light.

    [[nodiscard]] CameraPose pose() const { return poseOf(camera, subject, stage.fieldOfView, size); }
    /// The wind rises over the first second.
    [[nodiscard]] float wind() const { return stage.wind * shared::ramp(0.0f, 1.0f, time); }
};

} // namespace understory
