#pragma once

#include "generator/grow/socket.h"

namespace understory {

/// The age at which a crown has the size that its parameters give.
inline constexpr float matureAge = 0.7f;

/// The room that a crown has in one year, with the foot of its trunk at the origin.
class Envelope {
public:
    /// `maturity` is 1 at `matureAge`.
    Envelope(const Crown& crown, const Socket& socket, const Site& site, float maturity);

    [[nodiscard]] vec3 extent() const { return {radius_, 0.75f * (height_ - base_), radius_}; }
    /// From its heart, as a share of its extent.
    [[nodiscard]] vec3 placeOf(const vec3& point) const { return fromHeart(point) / extent(); }
    /// The outline is not smooth: this is how far it bulges in the direction of a point, about 1.
    [[nodiscard]] float bulgeToward(const vec3& point) const;
    [[nodiscard]] bool holds(const vec3& point, float bulge) const;

    [[nodiscard]] float height() const { return height_; }
    [[nodiscard]] float radius() const { return radius_; }
    [[nodiscard]] float base() const { return base_; }
    [[nodiscard]] float bole() const { return bole_; }
    /// Roughly that of its sides and top.
    [[nodiscard]] float area() const { return pi * radius_ * (radius_ + 1.5f * (height_ - base_)); }

private:
    [[nodiscard]] vec3 fromHeart(const vec3& point) const;

    const Crown* crown_;
    float height_;
    float radius_;
    float base_;
    float bole_;
    float heart_;
    vec3 shear_;
    std::uint32_t seed_;
};

} // namespace understory
