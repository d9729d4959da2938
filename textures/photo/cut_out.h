#pragma once

#include "generator/leaf/leaf_atlas.h"
#include "textures/image.h"
#include "textures/photo/photo_recipe.h"

namespace understory {

/// A card for each separate leaf in an opacity map, whichever way it lies. Empty if nothing is opaque.
LeafAtlas traceCutOuts(const Image& opacity, LeafBase base);

} // namespace understory
