#pragma once

#include "textures/photo/photo_recipe.h"
#include "textures/texture_set.h"

namespace understory {

/// A photograph's height map spans this share of its longer side, at a relief of 1.
inline constexpr float photoRelief = 0.02f;

/// Adds height, roughness and thickness to a set that has its albedo, edge and thickness range. A cut-out is read as a
/// leaf: thin lines, lighter or darker than the blade, are its veins. Anything else is higher where it is lighter.
void readSurface(const PhotoRecipe& recipe, TextureSet& set);

} // namespace understory
