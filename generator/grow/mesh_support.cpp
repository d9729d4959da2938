#include "generator/grow/mesh_support.h"

namespace understory {
MeshSupport::MeshSupport(const Mesh& mesh, const Placement& placement)
    : mesh_(&mesh),
      scatter_(std::holds_alternative<Scatter>(placement) ? std::get<Scatter>(placement) : Scatter{.from = 0.6f}) {
    constexpr float slack = 0.001f;
    heights_ = mesh.bounds.high.y *
               vec2(std::min(scatter_.from, scatter_.to) - slack, std::max(scatter_.from, scatter_.to) + slack);
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const glm::mat3 corners = mesh.cornersOf(triangle);
        const auto [low, high] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
        if (low <= heights_.y && high >= heights_.x && faces(normalizeOr(faceOf(corners), -axisY))) {
            triangles_.push_back(triangle);
            area_.add(glm::length(faceOf(corners)));
        }
    }
}

bool MeshSupport::faces(const vec3& normal) const {
    // Sides are counted as on an upright tube, and the top belongs to them all.
    const float aside = std::remainder(glm::degrees(std::atan2(normal.z, -normal.x)) - scatter_.side, 360.0f);
    return normal.y > 0.9f || (normal.y > -0.5f && 2.0f * std::abs(aside) <= scatter_.arc);
}

std::optional<SurfaceFrame> MeshSupport::placeFor(Dice dice) const {
    constexpr int attempts = 1000;
    const std::size_t count = triangles_.size();
    for (int attempt = 0; attempt < attempts && count > 0; ++attempt) {
        const vec3 random = 0.5f + 0.5f * dice.at(attempt).inCube("place");
        const glm::mat3 corners = mesh_->cornersOf(triangles_[std::min(
            static_cast<std::size_t>(area_.placeOf(random.x) * static_cast<float>(count)), count - 1)]);
        const float root = std::sqrt(random.y);
        const vec3 position = corners * vec3(1.0f - root, root * random.z, root * (1.0f - random.z));
        if (position.y >= heights_.x && position.y <= heights_.y) {
            const vec3 normal = glm::normalize(faceOf(corners));
            return SurfaceFrame{
                position,
                frameFrom(glm::normalize(glm::cross(normal, normalizeOr(glm::cross(axisY, normal), axisX))), normal),
                0.0f};
        }
    }
    return std::nullopt;
}

} // namespace understory
