#pragma once

#include "generator/grow/socket.h"

namespace understory {

/// One internode, with the buds at its end.
struct Internode {
    vec3 position;  ///< Of its end, from the foot of the trunk.
    vec3 direction; ///< The way that its shoot is heading, about which it zigzags.
    Dice dice;
    std::uint32_t parent;
    float turn;        ///< Where round the shoot its buds are.
    float vigour;      ///< Of the shoot that it belongs to, by birth.
    float lost = 0.0f; ///< The shoots that it once fed and has shed, which still count toward its girth.
    std::int16_t born;
    std::uint8_t sideBuds = 0;
    std::uint8_t leaderDue = 0; ///< Which leader it has yet to put out, counted from 1.
    bool isLateral = false;
    bool isTrunk = false;
    bool isLeader = false; ///< On one of the limbs that the trunk parts into.
    bool isTip = false;
    bool isStub = false;
};

/// Parents come first, and the first is the foot.
using Wood = std::vector<Internode>;

int yearsOf(const Crown& crown, const Individual& who);

/// Grows a crown year by year (after Palubicki et al. 2009). Shoots shade one another, light is summed toward the foot,
/// and vigour flows back with a bias toward the main axes. Limbs that do not pay their way are shed, and the rest sag.
/// No year depends on the final age, so an older tree is the same individual.
Wood compete(const Crown& crown, const Socket& socket, const Site& site);

} // namespace understory
