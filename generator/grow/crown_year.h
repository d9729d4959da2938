#pragma once

#include "generator/grow/competition.h"
#include "generator/grow/envelope.h"
#include "generator/grow/light_grid.h"

// What the steps of a crown's year share.
namespace understory {

inline constexpr int longestShoot = 3; ///< In internodes.

/// What an internode carries, itself included.
struct Load {
    float light = 0.0f;
    float claims = 0.0f; ///< The light of its children, weighted by their rank.
    float tips = 0.0f;
    float mass = 0.0f;
    float lost = 0.0f;
    vec3 moment{0.0f};
    float share = 1.0f; ///< Of vigour, for each unit of light.
    LightGrid::Sample own{0.0f, axisY};
};

struct CrownYear {
    const Crown* crown;
    const Socket* socket;
    const Site* site;
    Envelope grown;
    Envelope room = grown; ///< This year's.
    /// An internode's length. A vigorous shoot outruns the room, so that the room decides the size.
    float step =
        2.1f * std::max(grown.height(), 1.3f * grown.radius()) / static_cast<float>(crown->years * longestShoot);
    float shoots = static_cast<float>(crown->shoots) * (1.0f - 0.7f * site->crowding); ///< When grown.
    vec3 wind = site->downwind() * site->prevailingWind;
    int number = 0;
    float maturity = 0.0f;
    int leadersSoFar = 0;

    [[nodiscard]] float shootsWanted() const { return shoots * room.area() / grown.area() + 2.0f; }

    /// A veteran has little new wood, and wakes its old buds.
    [[nodiscard]] bool canSprout(const Internode& node) const {
        constexpr int budYears = 4;
        return node.sideBuds > 0 && (number - node.born <= budYears || maturity > 1.0f);
    }

    /// Out of the ground and of the obstacle.
    [[nodiscard]] vec3 clear(vec3 point) const {
        point.y = std::max(point.y, std::min(0.5f * step, 0.25f * room.base()));
        return site->obstacle.radius > 0.0f ? site->obstacle.expelled(point + socket->position, step) - socket->position
                                            : point;
    }
};

} // namespace understory
