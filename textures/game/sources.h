#pragma once

#include "generator/lod/survey.h"
#include "generator/mesh/ray_scene.h"
#include "textures/game/swatch.h"

namespace understory {

/// A point of the full mesh.
struct SurfaceSample {
    vec3 position;
    vec3 normal; ///< With its normal map.
    Look look;
};

/// The full plant, as the atlases are baked from it.
struct Sources {
    const Survey* survey;
    std::vector<std::optional<Swatch>> swatches{}; ///< Of each material that is needed.
    std::optional<RayScene> relief{};              ///< It holds at least all the relief.

    /// Of each material, for this many texels to the metre.
    [[nodiscard]] std::vector<std::size_t> levelsFor(float density) const;
    [[nodiscard]] SurfaceSample at(const Vertex& point, std::size_t material, std::size_t level) const;
};

/// The tangent, the bitangent and the normal, made square to each other.
glm::mat3 frameOf(const Vertex& vertex);
Vertex mixed(const Vertex& from, const Vertex& to, float share);
Vertex pointOn(const Mesh& mesh, std::size_t triangle, const vec3& weights);

} // namespace understory
