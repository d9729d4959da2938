#pragma once

#include "generator/mesh/surface.h"
#include "generator/placement.h"

#include <optional>

namespace understory {

/// The artist's own mesh, as something to grow on. The mesh must outlive it.
class MeshSupport {
public:
    explicit MeshSupport(const Mesh& mesh);

    /// A place within the scatter's share of the height that faces its arc, if one is soon found.
    [[nodiscard]] std::optional<SurfaceFrame> placeFor(const Scatter& scatter, Dice dice) const;

private:
    const Mesh* mesh_;
    RunningTotal area_;
};

} // namespace understory
