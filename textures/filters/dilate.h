#pragma once

#include "textures/image.h"

namespace understory {

/// Fills the transparent texels of every image with the opacity-weighted colour of the nearest opaque ones, by
/// pull-push (Gortler et al. 1996), so that no mip level shows a halo. Texels at least a quarter opaque stay as they
/// are.
void dilate(std::span<Image* const> images, const Image& opacity);

} // namespace understory
