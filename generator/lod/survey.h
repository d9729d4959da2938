#pragma once

#include "generator/core/mesh.h"
#include "generator/organ.h"

namespace understory {

/// How some surface is spread through space.
struct Mass {
    float area = 0.0f; ///< What is opaque, and of a closed body only half, so that a stem and a leaf compare.
    vec3 centre{0.0f};
    glm::mat3 spread{0.0f}; ///< The second moment of the area about the centre.
    glm::mat3 facing{0.0f}; ///< The second moment of its normals.

    void add(const Mass& other);
};

enum class Role : std::uint8_t {
    Absent, ///< A support that is left out.
    Body,
    Blade,
    Relief, ///< It lies close on a body, and is baked into that body's maps: gills, warts, florets.
};

struct PartFacts {
    Role role = Role::Absent;
    std::uint32_t host = noPart; ///< Never relief.
    std::uint32_t material = 0;
    std::uint32_t firstTriangle = 0;
    float area = 0.0f;
    float radius = 0.0f; ///< Of a body's widest row; a blade's half width.
    float swell = 1.0f;  ///< How much thicker the sheaths among its relief make it.
    bool bearsRelief = false;
    bool isStout = false; ///< A body that is about as wide as it is long.
    // The rest is of the part with all that grows on it.
    float bulk = 0.0f; ///< The greatest radius of a body.
    Box reach{};
    Mass load{};

    /// How far above a body its relief is looked for.
    [[nodiscard]] float reliefReach() const { return (swell - 0.6f) * radius; }
};

/// What the survey needs to know of a material.
struct Finishing {
    float coverage = 1.0f; ///< The opaque share of its triangles.
    bool isTiled = false;  ///< Nothing can be baked into it.
};

/// What all levels of detail are planned from. The mesh must outlive it.
struct Survey {
    const Mesh* mesh;
    std::vector<PartFacts> parts;
    Box bounds;
    Mass mass;
    std::vector<float> areas; ///< Of each material.

    /// The way out of the crown at a point.
    [[nodiscard]] vec3 outwardAt(const vec3& point) const;
    [[nodiscard]] std::uint32_t partOf(std::size_t triangle) const;
};

Survey surveyOf(const Plant& plant, const Mesh& mesh, std::span<const Finishing> materials);

} // namespace understory
