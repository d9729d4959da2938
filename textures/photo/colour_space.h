#pragma once

#include "generator/core/math.h"
#include "generator/core/result.h"

#include <OpenImageIO/imageio.h>

#include <functional>
#include <span>

namespace understory {

/// Converts x, y and z of each pixel in place. It may be called from several threads.
using ToLinear = std::function<void(std::span<vec4>)>;

/// To linear sRGB, by the first of these that the file has: an ICC profile, primaries (EXR), floating-point values,
/// which are linear, or a gamma (PNG). Anything else is sRGB.
Result<ToLinear> conversionToLinear(const OIIO::ImageSpec& spec);

} // namespace understory
