#pragma once

#include "generator/core/buffer.h"
#include "generator/core/math.h"
#include "shaders/shared/bone.glsl"

#include <cstdint>
#include <span>

namespace understory {

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 tangent; ///< Along rising u. The bitangent is cross(normal, tangent), along rising v.
    vec2 uv;      ///< v = 0 is the bottom of the image.
};

/// How the vertices of a surface are laid out, row by row.
struct Grid {
    int rows;
    int columns;
    bool wraps = false;         ///< The last column meets the first.
    bool startsAtPoint = false; ///< The first row is a single point.
    bool endsAtPoint = false;

    [[nodiscard]] std::size_t vertexCount() const { return static_cast<std::size_t>(rows) * columns; }
    [[nodiscard]] std::size_t triangleCount() const {
        return static_cast<std::size_t>(columns - 1) * (2 * (rows - 1) - int{startsAtPoint} - int{endsAtPoint});
    }
};

inline constexpr std::uint32_t noPart = 0xffffffffU;

/// The vertices of one grown part.
struct MeshPart {
    std::uint32_t firstVertex;
    std::uint32_t bone;
    Grid grid;
    float age = 0.0f;
    std::uint32_t host = noPart; ///< The earlier part that it grows on.
    bool continuesHost = false;  ///< It is the next stretch of the same limb.
};

/// The triangles of one organ.
struct Submesh {
    std::size_t organ = 0;
    std::size_t material = 0;
    std::size_t firstVertex = 0;
    std::size_t vertexCount = 0;
    std::size_t firstIndex = 0;
    std::size_t indexCount = 0;
    std::size_t partCount = 1;
    std::size_t firstPart = 0;
};

/// Metres, Y up, counter-clockwise front faces.
struct Mesh {
    Buffer<Vertex> vertices;
    Buffer<std::uint32_t> indices; ///< Into the whole of `vertices`.
    std::vector<Submesh> submeshes;
    Box bounds;
    Buffer<MeshPart> parts{};     ///< What was imported has none, and comes last.
    Buffer<shared::Bone> bones{}; ///< What the wind bends, parents first.

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
    [[nodiscard]] std::size_t bytes() const {
        return std::span(vertices).size_bytes() + std::span(indices).size_bytes() + std::span(parts).size_bytes() +
               std::span(bones).size_bytes();
    }
    [[nodiscard]] std::size_t partsWearing(std::size_t material) const {
        std::size_t count = 0;
        for (const Submesh& submesh : submeshes) {
            count += submesh.material == material ? submesh.partCount : 0;
        }
        return count;
    }
    /// Copies another mesh's submesh, as one without parts.
    Submesh& append(const Mesh& from, const Submesh& submesh) {
        Submesh& added =
            submeshes.emplace_back(Submesh{submesh.organ, submesh.material, vertices.size(), submesh.vertexCount,
                                           indices.size(), submesh.indexCount, 0, parts.size()});
        for (const Vertex& vertex : from.verticesOf(submesh)) {
            vertices.push_back(vertex);
            bounds.add(vertex.position);
        }
        for (const std::uint32_t index : from.indicesOf(submesh)) {
            indices.push_back(static_cast<std::uint32_t>(index - submesh.firstVertex + added.firstVertex));
        }
        return added;
    }
    [[nodiscard]] std::vector<std::uint32_t> boneOfEachVertex() const {
        std::vector<std::uint32_t> found;
        for (const MeshPart& part : parts) {
            found.insert(found.end(), part.grid.vertexCount(), part.bone);
        }
        found.resize(vertices.size(), shared::NO_BONE);
        return found;
    }
    [[nodiscard]] glm::mat3 cornersOf(std::size_t triangle) const {
        const auto at = [&](std::size_t corner) { return vertices[indices[3 * triangle + corner]].position; };
        return {at(0), at(1), at(2)};
    }
    [[nodiscard]] std::span<const Vertex> verticesOf(const Submesh& submesh) const {
        return std::span(vertices).subspan(submesh.firstVertex, submesh.vertexCount);
    }
    [[nodiscard]] std::span<const Vertex> verticesOf(const MeshPart& part) const {
        return std::span(vertices).subspan(part.firstVertex, part.grid.vertexCount());
    }
    [[nodiscard]] std::span<const std::uint32_t> indicesOf(const Submesh& submesh) const {
        return std::span(indices).subspan(submesh.firstIndex, submesh.indexCount);
    }
};

/// A triangle's normal, twice as long as its area.
inline vec3 faceOf(const glm::mat3& corners) { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }

} // namespace understory
