#pragma once

#include "generator/mesh/uv_layout.h"
#include "textures/recipe.h"

#include <string>

namespace understory {

/// How light gets through a material.
enum class Translucency : std::uint8_t {
    Opaque,
    Sheet, ///< A single surface whose thickness only the map knows: leaves and petals.
    Solid, ///< A closed body, through which the viewport traces the light's path.
};

enum class SubdermalSource : std::uint8_t { Pigments, Saturation };

inline constexpr int minTextureSize = 16;
inline constexpr int maxTextureSize = 8192;

struct Material {
    std::string id;
    Recipe recipe;
    int size = 2048;
    int seed = 1;
    Translucency translucency = Translucency::Opaque;
    SubdermalSource subdermal = SubdermalSource::Pigments;
    float saturation = 1.32f;
    float scatterSaturation = 1.2f;
    float hueShift = -7.5f;
    float blur = 8.0f;
    float reach = 20.0f;
    float thicknessRange = 4.0f;
};

/// The material's own rows; its recipe has a table of its own.
Params paramsOf(Material& material);
/// Only the rows that matter to an opaque material that is never exported.
Params textureParamsOf(Material& material);

/// Changes whenever the baked maps would.
std::uint64_t hashOf(Material material);

/// Whether the subdermal map is the light that the recipe's pigments let through.
bool usesPigments(const Material& material);

/// The same material at another size, with its blur scaled to match.
Material resized(Material material, int size);

UvLayout uvLayoutOf(const Material& material);

/// Changes whenever `uvLayoutOf` would, and so not with a leaf's colour.
std::uint64_t hashOfUvLayout(Material material);

} // namespace understory
