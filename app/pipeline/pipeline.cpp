#include "app/pipeline/pipeline.h"

#include "generator/core/stopwatch.h"
#include "generator/grow/grow.h"
#include "generator/mesh/mesher.h"
#include "renderer/gpu_baker.h"
#include "textures/cpu_baker.h"

namespace understory {
namespace {

std::uint64_t meshKey(const Document& document) {
    std::uint64_t key = hashOf(document.plant);
    for (const Material& material : document.materials) {
        key = mixHash(key, hashOfUvLayout(material));
    }
    return key;
}

Material noLargerThan(const Material& material, int size) {
    return material.size > size ? resized(material, size) : material;
}

/// The share of a material's triangles that is opaque, from a sample of its cards.
float coverageOf(const Mesh& mesh, std::size_t material, const TextureSet& textures) {
    const auto submesh = std::ranges::find(mesh.submeshes, material, &Submesh::material);
    if (!textures.opacity || submesh == mesh.submeshes.end()) {
        return 1.0f;
    }
    constexpr int samples = 256;
    const auto indices = mesh.indicesOf(*submesh);
    float sum = 0.0f;
    for (int sample = 0; sample < samples; ++sample) {
        const Dice dice = Dice(0).at(sample);
        const std::size_t first = dice.seed("triangle") % (indices.size() / 3) * 3;
        const auto uv = [&](std::size_t corner) { return mesh.vertices[indices[first + corner]].uv; };
        const vec2 place = glm::mix(uv(0), glm::mix(uv(1), uv(2), dice.unit("across")), std::sqrt(dice.unit("out")));
        const ivec2 texel =
            glm::clamp(ivec2(vec2(place.x, 1.0f - place.y) * vec2(textures.size())), ivec2(0), textures.size() - 1);
        sum += textures.opacity->at(0, texel.x, texel.y);
    }
    // Rounding lets a change of colour or of texture size reuse the sky occlusion.
    return std::round(sum / samples * 8.0f) / 8.0f;
}

} // namespace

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
    const std::uint64_t key = hashOf(plant);
    if (auto cached = cache_.find<Skeleton>(key)) {
        return cached;
    }
    Result<Skeleton> grown = grow(plant);
    RETURN_IF_FAILED(grown);
    std::size_t bytes = 0;
    for (const Growth& growth : *grown) {
        bytes += std::span(growth.parts).size_bytes() + std::span(growth.nodes).size_bytes();
    }
    return cache_.keep(key, std::move(*grown), bytes);
}

UvLayout Pipeline::uvLayout(const Material& material) {
    constexpr std::size_t typicalBytes = 1 << 20;
    const std::uint64_t key = hashOfUvLayout(material);
    const auto cached = cache_.find<UvLayout>(key);
    return cached ? *cached : *cache_.keep(key, uvLayoutOf(material), typicalBytes);
}

Pipeline::Shared<Mesh> Pipeline::mesh(const Document& document) {
    const Stopwatch stopwatch;
    const std::uint64_t key = meshKey(document);
    if (auto cached = cache_.find<Mesh>(key)) {
        return cached;
    }
    const auto grown = skeleton(document.plant);
    RETURN_IF_FAILED(grown);
    std::vector<UvLayout> layouts;
    for (const Material& material : document.materials) {
        layouts.push_back(uvLayout(material));
    }
    Result<Mesh> built = buildMesh(document.plant, **grown, layouts);
    RETURN_IF_FAILED(built);
    addTime(timings_.generate, stopwatch.milliseconds());
    const std::size_t bytes = built->bytes();
    return cache_.keep(key, std::move(*built), bytes);
}

Result<TextureSet> Pipeline::textures(const Material& material, const std::stop_token& stop) {
    const std::uint64_t key = hashOf(material);
    if (const auto cached = cache_.find<TextureSet>(key)) {
        return *cached;
    }
    const Result<Baker*> device = baker();
    RETURN_IF_FAILED(device);
    const Stopwatch stopwatch;
    const Result<BakedMaterial> baked = bakeMaterial(**device, material, stop);
    if (!baked) {
        return baked.error().in("materials." + material.id);
    }
    addTime(timings_.bake, stopwatch.milliseconds());
    addTime(timings_.translucency, baked->translucencyMs);
    return *cache_.keep(key, baked->textures, baked->textures.bytes());
}

Result<TextureSet> Pipeline::previewTextures(const Material& material, SceneQuality quality,
                                             const std::stop_token& stop) {
    const Material wanted = noLargerThan(material, quality.textureSize);
    const auto cached = cache_.find<TextureSet>(hashOf(wanted));
    return cached ? *cached : textures(noLargerThan(wanted, quality.freshTextureSize), stop);
}

std::shared_ptr<const SkyOcclusion> Pipeline::skyOcclusion(const Document& document, const Scene& scene) {
    std::uint64_t key = meshKey(document);
    std::vector<float> coverage;
    for (const SceneMaterial& material : scene.materials) {
        coverage.push_back(coverageOf(*scene.mesh, coverage.size(), material.textures));
        key = mixHash(key, std::bit_cast<std::uint32_t>(coverage.back()));
    }
    if (auto cached = cache_.find<SkyOcclusion>(key)) {
        return cached;
    }
    SkyOcclusion volume = bakeSkyOcclusion(*scene.mesh, coverage);
    const std::size_t bytes = std::span(volume.voxels).size_bytes();
    return cache_.keep(key, std::move(volume), bytes);
}

Pipeline::Shared<Scene> Pipeline::scene(const Document& document, SceneQuality quality, const std::stop_token& stop) {
    const auto built = mesh(document);
    RETURN_IF_FAILED(built);
    Scene scene{.mesh = *built};
    for (const Material& material : document.materials) {
        const Result<TextureSet> maps = previewTextures(material, quality, stop);
        RETURN_IF_FAILED(maps);
        scene.materials.push_back({*maps, material.translucency, material.reach});
    }
    const Result<TextureSet> ground = previewTextures(document.stage.ground, quality, stop);
    RETURN_IF_FAILED(ground);
    scene.ground = *ground;
    const UvLayout groundLayout = uvLayout(document.stage.ground);
    if (const auto* tiled = std::get_if<TiledUvs>(&groundLayout)) {
        scene.groundTileSize = tiled->metres;
    }
    scene.skyOcclusion = skyOcclusion(document, scene);
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace understory
