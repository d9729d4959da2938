#pragma once

#include <glm/glm.hpp>

#include <bit>

// GLSL's transcendental functions for C++. The C library's would be calls, and a loop with a call does not vectorise.
// These are series that are good to about 1e-7, and they give the same bits on every system.
namespace understory::shared {

inline float exp(float x) {
    const float twos = glm::clamp(x, -80.0f, 80.0f) * 1.44269504f;
    const float whole = glm::floor(twos + 0.5f);
    const float r = (twos - whole) * 0.69314718f;
    const float series =
        1.0f + r * (1.0f + r * (1.0f / 2 + r * (1.0f / 6 + r * (1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720))))));
    return series * std::bit_cast<float>((static_cast<int>(whole) + 127) << 23);
}

/// For x above zero.
inline float log(float x) {
    const int twos = (std::bit_cast<int>(x) - std::bit_cast<int>(0.70710678f)) >> 23;
    const float near1 = std::bit_cast<float>(std::bit_cast<int>(x) - twos * (1 << 23));
    const float r = (near1 - 1.0f) / (near1 + 1.0f);
    const float r2 = r * r;
    return 0.69314718f * static_cast<float>(twos) +
           2.0f * r * (1.0f + r2 * (1.0f / 3 + r2 * (1.0f / 5 + r2 * (1.0f / 7))));
}

inline float sin(float x) {
    const float turns = x * 0.15915494f;
    const float within = turns - glm::floor(turns + 0.5f);
    const float r = 6.28318531f * glm::max(glm::min(within, 0.5f - within), -0.5f - within);
    const float r2 = r * r;
    return r * (1.0f - r2 * (1.0f / 6 -
                             r2 * (1.0f / 120 - r2 * (1.0f / 5040 - r2 * (1.0f / 362880 - r2 * (1.0f / 39916800))))));
}

inline float cos(float x) { return sin(x + 1.57079633f); }
inline glm::vec3 exp(const glm::vec3& x) { return {exp(x.x), exp(x.y), exp(x.z)}; }
inline glm::vec3 pow(const glm::vec3& x, const glm::vec3& y) {
    return exp(y * glm::vec3(log(x.x), log(x.y), log(x.z)));
}

} // namespace understory::shared
