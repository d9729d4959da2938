#pragma once

#include "generator/core/mesh.h"
#include "generator/organ.h"
#include "generator/skeleton.h"

namespace understory {

/// Grows every organ on its parent. An organ's copies depend only on the seed, the age, the organ and its ancestors,
/// and on its cap if they keep apart; never on the number of threads. Fails past `maxParts` or `maxNodes`.
/// With a `support`, the plant's main support has no parts, and what would grow on it grows on that mesh.
Result<Skeleton> grow(const Plant& plant, const Mesh* support = nullptr);

} // namespace understory
