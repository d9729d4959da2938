#pragma once

#include "generator/grow/copies.h"

namespace understory {

/// Gives each copy in turn the first attempt at it that leaves the earlier ones their room, or else empties it.
Status spaceOut(const Organ& organ, const Hosts& hosts, Buffer<Socket>& sockets);

} // namespace understory
