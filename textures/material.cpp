#include "textures/material.h"

#include "generator/core/overloaded.h"

#include <bit>

namespace understory {
namespace {

bool hasPigments(const Material& material) {
    const auto* leaf = std::get_if<LeafRecipe>(&material.recipe);
    return leaf != nullptr && leaf->paint.colouring == shared::COLOUR_FROM_PIGMENTS;
}

constexpr float maxBlur = 512.0f;

} // namespace

Params textureParamsOf(Material& material) {
    using enum Unit;
    return {
        {"size",
         &material.size,
         "Texture size",
         Pixels,
         {minTextureSize, maxTextureSize},
         {256, 4096},
         "The side of every map."},
        {"seed",
         &material.seed,
         "Seed",
         None,
         {0, maxSeed},
         {1, 100},
         "Picks one of the textures that the recipe allows."},
    };
}

Params paramsOf(Material& material) {
    using enum Unit;
    return joined(
        textureParamsOf(material),
        {
            {"translucency",
             choice(material.translucency, {"opaque", "sheet", "solid"}),
             "Translucency",
             None,
             {},
             {},
             "A sheet takes its depth from the thickness map; a solid from the path of the light through the mesh."},
            {"reach",
             &material.reach,
             "Reach",
             Millimetres,
             {0, 500},
             {0, 60},
             "How far light travels in the tissue where the scatter map is white."},
            {"thicknessRange",
             &material.thicknessRange,
             "Thickness range",
             Millimetres,
             {0.1f, 2000},
             {1, 60},
             "The thickness that white stands for. Tissue that thick is opaque."},
            {"subdermal",
             choice(material.subdermal, {"pigments", "saturation"}),
             "Subdermal source",
             None,
             {},
             {},
             "The light that a leaf's pigments let through, or the albedo with its saturation raised.",
             hasPigments(material)},
            {"saturation",
             &material.saturation,
             "Saturation",
             None,
             {0, 8},
             {0.5f, 2.5f},
             "Multiplies the albedo's saturation to give the subdermal map.",
             !usesPigments(material)},
            {"scatterSaturation",
             &material.scatterSaturation,
             "Scatter saturation",
             None,
             {0, 8},
             {0.5f, 2.5f},
             "Multiplies the subdermal map's saturation to give the scatter map."},
            {"hueShift",
             &material.hueShift,
             "Hue shift",
             Degrees,
             {-180, 180},
             {-40, 40},
             "Turns the scatter map's hue. Below zero, green turns toward yellow."},
            {"blur",
             &material.blur,
             "Blur",
             Pixels,
             {0, maxBlur},
             {0, 64},
             "The standard deviation of the scatter map's Gaussian blur."},
        });
}

std::uint64_t hashOf(Material material) {
    return mixHash(mixHash(hashOf(paramsOf(material)), material.recipe.index()), hashOf(paramsOf(material.recipe)));
}

bool usesPigments(const Material& material) {
    return hasPigments(material) && material.subdermal == SubdermalSource::Pigments;
}

Material resized(Material material, int size) {
    material.blur = std::min(material.blur * static_cast<float>(size) / static_cast<float>(material.size), maxBlur);
    material.size = size;
    return material;
}

UvLayout uvLayoutOf(const Material& material) {
    return std::visit(Overloaded{
                          [](const FleshPaint&) -> UvLayout { return CellUvs{}; },
                          [&](const LeafRecipe& leaf) -> UvLayout {
                              return LeafUvs{std::make_shared<const LeafAtlas>(layOutLeaves(leaf.form, material.seed))};
                          },
                          [](const auto& tiled) -> UvLayout { return TiledUvs{tiled.tileSize}; },
                      },
                      material.recipe);
}

std::uint64_t hashOfUvLayout(Material material) {
    const std::uint64_t own =
        std::visit(Overloaded{
                       [](FleshPaint&) -> std::uint64_t { return 0; },
                       [&](LeafRecipe& leaf) { return mixHash(hashOf(paramsOf(leaf.form)), material.seed); },
                       [](auto& tiled) -> std::uint64_t { return std::bit_cast<std::uint32_t>(tiled.tileSize); },
                   },
                   material.recipe);
    return mixHash(own, material.recipe.index());
}

} // namespace understory
