#include "textures/game/game_asset.h"

#include "generator/lod/collision.h"
#include "textures/bake.h"
#include "textures/game/asset_layout.h"
#include "textures/game/self_shade.h"
#include "textures/game/silhouette.h"
#include "textures/tissue/tissue_maps.h"

#include <fmt/core.h>

#include <bit>

namespace understory {
namespace {

/// Each material is baked about as large as its sharpest chart shows it. 0 if none shows it.
std::vector<int> sourceSizesOf(const AssetLayout& layout, int atlasSize) {
    constexpr int least = 128;
    // All are in memory at once, at 85 bytes a texel.
    const auto most = static_cast<float>(std::min(atlasSize / 2, 2048));
    std::vector<int> sizes(layout.uvSides().size(), 0);
    for (const auto& [kind, atlas] : layout.atlases()) {
        for (const Chart& chart : atlas.charts()) {
            for (std::size_t material = 0; material < sizes.size(); ++material) {
                const float wanted = std::min(0.7f * chart.density() * layout.uvSides()[material], most);
                const auto size = static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted)));
                sizes[material] =
                    chart.materials[material] ? std::max({sizes[material], size, least}) : sizes[material];
            }
        }
    }
    return sizes;
}

Status findRelief(Sources& sources) {
    std::vector<Substance> substances(sources.swatches.size(), Substance::Absent);
    for (const PartFacts& part : sources.survey->parts) {
        substances[part.material] = part.role == Role::Relief ? Substance::Surface : substances[part.material];
    }
    if (std::ranges::count(substances, Substance::Surface) > 0) {
        const Result<RayScene> rays = RayScene::build(*sources.survey->mesh, substances);
        RETURN_IF_FAILED(rays);
        sources.relief = *rays;
    }
    return {};
}

float strongestGlowOf(const GrownPlant& grown) {
    return std::ranges::max_element(grown.materials, {}, &Material::glow)->glow;
}

/// An atlas's material, but with another's maps standing for those that it is to have.
AssetMaterial draftOf(AtlasKind kind, const Atlas& atlas, const GrownPlant& grown, const Survey& survey,
                      std::span<const TextureSet> sets) {
    const Translucency own = kind == AtlasKind::Flesh ? Translucency::Solid : Translucency::Sheet;
    std::vector<std::size_t> shown;
    for (std::size_t material = 0; material < sets.size(); ++material) {
        if (std::ranges::any_of(atlas.charts(), [&](const Chart& chart) { return chart.materials[material]; })) {
            shown.push_back(material);
        }
    }
    // Of flesh, the thickest sets the range, and not the gills, which have the most area.
    const std::size_t chief = std::ranges::max(shown, {}, [&](std::size_t material) {
        return std::pair(grown.materials[material].translucency == own,
                         survey.areas[material] *
                             (own == Translucency::Solid ? shared::square(sets[material].thicknessRange) : 1.0f));
    });
    constexpr std::array names{"foliage", "flesh", "billboard"};
    constexpr std::array shadings{Shading::Foliage, Shading::Flesh, Shading::Billboard};
    AssetMaterial draft{grown.materials[chief], sets[chief], shadings.at(static_cast<std::size_t>(kind))};
    draft.settings.id = names.at(static_cast<std::size_t>(kind));
    draft.settings.translucency = own;
    draft.settings.glow = 0.0f;
    for (const std::size_t material : shown) {
        draft.maps.heightRange = std::max(draft.maps.heightRange, sets[material].heightRange);
        if (grown.materials[material].glow > 0.0f) {
            draft.settings.glow = strongestGlowOf(grown);
            draft.settings.glowColour = grown.materials[material].glowColour;
        }
    }
    float reliefReach = 0.0f;
    for (const PartFacts& part : survey.parts) {
        reliefReach = std::max(reliefReach, part.bearsRelief ? part.reliefReach() : 0.0f);
    }
    draft.maps.heightRange += 1000.0f * reliefReach;
    const SharedImage any = draft.maps[Map::Albedo];
    draft.maps[Map::Emissive] = draft.settings.glow > 0.0f ? any : nullptr;
    draft.maps[Map::Underside] = kind == AtlasKind::Foliage ? any : nullptr;
    draft.maps[Map::Specular] = nullptr;
    draft.maps.opacity = kind == AtlasKind::Flesh ? nullptr : any;
    if (kind != AtlasKind::Flesh) {
        draft.settings.tissue = {.shine = draft.settings.tissue.shine};
    }
    return draft;
}

