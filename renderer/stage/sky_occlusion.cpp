#include "renderer/stage/sky_occlusion.h"

#include "generator/core/parallel.h"
#include "generator/core/random.h"

namespace understory {
namespace {

constexpr float voxelsAcross = 44.0f;

struct VoxelGrid {
    ivec3 size;

    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(size.x) * size.y * size.z; }
    [[nodiscard]] bool holds(ivec3 voxel) const {
        return voxel.x >= 0 && voxel.y >= 0 && voxel.z >= 0 && voxel.x < size.x && voxel.y < size.y && voxel.z < size.z;
    }
    [[nodiscard]] std::size_t index(ivec3 voxel) const {
        return (static_cast<std::size_t>(voxel.z) * size.y + voxel.y) * size.x + voxel.x;
    }
};

/// For each voxel, the area of the triangles in it as seen along x, y and z, in voxel faces.
std::vector<vec3> gatherAreas(const Mesh& mesh, std::span<const float> coverage, SkyOcclusion& volume) {
    const VoxelGrid grid{volume.size};
    std::vector<vec3> areas(grid.count(), vec3(0.0f));
    volume.areas.assign(coverage.size(), 0.0f);
    for (const Submesh& submesh : mesh.submeshes) {
        const auto indices = mesh.indicesOf(submesh);
        // A sample of the triangles tells as much as all of them. An odd stride does not fall in step with the grids.
        const std::size_t stride = indices.size() / 400000 * 2 + 1;
        for (std::size_t first = 0; first < indices.size(); first += 3 * stride) {
            const auto corner = [&](std::size_t index) {
                return (mesh.vertices[indices[first + index]].position - volume.low) / volume.voxelSize;
            };
            const vec3 origin = corner(0);
            const vec3 edgeA = corner(1) - origin;
            const vec3 edgeB = corner(2) - origin;
            const vec3 area =
                glm::abs(glm::cross(edgeA, edgeB)) * (0.5f * coverage[submesh.material] * static_cast<float>(stride));
            volume.areas[submesh.material] += glm::length(area) * volume.voxelSize * volume.voxelSize;
            const int points = 1 + static_cast<int>(4.0f * (glm::dot(edgeA, edgeA) + glm::dot(edgeB, edgeB)));
            for (int point = 0; point < points; ++point) {
                const float outward = std::sqrt(slotCentre(point, points));
                const ivec3 voxel(glm::floor(
                    origin +
                    glm::mix(edgeA, edgeB, glm::fract(0.5f + goldenTurn * static_cast<float>(point))) * outward));
                if (grid.holds(voxel)) {
                    areas[grid.index(voxel)] += area / static_cast<float>(points);
                }
            }
        }
    }
    return areas;
}

struct SkyDirection {
    ivec3 step;
    float share; ///< Of the hemisphere.
};

std::vector<SkyDirection> skyDirections() {
    std::vector<SkyDirection> directions{{{0, 1, 0}, 0.14f}};
    for (const ivec2 round : {ivec2(1, 0), {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
        directions.push_back({{round.x, 1, round.y}, 0.075f});
        directions.push_back({{round.x, 0, round.y}, 0.0325f});
    }
    return directions;
}

/// The share of the light from one direction that reaches the middle of each voxel.
std::vector<float> carryLight(const VoxelGrid& grid, const std::vector<vec3>& areas, ivec3 step) {
    std::vector<float> leaving(grid.count());
    std::vector<float> reaching(grid.count());
    const vec3 slant = glm::abs(vec3(step));
    const auto ordered = [&](int axis, int count) { return step[axis] > 0 ? grid.size[axis] - 1 - count : count; };
    for (int z = 0; z < grid.size.z; ++z) {
        for (int y = 0; y < grid.size.y; ++y) {
            for (int x = 0; x < grid.size.x; ++x) {
                const ivec3 voxel(ordered(0, x), ordered(1, y), ordered(2, z));
                const std::size_t index = grid.index(voxel);
                const float entering = grid.holds(voxel + step) ? leaving[grid.index(voxel + step)] : 1.0f;
                // Between the exponential of scattered leaves and the straight line of one whole surface.
                const float passing = std::max(1.0f - 0.45f * glm::length(areas[index] * slant), 0.0f);
                leaving[index] = entering * passing * passing;
                reaching[index] = entering * (0.5f + 0.5f * passing);
            }
        }
    }
    return reaching;
}

/// Hides the streaks that so few directions leave.
void smoothSideways(const VoxelGrid& grid, std::vector<vec4>& field) {
    for (const ivec3 step : {ivec3(1, 0, 0), ivec3(0, 0, 1)}) {
        const std::vector<vec4> source = field;
        const std::size_t stride = grid.index(step);
        for (std::size_t index = stride; index + stride < field.size(); ++index) {
            field[index] = (source[index - stride] + source[index] + source[index + stride]) / 3.0f;
        }
    }
}

} // namespace

SkyOcclusion bakeSkyOcclusion(const Mesh& mesh, std::span<const float> coverage) {
    SkyOcclusion volume;
    const vec3 extent = mesh.bounds.size();
    volume.voxelSize = std::max({extent.x, extent.y, extent.z, 1e-4f}) / voxelsAcross;
    const ivec3 margin(14, 1, 14);
    volume.low = mesh.bounds.low - vec3(margin) * volume.voxelSize;
    volume.size = ivec3(extent / volume.voxelSize) + 2 * margin + 2;
    const VoxelGrid grid{volume.size};
    const std::vector<vec3> areas = gatherAreas(mesh, coverage, volume);

    const std::vector<SkyDirection> directions = skyDirections();
    std::vector<std::vector<float>> light(directions.size());
    parallelFor(directions.size(), 1,
                [&](std::size_t index) { light[index] = carryLight(grid, areas, directions[index].step); });
    std::vector<vec4> hidden(grid.count(), vec4(0.0f));
    for (std::size_t index = 0; index < directions.size(); ++index) {
        const vec4 basis = vec4(glm::normalize(vec3(directions[index].step)), 1.0f) * directions[index].share;
        for (std::size_t voxel = 0; voxel < grid.count(); ++voxel) {
            hidden[voxel] += basis * (1.0f - light[index][voxel]);
        }
    }
    smoothSideways(grid, hidden);
    smoothSideways(grid, hidden);

    volume.voxels.resize(grid.count());
    parallelFor(grid.size.z, 4, [&](int z) {
        for (int y = 0; y < grid.size.y; ++y) {
            for (int x = 0; x < grid.size.x; ++x) {
                // Fading to nothing at the sides lets the texture clamp.
                const auto inward = static_cast<float>(std::min({x, z, grid.size.x - 1 - x, grid.size.z - 1 - z}));
                const vec4 value =
                    hidden[grid.index({x, y, z})] * glm::smoothstep(0.0f, static_cast<float>(margin.x), inward);
                volume.voxels[grid.index({x, y, z})] =
                    glm::clamp(value * 255.0f + vec4(128.5f, 128.5f, 128.5f, 0.5f), 0.0f, 255.0f);
            }
        }
    });
    return volume;
}

std::vector<float> openSkyAtVertices(const Mesh& mesh, const SkyOcclusion& volume) {
    std::vector<float> open;
    open.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        const ivec3 voxel =
            glm::clamp(ivec3((vertex.position - volume.low) / volume.voxelSize), ivec3(0), volume.size - 1);
        open.push_back(1.0f - static_cast<float>(volume.voxels[VoxelGrid{volume.size}.index(voxel)].w) / 270.0f);
    }
    return open;
}

} // namespace understory
