#include "generator/mesh/mesher.h"

#include "generator/core/overloaded.h"
#include "generator/core/parallel.h"
#include "generator/limits.h"
#include "generator/mesh/grid_mesh.h"
#include "generator/mesh/rig.h"

#include <fmt/core.h>
#include <oneapi/tbb/combinable.h>

namespace understory {
namespace {

struct Offsets {
    std::size_t vertex;
    std::size_t index;
};

/// One organ's parts, and where each goes in the mesh and in its material's cells.
struct OrganJob {
    const Growth* growth;
    const UvLayout* layout;
    std::size_t firstCell;
    int cellsPerSide;
    Buffer<Offsets> offsets; ///< One more than there are parts.

    [[nodiscard]] PartView view(std::size_t index) const {
        const Part& part = growth->parts[index];
        const auto* leafUvs = std::get_if<LeafUvs>(layout);
        return {part.who, growth->spineOf(part), leafUvs != nullptr ? leafUvs->atlas.get() : nullptr};
    }
};

template <class Kind>
void measure(const Kind& shape, OrganJob& job, Offsets start) {
    const std::size_t count = job.growth->parts.size();
    job.offsets.resize(count + 1);
    job.offsets[0] = start;
    parallelFor(count, 1024, [&](std::size_t index) {
        const Grid grid = surfaceOf(shape, job.view(index)).grid();
        job.offsets[index + 1] = {grid.vertexCount(), 3 * grid.triangleCount()};
    });
    for (std::size_t index = 0; index < count; ++index) {
        job.offsets[index + 1].vertex += job.offsets[index].vertex;
        job.offsets[index + 1].index += job.offsets[index].index;
    }
}

template <class Surface>
void sampleSurface(const Surface& surface, const Grid& grid, std::span<Vertex> vertices) {
    auto vertex = vertices.begin();
    for (int rowIndex = 0; rowIndex < grid.rows; ++rowIndex) {
        const Row row = surface.row(static_cast<float>(rowIndex));
        const vec3 first = surface.point(row, 0.0f);
        for (int column = 0; column < grid.columns; ++column, ++vertex) {
            const float u = fractionOf(column, grid.columns);
            const bool repeatsFirst = column == 0 || (grid.wraps && column == grid.columns - 1);
            vertex->position = repeatsFirst ? first : surface.point(row, u);
            vertex->uv = {u, row.v};
            if constexpr (std::is_same_v<Surface, BladeSurface>) {
                vertex->uv.x = surface.textureU(row, u);
            }
        }
    }
}

template <class Surface>
void layOutUvs(const Surface& surface, const OrganJob& job, std::size_t part, std::span<Vertex> vertices) {
    const auto fitInto = [&](const auto& rect) {
        for (Vertex& vertex : vertices) {
            vertex.uv = rect.at(vertex.uv);
        }
    };
    std::size_t variant = 0;
    if constexpr (std::is_same_v<Surface, BladeSurface>) {
        variant = surface.variant();
    }
    std::visit(Overloaded{
                   [&](const TiledUvs& tiled) {
                       const Dice dice = job.growth->parts[part].who.dice;
                       tileUvs(surface.grid(), tiled.metres, {dice.unit("u"), dice.unit("v")}, vertices);
                   },
                   [&](const CellUvs& cells) {
                       fitInto(cells.onePerPart ? cellRect(job.firstCell + part, job.cellsPerSide) : cellRect(0, 1));
                   },
                   [&](const LeafUvs& leaves) { fitInto(leaves.atlas->leaves[variant].uv); },
               },
               *job.layout);
}

template <class Kind>
Box fill(const Kind& shape, const OrganJob& job, std::size_t firstPart, Mesh& mesh) {
    tbb::combinable<Box> bounds;
    parallelRanges(job.growth->parts.size(), 4, [&](std::size_t first, std::size_t end) {
        Box box;
        for (std::size_t part = first; part < end; ++part) {
            const auto surface = surfaceOf(shape, job.view(part));
            const Grid grid = surface.grid();
            const Offsets at = job.offsets[part];
            const auto vertices = std::span(mesh.vertices).subspan(at.vertex, grid.vertexCount());
            mesh.parts[firstPart + part] = {static_cast<std::uint32_t>(at.vertex), shared::NO_BONE, grid,
                                            job.growth->parts[part].who.age};
            sampleSurface(surface, grid, vertices);
            layOutUvs(surface, job, part, vertices);
            deriveFrames(grid, vertices);
            triangulate(grid, static_cast<std::uint32_t>(at.vertex), std::span(mesh.indices).subspan(at.index));
            for (const Vertex& vertex : vertices) {
                box.add(vertex.position);
            }
        }
        bounds.local().add(box);
    });
    Box all;
    bounds.combine_each([&](const Box& box) { all.add(box); });
    return all;
}

std::size_t countParts(const Plant& plant, const Skeleton& skeleton, std::size_t material) {
    std::size_t count = 0;
    for (std::size_t organ = 0; organ < plant.organs.size(); ++organ) {
        count += plant.organs[organ].material == material ? skeleton[organ].parts.size() : 0;
    }
    return count;
}

} // namespace

Result<Mesh> buildMesh(const Plant& plant, const Skeleton& skeleton, std::span<const UvLayout> layouts) {
    Mesh mesh;
    std::vector<OrganJob> jobs;
    std::vector<std::size_t> cellsTaken(layouts.size(), 0);
    Offsets end{0, 0};
    std::size_t parts = 0;
    for (std::size_t index = 0; index < plant.organs.size(); ++index) {
        const Organ& organ = plant.organs[index];
        if (skeleton[index].parts.empty()) {
            continue;
        }
        jobs.push_back({&skeleton[index],
                        &layouts[organ.material],
                        cellsTaken[organ.material],
                        cellsPerSide(countParts(plant, skeleton, organ.material)),
                        {}});
        cellsTaken[organ.material] += skeleton[index].parts.size();
        std::visit([&](const auto& shape) { measure(shape, jobs.back(), end); }, organ.shape);
        const Offsets start = std::exchange(end, jobs.back().offsets.back());
        mesh.submeshes.push_back({index, organ.material, start.vertex, end.vertex - start.vertex, start.index,
                                  end.index - start.index, skeleton[index].parts.size(), parts});
        parts += skeleton[index].parts.size();
        if (end.index / 3 > maxTriangles) {
            return Error{fmt::format("organs.{}: brings the plant to {} triangles; the limit is {}", organ.id,
                                     end.index / 3, maxTriangles)};
        }
    }
    mesh.vertices.resize(end.vertex);
    mesh.indices.resize(end.index);
    mesh.parts.resize(parts);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        const Submesh& submesh = mesh.submeshes[index];
        mesh.bounds.add(std::visit([&](const auto& kind) { return fill(kind, jobs[index], submesh.firstPart, mesh); },
                                   plant.organs[submesh.organ].shape));
    }
    rig(plant, skeleton, mesh);
    return mesh;
}

} // namespace understory
