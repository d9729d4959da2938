#include "generator/mesh/mesher.h"

#include "generator/core/overloaded.h"
#include "generator/core/parallel.h"
#include "generator/limits.h"
#include "generator/mesh/collar.h"
#include "generator/mesh/foothold.h"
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

/// The parts of one organ that wear one material, and where each goes in the mesh and in the material's cells.
struct OrganJob {
    std::size_t organ;
    std::size_t material;
    const Growth* growth;
    const Growth* parent; ///< Null unless it is a stem.
    std::span<const Part> parts;
    const UvLayout* layout;
    std::size_t firstCell = 0;
    int cellsPerSide = 1;
    Buffer<Offsets> offsets{}; ///< One more than there are parts.

    /// The centre line of the stem that a part branches from, if it does.
    [[nodiscard]] std::span<const Node> hostOf(const Part& part) const {
        const Growth* host = part.joint == Joint::SideLimb ? growth : part.joint == Joint::OnParent ? parent : nullptr;
        return host != nullptr ? host->spineOf(host->parts[part.host]) : std::span<const Node>();
    }

    [[nodiscard]] PartView view(std::size_t index) const {
        const Part& part = parts[index];
        const auto* leafUvs = std::get_if<LeafUvs>(layout);
        return {part.who, growth->spineOf(part), leafUvs != nullptr ? leafUvs->atlas.get() : nullptr, part.isContinued};
    }
};

template <class Kind>
void measure(const Kind& shape, OrganJob& job, Offsets start) {
    const std::size_t count = job.parts.size();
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
                       const Dice dice = job.parts[part].who.dice;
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
void keepClear(const Growth& growth, const Part& part, std::span<Vertex> vertices) {
    const auto spine = growth.spineOf(part);
    if (growth.foothold) {
        // A lathe's axis is not steered, so only its foot is sure to be outside.
        growth.foothold->keepOut(std::is_same_v<Kind, Lathe> ? spine.first(1) : spine, vertices);
    }
    // A blade that has been sunk is left to come up.
    if (std::is_same_v<Kind, Blade> && (spine.front().position.y >= 0.0f || growth.foothold)) {
        keepAboveGround(spine, vertices);
    }
}

template <class Kind>
Box fill(const Kind& shape, const OrganJob& job, std::size_t firstPart, Mesh& mesh) {
    tbb::combinable<Box> bounds;
    parallelRanges(job.parts.size(), 4, [&](std::size_t first, std::size_t end) {
        Box box;
        for (std::size_t part = first; part < end; ++part) {
            const auto surface = surfaceOf(shape, job.view(part));
            const Grid grid = surface.grid();
            const Offsets at = job.offsets[part];
            const auto vertices = std::span(mesh.vertices).subspan(at.vertex, grid.vertexCount());
            mesh.parts[firstPart + part] = {static_cast<std::uint32_t>(at.vertex), shared::NO_BONE, grid,
                                            job.parts[part].who.age};
            sampleSurface(surface, grid, vertices);
            keepClear<Kind>(*job.growth, job.parts[part], vertices);
            layOutUvs(surface, job, part, vertices);
            deriveFrames(grid, vertices);
            if constexpr (std::is_same_v<decltype(surface), const TubeSurface>) {
                if (const auto host = job.hostOf(job.parts[part]);
                    surface.collar() > 0.0f && grid.rows > 3 && !host.empty()) {
                    formCollar(grid, vertices, job.view(part).spine, host, surface.collar());
                }
            }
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

std::vector<OrganJob> jobsFor(const Plant& plant, const Skeleton& skeleton, std::span<const UvLayout> layouts) {
    std::vector<OrganJob> jobs;
    std::vector<std::size_t> cellsTaken(layouts.size(), 0);
    for (std::size_t index = 0; index < plant.organs.size(); ++index) {
        const Organ& organ = plant.organs[index];
        const std::span<const Part> parts = skeleton[index].parts;
        const auto young = std::ranges::partition_point(parts, std::logical_not(), &Part::isYoung);
        const Growth* stem = nullptr;
        if (const std::optional<std::size_t> parent = organ.parent; parent && isStem(plant.organs[*parent].shape)) {
            stem = skeleton[*parent].parts.empty() ? nullptr : &skeleton[*parent];
        }
        for (const auto& [material, own] : {std::pair{organ.material, std::span(parts.begin(), young)},
                                            {organ.youngMaterial, std::span(young, parts.end())}}) {
            if (!own.empty()) {
                jobs.push_back(
                    {index, material, &skeleton[index], stem, own, &layouts[material], cellsTaken[material]});
                cellsTaken[material] += own.size();
            }
        }
    }
    for (OrganJob& job : jobs) {
        job.cellsPerSide = cellsPerSide(cellsTaken[job.material]);
    }
    return jobs;
}

} // namespace

Result<Mesh> buildMesh(const Plant& plant, const Skeleton& skeleton, std::span<const UvLayout> layouts) {
    Mesh mesh;
    std::vector<OrganJob> jobs = jobsFor(plant, skeleton, layouts);
    Offsets end{0, 0};
    std::size_t parts = 0;
    for (OrganJob& job : jobs) {
        const Organ& organ = plant.organs[job.organ];
        std::visit([&](const auto& shape) { measure(shape, job, end); }, organ.shape);
        const Offsets start = std::exchange(end, job.offsets.back());
        mesh.submeshes.push_back({job.organ, job.material, start.vertex, end.vertex - start.vertex, start.index,
                                  end.index - start.index, job.parts.size(), parts});
        parts += job.parts.size();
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
