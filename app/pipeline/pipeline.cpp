#include "app/pipeline/pipeline.h"

#include "app/pipeline/cached.h"
#include "generator/grow/grow.h"
#include "generator/mesh/mesher.h"
#include "renderer/gpu_baker.h"
#include "textures/bake.h"
#include "textures/cpu_baker.h"

#include <numeric>

namespace understory {
namespace {

constexpr int draftTextureSize = 512;
constexpr int draftTraceSize = 48;
constexpr int maxTraceSize = 512;

/// Keeps alive the mesh whose buffers Embree reads.
struct TraceableMesh {
    std::shared_ptr<const Mesh> mesh;
    RayScene rays;
};
std::size_t bytesOf(const TraceableMesh& traceable) { return 4 * traceable.mesh->bytes(); }

// The stages of a bake all give a TextureSet, so their keys are kept apart.
std::uint64_t surfaceKey(const Material& material, int cellsPerSide) {
    return mixHash(mixHash(hashOfSurface(material), cellsPerSide), 1);
}
std::uint64_t keyOf(const Cells& cells) {
    std::uint64_t key = cells.perSide;
    for (const float age : cells.ages) {
        key = mixHash(key, std::bit_cast<std::uint32_t>(age));
    }
    return key;
}
std::uint64_t agedKey(const Material& material, const Cells& cells) {
    return mixHash(mixHash(surfaceKey(material, cells.perSide), keyOf(cells)),
                   hashOf(Material{.ageing = material.ageing}));
}
std::uint64_t translucentKey(Material material, const Cells& cells) {
    material.tissue = {.type = material.tissue.type,
                       .colour = material.tissue.colour,
                       .distance = material.tissue.distance,
                       .boost = usesProfile(material) ? material.tissue.boost : 1.0f};
    return mixHash(mixHash(hashOf(std::move(material)), keyOf(cells)), 2);
}

Cells cellsOf(const Mesh& mesh, const Material& settings, std::size_t material) {
    Cells cells{isTraced(settings) ? cellsPerSide(mesh.partsWearing(material)) : 1};
    for (const Submesh& submesh : mesh.submeshes) {
        if (submesh.material == material && ages(settings) && !mesh.parts.empty()) {
            std::ranges::transform(std::span(mesh.parts).subspan(submesh.firstPart, submesh.partCount),
                                   std::back_inserter(cells.ages), &MeshPart::age);
        }
    }
    if (!isTraced(settings) && !cells.ages.empty()) {
        cells.ages = {std::accumulate(cells.ages.begin(), cells.ages.end(), 0.0f) /
                      static_cast<float>(cells.ages.size())};
    }
    return cells;
}

std::uint64_t keyOf(const MeshSource& source) {
    if (source.file.empty()) {
        return 0;
    }
    const auto file = readMeshFile(source.file);
    return mixHash(file ? (*file)->key : 0, std::bit_cast<std::uint32_t>(source.height));
}

Material noLargerThan(const Material& material, int size) {
    return textureSizeOf(material) > size ? resized(material, size) : material;
}

Document inSeason(Document document) {
    for (Material& material : document.materials) {
        followSeason(material, document.plant.season);
    }
    return document;
}

/// Those that its grown parts wear.
std::vector<std::size_t> materialsOf(const Organ& organ, const Growth& growth) {
    if (growth.parts.empty()) {
        return {};
    }
    return {organ.material, growth.parts.back().isYoung ? organ.youngMaterial : organ.material};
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

std::uint64_t meshKey(const Document& document) {
    if (document.isScan) {
        return keyOf(document.mesh);
    }
    std::uint64_t key = mixHash(hashOf(document.plant), keyOf(document.mesh));
    for (const Material& material : document.materials) {
        key = mixHash(key, hashOfUvLayout(material));
    }
    return key;
}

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

Pipeline::Shared<UvLayout> Pipeline::uvLayout(const Material& material) {
    const auto layout = cached<UvLayout>(cache_, hashOfUvLayout(material), [&] { return uvLayoutOf(material); });
    return layout ? layout : layout.error().in("materials." + material.id);
}

Pipeline::Shared<Scan> Pipeline::scan(const Document& document) {
    return cached<Scan>(cache_, keyOf(document.mesh), [&] { return loadScan(document.mesh); });
}

Result<Document> Pipeline::completed(const Document& document, std::optional<std::size_t> toBake) {
    if (!document.isScan && document.mesh.file.empty()) {
        return inSeason(document);
    }
    const auto loaded = scan(document);
    RETURN_IF_FAILED(loaded);
    if (!document.isScan) {
        return withSupportMaps(inSeason(document), **loaded);
    }
    Result<Document> whole = withScanMaps(document, **loaded);
    RETURN_IF_FAILED(whole);
    RETURN_IF_FAILED(toBake ? checkBakeable(*whole, **loaded, *toBake) : Status{});
    makePreviewable(*whole, **loaded);
    return whole;
}

Result<Mesh> Pipeline::grownMesh(const Document& document) {
    std::shared_ptr<const Mesh> support;
    if (!document.mesh.file.empty()) {
        const auto loaded = scan(document);
        RETURN_IF_FAILED(loaded);
        RETURN_IF_FAILED(withSupportMaps(document, **loaded));
        support = (*loaded)->mesh;
    }
    std::shared_ptr<const Foothold> foothold;
    if (support && std::ranges::any_of(document.plant.organs, clings, &Organ::shape)) {
        const auto kept = cached<std::shared_ptr<const Foothold>>(cache_, keyOf(document.mesh),
                                                                  [&] { return Foothold::on(*support); });
        RETURN_IF_FAILED(kept);
        foothold = **kept;
    }
    const auto remember = [&](std::uint64_t key, const auto& make) -> Result<Growth> {
        const auto growth = cached<Growth>(cache_, key, [&] { return timed(timings_.crown, make); });
        RETURN_IF_FAILED(growth);
        return **growth;
    };
    const auto grown = cached<Skeleton>(cache_, mixHash(hashOf(document.plant), keyOf(document.mesh)),
                                        [&] { return grow(document.plant, support.get(), remember, foothold); });
    RETURN_IF_FAILED(grown);
    std::vector<UvLayout> layouts(document.materials.size());
    for (std::size_t index = 0; index < document.plant.organs.size(); ++index) {
        const Organ& organ = document.plant.organs[index];
        for (const std::size_t material : materialsOf(organ, (**grown)[index])) {
            const auto layout = uvLayout(document.materials[material]);
            RETURN_IF_FAILED(layout);
            layouts[material] = **layout;
        }
    }
    Result<Mesh> built = buildMesh(document.plant, **grown, layouts);
    if (const std::optional<std::size_t> organ = mainSupportOf(document.plant); built && support && organ) {
        Submesh& added = built->append(*support, support->submeshes.front());
        added.organ = *organ;
        added.material = document.plant.organs[*organ].material;
    }
    return built;
}

Pipeline::Shared<Mesh> Pipeline::mesh(const Document& document) {
    if (document.isScan) {
        const auto loaded = scan(document);
        RETURN_IF_FAILED(loaded);
        return (*loaded)->mesh;
    }
    return cached<Mesh>(cache_, meshKey(document),
                        [&] { return timed(timings_.generate, [&] { return grownMesh(document); }); });
}

Result<Pipeline::Geometry> Pipeline::geometry(const Document& document, std::size_t material, Quality quality,
                                              const std::stop_token& stop) {
    const auto built = mesh(document);
    RETURN_IF_FAILED(built);
    const Material& settings = document.materials[material];
    const Cells cells = cellsOf(**built, settings, material);
    if (!isTraced(settings)) {
        return Geometry{cells, keyOf(cells)};
    }
    const std::vector<Substance> substances = substancesOf(document);
    std::uint64_t raysKey = meshKey(document);
    for (const Substance substance : substances) {
        raysKey = mixHash(raysKey, static_cast<std::uint64_t>(substance));
    }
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
    return Geometry{cells, keyAt(size), *maps};
}

Pipeline::Shared<TextureSet> Pipeline::translucentSet(const Material& material, const Cells& cells,
                                                      const std::stop_token& stop) {
    return cached<TextureSet>(cache_, translucentKey(material, cells), [&]() -> Result<TextureSet> {
        const auto surface = cached<TextureSet>(cache_, surfaceKey(material, cells.perSide),
                                                [&] { return bakeSurface(*baker_, material, cells.perSide, stop); });
        RETURN_IF_FAILED(surface);
        TextureSet set = **surface;
        if (!cells.ages.empty()) {
            set = **cached<TextureSet>(cache_, agedKey(material, cells), [&] {
                applyAges(material, cells, set);
                return set;
            });
        }
        RETURN_IF_FAILED(timed(timings_.translucency, [&] { return bakeTranslucency(*baker_, material, set); }));
        return set;
    });
}

Result<TextureSet> Pipeline::bake(const Material& material, const Geometry& geometry, Quality quality,
                                  const std::stop_token& stop) {
    RETURN_IF_FAILED(baker());
    Material sized = noLargerThan(material, quality.textureSize);
    if (quality.isDraft && !cache_.find<TextureSet>(translucentKey(sized, geometry.cells))) {
        sized = noLargerThan(sized, draftTextureSize);
    }
    const auto finish = [&]() -> Result<TextureSet> {
        const auto translucent = translucentSet(sized, geometry.cells, stop);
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
    const Result<Document> whole = completed(document, material);
    RETURN_IF_FAILED(whole);
    return wornTextures(*whole, material, quality, stop);
}

Result<TextureSet> Pipeline::wornTextures(const Document& document, std::size_t material, Quality quality,
                                          const std::stop_token& stop) {
    const Material& settings = document.materials[material];
    const Result<Geometry> traced =
        isTraced(settings) || ages(settings) ? geometry(document, material, quality, stop) : Geometry{};
    RETURN_IF_FAILED(traced);
    const Result<TextureSet> set = bake(settings, *traced, quality, stop);
    return set || stop.stop_requested() ? set : set.error().in("materials." + settings.id);
}

} // namespace understory
