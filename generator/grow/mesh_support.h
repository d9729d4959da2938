#pragma once

#include "generator/mesh/surface.h"
#include "generator/placement.h"

#include <optional>

namespace understory {

/// The artist's own mesh, as something to grow on. The mesh must outlive it.
class MeshSupport {
public:
    /// A mesh has no axis, so every placement is a scatter on it.
    MeshSupport(const Mesh& mesh, const Placement& placement);

    /// A place within the scatter's share of the height that faces its arc, if one is soon found.
    [[nodiscard]] std::optional<SurfaceFrame> placeFor(Dice dice) const;

private:
    [[nodiscard]] bool faces(const vec3& normal) const;

    const Mesh* mesh_;
    Scatter scatter_;
    vec2 heights_;
    std::vector<std::size_t> triangles_; ///< Those that could hold a place.
    RunningTotal area_;
};

} // namespace understory
