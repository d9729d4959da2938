// The pipeline's last stages, which put meshes and maps together for the renderer.
#include "app/pipeline/cached.h"
#include "app/pipeline/library.h"
#include "renderer/stage/environment.h"
#include "shaders/shared/frame.glsl"

#include <QScopeGuard>
#include <fmt/core.h>

namespace understory {
namespace {

/// What `load` makes of a file, or null if none is named.
template <class T>
Pipeline::Shared<T> cachedFile(Cache& cache, const FilePath& file, Result<T> (*load)(const FilePath&)) {
    if (file.empty()) {
        return std::shared_ptr<const T>();
    }
    return cached<T>(cache, mixHash(hashText(file.string()), stampOf(std::span(&file, 1))), [&] { return load(file); });
}

} // namespace

Result<float> Pipeline::tileSizeOf(const Material& material) {
    const auto layout = uvLayout(material);
    RETURN_IF_FAILED(layout);
    const auto* tiled = std::get_if<TiledUvs>(layout->get());
    return tiled != nullptr ? tiled->metres : 0.0f;
}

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
    const std::optional<std::size_t> support =
        document.mesh.file.empty() ? std::nullopt : mainSupportOf(document.plant);
    const bool isImported = document.isScan || (support && document.plant.organs[*support].material == material);
    maps->edge = isImported ? Edge::Wrap : maps->edge;
    const Result<float> tileSize = isImported ? 0.0f : tileSizeOf(settings);
    RETURN_IF_FAILED(tileSize);
    return SceneMaterial{.textures = *maps, .settings = settings, .tileSize = *tileSize};
}

void Pipeline::addDetails(const Document& document, Quality quality, Scene& scene) {
    std::uint64_t key = meshKey(document);
    std::vector<float> coverage;
    for (const SceneMaterial& material : scene.materials) {
        // Rounding lets a change of colour or of texture size reuse the result.
        coverage.push_back(std::round(8.0f * opaqueShare(*scene.mesh, coverage.size(), material.textures)) / 8.0f);
        key = mixHash(key, std::bit_cast<std::uint32_t>(coverage.back()));
    }
    scene.skyOcclusion = *cached<SkyOcclusion>(cache_, key, [&] { return bakeSkyOcclusion(*scene.mesh, coverage); });
    const bool isScattered = std::ranges::count(document.stage.scatter, subjectId, &Strewing::plant) > 0;
    const bool withCoarser = !quality.isDraft || isScattered || cache_.find<Details>(mixHash(key, 1));
    scene.details = *cached<Details>(cache_, mixHash(key, withCoarser ? 1 : 0),
                                     [&] { return detailsOf(scene.mesh, *scene.skyOcclusion, withCoarser); });
}

Result<Scene> Pipeline::plant(const Document& document, Quality quality, const std::stop_token& stop) {
    if (quality.gameLevel && !document.isScan) {
        return gamePlant(document, *quality.gameLevel, stop);
    }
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
    addDetails(document, quality, scene);
    chooseDiffusion(scene, document.isScan);
    return scene;
}

Pipeline::Shared<Prop> Pipeline::prop(const std::string& id, const std::stop_token& stop) {
    return cached<Prop>(cache_, hashText(id), [&]() -> Result<Prop> {
        const Result<Document> document = loadProp(id);
        RETURN_IF_FAILED(document);
        // Its steps are never needed again, and would crowd the subject's out of the cache.
        constexpr std::size_t scratchBytes = 256 << 20;
        Cache own = std::exchange(cache_, Cache(scratchBytes));
        const auto restore = qScopeGuard([&] { cache_ = std::move(own); });
        const Result<Scene> grown =
            plant(*document, {.gameLevel = document->game.triangles > 0 ? std::optional(0) : std::nullopt}, stop);
        RETURN_IF_FAILED(grown);
        return Prop{grown->details, std::make_shared<const std::vector<SceneMaterial>>(grown->materials)};
    });
}

Status Pipeline::addStage(const Stage& stage, Quality quality, const std::stop_token& stop, Scene& scene) {
    const auto environment = cachedFile(cache_, stage.environment, loadEnvironment);
    RETURN_IF_FAILED(environment);
    scene.environment = *environment;
    const auto heightmap = cachedFile(cache_, stage.terrain.heightmap, loadHeightmap);
    RETURN_IF_FAILED(heightmap);
    scene.heightmap = *heightmap;
    const Result<float> tileSize = tileSizeOf(stage.ground);
    RETURN_IF_FAILED(tileSize);
    const Result<TextureSet> ground = textures(stage.ground, quality, stop);
    RETURN_IF_FAILED(ground);
    scene.ground = {.textures = *ground, .tileSize = *tileSize > 0.0f ? *tileSize : 1.0f};
    // The ground and the water have places in the table too.
    constexpr std::size_t materialLimit = shared::MAX_MATERIALS - 2;
    std::size_t materials = scene.materials.size();
    for (const Strewing& strewing : stage.scatter) {
        if (strewing.from > strewing.to) {
            return Error{"stage.scatter." + std::to_string(scene.props.size()) + ": \"from\" lies beyond \"to\""};
        }
        const Shared<Prop> found = strewing.plant == subjectId
                                       ? std::make_shared<const Prop>(Prop{scene.details, nullptr})
                                       : prop(strewing.plant, stop);
        RETURN_IF_FAILED(found);
        scene.props.emplace_back(**found).strewing = strewing;
        materials += (*found)->materials ? (*found)->materials->size() : 0;
        if (materials > materialLimit) {
            return Error{fmt::format("stage.scatter.{}: brings the scene to {} materials; the limit is {}",
                                     scene.props.size() - 1, materials, materialLimit)};
        }
    }
    return {};
}

Pipeline::Shared<Scene> Pipeline::scene(const Document& document, Quality quality, const std::stop_token& stop) {
    Result<Scene> scene = plant(document, quality, stop);
    RETURN_IF_FAILED(scene);
    // The times that are reported are the subject's.
    const Timings before = timings_;
    const Status staged = addStage(document.stage, quality, stop, *scene);
    timings_ = before;
    RETURN_IF_FAILED(staged);
    return std::make_shared<const Scene>(std::move(*scene));
}

} // namespace understory
