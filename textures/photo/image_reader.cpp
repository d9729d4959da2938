#include "textures/photo/image_reader.h"

#include "generator/core/parallel.h"
#include "textures/photo/colour_space.h"

#include <OpenImageIO/imagebufalgo.h>
#include <fmt/core.h>

#include <atomic>

namespace understory {
namespace {

Error unreadable(const std::filesystem::path& file, const std::string& cause) {
    return {fmt::format("{}: cannot read the image: {}", file.string(),
                        cause.empty() ? "it is damaged or cut short" : cause.substr(0, cause.find('\n')))};
}

Result<std::unique_ptr<OIIO::ImageInput>> open(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return unreadable(file, error ? error.message() : "it is not a file");
    }
    OIIO::ImageSpec wishes;
    wishes["oiio:UnassociatedAlpha"] = 1; // Otherwise the colour under zero alpha is lost.
    auto input = OIIO::ImageInput::open(file.string(), &wishes);
    if (!input) {
        return unreadable(file, OIIO::geterror());
    }
    const OIIO::ImageSpec& spec = input->spec();
    if (std::min(spec.width, spec.height) < 1 || std::max(spec.width, spec.height) > maxImageSide ||
        std::int64_t{spec.width} * spec.height > maxImagePixels || spec.depth > 1) {
        return unreadable(file, fmt::format("it is {} x {} pixels; the limits are {} a side and {} million in all",
                                            spec.width, spec.height, maxImageSide, maxImagePixels / 1'000'000));
    }
    return input;
}

Result<OIIO::ImageBuf> readPixels(const std::filesystem::path& file) {
    const auto input = open(file);
    RETURN_IF_FAILED(input);
    OIIO::ImageSpec spec = (*input)->spec();
    spec.nchannels = std::min(spec.nchannels, 4);
    spec.channelformats.clear();
    spec.x = spec.y = spec.full_x = spec.full_y = 0;
    spec.full_width = spec.width;
    spec.full_height = spec.height;
    OIIO::ImageBuf pixels(spec, OIIO::InitializePixels::No);
    // A JPEG that is cut short reads "successfully", and only leaves a message.
    if (!(*input)->read_image(0, 0, 0, spec.nchannels, spec.format, pixels.localpixels()) || (*input)->has_error()) {
        return unreadable(file, (*input)->geterror());
    }
    // Of the formats with alpha, only these two may hold premultiplied colour.
    const std::string_view format = (*input)->format_name();
    if (format != "openexr" && format != "tiff") {
        pixels.specmod()["oiio:UnassociatedAlpha"] = 1;
    }
    // OpenImageIO 2.4's `reorient` leaves the two mirrored quarter turns mirrored, so they are made plain ones first.
    const int orientation = spec.get_int_attribute("Orientation", 1);
    if (orientation == 5 || orientation == 7) {
        pixels = OIIO::ImageBufAlgo::flop(pixels);
        pixels.specmod()["Orientation"] = orientation == 5 ? 8 : 6;
    }
    return orientation == 1 ? std::move(pixels) : OIIO::ImageBufAlgo::reorient(pixels);
}

/// Calls `body(y, row)` for every row, with grey spread to RGB and with alpha in w.
void forEachRow(const OIIO::ImageBuf& pixels, const auto& body) {
    const OIIO::ImageSpec& spec = pixels.spec();
    const bool isGrey = spec.nchannels < 3;
    const bool hasAlpha = spec.nchannels == 2 || (spec.nchannels == 4 && spec.alpha_channel == 3);
    parallelRanges(spec.height, 32, [&](int first, int end) {
        std::vector<vec4> row(spec.width);
        for (int y = first; y < end; ++y) {
            OIIO::convert_image(spec.nchannels, spec.width, 1, 1,
                                pixels.pixeladdr(pixels.xbegin(), pixels.ybegin() + y), spec.format, OIIO::AutoStride,
                                OIIO::AutoStride, OIIO::AutoStride, row.data(), OIIO::TypeFloat, sizeof(vec4),
                                OIIO::AutoStride, OIIO::AutoStride);
            for (vec4& pixel : row) {
                pixel = vec4(isGrey ? vec3(pixel.x) : vec3(pixel), hasAlpha ? pixel[spec.nchannels - 1] : 1.0f);
            }
            body(y, row);
        }
    });
}

/// Textures, ours among them, are often saved with straight alpha in formats whose rule is otherwise. Colour where
/// alpha is zero gives them away.
bool isPremultiplied(const OIIO::ImageBuf& pixels) {
    if (pixels.spec().get_int_attribute("oiio:UnassociatedAlpha") != 0 || pixels.spec().alpha_channel < 0) {
        return false;
    }
    std::atomic_bool hidesColour = false;
    forEachRow(pixels, [&](int /*y*/, std::span<vec4> row) {
        if (std::ranges::any_of(row, [](const vec4& pixel) { return pixel.w == 0.0f && vec3(pixel) != vec3(0.0f); })) {
            hidesColour = true;
        }
    });
    return !hidesColour;
}

Result<ToLinear> conversionFor(const std::filesystem::path& file, const OIIO::ImageSpec& spec, ImageContent content) {
    const Result<ToLinear> toLinear =
        content == ImageContent::Colours ? conversionToLinear(spec) : ToLinear([](std::span<vec4>) {});
    return toLinear ? toLinear : unreadable(file, toLinear.error().message);
}

} // namespace

