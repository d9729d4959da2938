#include "generator/lod/cluster.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

namespace understory {
namespace {

using Sprigs = std::span<std::uint32_t>;

/// Halves the sprigs' box until they fit, and calls `take` with each group and its box.
void split(const Survey& survey, Sprigs sprigs, float size, const auto& take) {
    Box box;
    Box centres;
    for (const std::uint32_t sprig : sprigs) {
        box.add(survey.parts[sprig].reach);
        centres.add(survey.parts[sprig].load.centre);
    }
    const vec3 extent = centres.size();
    const int axis = extent.x > std::max(extent.y, extent.z) ? 0 : extent.y > extent.z ? 1 : 2;
    // Sprigs that all but coincide gain nothing from being parted.
    if (2.0f * box.radius() <= size || extent[axis] < 0.25f * size) {
        take(sprigs, box);
        return;
    }
    const std::size_t upper = std::ranges::partition(sprigs, [&](std::uint32_t sprig) {
                                  return survey.parts[sprig].load.centre[axis] < centres.centre()[axis];
                              }).size();
    split(survey, sprigs.first(sprigs.size() - upper), size, take);
    split(survey, sprigs.last(upper), size, take);
}

float traceOf(const glm::mat3& matrix) { return matrix[0][0] + matrix[1][1] + matrix[2][2] + 1e-30f; }

/// Cards face the way that the surfaces do, and lie along the way that they are spread.
void orient(const Survey& survey, Cluster& cluster) {
    const glm::mat3 facing = cluster.mass.facing / traceOf(cluster.mass.facing);
    const glm::mat3 merit = facing - 0.7f * cluster.mass.spread / traceOf(cluster.mass.spread);
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3f> solver;
    solver.computeDirect(Eigen::Map<const Eigen::Matrix3f>(&merit[0][0]));
    const auto toward = [&](int rank, const vec3& way) {
        const Eigen::Vector3f found = solver.eigenvectors().col(rank);
        const vec3 axis(found.x(), found.y(), found.z());
        return glm::dot(axis, way) < 0.0f ? -axis : axis;
    };
    const vec3 foot = survey.mesh->verticesOf(survey.mesh->parts[cluster.sprigs.front()]).front().position;
    const vec3 along = normalizeOr(toward(0, cluster.mass.centre - foot), axisY);
    cluster.axes = glm::mat3_cast(frameFrom(along, toward(2, survey.outwardAt(cluster.mass.centre) + 0.6f * axisY)));
    const auto shownAlong = [&](int axis) { return glm::dot(cluster.axes[axis], facing * cluster.axes[axis]); };
    cluster.cardCount = shownAlong(2) > 0.85f ? 1 : 2;
}

} // namespace

std::vector<Cluster> clustersOf(const Survey& survey, std::vector<std::uint32_t> sprigs, float size) {
    std::vector<Cluster> clusters;
    const auto add = [&](Sprigs group, const Box& box) {
        Cluster& cluster = clusters.emplace_back(Cluster{.sprigs{group.begin(), group.end()}, .box = box});
        std::ranges::iter_swap(cluster.sprigs.begin(), std::ranges::max_element(cluster.sprigs, {}, [&](auto sprig) {
                                   return survey.parts[sprig].load.area;
                               }));
        for (const std::uint32_t sprig : group) {
            cluster.mass.add(survey.parts[sprig].load);
        }
        orient(survey, cluster);
    };
    const auto hostOf = [&](std::uint32_t sprig) { return survey.parts[sprig].host; };
    std::ranges::stable_sort(sprigs, {}, hostOf);
    std::vector<std::uint32_t> strays;
    for (auto first = sprigs.begin(); first != sprigs.end();) {
        const auto end = std::ranges::upper_bound(first, sprigs.end(), hostOf(*first), {}, hostOf);
        split(survey, Sprigs(first, end), size, [&](Sprigs group, const Box& box) {
            if (2.0f * box.radius() > 0.6f * size) {
                add(group, box);
            } else {
                strays.insert(strays.end(), group.begin(), group.end());
            }
        });
        first = end;
    }
    if (!strays.empty()) {
        split(survey, strays, size, add);
    }
    return clusters;
}

} // namespace understory
