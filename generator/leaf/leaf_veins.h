#pragma once

#include "generator/leaf/leaf_half.h"
#include "generator/leaf/leaf_shape.h"

namespace understory {

/// The midrib with its stalk.
Vein midribOf(const LeafForm& form);

/// Adds the side veins of one half, with their veinlets and sori.
void addVeins(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf);

} // namespace understory
