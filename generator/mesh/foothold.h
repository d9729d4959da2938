#pragma once

#include "generator/mesh/ray_scene.h"
#include "generator/skeleton.h"

// Keeps parts out of what they lie against.
namespace understory {

/// The surface that a climber follows.
class Foothold {
public:
    /// A mesh without triangles stands for the ground.
    static Result<std::shared_ptr<const Foothold>> on(Mesh mesh);

    [[nodiscard]] Contact nearest(const vec3& point) const;
    /// Moves the vertices that are inside it to just outside.
    void keepOut(std::span<Vertex> vertices) const;

private:
    Mesh mesh_;
    std::optional<RayScene> rays_;
};

/// Lets what would pass through the ground lie on it. A blade that starts below the ground is left to come up.
void keepAboveGround(std::span<const Node> spine, std::span<Vertex> vertices);

} // namespace understory
