#pragma once

#include "generator/core/result.h"
#include "textures/image.h"

#include <filesystem>
#include <optional>

namespace understory {

inline constexpr int maxImageSide = 16384;
inline constexpr std::int64_t maxImagePixels = 128'000'000;

enum class ImageContent : std::uint8_t {
    Colours, ///< Converted to linear sRGB by the file's profile, gamma or primaries.
    Data,    ///< Taken as the numbers stand.
};

struct LoadedImage {
    Image colour;                 ///< Always three channels, and never premultiplied.
    std::optional<Image> opacity; ///< Only if some of it is more clear than opaque: stray pixels make no cut-out.
};

/// The picture the way up that its metadata says. A truncated or oversized file is refused, by name.
Result<LoadedImage> readImage(const std::filesystem::path& file, ImageContent content);

/// Numbers without bounds, with the top row first.
struct FloatImage {
    ivec2 size;
    std::vector<vec4> pixels;

    [[nodiscard]] const vec4& at(ivec2 pixel) const {
        return pixels[static_cast<std::size_t>(pixel.y) * size.x + pixel.x];
    }
};

/// For light and heights. An image that is wider or taller than `maxSide` is averaged down to fit.
Result<FloatImage> readFloatImage(const std::filesystem::path& file, ImageContent content, int maxSide);

/// From the file's header alone.
Result<int> longerSideOf(const std::filesystem::path& file);

/// Whether the extension is that of an image format which can be read.
bool isImageFile(const std::filesystem::path& file);

} // namespace understory
