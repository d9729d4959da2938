#pragma once

#include "generator/core/mesh.h"
#include "generator/core/result.h"

#include <memory>
#include <optional>

struct RTCSceneTy;

namespace understory {

/// What a material's triangles are to a ray.
enum class Substance : std::uint8_t {
    Absent,  ///< Cut-outs, whose triangles are not their shape.
    Surface, ///< Casts occlusion.
    Flesh,   ///< Also has an inside, which adds to the thickness of any flesh that it joins.
};

struct RayHit {
    float distance;
    std::size_t submesh;
    bool isEntry; ///< The ray meets the front of the triangle.
    std::size_t triangle;
    vec3 weights; ///< Of the triangle's corners.
};

/// The place on a surface that is nearest to some point.
struct Contact {
    vec3 position;
    vec3 outward;
    float height; ///< Of that point above the surface; below zero behind it.
};

/// A mesh, ready for Embree to trace. The mesh must outlive it.
class RayScene {
public:
    /// `substances` holds one entry for each material.
    static Result<RayScene> build(const Mesh& mesh, std::span<const Substance> substances);

    [[nodiscard]] bool isBlocked(const vec3& origin, const vec3& direction, float reach) const;
    /// The first flesh that the ray meets between the two distances.
    [[nodiscard]] std::optional<RayHit> nextFlesh(const vec3& origin, const vec3& direction, float from,
                                                  float to) const;

    /// The same for any surface.
    [[nodiscard]] std::optional<RayHit> nextSurface(const vec3& origin, const vec3& direction, float from,
                                                    float to) const;
    /// Where the way between two points first meets a surface, if it meets its front.
    [[nodiscard]] std::optional<Contact> entryBetween(const vec3& from, const vec3& to) const;
    /// Whether the first surface that the ray meets is met from behind.
    [[nodiscard]] bool startsInside(const vec3& origin, const vec3& direction) const;
    /// The scene must hold a triangle.
    [[nodiscard]] Contact nearest(const vec3& point) const;

private:
    const Mesh* mesh_ = nullptr;
    std::shared_ptr<RTCSceneTy> everything_;
    std::shared_ptr<RTCSceneTy> flesh_;
};

} // namespace understory
