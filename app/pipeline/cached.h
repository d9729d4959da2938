#pragma once

#include "app/import/scan.h"
#include "app/pipeline/pipeline.h"
#include "generator/core/stopwatch.h"
#include "generator/mesh/foothold.h"
#include "textures/game/game_asset.h"
#include "textures/trace/traced_maps.h"

// What the pipeline's stages share.
namespace understory {

// What the cache counts each result as.
inline std::size_t bytesOf(const Mesh& mesh) { return mesh.bytes(); }
inline std::size_t bytesOf(const GameAsset& asset) { return asset.bytes(); }
inline std::size_t bytesOf(const Scan& scan) { return scan.mesh->bytes(); }
inline std::size_t bytesOf(const TextureSet& set) { return set.bytes(); }
inline std::size_t bytesOf(const UvLayout& /*layout*/) { return 1 << 20; }
inline std::size_t bytesOf(const TracedMaps& maps) { return 2 * maps.thickness->bytes(); }
inline std::size_t bytesOf(const SkyOcclusion& volume) { return std::span(volume.voxels).size_bytes(); }

inline std::size_t bytesOf(const Sky& sky) { return std::span(sky.radiance).size_bytes(); }
inline std::size_t bytesOf(const Heightmap& map) { return std::span(map.heights).size_bytes(); }
inline std::size_t bytesOf(const Details& details) {
    return (details.size() > 1 ? 2 : 1) * details.front().mesh->bytes();
}
inline std::size_t bytesOf(const Prop& prop) {
    std::size_t bytes = bytesOf(*prop.details);
    for (const SceneMaterial& material : *prop.materials) {
        bytes += material.textures.bytes();
    }
    return bytes;
}

inline std::size_t bytesOf(const std::shared_ptr<const Foothold>& foothold) { return foothold->bytes(); }

inline std::size_t bytesOf(const Growth& growth) {
    return std::span(growth.parts).size_bytes() + std::span(growth.nodes).size_bytes();
}

inline std::size_t bytesOf(const Skeleton& skeleton) {
    std::size_t bytes = 0;
    for (const Growth& growth : skeleton) {
        bytes += bytesOf(growth);
    }
    return bytes;
}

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

/// Changes whenever the document's mesh would.
std::uint64_t meshKey(const Document& document);

} // namespace understory
