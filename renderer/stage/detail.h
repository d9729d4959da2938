#pragma once

#include "renderer/stage/sky_occlusion.h"

#include <memory>

namespace understory {

/// A mesh for views in which a pixel is at least `pixel` metres wide.
struct Detail {
    float pixel;
    std::shared_ptr<const Mesh> mesh;
    std::vector<float> openSky; ///< For each vertex, the share of the sky that the plant itself does not hide.
    bool isBillboard = false;   ///< Only the last can be.
};

/// The finest first.
using Details = std::vector<Detail>;

/// The mesh itself and, `withCoarser`, versions of it down to a handful of triangles. An imported mesh has none.
Details detailsOf(const std::shared_ptr<const Mesh>& mesh, const SkyOcclusion& volume, bool withCoarser);

const Detail& detailFor(const Details& details, float pixel);

} // namespace understory
