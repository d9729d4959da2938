// The pipeline's last stages, which put meshes and maps together for the renderer.
#include "app/pipeline/cached.h"
#include "app/pipeline/library.h"

namespace understory {

Result<SceneMaterial> Pipeline::sceneMaterial(Document document, std::size_t material, Quality quality,
                                              const std::stop_token& stop) {
    // What the shader works out for itself is kept out of the bake, so that changing it bakes nothing.
    Material& baked = document.materials[material];
    const Material settings = baked;
    const bool liveColour = settings.tissue.liveColour;
    const bool liveThickness = std::exchange(baked.tissue.liveThickness, 0.0f) > 0.0f;
    if (liveColour) {
        baked.saturation = baked.scatterSaturation = baked.hueShift = baked.blur = 0.0f;
    }
    Result<TextureSet> maps = wornTextures(document, material, quality, stop);
    RETURN_IF_FAILED(maps);
    for (const auto& [map, isLive] : {std::pair{Map::Subdermal, liveColour},
                                      {Map::Scatter, liveColour},
                                      {Map::Thickness, liveThickness},
                                      {Map::Transmission, liveColour || liveThickness}}) {
        (*maps)[map] = isLive ? nullptr : (*maps)[map];
    }
    maps->edge = document.isScan ? Edge::Wrap : maps->edge;
    return SceneMaterial{*maps, settings};
}

Pipeline::Shared<SkyOcclusion> Pipeline::skyOcclusion(const Document& document, const Scene& scene) {
    std::uint64_t key = meshKey(document);
    std::vector<float> coverage;
    for (const SceneMaterial& material : scene.materials) {
        // Rounding lets a change of colour or of texture size reuse the result.
        coverage.push_back(std::round(8.0f * opaqueShare(*scene.mesh, coverage.size(), material.textures)) / 8.0f);
        key = mixHash(key, std::bit_cast<std::uint32_t>(coverage.back()));
    }
    return cached<SkyOcclusion>(cache_, key, [&] { return bakeSkyOcclusion(*scene.mesh, coverage); });
}

Result<Scene> Pipeline::plant(const Document& document, Quality quality, const std::stop_token& stop) {
    const auto built = mesh(document);
    RETURN_IF_FAILED(built);
    const Result<Document> whole = completed(document, std::nullopt);
    RETURN_IF_FAILED(whole);
    Scene scene{.mesh = *built};
    while (scene.materials.size() < whole->materials.size()) {
        const Result<SceneMaterial> material = sceneMaterial(*whole, scene.materials.size(), quality, stop);
        RETURN_IF_FAILED(material);
        scene.materials.push_back(*material);
    }
    scene.skyOcclusion = *skyOcclusion(document, scene);
    chooseDiffusion(scene, document.isScan);
    return scene;
}

Result<Props> Pipeline::props(Surroundings surroundings, const std::stop_token& stop) {
    const auto build = [&]() -> Result<Props> {
        const auto documents = loadSurroundings(surroundings);
        RETURN_IF_FAILED(documents);
        Props built;
        for (const auto& [document, strewing] : *documents) {
            const Result<Scene> grown = plant(document, {}, stop);
            RETURN_IF_FAILED(grown);
            built.push_back(std::make_shared<const Prop>(Prop{grown->mesh, grown->materials,
                                                              openSkyAtVertices(*grown->mesh, *grown->skyOcclusion),
                                                              strewing, hashText(document.title)}));
        }
        return built;
    };
    // The times that are reported are the subject's.
    const Timings before = timings_;
    const auto found =
        cached<Props>(cache_, mixHash(hashText("props"), static_cast<std::uint64_t>(surroundings)), build);
    timings_ = before;
    RETURN_IF_FAILED(found);
    return **found;
}

Pipeline::Shared<Scene> Pipeline::scene(const Document& document, Quality quality, const std::stop_token& stop) {
    Result<Scene> grown = plant(document, quality, stop);
    RETURN_IF_FAILED(grown);
    Scene& scene = *grown;
    const auto groundLayout = uvLayout(document.stage.ground);
    RETURN_IF_FAILED(groundLayout);
    if (const auto* tiled = std::get_if<TiledUvs>(groundLayout->get())) {
        scene.groundTileSize = tiled->metres;
    }
    const Result<TextureSet> ground = textures(document.stage.ground, quality, stop);
    RETURN_IF_FAILED(ground);
    scene.ground = *ground;
    const Result<Props> around = props(document.stage.surroundings, stop);
    RETURN_IF_FAILED(around);
    scene.props = *around;
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace understory
