#pragma once

#include "textures/image.h"

namespace understory {

/// Blurs every channel in place, within 1/1000 of an exact Gaussian. With an `opacity`, texels count by it.
void gaussianBlur(Image& image, float sigma, Edge edge, const Image* opacity = nullptr);

} // namespace understory
