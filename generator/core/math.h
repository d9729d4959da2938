#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <limits>
#include <numbers>

namespace understory {

using glm::ivec2;
using glm::ivec3;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float twoPi = 2.0f * pi;
inline constexpr float goldenTurn = 0.381966f; // 137.508 degrees

inline const vec3 axisX{1.0f, 0.0f, 0.0f};
inline const vec3 axisY{0.0f, 1.0f, 0.0f};
inline const vec3 axisZ{0.0f, 0.0f, 1.0f};
inline const quat noRotation{1.0f, 0.0f, 0.0f, 0.0f};

template <class Vector>
Vector normalizeOr(const Vector& vector, const Vector& fallback) {
    const float squared = glm::dot(vector, vector);
    return squared > 1e-30f ? vector * (1.0f / std::sqrt(squared)) : fallback;
}

inline float cross(vec2 first, vec2 second) { return first.x * second.y - first.y * second.x; }

inline vec3 anyPerpendicular(const vec3& unit) {
    return glm::normalize(glm::cross(unit, std::abs(unit.x) < 0.7f ? axisX : axisZ));
}

/// The shortest turn from one unit vector to another.
inline quat rotationBetween(const vec3& from, const vec3& to) {
    const float w = 1.0f + glm::dot(from, to);
    return w < 1e-6f ? quat(0.0f, anyPerpendicular(from)) : glm::normalize(quat(w, glm::cross(from, to)));
}

/// Turns `rotation` so that its local `axis` moves `amount` (0 to 1) of the way to `target`.
inline quat turnedToward(const quat& rotation, const vec3& axis, const vec3& target, float amount) {
    const quat whole = rotationBetween(rotation * axis, target);
    return glm::normalize((noRotation * (1.0f - amount) + whole * amount) * rotation);
}

/// The frame whose Y is the unit vector `forward` and whose Z is as near to `face` as it can be.
inline quat frameFrom(const vec3& forward, const vec3& face) {
    const vec3 side = normalizeOr(glm::cross(forward, face), anyPerpendicular(forward));
    return glm::quat_cast(glm::mat3(side, forward, glm::cross(side, forward)));
}

/// Where item `index` of `count` stands between 0 and 1, ends included. A lone item stands at 0.
inline float fractionOf(int index, int count) {
    return count > 1 ? static_cast<float>(index) / static_cast<float>(count - 1) : 0.0f;
}

/// The middle of slot `index` when 0 to 1 is cut into `count` slots.
inline float slotCentre(int index, int count) { return (static_cast<float>(index) + 0.5f) / static_cast<float>(count); }

/// How far from `from` toward `to`, between 0 and 1, the segment comes nearest to `point`.
inline float nearestAlong(const vec3& point, const vec3& from, const vec3& to) {
    const vec3 way = to - from;
    return glm::clamp(glm::dot(point - from, way) / (glm::dot(way, way) + 1e-20f), 0.0f, 1.0f);
}

inline vec2 onCircle(float turns) { return {std::cos(twoPi * turns), std::sin(twoPi * turns)}; }

inline int roundToInt(float value) { return static_cast<int>(std::lround(value)); }

struct Box {
    vec3 low{std::numeric_limits<float>::max()};
    vec3 high{std::numeric_limits<float>::lowest()};

    void add(const vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] vec3 size() const { return empty() ? vec3(0.0f) : high - low; }
    [[nodiscard]] vec3 centre() const { return 0.5f * (low + high); }
    [[nodiscard]] float radius() const { return 0.5f * glm::length(size()); }
};

struct Rect {
    vec2 low{0.0f};
    vec2 high{1.0f};

    [[nodiscard]] vec2 size() const { return high - low; }
    [[nodiscard]] vec2 at(const vec2& fraction) const { return low + fraction * size(); }
};

} // namespace understory
