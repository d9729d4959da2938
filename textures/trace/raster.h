#pragma once

#include "generator/core/math.h"

#include <array>

namespace understory {

/// Calls `visit` with the index of each pixel whose centre the triangle covers, and the weights of the corners there.
/// Pixel centres lie at whole coordinates.
inline void rasterise(const std::array<vec2, 3>& corners, ivec2 size, const auto& visit) {
    const auto& [a, b, c] = corners;
    const ivec2 low(glm::clamp(glm::min(a, glm::min(b, c)) + 0.9999f, vec2(0.0f), vec2(size)));
    const ivec2 end(glm::clamp(glm::max(a, glm::max(b, c)) + 1.0f, vec2(0.0f), vec2(size)));
    const float area = cross(b - a, c - a);
    for (int y = low.y; y < end.y && area != 0.0f; ++y) {
        for (int x = low.x; x < end.x; ++x) {
            const vec2 centre(x, y);
            const vec3 weights =
                vec3(cross(b - centre, c - centre), cross(c - centre, a - centre), cross(a - centre, b - centre)) /
                area;
            if (std::min({weights.x, weights.y, weights.z}) >= 0.0f) {
                visit(static_cast<std::size_t>(y) * size.x + x, weights);
            }
        }
    }
}

} // namespace understory
