#include "generator/mesh/grid_mesh.h"

namespace understory {
namespace {

std::span<Vertex> rowOf(const Grid& grid, std::span<Vertex> vertices, int row) {
    return vertices.subspan(static_cast<std::size_t>(row) * grid.columns, grid.columns);
}

void deriveRow(const Grid& grid, std::span<Vertex> vertices, int rowIndex) {
    const auto row = rowOf(grid, vertices, rowIndex);
    const auto before = rowOf(grid, vertices, std::max(rowIndex - 1, 0));
    const auto after = rowOf(grid, vertices, std::min(rowIndex + 1, grid.rows - 1));
    const int last = grid.columns - 1;
    const int leftOfFirst = grid.wraps ? last - 1 : 0;
    const int rightOfLast = grid.wraps ? 1 : last;
    for (int column = 0; column <= last; ++column) {
        const vec3 alongU = row[column < last ? column + 1 : rightOfLast].position -
                            row[column > 0 ? column - 1 : leftOfFirst].position;
        const vec3 alongV = after[column].position - before[column].position;
        const vec3 tangent = normalizeOr(alongU, axisX);
        const vec3 normal = glm::cross(tangent, alongV);
        const float squared = glm::dot(normal, normal);
        row[column].tangent = tangent;
        row[column].normal = squared > 1e-6f * glm::dot(alongV, alongV) && squared > 1e-30f
                                 ? normal / std::sqrt(squared)
                                 : anyPerpendicular(tangent);
    }
}

/// A point has no frame of its own, so it borrows from the ring beside it.
void derivePoint(std::span<Vertex> point, std::span<const Vertex> ring) {
    vec3 mean(0.0f);
    for (const Vertex& vertex : ring.subspan(1)) {
        mean += vertex.normal / static_cast<float>(ring.size() - 1);
    }
    // A dome has one normal at its top; a spike keeps those of its sides.
    const bool isDome = glm::length(mean) > 0.7f;
    for (std::size_t column = 0; column < point.size(); ++column) {
        const vec3 normal = isDome ? glm::normalize(mean) : ring[column].normal;
        const vec3 tangent = ring[column].tangent - normal * glm::dot(normal, ring[column].tangent);
        point[column].normal = normal;
        point[column].tangent = glm::dot(tangent, tangent) > 1e-4f ? glm::normalize(tangent) : anyPerpendicular(normal);
    }
}

} // namespace

float rowLength(const Grid& grid, std::span<const Vertex> vertices, int row) {
    float length = 0.0f;
    for (int vertex = row * grid.columns + 1; vertex < (row + 1) * grid.columns; ++vertex) {
        length += glm::distance(vertices[vertex].position, vertices[vertex - 1].position);
    }
    return length;
}

void deriveFrames(const Grid& grid, std::span<Vertex> vertices) {
    for (int row = int{grid.startsAtPoint}; row < grid.rows - int{grid.endsAtPoint}; ++row) {
        deriveRow(grid, vertices, row);
    }
    if (grid.startsAtPoint) {
        derivePoint(rowOf(grid, vertices, 0), rowOf(grid, vertices, 1));
    }
    if (grid.endsAtPoint) {
        derivePoint(rowOf(grid, vertices, grid.rows - 1), rowOf(grid, vertices, grid.rows - 2));
    }
}

void tileUvs(const Grid& grid, float metresPerRepeat, vec2 offset, std::span<Vertex> vertices) {
    // An eighth of the way up is clear of any flare at the foot.
    const float girth = std::max(rowLength(grid, vertices, std::max(grid.rows / 8, int{grid.startsAtPoint})), 1e-6f);
    const float middleGirth = glm::clamp(rowLength(grid, vertices, (grid.rows - 1) / 2), 0.8f * girth, girth);
    const float fitting = middleGirth / metresPerRepeat;
    const float repeats = grid.wraps && fitting > 0.8f ? std::floor(fitting + 0.6f) : fitting;
    const int middle = (grid.columns - 1) / 2;
    float v = offset.y;
    float previousGirth = 0.0f;
    for (int rowIndex = 0; rowIndex < grid.rows; ++rowIndex) {
        const auto row = rowOf(grid, vertices, rowIndex);
        const float rowGirth = rowLength(grid, vertices, rowIndex);
        if (rowIndex > 0) {
            const auto previous = rowOf(grid, vertices, rowIndex - 1);
            const float step = 0.5f * (glm::distance(row[0].position, previous[0].position) +
                                       glm::distance(row[middle].position, previous[middle].position));
            v += step * repeats / std::max(0.5f * (rowGirth + previousGirth), 0.6f * girth);
        }
        previousGirth = rowGirth;
        for (Vertex& vertex : row) {
            vertex.uv = {offset.x + vertex.uv.x * repeats, v};
        }
    }
}

void triangulate(const Grid& grid, std::uint32_t firstVertex, std::span<std::uint32_t> indices) {
    auto out = indices.begin();
    const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        *out++ = a;
        *out++ = b;
        *out++ = c;
    };
    const auto columns = static_cast<std::uint32_t>(grid.columns);
    for (int row = 0; row + 1 < grid.rows; ++row) {
        const bool opens = row == 0 && grid.startsAtPoint;
        const bool closes = row + 2 == grid.rows && grid.endsAtPoint;
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t corner = firstVertex + row * columns + column;
            if (!opens) {
                add(corner, corner + 1, corner + columns + 1);
            }
            if (!closes) {
                add(corner, corner + columns + 1, corner + columns);
            }
        }
    }
}

} // namespace understory
