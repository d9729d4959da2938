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

    /// Whether a place is inside it. One that `isOnIt` counts only if another of its pieces covers it.
    [[nodiscard]] bool buries(const vec3& place, bool isOnIt) const;
    /// Lays a node on it, facing away from it, if the node clings or would go in. `from` is the place before.
    void land(Node& node, const vec3& from, bool isClinging, float radius) const;
    /// Moves the vertices that are inside it to just outside. The spine must be outside.
    void keepOut(std::span<const Node> spine, std::span<Vertex> vertices) const;
    [[nodiscard]] std::size_t bytes() const { return 3 * mesh_.bytes(); }

private:
    [[nodiscard]] Contact nearest(const vec3& point) const;
    /// Where pieces overlap, the nearest face may be a buried one, so a way in is looked for too.
    [[nodiscard]] std::optional<Contact> entryBetween(const vec3& from, const vec3& to) const;

    Mesh mesh_;
    std::optional<RayScene> rays_;
};

/// Lets what would pass through the ground lie on it.
void keepAboveGround(std::span<const Node> spine, std::span<Vertex> vertices);

} // namespace understory
