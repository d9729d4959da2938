#include "textures/tissue/tissue.h"

namespace understory {
namespace {

using Bands = std::array<Scattering, 3>;

Bands measured(glm::dvec3 scattering, glm::dvec3 absorption, double index = 1.3) {
    return {{{scattering.x, absorption.x, index},
             {scattering.y, absorption.y, index},
             {scattering.z, absorption.z, index}}};
}

/// Cells scatter every band alike, so the colour comes from absorption, and the brightest band goes furthest.
Bands withLook(vec3 colour, double distance) {
    colour = glm::clamp(colour, 0.01f, 0.97f);
    const double path = Scattering::withLook(std::max({colour.x, colour.y, colour.z}), distance).meanFreePath();
    const auto band = [&](float reflectance) {
        const Scattering unit = Scattering::withLook(reflectance, 1.0);
        const double scale = unit.meanFreePath() / path;
        return Scattering{unit.scattering * scale, unit.absorption * scale};
    };
    return {band(colour.x), band(colour.y), band(colour.z)};
}

/// The three plant tissues are estimates. The rest were measured by Jensen et al. 2001.
std::optional<Bands> unboosted(const Tissue& tissue) {
    using enum TissueType;
    switch (tissue.type) {
    case Custom: return withLook(tissue.colour, tissue.distance);
    case Mushroom: return withLook({0.82f, 0.72f, 0.58f}, 6.5);
    case Succulent: return withLook({0.36f, 0.58f, 0.2f}, 7.0);
    case Petal: return withLook({0.88f, 0.86f, 0.8f}, 3.5);
    case Apple: return measured({2.29, 2.39, 1.97}, {0.003, 0.0034, 0.046});
    case Potato: return measured({0.68, 0.7, 0.55}, {0.0024, 0.009, 0.12});
    case Marble: return measured({2.19, 2.62, 3.0}, {0.0021, 0.0041, 0.0071}, 1.5);
    case Skin1: return measured({0.74, 0.88, 1.01}, {0.032, 0.17, 0.48});
    case Skin2: return measured({1.09, 1.59, 1.79}, {0.013, 0.07, 0.145});
    case Ketchup: return measured({0.18, 0.07, 0.03}, {0.061, 0.97, 1.45});
    case WholeMilk: return measured({2.55, 3.21, 3.77}, {0.0011, 0.0024, 0.014});
    case Maps:
    case Skin: break;
    }
    return std::nullopt;
}

} // namespace

Params paramsOf(Tissue& tissue) {
    using enum Unit;
    const bool byMaps = tissue.type == TissueType::Maps;
    const bool isCustom = tissue.type == TissueType::Custom;
    return {
        {"type",
         choice(tissue.type, {tissueNames.begin(), tissueNames.end()}),
         "Type",
         None,
         {},
         {},
         "What decides how light travels inside: the three maps, your own colour and distance, or a known tissue."},
        {"colour", &tissue.colour, "Colour", None, {}, {}, "Of a deep piece of it.", isCustom},
        {"distance",
         &tissue.distance,
         "Distance",
         Millimetres,
         {0.05f, 500},
         {0.2f, 20},
         "The light of its brightest colour fades to a third over this.",
         isCustom},
        {"boost",
         &tissue.boost,
         "Boost",
         None,
         {0.01f, 100},
         {0.2f, 4},
         "Multiplies every distance that light travels in it."},
        {"falloff",
         choice(tissue.falloff, {"automatic", "gaussian", "exponential"}),
         "Falloff",
         None,
         {},
         {},
         "How light fades with depth. Automatic is Gaussian in a sheet and exponential in a solid.",
         byMaps},
        {"liveColour",
         &tissue.liveColour,
         "Live colour",
         None,
         {},
         {},
         "Does without the subdermal and scatter maps: the viewport saturates the albedo as it draws.",
         byMaps},
        {"liveThickness",
         &tissue.liveThickness,
         "Live thickness",
         Millimetres,
         {0, 2000},
         {0, 20},
         "One thickness in place of the map. 0 uses the map."},
        {"diffusion",
         choice(tissue.diffusion, {"automatic", "none", "screen", "texture"}),
         "Diffusion",
         None,
         {},
         {},
         "Where light is spread under the surface. Texture space suits one scan with UVs of its own, and the screen anything.",
         !byMaps},
        {"preScatter",
         &tissue.preScatter,
         "Pre-scatter",
         None,
         {},
         {},
         "How much of the albedo colours light on its way in, and so is blurred.",
         !byMaps},
        {"finish",
         choice(tissue.finish, {"dry", "moist"}),
         "Finish",
         None,
         {},
         {},
         "A moist or waxy finish has tighter highlights, and a specular map."},
        {"shine", &tissue.shine, "Shine", None, {}, {}, "The strength of highlights. 0.32 is that of a clean surface."},
    };
}

std::optional<Bands> scatteringOf(const Tissue& tissue) {
    std::optional<Bands> bands = unboosted(tissue);
    if (bands) {
        for (Scattering& band : *bands) {
            band.scattering /= tissue.boost;
            band.absorption /= tissue.boost;
        }
    }
    return bands;
}

std::optional<Profile> profileOf(const Tissue& tissue) {
    if (const std::optional<Bands> bands = scatteringOf(tissue)) {
        return profileOf(*bands);
    }
    return tissue.type == TissueType::Skin ? std::optional(skinProfile(tissue.boost)) : std::nullopt;
}

} // namespace understory
