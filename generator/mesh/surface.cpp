#include "generator/mesh/surface.h"

#include "shaders/shared/noise.glsl"

namespace understory {
FinSurface::FinSurface(const Fin& fin, const PartView& part)
    : spine_(part.spine), halfWidth_(0.0005f * fin.thickness * part.who.scale), waver_(fin.waver),
      seed_(part.who.dice.seed("skin")) {}

Row FinSurface::row(float index) const {
    Row row = rowOn(spine_, index);
    row.extent.x = halfWidth_;
    row.extent *= std::min({index, static_cast<float>(spine_.size() - 1) - index, 1.0f});
    const float lean = waver_ * 0.3f * shared::noise(vec2(2.5f * row.v, 0.5f), seed_);
    row.axes[2] += row.axes[0] * lean;
    return row;
}

vec3 FinSurface::point(const Row& row, float u) const {
    // The last fifth of the way round is the sole.
    const float side = u < 0.8f ? 2.5f * u - 1.0f : 9.0f - 10.0f * u;
    // It lies inside the parent, whose mesh may be a little off its true surface.
    const float rise =
        (u < 0.8f ? 1.0f - side * side * side * side : 0.0f) * (row.extent.y + row.extent.x) - row.extent.x;
    return row.centre + row.axes[0] * (side * row.extent.x) + row.axes[2] * rise;
}

SurfaceFrame frameOn(const Shape& shape, const PartView& part, vec2 uv) {
    return std::visit(
        [&](const auto& kind) {
            const auto surface = surfaceOf(kind, part);
            const auto lastRow = static_cast<float>(surface.grid().rows - 1);
            constexpr float step = 0.004f;
            const float v = glm::clamp(uv.y, step, 1.0f - step);
            const Row row = surface.row(v * lastRow);
            const vec3 alongU = surface.point(row, uv.x + step) - surface.point(row, uv.x - step);
            const vec3 alongV = surface.point(surface.row((v + step) * lastRow), uv.x) -
                                surface.point(surface.row((v - step) * lastRow), uv.x);
            const vec3 normal = glm::cross(alongU, alongV) / (4.0f * step * step);
            return SurfaceFrame{surface.point(row, uv.x), frameFrom(normalizeOr(alongV, row.axes[1]), normal),
                                glm::length(normal)};
        },
        shape);
}

} // namespace understory
