#include "app/pipeline/pipeline.h"

#include "app/import/scan.h"
#include "app/pipeline/library.h"
#include "generator/core/stopwatch.h"
#include "generator/grow/grow.h"
#include "generator/mesh/mesher.h"
#include "renderer/gpu_baker.h"
#include "textures/bake.h"
#include "textures/cpu_baker.h"

namespace understory {
namespace {

constexpr int draftTextureSize = 512;
constexpr int draftTraceSize = 48;
constexpr int maxTraceSize = 512;

// What the cache counts each result as.
std::size_t bytesOf(const Mesh& mesh) { return mesh.bytes(); }
std::size_t bytesOf(const Scan& scan) { return scan.mesh->bytes(); }
std::size_t bytesOf(const TextureSet& set) { return set.bytes(); }
std::size_t bytesOf(const UvLayout& /*layout*/) { return 1 << 20; }
std::size_t bytesOf(const TracedMaps& maps) { return 2 * maps.thickness->bytes(); }
std::size_t bytesOf(const SkyOcclusion& volume) { return std::span(volume.voxels).size_bytes(); }

using Props = std::vector<std::shared_ptr<const Prop>>;
std::size_t bytesOf(const Props& props) { return props.size() << 24U; }

std::size_t bytesOf(const Skeleton& skeleton) {
    std::size_t bytes = 0;
    for (const Growth& growth : skeleton) {
        bytes += std::span(growth.parts).size_bytes() + std::span(growth.nodes).size_bytes();
    }
    return bytes;
}

/// Keeps alive the mesh whose buffers Embree reads.
struct TraceableMesh {
    std::shared_ptr<const Mesh> mesh;
    RayScene rays;
};
std::size_t bytesOf(const TraceableMesh& traceable) { return 4 * traceable.mesh->bytes(); }

/// The cached result for the key, or else what `make` returns.
template <class T>
Pipeline::Shared<T> cached(Cache& cache, std::uint64_t key, const auto& make) {
    if (auto found = cache.find<T>(key)) {
        return found;
    }
    Result<T> made = make();
    RETURN_IF_FAILED(made);
    const std::size_t bytes = bytesOf(*made);
    return cache.keep(key, std::move(*made), bytes);
}

auto timed(std::optional<double>& total, const auto& work) {
    const Stopwatch stopwatch;
    auto result = work();
    addTime(total, stopwatch.milliseconds());
    return result;
}

std::uint64_t meshKey(const Document& document) {
    if (const MeshSource& source = document.mesh; document.isScan()) {
        return mixHash(mixHash(hashText(source.file.string()), stampOf(std::span(&source.file, 1))),
                       std::bit_cast<std::uint32_t>(source.height));
    }
    std::uint64_t key = hashOf(document.plant);
    for (const Material& material : document.materials) {
        key = mixHash(key, hashOfUvLayout(material));
    }
    return key;
}

// The three stages of a bake all give a TextureSet, so their keys are kept apart.
std::uint64_t surfaceKey(const Material& material, int cellsPerSide) {
    return mixHash(mixHash(hashOfSurface(material), cellsPerSide), 1);
}
std::uint64_t translucentKey(Material material, int cellsPerSide) {
    material.tissue = {};
    return mixHash(mixHash(hashOf(std::move(material)), cellsPerSide), 2);
}

Material noLargerThan(const Material& material, int size) {
    return textureSizeOf(material) > size ? resized(material, size) : material;
}

std::vector<Substance> substancesOf(const Document& document) {
    std::vector<Substance> substances;
    for (const Material& material : document.materials) {
        const Substance unlessSolid =
            material.translucency == Translucency::Sheet ? Substance::Absent : Substance::Surface;
        substances.push_back(material.translucency == Translucency::Solid ? Substance::Flesh : unlessSolid);
    }
    return substances;
}

} // namespace

Pipeline::Pipeline(Device device, std::size_t cacheBytes) : device_(device), cache_(cacheBytes) {}
Pipeline::~Pipeline() = default;

Result<Baker*> Pipeline::baker() {
    if (!baker_ && device_ == Device::Gpu) {
        auto context = gl::HeadlessContext::create();
        RETURN_IF_FAILED(context);
        context_ = std::move(*context);
        baker_ = makeGpuBaker();
    } else if (!baker_) {
        baker_ = std::make_unique<CpuBaker>();
    }
    return baker_.get();
}

Pipeline::Shared<Skeleton> Pipeline::skeleton(const Plant& plant) {
    return cached<Skeleton>(cache_, hashOf(plant), [&] { return grow(plant); });
}

Pipeline::Shared<UvLayout> Pipeline::uvLayout(const Material& material) {
    const auto layout = cached<UvLayout>(cache_, hashOfUvLayout(material), [&] { return uvLayoutOf(material); });
    return layout ? layout : layout.error().in("materials." + material.id);
}

Pipeline::Shared<Scan> Pipeline::scan(const Document& document) {
    return cached<Scan>(cache_, meshKey(document),
                        [&] { return timed(timings_.generate, [&] { return loadScan(document.mesh); }); });
}

Result<Document> Pipeline::completed(const Document& document) {
    if (!document.isScan()) {
        return document;
    }
    const auto loaded = scan(document);
    RETURN_IF_FAILED(loaded);
    return withScanMaps(document, **loaded);
}

std::vector<FilePath> Pipeline::inputsOf(const Document& document) {
    const Result<Document> whole = completed(document);
    return filesOf(whole ? *whole : document);
}

Pipeline::Shared<Mesh> Pipeline::mesh(const Document& document) {
    if (document.isScan()) {
        const auto loaded = scan(document);
        RETURN_IF_FAILED(loaded);
        return (*loaded)->mesh;
    }
    const auto build = [&]() -> Result<Mesh> {
        const auto grown = skeleton(document.plant);
        RETURN_IF_FAILED(grown);
        std::vector<UvLayout> layouts;
        for (const Material& material : document.materials) {
            const auto layout = uvLayout(material);
            RETURN_IF_FAILED(layout);
            layouts.push_back(**layout);
        }
        return buildMesh(document.plant, **grown, layouts);
    };
    return cached<Mesh>(cache_, meshKey(document), [&] { return timed(timings_.generate, build); });
}

Result<Pipeline::Geometry> Pipeline::geometry(const Document& document, std::size_t material, Quality quality,
                                              const std::stop_token& stop) {
    const auto built = mesh(document);
    RETURN_IF_FAILED(built);
    const std::vector<Substance> substances = substancesOf(document);
    std::uint64_t raysKey = meshKey(document);
    for (const Substance substance : substances) {
        raysKey = mixHash(raysKey, static_cast<std::uint64_t>(substance));
    }
    const Material& settings = document.materials[material];
    const auto keyAt = [&](int size) {
        return mixHash(mixHash(mixHash(raysKey, material), size),
                       std::bit_cast<std::uint32_t>(settings.thicknessRange));
    };
    const int fullSize = std::min(settings.size, quality.textureSize);
    int size = std::clamp(fullSize / 4, std::min(fullSize, 128), maxTraceSize);
    if (quality.isDraft && !cache_.find<TracedMaps>(keyAt(size))) {
        size = draftTraceSize;
    }
    const auto trace = [&]() -> Result<TracedMaps> {
        const auto traceable = cached<TraceableMesh>(cache_, raysKey, [&]() -> Result<TraceableMesh> {
            const Result<RayScene> rays = RayScene::build(**built, substances);
            RETURN_IF_FAILED(rays);
            return TraceableMesh{*built, *rays};
        });
        RETURN_IF_FAILED(traceable);
        const TracedMaps maps =
            traceMaps((*traceable)->rays, {built->get(), material, size, settings.thicknessRange, stop});
        return stop.stop_requested() ? cancelled() : Result(maps);
    };
    const auto maps = cached<TracedMaps>(cache_, keyAt(size), [&] { return timed(timings_.bake, trace); });
    RETURN_IF_FAILED(maps);
    return Geometry{cellsPerSide((*built)->partsWearing(material)), keyAt(size), *maps};
}

Pipeline::Shared<TextureSet> Pipeline::translucentSet(const Material& material, int cellsPerSide,
                                                      const std::stop_token& stop) {
    return cached<TextureSet>(cache_, translucentKey(material, cellsPerSide), [&]() -> Result<TextureSet> {
        const auto surface = cached<TextureSet>(cache_, surfaceKey(material, cellsPerSide),
                                                [&] { return bakeSurface(*baker_, material, cellsPerSide, stop); });
        RETURN_IF_FAILED(surface);
        TextureSet set = **surface;
        RETURN_IF_FAILED(timed(timings_.translucency, [&] { return bakeTranslucency(*baker_, material, set); }));
        return set;
    });
}

Result<TextureSet> Pipeline::bake(const Material& material, const Geometry& geometry, Quality quality,
                                  const std::stop_token& stop) {
    RETURN_IF_FAILED(baker());
    Material sized = noLargerThan(material, quality.textureSize);
    if (quality.isDraft && !cache_.find<TextureSet>(translucentKey(sized, geometry.cellsPerSide))) {
        sized = noLargerThan(sized, draftTextureSize);
    }
    const auto finish = [&]() -> Result<TextureSet> {
        const auto translucent = translucentSet(sized, geometry.cellsPerSide, stop);
        RETURN_IF_FAILED(translucent);
        TextureSet set = **translucent;
        RETURN_IF_FAILED(finishBake(*baker_, sized, geometry.maps.get(), set));
        return set;
    };
    const auto set = cached<TextureSet>(cache_, mixHash(mixHash(hashOf(sized), geometry.key), 3),
                                        [&] { return timed(timings_.bake, finish); });
    RETURN_IF_FAILED(set);
    return **set;
}

Result<TextureSet> Pipeline::textures(const Material& material, Quality quality, const std::stop_token& stop) {
    return bake(material, {}, quality, stop);
}

Result<TextureSet> Pipeline::textures(const Document& document, std::size_t material, Quality quality,
                                      const std::stop_token& stop) {
    Result<Document> whole = completed(document);
    RETURN_IF_FAILED(whole);
    if (whole->isScan()) {
        const Scan loaded = **scan(document);
        RETURN_IF_FAILED(checkBakeable(*whole, loaded, material));
        makePreviewable(*whole, loaded);
    }
    return wornTextures(*whole, material, quality, stop);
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
    maps->edge = document.isScan() ? Edge::Wrap : maps->edge;
    return SceneMaterial{*maps, settings};
}

Result<TextureSet> Pipeline::wornTextures(const Document& document, std::size_t material, Quality quality,
                                          const std::stop_token& stop) {
    const Material& settings = document.materials[material];
    const Result<Geometry> traced = isTraced(settings) ? geometry(document, material, quality, stop) : Geometry{};
    RETURN_IF_FAILED(traced);
    const Result<TextureSet> set = bake(settings, *traced, quality, stop);
    return set || stop.stop_requested() ? set : set.error().in("materials." + settings.id);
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
    Result<Document> whole = completed(document);
    RETURN_IF_FAILED(whole);
    if (whole->isScan()) {
        makePreviewable(*whole, **scan(document));
    }
    Scene scene{.mesh = *built};
    while (scene.materials.size() < whole->materials.size()) {
        const Result<SceneMaterial> material = sceneMaterial(*whole, scene.materials.size(), quality, stop);
        RETURN_IF_FAILED(material);
        scene.materials.push_back(*material);
    }
    scene.skyOcclusion = *skyOcclusion(document, scene);
    chooseDiffusion(scene, document.isScan());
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
