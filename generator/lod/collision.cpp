#include "generator/lod/collision.h"

#include "generator/mesh/grid_mesh.h"

namespace understory {
namespace {

constexpr int sides = 8;

vec2 directionOf(int side) { return onCircle(-static_cast<float>(side) / sides); }

/// How far the parts that are in the way reach toward each side, or nothing if there are none.
std::optional<std::array<float, sides>> reachesOf(const Survey& survey, bool stemsOnly) {
    std::optional<std::array<float, sides>> reaches;
    for (std::size_t index = 0; index < survey.parts.size(); ++index) {
        const PartFacts& part = survey.parts[index];
        const bool isStem = part.role == Role::Body && part.host == noPart && part.reach.high.y > treeHeight;
        if (stemsOnly ? !isStem : part.role == Role::Absent) {
            continue;
        }
        for (const Vertex& vertex : survey.mesh->verticesOf(survey.mesh->parts[index])) {
            if (stemsOnly && std::abs(vertex.position.y - 1.1f) > 0.9f) {
                continue;
            }
            if (!reaches) {
                reaches.emplace().fill(std::numeric_limits<float>::lowest());
            }
            for (int side = 0; side < sides; ++side) {
                reaches->at(side) =
                    std::max(reaches->at(side), glm::dot(directionOf(side), {vertex.position.x, vertex.position.z}));
            }
        }
    }
    return reaches;
}

} // namespace

Mesh collisionOf(const Survey& survey) {
    const auto ofStems = reachesOf(survey, true);
    const auto reaches = ofStems ? *ofStems : reachesOf(survey, false).value_or(std::array<float, sides>{});
    const float margin = 0.002f * survey.bounds.radius();
    const float top = ofStems ? std::max(0.5f * survey.bounds.high.y, treeHeight) : survey.bounds.high.y;

    std::vector<vec2> corners;
    vec2 middle(0.0f);
    for (int side = 0; side < sides; ++side) {
        const glm::mat2 faces(directionOf(side), directionOf(side + 1));
        corners.push_back((vec2(reaches.at(side), reaches.at((side + 1) % sides)) + margin) * glm::inverse(faces));
        middle += corners.back() / static_cast<float>(sides);
    }
    const Grid grid{4, sides + 1, true, true, true};
    Mesh mesh;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const vec2 place = row % 3 == 0 ? middle : corners[column % sides];
            const vec3 position(place.x, row < 2 ? survey.bounds.low.y - margin : top, place.y);
            mesh.vertices.push_back(
                {.position = position, .uv{fractionOf(column, grid.columns), fractionOf(row, grid.rows)}});
            mesh.bounds.add(position);
        }
    }
    deriveFrames(grid, mesh.vertices);
    mesh.indices.resize(3 * grid.triangleCount());
    triangulate(grid, 0, mesh.indices);
    mesh.submeshes.push_back({.vertexCount = mesh.vertices.size(), .indexCount = mesh.indices.size(), .partCount = 0});
    return mesh;
}

} // namespace understory
