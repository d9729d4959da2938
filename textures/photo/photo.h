#pragma once

#include "textures/photo/image_reader.h"
#include "textures/photo/photo_recipe.h"

namespace understory {

/// The recipe's photograph at its own size, with its opacity, and with the subject's colours spread over the rest.
Result<LoadedImage> loadPhoto(const PhotoRecipe& recipe);

} // namespace understory
