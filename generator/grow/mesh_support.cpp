#include "generator/grow/mesh_support.h"

namespace understory {
MeshSupport::MeshSupport(const Mesh& mesh) : mesh_(&mesh) {
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        area_.add(glm::length(faceOf(mesh.cornersOf(triangle))));
    }
}

std::optional<SurfaceFrame> MeshSupport::placeFor(const Scatter& scatter, Dice dice) const {
    constexpr int attempts = 200;
    const std::size_t count = mesh_->triangleCount();
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const vec3 random = 0.5f + 0.5f * dice.at(attempt).inCube("place");
        const glm::mat3 corners = mesh_->cornersOf(
            std::min(static_cast<std::size_t>(area_.placeOf(random.x) * static_cast<float>(count)), count - 1));
        const float root = std::sqrt(random.y);
        const vec3 position = corners * vec3(1.0f - root, root * random.z, root * (1.0f - random.z));
        const vec3 normal = normalizeOr(faceOf(corners), axisY);
        const float height = position.y / std::max(mesh_->bounds.high.y, 1e-6f);
        // Sides are counted as on an upright tube, and the top belongs to them all.
        const float aside = normal.y > 0.9f
                                ? 0.0f
                                : std::remainder(glm::degrees(std::atan2(normal.z, -normal.x)) - scatter.side, 360.0f);
        if ((height - scatter.from) * (height - scatter.to) <= 1e-6f && 2.0f * std::abs(aside) <= scatter.arc &&
            normal.y > -0.5f) {
            return SurfaceFrame{
                position,
                frameFrom(glm::normalize(glm::cross(normal, normalizeOr(glm::cross(axisY, normal), axisX))), normal),
                0.0f};
        }
    }
    return std::nullopt;
}

} // namespace understory
