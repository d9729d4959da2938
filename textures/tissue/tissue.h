#pragma once

#include "generator/core/param.h"
#include "textures/tissue/profile.h"

#include <optional>

namespace understory {

/// Says how light travels inside: by the three maps, or by a diffusion profile.
enum class TissueType : std::uint8_t {
    Maps,
    Custom,
    Skin,
    Mushroom,
    Succulent,
    Petal,
    Apple,
    Potato,
    Marble,
    Skin1,
    Skin2,
    Ketchup,
    WholeMilk
};

inline constexpr std::array<std::string_view, 13> tissueNames{"maps",  "custom",  "skin",      "mushroom", "succulent",
                                                              "petal", "apple",   "potato",    "marble",   "skin1",
                                                              "skin2", "ketchup", "whole-milk"};

enum class Falloff : std::uint8_t { Automatic, Gaussian, Exponential };
enum class Diffusion : std::uint8_t { Automatic, None, Screen, Texture };
enum class Finish : std::uint8_t { Dry, Moist };

/// How a material takes light. None of it changes what a recipe paints.
struct Tissue {
    TissueType type = TissueType::Maps;
    Colour colour{0.8f, 0.62f, 0.45f, 1.0f};
    float distance = 4.0f;
    float boost = 1.0f;
    Falloff falloff = Falloff::Automatic;
    bool liveColour = false;
    float liveThickness = 0.0f;
    Diffusion diffusion = Diffusion::Automatic;
    float preScatter = 0.5f;
    Finish finish = Finish::Dry;
    float shine = 0.32f;

    bool operator==(const Tissue&) const = default;
};

Params paramsOf(Tissue& tissue);

/// The coefficients of a tissue that has them: every type but the maps and the layered skin.
std::optional<std::array<Scattering, 3>> scatteringOf(const Tissue& tissue);

/// Every type but the maps has one.
std::optional<Profile> profileOf(const Tissue& tissue);

} // namespace understory
