#pragma once

#include "generator/core/math.h"

#include <array>
#include <functional>
#include <vector>

namespace understory {

/// The light from all round, turned so that the sun stands at azimuth 0.
struct Sky {
    int side = 0;
    std::vector<vec4> radiance{}; ///< A square, laid out by `inSkyMap`.
    /// Of all above the horizon but the sun, in red, green and blue: irradiance / π is the dot product with (normal,
    /// 1).
    std::array<glm::dvec4, 3> irradiance{};
    vec3 sunlight{0.0f};
    float sunElevation = 90.0f;

    void paint(int texels, const std::function<vec3(const vec3&)>& radianceToward);
    /// Adds light that comes from a solid angle.
    void gather(const vec3& direction, const vec3& light, float steradians);
};

} // namespace understory
