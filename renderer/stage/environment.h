#pragma once

#include "generator/core/param.h"
#include "renderer/stage/sky.h"

namespace understory {

/// The artist's own panorama. What stands out at its brightest spot above the horizon becomes the sun, which casts
/// shadows, and the rest the sky's light. The two add up to the image.
Result<Sky> loadEnvironment(const FilePath& file);

} // namespace understory
