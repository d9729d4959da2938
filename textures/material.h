#pragma once

#include "generator/mesh/uv_layout.h"
#include "textures/map.h"
#include "textures/recipe.h"
#include "textures/tissue/tissue.h"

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

/// The colour that a part takes on as it ages.
struct Ageing {
    Curve cover{{{0.0f, 0.0f}, {1.0f, 0.0f}}};
    Gradient colours{{vec4(0.14f, 0.08f, 0.035f, 0.0f)}, 1};
    float from = 0.0f;
    float to = 1.0f;
};

struct Material {
    std::string id;
    Recipe recipe;
    int size = 2048;
    int seed = 1;
    Translucency translucency = Translucency::Opaque;
    SubdermalSource subdermal = SubdermalSource::Pigments;
    bool traced = true;
    float saturation = 1.32f;
    float scatterSaturation = 1.2f;
    float hueShift = -7.5f;
    float blur = 8.0f;
    float reach = 20.0f;
    float thicknessRange = 4.0f;
    bool isDeciduous = false;
    Ageing ageing{};
    Colour hollowColour{1.0f};
    float glow = 0.0f;
    Colour glowColour{0.1f, 1.0f, 0.45f, 1.0f};
    Tissue tissue{};
    PerMap<FilePath> files{}; ///< The artist's own maps, which take the place of baked ones.
};

/// The material's own rows; its recipe, its tissue and its files have tables of their own.
Params paramsOf(Material& material);
/// Only the rows that matter to an opaque material that is never exported.
Params textureParamsOf(Material& material);
Params fileParamsOf(Material& material);

/// Every file that the material reads.
std::vector<FilePath> filesOf(Material material);
/// Changes when one of the files is written.
std::uint64_t stampOf(std::span<const FilePath> files);

// Each of these changes whenever its result would, also through a change to a file.
std::uint64_t hashOf(Material material);
std::uint64_t hashOfSurface(Material material);
std::uint64_t hashOfUvLayout(Material material);

/// Whether the subdermal map is the light that the recipe's pigments let through.
bool usesPigments(const Material& material);
/// Whether it is the light that the tissue's profile lets through.
bool usesProfile(const Material& material);
/// Whether thickness and occlusion come from the mesh, so that each part needs a cell of its own.
bool isTraced(const Material& material);

/// What turns its three maps into transmitted light.
shared::TissueScale tissueScaleOf(const Material& material);

/// The longer side of its maps.
int textureSizeOf(const Material& material);
/// The same material at another size, with its blur scaled to match.
Material resized(Material material, int size);

Result<UvLayout> uvLayoutOf(const Material& material);

} // namespace understory
