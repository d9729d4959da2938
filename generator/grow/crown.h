#pragma once

#include "generator/grow/socket.h"

namespace understory {

/// How many parts `growCrown` makes: every limb ends in one shoot.
std::size_t countLimbs(const Crown& crown, const Individual& who);

/// Grows a trunk and its limbs, trunk first. A limb's `along` is the height of its foot, as a share of the crown's.
///
/// Shoot tips are set out first, in sprays within boughs within the crown's outline. Each limb then heads for the
/// middle of the tips that it must reach, and hands some of them to a side limb at every fork. Radii follow the pipe
/// model, with the exponent solved from the trunk's and the twigs' radii.
Growth growCrown(const Crown& crown, const Socket& socket);

} // namespace understory
