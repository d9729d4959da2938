#include "generator/lod/card.h"

#include <algorithm>

namespace understory {
namespace {

constexpr int directionCount = 24;

float areaOf(std::span<const vec2> polygon) {
    float area = 0.0f;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        area += 0.5f * cross(polygon[index], polygon[(index + 1) % polygon.size()]);
    }
    return area;
}

/// What lies no further than `reach` along `direction` (Sutherland and Hodgman 1974).
std::vector<vec2> clipped(std::span<const vec2> polygon, vec2 direction, float reach) {
    std::vector<vec2> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const vec2 from = polygon[index];
        const vec2 to = polygon[(index + 1) % polygon.size()];
        const vec2 beyond = vec2(glm::dot(from, direction), glm::dot(to, direction)) - reach;
        if (beyond.x <= 0.0f) {
            kept.push_back(from);
        }
        if (beyond.x * beyond.y < 0.0f) {
            kept.push_back(glm::mix(from, to, beyond.x / (beyond.x - beyond.y)));
        }
    }
    return kept;
}

} // namespace

Card cardRound(const Survey& survey, std::span<const std::uint32_t> parts, const vec3& origin, const glm::mat3& axes,
               int corners) {
    std::array<std::array<float, directionCount>, 2> directions{};
    for (int index = 0; index < directionCount; ++index) {
        const vec2 direction = onCircle(static_cast<float>(index) / directionCount);
        directions[0].at(index) = direction.x;
        directions[1].at(index) = direction.y;
    }
    std::array<float, directionCount> reaches{};
    reaches.fill(std::numeric_limits<float>::lowest());
    for (const std::uint32_t part : parts) {
        for (const Vertex& vertex : survey.mesh->verticesOf(survey.mesh->parts[part])) {
            const vec2 place((vertex.position - origin) * axes);
            for (std::size_t index = 0; index < directionCount; ++index) {
                reaches[index] =
                    std::max(reaches[index], place.x * directions[0][index] + place.y * directions[1][index]);
            }
        }
    }
    const float margin = 0.004f * std::ranges::max(reaches) + 1e-5f;
    const Rect frame{-vec2(reaches[directionCount / 2], reaches[directionCount * 3 / 4]) - margin,
                     vec2(reaches[0], reaches[directionCount / 4]) + margin};
    Card card{origin, axes, frame, {frame.low, frame.at({1.0f, 0.0f}), frame.high, frame.at({0.0f, 1.0f})}};
    // Each cut is the one that takes most away, for as long as that is worth a triangle.
    for (bool wasCut = true; wasCut;) {
        wasCut = false;
        const std::vector<vec2> before = card.outline;
        float least = 0.975f * areaOf(before);
        for (std::size_t index = 0; index < directionCount; ++index) {
            auto cut = clipped(before, {directions[0][index], directions[1][index]}, reaches[index] + margin);
            if (std::ssize(cut) <= corners && areaOf(cut) < least) {
                least = areaOf(cut);
                card.outline = std::move(cut);
                wasCut = true;
            }
        }
    }
    return card;
}

std::vector<Card> cardsOf(const Survey& survey, const Cluster& cluster) {
    // A stem that was left out is drawn as far as the card goes, but does not make it larger.
    const auto own = std::ranges::find(cluster.parts, std::ranges::min(cluster.sprigs));
    std::vector<Card> cards;
    for (int index = 0; index < cluster.cardCount; ++index) {
        const quat turn = glm::angleAxis(pi * (slotCentre(index, cluster.cardCount) - 0.5f), axisY);
        cards.push_back(cardRound(survey, {own, cluster.parts.end()}, cluster.mass.centre,
                                  cluster.axes * glm::mat3_cast(turn), maxCardCorners));
    }
    return cards;
}

std::vector<Card> billboardsOf(const Survey& survey, std::span<const std::uint32_t> parts) {
    constexpr int sides = 8;
    std::vector<Card> cards;
    for (int side = 0; side <= sides; ++side) {
        const glm::mat3 axes =
            glm::mat3_cast(side < sides ? glm::angleAxis(twoPi * static_cast<float>(side) / sides, axisY)
                                        : glm::angleAxis(-0.5f * pi, axisX));
        // Two that are back to back stand a little apart, for renderers that draw both sides.
        const vec3 origin = vec3(0.0f, survey.mass.centre.y, 0.0f) + axes[2] * (0.002f * survey.bounds.radius());
        cards.push_back(cardRound(survey, parts, origin, axes, maxCardCorners));
    }
    return cards;
}

} // namespace understory
