#pragma once

#include "generator/core/buffer.h"
#include "generator/core/math.h"

#include <cstdint>
#include <span>

namespace understory {

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 tangent; ///< Along rising u. The bitangent is cross(normal, tangent), along rising v.
    vec2 uv;      ///< v = 0 is the bottom of the image.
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
};

/// Metres, Y up, counter-clockwise front faces.
struct Mesh {
    Buffer<Vertex> vertices;
    Buffer<std::uint32_t> indices; ///< Into the whole of `vertices`.
    std::vector<Submesh> submeshes;
    Box bounds;

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
    [[nodiscard]] std::size_t bytes() const {
        return std::span(vertices).size_bytes() + std::span(indices).size_bytes();
    }
    [[nodiscard]] std::size_t partsWearing(std::size_t material) const {
        std::size_t count = 0;
        for (const Submesh& submesh : submeshes) {
            count += submesh.material == material ? submesh.partCount : 0;
        }
        return count;
    }
    [[nodiscard]] std::span<const Vertex> verticesOf(const Submesh& submesh) const {
        return std::span(vertices).subspan(submesh.firstVertex, submesh.vertexCount);
    }
    [[nodiscard]] std::span<const std::uint32_t> indicesOf(const Submesh& submesh) const {
        return std::span(indices).subspan(submesh.firstIndex, submesh.indexCount);
    }
};

} // namespace understory
