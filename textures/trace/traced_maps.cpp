#include "textures/trace/traced_maps.h"

#include "generator/core/parallel.h"
#include "generator/core/random.h"
#include "textures/filters/blur.h"
#include "textures/filters/dilate.h"
#include "textures/trace/uv_survey.h"

namespace understory {
namespace {

constexpr int thicknessRays = 10;
constexpr int occlusionRays = 20;

/// The point of the mesh that a texel's centre lies on.
struct SurfacePoint {
    vec3 position;
    vec3 normal{0.0f}; ///< Zero where there is none.
    std::size_t organ = 0;
};

std::vector<SurfacePoint> surfacePoints(const TraceJob& job) {
    std::vector<SurfacePoint> points(static_cast<std::size_t>(job.size) * job.size);
    forEachTexel(*job.mesh, job.material, job.size,
                 [&](std::size_t texel, const Triangle& corners, const Submesh& submesh, const vec3& weights) {
                     const vec3 normal = glm::mat3(corners[0].normal, corners[1].normal, corners[2].normal) * weights;
                     points[texel] = {glm::mat3(corners[0].position, corners[1].position, corners[2].position) *
                                          weights,
                                      normalizeOr(normal, corners[0].normal), submesh.organ};
                 });
    return points;
}

/// Direction `index` of a spiral round +Y whose points are even in the disc of radius `sine`.
vec3 spiralDirection(int index, float outward, float sine, float phase) {
    const float radius = sine * std::sqrt(outward);
    const float angle = twoPi * (goldenTurn * static_cast<float>(index) + phase);
    return {radius * std::cos(angle), std::sqrt(1.0f - radius * radius), radius * std::sin(angle)};
}

class Tracer {
public:
    Tracer(const RayScene& rays, const TraceJob& job)
        : rays_(&rays), mesh_(job.mesh), range_(0.001f * job.thicknessRange),
          occlusionReach_(0.1f * job.mesh->bounds.radius()),
          nudge_(2e-6f * (glm::length(job.mesh->bounds.centre()) + job.mesh->bounds.radius())) {}

    /// A ball of diameter d that touches the point ends d·cos θ along a ray at θ to the inward normal.
    [[nodiscard]] float thickness(const SurfacePoint& point, float phase) const {
        const quat inward = rotationBetween(axisY, -point.normal);
        float diameter = range_;
        for (int ray = 0; ray < thicknessRays; ++ray) {
            const vec3 local = spiralDirection(ray, fractionOf(ray, thicknessRays), 0.85f, phase);
            diameter = std::min(diameter, pathInFlesh(point, inward * local, diameter * local.y) / local.y);
        }
        return diameter / range_;
    }

    [[nodiscard]] float openness(const SurfacePoint& point, float phase) const {
        const quat outward = rotationBetween(axisY, point.normal);
        int open = 0;
        for (int ray = 0; ray < occlusionRays; ++ray) {
            const vec3 direction = outward * spiralDirection(ray, slotCentre(ray, occlusionRays), 0.98f, phase);
            open +=
                rays_->isBlocked(point.position + point.normal * (20.0f * nudge_), direction, occlusionReach_) ? 0 : 1;
        }
        return static_cast<float>(open) / occlusionRays;
    }

private:
    /// Organs pass into one another, so the path goes on until the ray has left every one that it is known to be in.
    [[nodiscard]] float pathInFlesh(const SurfacePoint& point, const vec3& direction, float limit) const {
        std::array<std::size_t, 8> within{point.organ};
        std::size_t depth = 1;
        float travelled = 0.0f;
        while (const auto hit = rays_->nextFlesh(point.position, direction, travelled + 4.0f * nudge_, limit)) {
            travelled = hit->distance;
            const std::size_t organ = mesh_->submeshes[hit->submesh].organ;
            const auto inside = std::span(within).first(depth);
            if (hit->isEntry && depth < within.size()) {
                within.at(depth++) = organ;
            } else if (const auto left = std::ranges::find(inside, organ); !hit->isEntry && left != inside.end()) {
                *left = within.at(--depth);
            }
            if (depth == 0) {
                return travelled;
            }
        }
        return limit;
    }

    const RayScene* rays_;
    const Mesh* mesh_;
    float range_;
    float occlusionReach_;
    float nudge_; ///< Well above the rounding of a position.
};

} // namespace

TracedMaps traceMaps(const RayScene& rays, const TraceJob& job) {
    const std::vector<SurfacePoint> points = surfacePoints(job);
    const Tracer tracer(rays, job);
    Image thickness(ivec2(job.size), 1, 1.0f);
    Image occlusion(ivec2(job.size), 1, 1.0f);
    Image covered(ivec2(job.size), 1, 0.0f);
    parallelFor(points.size(), 256, [&](std::size_t texel) {
        if (const SurfacePoint& point = points[texel]; point.normal != vec3(0.0f) && !job.stop.stop_requested()) {
            const float phase = Dice(0).at(texel).unit("phase");
            thickness.samples()[texel] = toSample(tracer.thickness(point, phase));
            occlusion.samples()[texel] = toSample(tracer.openness(point, phase));
            covered.samples()[texel] = toSample(1.0f);
        }
    });
    // Each texel turns its rays differently, and the blur pools them.
    gaussianBlur(thickness, 0.8f, Edge::Clamp, &covered);
    gaussianBlur(occlusion, 1.0f, Edge::Clamp, &covered);
    dilate(std::array{&thickness, &occlusion}, covered);
    return {share(std::move(thickness)), share(std::move(occlusion))};
}

} // namespace understory
