#include "generator/site.h"

namespace understory {
namespace {

vec3 toward(float azimuth) { return {std::sin(glm::radians(azimuth)), 0.0f, std::cos(glm::radians(azimuth))}; }

} // namespace

vec3 Obstacle::outwardTo(const vec3& point) const { return vec3(point.x, 0.0f, point.z) - toward(azimuth) * distance; }

vec3 Obstacle::expelled(const vec3& point, float margin) const {
    if (!holds(point, margin)) {
        return point;
    }
    const vec3 outward = outwardTo(point);
    if (height - point.y < radius - glm::length(outward)) {
        return {point.x, height, point.z};
    }
    return point - outward + normalizeOr(outward, axisX) * (radius + margin);
}

vec3 Site::downwind() const { return toward(heading); }

Params paramsOf(Site& site, bool isTree) {
    using enum Unit;
    Obstacle& obstacle = site.obstacle;
    const bool isBlocked = obstacle.radius > 0.0f;
    constexpr Range compass{-360, 360};
    return {
        {"forestGrown",
         &site.crowding,
         "Forest-grown",
         None,
         {},
         {},
         "0 is broad, from open ground; 1 is slender and bare below.",
         isTree},
        {"lean", &site.lean, "Lean", Degrees, {0, 60}, {0, 30}, "How far it leans from its foot."},
        {"prevailingWind",
         &site.prevailingWind,
         "Prevailing wind",
         None,
         {},
         {},
         "How far the wind has swept it as it grew."},
        {"heading",
         &site.heading,
         "Heading",
         Degrees,
         compass,
         {-180, 180},
         "Which way it leans and is swept: 0 is toward +Z, 90 toward +X.",
         site.lean > 0.0f || site.prevailingWind > 0.0f},
        {"obstacleRadius",
         &obstacle.radius,
         "Obstacle radius",
         Metres,
         {0, 200},
         {0, 10},
         "Of an unseen, upright cylinder that it grows round. A wide one is a wall."},
        {"obstacleHeight",
         &obstacle.height,
         "Obstacle height",
         Metres,
         {0, 200},
         {0, 30},
         "It may grow over the top.",
         isBlocked},
        {"obstacleDistance",
         &obstacle.distance,
         "Obstacle distance",
         Metres,
         {0, 400},
         {0, 20},
         "From the plant's foot to the obstacle's axis.",
         isBlocked},
        {"obstacleAzimuth",
         &obstacle.azimuth,
         "Obstacle azimuth",
         Degrees,
         compass,
         {-180, 180},
         "Where it stands: 0 is on +Z, 90 on +X.",
         isBlocked},
    };
}

} // namespace understory