/// `sets` are the maps of the plant's own materials.
void addLevels(const AssetLayout& layout, const Survey& survey, std::span<const TextureSet> sets, GameAsset& asset) {
    std::vector<Submesh> exported = survey.mesh->submeshes;
    std::erase_if(exported, [&](const Submesh& submesh) {
        return submesh.partCount == 0 || survey.parts[submesh.firstPart].role == Role::Absent;
    });
    const float wanted = layout.hasCards() ? silhouetteArea(*survey.mesh, exported, sets, survey.bounds) : 0.0f;
    std::vector<TextureSet> maps;
    std::ranges::transform(asset.materials, std::back_inserter(maps), &AssetMaterial::maps);
    const auto excessOf = [&](const Mesh& level) {
        return wanted > 0.0f ? silhouetteArea(level, level.submeshes, maps, survey.bounds) / wanted : 1.0f;
    };
    for (Mesh& level : layout.meshes(excessOf)) {
        asset.levels.push_back(std::make_shared<const Mesh>(std::move(level)));
    }
}

/// An atlas may not take the id of a material that stays.
std::string freeId(std::string id, std::span<const AssetMaterial> materials) {
    const auto isTaken = [&](const AssetMaterial& other) {
        return std::ranges::equal(other.settings.id, id, {}, [](unsigned char letter) { return std::tolower(letter); });
    };
    while (std::ranges::any_of(materials, isTaken)) {
        id += "-atlas";
    }
    return id;
}

} // namespace

Shading shadingOf(const Material& material) {
    return material.translucency == Translucency::Opaque  ? Shading::Opaque
           : material.translucency == Translucency::Sheet ? Shading::Foliage
                                                          : Shading::Flesh;
}

std::size_t GameAsset::bytes() const {
    std::size_t total = 0;
    for (const auto& level : levels) {
        total += level->bytes();
    }
    for (const AssetMaterial& material : materials) {
        total += material.maps.bytes();
    }
    return total;
}

Result<GameAsset> makeGameAsset(const GrownPlant& grown, const GameSettings& settings, const std::stop_token& stop) {
    if (budgetOf(settings, 0.0f) < leastTriangles) {
        return Error{fmt::format("game.triangles: no plant can be made of fewer than {}", leastTriangles)};
    }
    const Survey survey = surveyOf(*grown.plant, *grown.mesh, grown.finishings);
    if (survey.bounds.empty()) {
        return Error{"the plant has no parts, so there is nothing to write"};
    }
    std::optional<SelfShade> shade;
    const AssetLayout layout(grown, survey, settings, [&](const Card& card, SurfaceSample& sample) {
        if (shade) {
            shade->bakeInto(card, sample);
        }
    });
    GameAsset asset{.collision = collisionOf(survey)};
    for (const std::size_t material : layout.tiledMaterials()) {
        const Result<TextureSet> maps = grown.bake(material, settings.atlasSize);
        RETURN_IF_FAILED(maps);
        asset.materials.push_back({grown.materials[material], *maps, shadingOf(grown.materials[material])});
    }

    Sources sources{&survey};
    std::vector<TextureSet> sets;
    for (const int size : sourceSizesOf(layout, settings.atlasSize)) {
        const std::size_t material = sets.size();
        const Result<TextureSet> maps = size > 0 ? grown.bake(material, size) : TextureSet{};
        RETURN_IF_FAILED(maps);
        sets.push_back(*maps);
        const float glow = grown.materials[material].glow / (strongestGlowOf(grown) + 1e-9f);
        sources.swatches.push_back(size > 0 ? std::make_optional<Swatch>(*maps, layout.uvSides()[material], glow)
                                            : std::nullopt);
    }
    RETURN_IF_FAILED(findRelief(sources));
    if (layout.atlases().contains(AtlasKind::Billboard)) {
        shade.emplace(sources, layout.everything());
    }
    for (const auto& [kind, atlas] : layout.atlases()) {
        AssetMaterial material = draftOf(kind, atlas, grown, survey, sets);
        material.maps = atlas.bake(sources, material.maps, stop);
        if (material.settings.tissue.finish == Finish::Moist) {
            material.maps[Map::Specular] =
                share(specularMap(*material.maps[Map::Roughness], material.settings.tissue.shine));
        }
        material.settings.id = freeId(material.settings.id, asset.materials);
        material.isRounded = kind == AtlasKind::Foliage && settings.rounding > 0.0f && layout.hasCards();
        asset.materials.push_back(std::move(material));
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    addLevels(layout, survey, sets, asset);
    return asset;
}

} // namespace understory
