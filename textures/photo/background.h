#pragma once

#include "textures/image.h"

#include <optional>

namespace understory {

/// The opacity of whatever lies on a plain background, such as leaves on paper, found by its difference from the
/// colour round the border. Nothing if the border is not plain, or if nothing stands clearly apart from it.
std::optional<Image> cutFromBackground(const Image& colour);

} // namespace understory
