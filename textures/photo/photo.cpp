#include "textures/photo/photo.h"

#include "textures/filters/dilate.h"
#include "textures/filters/opencv.h"
#include "textures/filters/resize.h"
#include "textures/photo/background.h"

#include <fmt/core.h>

namespace understory {
namespace {

Result<Image> loadMask(const FilePath& file, ivec2 size) {
    const Result<LoadedImage> mask = readImage(file, ImageContent::Data);
    RETURN_IF_FAILED(mask);
    const ivec2 own = mask->colour.size();
    if (longerSide(glm::abs(withLongerSide(own, longerSide(size)) - size)) > 1 + longerSide(size) / 100) {
        return Error{fmt::format("{}: the mask is {} x {}, which is not the shape of the image, {} x {}", file.string(),
                                 own.x, own.y, size.x, size.y)};
    }
    const std::optional<Image>& alpha = mask->opacity;
    return resizedImage(alpha ? *alpha : toImage(floatPlaneOf(mask->colour, 1)), size);
}

/// The pixels along a cut edge are mixed with the background, so only those further in give their colour.
Image trustedPart(const Image& opacity) {
    Image inner(opacity.size(), 1);
    cv::Mat solid;
    cv::threshold(planeOf(opacity, 0), solid, 0.9 * 65535.0, 65535.0, cv::THRESH_BINARY);
    cv::erode(solid, planeOf(inner, 0), disc(2 + longerSide(opacity.size()) / 1024));
    return inner;
}

} // namespace

Result<LoadedImage> loadPhoto(const PhotoRecipe& recipe) {
    if (recipe.image.empty()) {
        return Error{"choose an image for the photo recipe"};
    }
    Result<LoadedImage> photo = readImage(recipe.image, ImageContent::Colours);
    RETURN_IF_FAILED(photo);
    const bool seeksBackground =
        recipe.opacity == OpacitySource::Background || (recipe.opacity == OpacitySource::Automatic && !photo->opacity);
    if (!recipe.mask.empty()) {
        Result<Image> mask = loadMask(recipe.mask, photo->colour.size());
        RETURN_IF_FAILED(mask);
        photo->opacity = std::move(*mask);
    } else if (seeksBackground) {
        photo->opacity = cutFromBackground(photo->colour);
        if (!photo->opacity && recipe.opacity == OpacitySource::Background) {
            return Error{recipe.image.string() +
                         ": no plain background was found round the subject; give a mask or an alpha channel"};
        }
    } else if (recipe.opacity == OpacitySource::None) {
        photo->opacity.reset();
    }
    if (const std::optional<Image>& opacity = photo->opacity) {
        dilate(std::array{&photo->colour}, seeksBackground && recipe.mask.empty() ? trustedPart(*opacity) : *opacity);
    }
    return photo;
}

} // namespace understory