Result<LoadedImage> readImage(const std::filesystem::path& file, ImageContent content) {
    const Result<OIIO::ImageBuf> pixels = readPixels(file);
    RETURN_IF_FAILED(pixels);
    const Result<ToLinear> toLinear = conversionFor(file, pixels->spec(), content);
    RETURN_IF_FAILED(toLinear);
    const bool premultiplied = content == ImageContent::Colours && isPremultiplied(*pixels);
    const ivec2 size(pixels->spec().width, pixels->spec().height);
    Image colour(size, 3);
    Image opacity(size, 1);
    forEachRow(*pixels, [&](int y, std::span<vec4> row) {
        for (vec4& pixel : row) {
            pixel = premultiplied && pixel.w > 0.0f ? vec4(vec3(pixel) / pixel.w, pixel.w) : pixel;
        }
        (*toLinear)(row);
        for (int channel = 0; channel < 4; ++channel) {
            std::ranges::transform(row, channel < 3 ? colour.row(channel, y) : opacity.row(0, y),
                                   [=](const vec4& pixel) { return toSample(pixel[channel]); });
        }
    });
    const bool isOpaque = std::ranges::min(opacity.samples()) > toSample(0.5f);
    return LoadedImage{std::move(colour), isOpaque ? std::nullopt : std::optional(std::move(opacity))};
}

Result<FloatImage> readFloatImage(const std::filesystem::path& file, ImageContent content, int maxSide) {
    Result<OIIO::ImageBuf> pixels = readPixels(file);
    RETURN_IF_FAILED(pixels);
    const Result<ToLinear> toLinear = conversionFor(file, pixels->spec(), content);
    RETURN_IF_FAILED(toLinear);
    // A sun that was too bright for a half float is stored as infinity.
    *pixels = OIIO::ImageBufAlgo::fixNonFinite(*pixels);
    ivec2 size(pixels->spec().width, pixels->spec().height);
    if (const int longer = std::max(size.x, size.y); longer > maxSide) {
        size = glm::max(size * maxSide / longer, 1);
        *pixels = OIIO::ImageBufAlgo::resize(*pixels, "box", 0.0f,
                                             OIIO::ROI(0, size.x, 0, size.y, 0, 1, 0, pixels->nchannels()));
    }
    FloatImage image{size, std::vector<vec4>(static_cast<std::size_t>(size.x) * size.y)};
    forEachRow(*pixels, [&](int y, std::span<vec4> row) {
        (*toLinear)(row);
        std::ranges::copy(row, &image.pixels[static_cast<std::size_t>(y) * size.x]);
    });
    return image;
}

Result<int> longerSideOf(const std::filesystem::path& file) {
    const auto input = open(file);
    RETURN_IF_FAILED(input);
    return std::max((*input)->spec().width, (*input)->spec().height);
}

bool isImageFile(const std::filesystem::path& file) {
    const std::string extension = OIIO::Strutil::lower(file.extension().string());
    return std::ranges::any_of(OIIO::get_extension_map(), [&](const auto& format) {
        return std::ranges::any_of(format.second, [&](const std::string& known) { return extension == "." + known; });
    });
}

} // namespace understory
