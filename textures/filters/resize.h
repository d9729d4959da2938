#pragma once

#include "textures/image.h"

namespace understory {

/// By area when it shrinks, and bilinearly when it grows.
Image resizedImage(const Image& image, ivec2 size);

/// The same shape with this as its longer side.
ivec2 withLongerSide(ivec2 size, int side);

inline int longerSide(ivec2 size) { return std::max(size.x, size.y); }
inline ivec2 fittedWithin(ivec2 size, int side) { return withLongerSide(size, std::min(side, longerSide(size))); }

} // namespace understory
