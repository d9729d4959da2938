#include "renderer/stage/detail.h"

#include "generator/mesh/coarsen.h"

#include <algorithm>

namespace understory {

Details detailsOf(const std::shared_ptr<const Mesh>& mesh, const SkyOcclusion& volume, bool withCoarser) {
    Details details{{0.0f, mesh, openSkyAtVertices(*mesh, volume)}};
    for (int step = 0; withCoarser && !mesh->parts.empty() && step < 15; ++step) {
        const float pixel = mesh->bounds.radius() / 640.0f * std::exp2(0.5f * static_cast<float>(step));
        const Mesh& finer = *details.back().mesh;
        auto coarse = std::make_shared<const Mesh>(coarsened(finer, pixel));
        if (coarse->triangleCount() < 8) {
            break;
        }
        if (5 * coarse->triangleCount() < 4 * finer.triangleCount()) {
            details.push_back({pixel, coarse, openSkyAtVertices(*coarse, volume)});
        }
    }
    return details;
}

const Detail& detailFor(const Details& details, float pixel) {
    return *std::prev(std::ranges::upper_bound(details, std::max(pixel, 0.0f), {}, &Detail::pixel));
}

} // namespace understory
