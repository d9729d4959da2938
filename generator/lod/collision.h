#pragma once

#include "generator/lod/survey.h"

namespace understory {

/// Above this, in metres, a plant is a tree: it gets a larger budget, and only its trunk is in the way.
inline constexpr float treeHeight = 2.5f;

/// An upright, eight-sided prism round a tree's stems at the height of a person, or round the whole of a lower plant.
Mesh collisionOf(const Survey& survey);

} // namespace understory
