#include "textures/material.h"

#include "generator/core/overloaded.h"
#include "textures/living_colour.h"
#include "textures/photo/cut_out.h"
#include "textures/photo/photo.h"

#include <bit>

namespace understory {
namespace {

constexpr float maxBlur = 512.0f;

bool hasPigments(const Material& material) {
    const auto* leaf = std::get_if<LeafRecipe>(&material.recipe);
    return leaf != nullptr && leaf->paint.colouring == shared::COLOUR_FROM_PIGMENTS &&
           material.files[Map::Albedo].empty();
}

bool hasProfile(const Material& material) {
    return material.translucency != Translucency::Opaque && material.tissue.type != TissueType::Maps;
}

bool canBeTraced(const Material& material) {
    return material.translucency == Translucency::Solid && std::holds_alternative<FleshPaint>(material.recipe);
}

bool keepsOwnSize(const Material& material) {
    const auto* photo = std::get_if<PhotoRecipe>(&material.recipe);
    return photo != nullptr && photo->ownSize;
}

Result<UvLayout> layoutOfPhoto(const PhotoRecipe& recipe) {
    const Result<LoadedImage> photo = loadPhoto(recipe);
    RETURN_IF_FAILED(photo);
    const std::optional<Image>& opacity = photo->opacity;
    if (!opacity) {
        return recipe.tiles ? UvLayout(TiledUvs{0.001f * recipe.width}) : CellUvs{};
    }
    auto atlas = std::make_shared<const LeafAtlas>(traceCutOuts(*opacity, recipe.base));
    if (atlas->leaves.empty()) {
        return Error{recipe.image.string() + ": nothing in the image is opaque"};
    }
    return UvLayout(LeafUvs{std::move(atlas)});
}

Params livingParams(Material& material) {
    using enum Unit;
    Ageing& ageing = material.ageing;
    return {
        {"deciduous",
         &material.isDeciduous,
         "Deciduous",
         None,
         {},
         {},
         "Its leaves turn with the plant's season. The recipe gives them as they are in summer.",
         std::holds_alternative<LeafRecipe>(material.recipe)},
        {"ageing",
         &ageing.cover,
         "Ageing",
         None,
         {},
         {},
         "Over a part's age, how far its colour gives way to the one below."},
        {"ageColours",
         &ageing.colours,
         "Age colours",
         None,
         {},
         {},
         "From the youngest part to the oldest.",
         ages(material)},
        {"ageFrom", &ageing.from, "Ages from", None, {}, {}, "Where along the part that begins.", ages(material)},
        {"ageTo", &ageing.to, "Ages to", None, {}, {}, "Where it ends.", ages(material)},
        {"hollowColour",
         &material.hollowColour,
         "Hollow colour",
         None,
         {},
         {},
         "Multiplies the albedo in pits and between gills.",
         isTraced(material)},
        {"glow",
         &material.glow,
         "Glow",
         None,
         {0, 1000},
         {0, 4},
         "The light that it gives off. At 1 it is about as bright as it would be in the sun."},
        {"glowColour",
         &material.glowColour,
         "Glow colour",
         None,
         {},
         {},
         "Multiplies the albedo to give the emissive map.",
         material.glow > 0.0f},
    };
}

} // namespace

Params textureParamsOf(Material& material) {
    using enum Unit;
    const bool isPhoto = std::holds_alternative<PhotoRecipe>(material.recipe);
    return {
        {"size",
         &material.size,
         "Texture size",
         Pixels,
         {minTextureSize, maxTextureSize},
         {256, 4096},
         "The side of every map.",
         !keepsOwnSize(material)},
        {"seed",
         &material.seed,
         "Seed",
         None,
         {0, maxSeed},
         {1, 100},
         "Picks one of the textures that the recipe allows.",
         !isPhoto},
    };
}

Params paramsOf(Material& material) {
    using enum Unit;
    const Params own{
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
         "How far light travels in the tissue where the scatter map is white.",
         material.translucency != Translucency::Opaque && material.tissue.type == TissueType::Maps},
        {"traced",
         &material.traced,
         "Trace the mesh",
         None,
         {},
         {},
         "Measures the thickness and occlusion of solid flesh on the mesh. Each part gets its own place in the maps.",
         canBeTraced(material)},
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
         "The light that a leaf's pigments or a tissue let through, or the albedo with its saturation raised.",
         hasPigments(material) || hasProfile(material)},
        {"saturation",
         &material.saturation,
         "Saturation",
         None,
         {0, 8},
         {0.5f, 2.5f},
         "Multiplies the albedo's saturation to give the subdermal map.",
         !usesPigments(material) && !usesProfile(material)},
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
    };
    return joined(joined(textureParamsOf(material), own), livingParams(material));
}

