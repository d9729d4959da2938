#include "generator/mesh/coarsen.h"

#include "generator/core/random.h"
#include "generator/mesh/grid_lines.h"
#include "generator/mesh/grid_mesh.h"

namespace understory {
namespace {

float areaOf(const Grid& grid, std::span<const Vertex> vertices) {
    float area = 0.0f;
    for (int row = 0; row + 1 < grid.rows; ++row) {
        for (int corner = row * grid.columns; corner + 1 < (row + 1) * grid.columns; ++corner) {
            area += 0.5f *
                    glm::length(glm::cross(vertices[corner + grid.columns + 1].position - vertices[corner].position,
                                           vertices[corner + grid.columns].position - vertices[corner + 1].position));
        }
    }
    return area;
}

class Coarsener {
public:
    Coarsener(const Mesh& fine, float pixel) : fine_(&fine), pixel_(pixel) {}

    void add(const MeshPart& part, Dice dice, Mesh& coarse) {
        const auto vertices = fine_->verticesOf(part);
        Box box;
        for (const Vertex& vertex : vertices) {
            box.add(vertex.position);
        }
        const float pixels = areaOf(part.grid, vertices) / (pixel_ * pixel_);
        const float staying = part.grid.wraps ? 1.0f : std::min(pixels / smallestBlade, 1.0f);
        const bool isTooThin = part.grid.wraps && pixels < std::max(6.0f, 2.0f * box.radius() / pixel_);
        if (isTooThin || dice.unit("stays") >= staying) {
            return;
        }
        const float growth = 1.0f / std::sqrt(staying);
        const Grid grid = chooseGrid(part.grid, vertices, 0.6f * pixel_ / growth);
        const auto first = static_cast<std::uint32_t>(coarse.vertices.size());
        for (const int row : rows_) {
            for (const int column : columns_) {
                Vertex& vertex = coarse.vertices.emplace_back(vertices[row * part.grid.columns + column]);
                vertex.position =
                    glm::clamp(glm::mix(box.centre(), vertex.position, growth), coarse.bounds.low, coarse.bounds.high);
            }
        }
        coarse.indices.resize(coarse.indices.size() + 3 * grid.triangleCount());
        triangulate(grid, first, std::span(coarse.indices).last(3 * grid.triangleCount()));
        coarse.parts.push_back({first, part.bone, grid});
    }

private:
    static constexpr float smallestBlade = 24.0f; ///< In pixels.

    Grid chooseGrid(Grid grid, std::span<const Vertex> vertices, float tolerance) {
        rows_ = evenLines(grid.rows, grid.startsAtPoint || grid.endsAtPoint ? 2 : 1);
        columns_ = evenLines(grid.columns, grid.wraps ? 3 : 1);
        keepBends(grid, vertices, tolerance, rows_, columns_);
        grid.rows = static_cast<int>(rows_.size());
        grid.columns = static_cast<int>(columns_.size());
        return grid;
    }

    const Mesh* fine_;
    float pixel_;
    std::vector<int> rows_;
    std::vector<int> columns_;
};

} // namespace

Mesh coarsened(const Mesh& mesh, float pixel) {
    Mesh coarse{.bounds = mesh.bounds};
    Coarsener coarsener(mesh, pixel);
    const Dice dice(std::bit_cast<std::uint32_t>(pixel));
    for (const Submesh& fine : mesh.submeshes) {
        Submesh submesh{fine.organ, fine.material,      coarse.vertices.size(), 0, coarse.indices.size(), 0,
                        0,          coarse.parts.size()};
        for (std::size_t part = fine.firstPart; part < fine.firstPart + fine.partCount; ++part) {
            coarsener.add(mesh.parts[part], dice.at(part), coarse);
        }
        submesh.vertexCount = coarse.vertices.size() - submesh.firstVertex;
        submesh.indexCount = coarse.indices.size() - submesh.firstIndex;
        submesh.partCount = coarse.parts.size() - submesh.firstPart;
        if (submesh.partCount > 0) {
            coarse.submeshes.push_back(submesh);
        } else if (fine.partCount == 0) {
            coarse.append(mesh, fine);
        }
    }
    return coarse;
}

} // namespace understory
