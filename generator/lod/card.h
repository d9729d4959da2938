#pragma once

#include "generator/lod/level_plan.h"

namespace understory {

/// A flat, convex cut-out that shows some parts as they are seen along its Z.
struct Card {
    vec3 origin;
    glm::mat3 axes;
    Rect frame{};                ///< Round all that it shows, in metres along X and Y.
    std::vector<vec2> outline{}; ///< Counter-clockwise, within the frame.
};

/// Cuts the card as close round the parts as `corners` allow. They must be four or more.
Card cardRound(const Survey& survey, std::span<const std::uint32_t> parts, const vec3& origin, const glm::mat3& axes,
               int corners);

std::vector<Card> cardsOf(const Survey& survey, const Cluster& cluster);

inline constexpr std::size_t maxBillboardTriangles = std::size_t{9} * (maxCardCorners - 2);

/// Four upright planes, each as two cards back to back, and a level one that faces the sky.
std::vector<Card> billboardsOf(const Survey& survey, std::span<const std::uint32_t> parts);

} // namespace understory
