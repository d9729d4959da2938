#pragma once

#include "generator/organ.h"
#include "generator/skeleton.h"

namespace understory {

/// Grows every organ on its parent. An organ's copies depend only on the seed, the age, the organ and its ancestors,
/// never on its siblings, its descendants or the number of threads. Fails past `maxParts` or `maxNodes`.
Result<Skeleton> grow(const Plant& plant);

} // namespace understory
