#pragma once

#include "textures/material.h"
#include "textures/texture_set.h"

namespace understory {

/// Puts the artist's own file, scaled to the set's size, in the place of each of these maps that has one.
/// An albedo's alpha becomes the opacity.
Status takeOwnMaps(const Material& material, std::initializer_list<Map> maps, TextureSet& set);

} // namespace understory