Params fileParamsOf(Material& material) {
    Params params;
    for (const MapInfo& info : allMaps) {
        Param& row = params.emplace_back();
        row.key = info.name;
        row.member = &material.files[info.map];
        row.label = info.label;
        row.help = "Your own image, in place of this map. The maps that are made from this one follow it.";
    }
    return params;
}

std::vector<FilePath> filesOf(Material material) {
    std::vector<FilePath> files;
    for (const Param& param : joined(paramsOf(material.recipe), fileParamsOf(material))) {
        if (FilePath* const* file = std::get_if<FilePath*>(&param.member); file != nullptr && !(*file)->empty()) {
            files.push_back(**file);
        }
    }
    return files;
}

std::uint64_t stampOf(std::span<const FilePath> files) {
    std::uint64_t stamp = 0;
    for (const FilePath& file : files) {
        std::error_code missing;
        stamp = mixHash(mixHash(stamp, std::filesystem::last_write_time(file, missing).time_since_epoch().count()),
                        std::filesystem::file_size(file, missing));
    }
    return stamp;
}

std::uint64_t hashOf(Material material) {
    const Params params = joined(joined(paramsOf(material), paramsOf(material.recipe)),
                                 joined(paramsOf(material.tissue), fileParamsOf(material)));
    return mixHash(mixHash(hashOf(params), material.recipe.index()), stampOf(filesOf(material)));
}

std::uint64_t hashOfSurface(Material material) {
    material.saturation = material.scatterSaturation = material.hueShift = material.blur = material.reach = 0.0f;
    material.tissue = {};
    material.ageing = {};
    material.hollowColour = material.glowColour = {};
    material.glow = 0.0f;
    return hashOf(std::move(material));
}

std::uint64_t hashOfUvLayout(Material material) {
    const std::uint64_t own =
        std::visit(Overloaded{
                       [&](FleshPaint&) -> std::uint64_t { return isTraced(material) ? 1 : 0; },
                       [&](LeafRecipe& leaf) { return mixHash(hashOf(paramsOf(leaf.form)), material.seed); },
                       [](PhotoRecipe& photo) {
                           photo.relief = photo.veins = photo.thickness = photo.roughness = 0.0f;
                           return mixHash(hashOf(paramsOf(photo)), stampOf(std::array{photo.image, photo.mask}));
                       },
                       [](auto& tiled) -> std::uint64_t { return std::bit_cast<std::uint32_t>(tiled.tileSize); },
                   },
                   material.recipe);
    return mixHash(own, material.recipe.index());
}

bool usesPigments(const Material& material) {
    return hasPigments(material) && material.subdermal == SubdermalSource::Pigments;
}

bool usesProfile(const Material& material) {
    return hasProfile(material) && !hasPigments(material) && material.subdermal == SubdermalSource::Pigments;
}

bool isTraced(const Material& material) { return material.traced && canBeTraced(material); }

shared::TissueScale tissueScaleOf(const Material& material) {
    const Tissue& tissue = material.tissue;
    const bool isExponential = tissue.falloff == Falloff::Automatic ? material.translucency == Translucency::Solid
                                                                    : tissue.falloff == Falloff::Exponential;
    return {material.thicknessRange,
            material.translucency == Translucency::Opaque ? 0.0f : material.reach * tissue.boost,
            isExponential ? 1.0f : 0.0f};
}

int textureSizeOf(const Material& material) {
    if (!keepsOwnSize(material)) {
        return material.size;
    }
    // If the file cannot be read, the bake will say why.
    const Result<int> side = longerSideOf(std::get<PhotoRecipe>(material.recipe).image);
    return side ? *side : material.size;
}

Material resized(Material material, int size) {
    material.blur =
        std::min(material.blur * static_cast<float>(size) / static_cast<float>(textureSizeOf(material)), maxBlur);
    material.size = size;
    if (auto* photo = std::get_if<PhotoRecipe>(&material.recipe)) {
        photo->ownSize = false;
    }
    return material;
}

Result<UvLayout> uvLayoutOf(const Material& material) {
    return std::visit(Overloaded{
                          [&](const FleshPaint&) -> Result<UvLayout> { return UvLayout(CellUvs{isTraced(material)}); },
                          [&](const LeafRecipe& leaf) -> Result<UvLayout> {
                              return UvLayout(LeafUvs{std::make_shared<const LeafAtlas>(
                                  layOutLeaves(leaf.form, material.seed, LeafParts::Outline))});
                          },
                          [](const PhotoRecipe& photo) { return layoutOfPhoto(photo); },
                          [](const auto& tiled) -> Result<UvLayout> { return UvLayout(TiledUvs{tiled.tileSize}); },
                      },
                      material.recipe);
}

} // namespace understory
