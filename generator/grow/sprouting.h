#pragma once

#include "generator/grow/crown_year.h"

namespace understory {

/// Adds a year's shoots: tips grow on or fork, and side buds open. There is one load for each internode so far.
void sprout(CrownYear& year, std::span<const Load> loads, Wood& wood);

} // namespace understory
