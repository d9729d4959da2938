// The pipeline's stages that make a plant into a game asset, and that into a scene.
#include "app/pipeline/cached.h"

namespace understory {
namespace {

SceneMaterial sceneMaterialOf(const AssetMaterial& material) {
    SceneMaterial shown{.textures = material.maps,
                        .settings = material.settings,
                        .isRounded = material.isRounded,
                        .isBillboard = material.shading == Shading::Billboard};
    if (material.shading == Shading::Foliage || shown.isBillboard) {
        // An engine lets through what the transmission map says, and so does a sheet of that colour with no thickness.
        shown.textures[Map::Subdermal] = material.maps[Map::Transmission];
        shown.textures[Map::Thickness] = nullptr;
        shown.settings.tissue = {.shine = material.settings.tissue.shine};
    }
    return shown;
}

} // namespace

Result<std::vector<Finishing>> Pipeline::finishingsOf(const Document& document, const Mesh& mesh) {
    std::vector<Finishing> finishings(document.materials.size());
    for (std::size_t index = 0; index < finishings.size(); ++index) {
        if (mesh.partsWearing(index) > 0) {
            const Result<float> tileSize = tileSizeOf(document.materials[index]);
            RETURN_IF_FAILED(tileSize);
            constexpr Quality glance{128};
            const Result<TextureSet> maps = textures(document.materials[index], glance);
            RETURN_IF_FAILED(maps);
            finishings[index] = {opaqueShare(mesh, index, *maps), *tileSize > 0.0f};
        }
    }
    return finishings;
}

Pipeline::Shared<GameAsset> Pipeline::gameAsset(const Document& document, const std::stop_token& stop) {
    if (document.isScan) {
        return Error{"only a grown plant is made into a game asset; an imported mesh stays as it is"};
    }
    const auto built = mesh(document);
    RETURN_IF_FAILED(built);
    Result<Document> whole = completed(document, std::nullopt);
    RETURN_IF_FAILED(whole);
    std::uint64_t key = mixHash(meshKey(document), hashOf(paramsOf(whole->game)));
    for (const Material& material : whole->materials) {
        key = mixHash(mixHash(key, hashOf(material)), hashText(material.id));
    }
    return cached<GameAsset>(cache_, key, [&]() -> Result<GameAsset> {
        const double before = timings_.bake.value_or(0.0);
        const Stopwatch stopwatch;
        const Result<std::vector<Finishing>> finishings = finishingsOf(*whole, **built);
        RETURN_IF_FAILED(finishings);
        const auto maps = [&](std::size_t material, int size) { return wornTextures(*whole, material, {size}, stop); };
        Result<GameAsset> asset =
            makeGameAsset({&whole->plant, built->get(), whole->materials, *finishings, maps}, whole->game, stop);
        timings_.bake = before + stopwatch.milliseconds();
        return asset;
    });
}

Result<Scene> Pipeline::gamePlant(const Document& document, std::size_t level, const std::stop_token& stop) {
    const auto found = gameAsset(document, stop);
    RETURN_IF_FAILED(found);
    const GameAsset& asset = **found;
    level = std::min(level, asset.levels.size() - 1);
    Scene scene{.mesh = asset.levels[level]};
    std::vector<float> coverage;
    for (const AssetMaterial& material : asset.materials) {
        scene.materials.push_back(sceneMaterialOf(material));
        // Billboards carry their own shade.
        coverage.push_back(
            material.shading == Shading::Billboard ? 0.0f : opaqueShare(*scene.mesh, coverage.size(), material.maps));
    }
    scene.skyOcclusion = std::make_shared<const SkyOcclusion>(bakeSkyOcclusion(*scene.mesh, coverage));
    Details details;
    for (std::size_t index = 0; index < asset.levels.size(); ++index) {
        const Mesh& mesh = *asset.levels[index];
        scene.levelTriangles.push_back(mesh.triangleCount());
        if (index >= level) {
            constexpr float screenHeight = 1080.0f;
            details.push_back(
                {index == level ? 0.0f : 2.0f * mesh.bounds.radius() / (screenHeight * screenShareOf(index)),
                 asset.levels[index],
                 asset.isBillboard(index) ? std::vector(mesh.vertices.size(), 1.0f)
                                          : openSkyAtVertices(mesh, *scene.skyOcclusion),
                 asset.isBillboard(index)});
        }
    }
    scene.details = std::make_shared<const Details>(std::move(details));
    chooseDiffusion(scene, false);
    return scene;
}

} // namespace understory
