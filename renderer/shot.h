#pragma once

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
    Transmittance
};

inline constexpr std::array<std::string_view, 9> viewNames{
    "shaded", "albedo", "normal", "roughness", "occlusion", "subdermal", "thickness", "scatter", "transmittance"};

/// All that decides a picture, beside the scene.
struct Shot {
    Stage stage;
    Camera camera;
    Box subject; ///< What the camera frames.
    ivec2 size{1280, 720};
    View view = View::Shaded;
};

} // namespace understory
