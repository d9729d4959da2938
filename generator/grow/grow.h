#pragma once

#include "generator/core/mesh.h"
#include "generator/organ.h"
#include "generator/skeleton.h"

namespace understory {

/// Gives what `make` would, and may remember it by the key.
using GrowthMemory = std::function<Result<Growth>(std::uint64_t key, const std::function<Result<Growth>()>& make)>;

/// Grows every organ on its parent. An organ's copies depend only on the seed, the age, the organ and its ancestors,
/// and on its cap if they keep apart; never on the number of threads. Fails past `maxParts` or `maxNodes`.
/// With a `support`, the plant's main support has no parts, and what would grow on it grows on that mesh.
/// Crowns on the ground take longest, and go through `memory` if there is one.
/// A climber's foothold on the support is made anew unless the caller has `kept` one.
Result<Skeleton> grow(const Plant& plant, const Mesh* support = nullptr, const GrowthMemory& memory = {},
                      const std::shared_ptr<const Foothold>& kept = {});

} // namespace understory
