#pragma once

#include "generator/grow/socket.h"

namespace understory {

/// Grows a trunk and its limbs, trunk first. A limb's `along` is the height of its foot as a share of the crown's, and
/// 0 for the trunk alone.
///
/// At each fork the thicker way is the same limb. Radii follow the pipe model, with the exponent solved from the
/// trunk's and the twigs' radii. A limb goes on as a new part each time that it has lost a third of its girth, so that
/// its sides and its repeats of bark can be fewer.
Growth growCrown(const Crown& crown, const Socket& socket, const Plant& plant);

} // namespace understory
