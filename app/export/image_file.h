#pragma once

#include "app/export/map_file.h"
#include "app/pipeline/files.h"
#include "renderer/renderer.h"

namespace understory {

enum class ImageFormat : std::uint8_t { Png, Tga, Tif, Exr };
inline constexpr std::array<std::string_view, 4> imageExtensions{"png", "tga", "tif", "exr"};

inline std::string_view extensionOf(ImageFormat format) { return imageExtensions.at(static_cast<std::size_t>(format)); }
/// The format that the path's extension names, in either case.
Result<ImageFormat> imageFormatOf(const FilePath& path);

struct MapEncoding {
    ImageFormat format = ImageFormat::Png;
    /// 16 bits for every PNG or TIFF map. Height and thickness always have them; TGA has 8 and EXR half floats.
    bool deep = false;
};

/// Colours are sRGB, except in EXR, and opacity is never premultiplied. The same map always gives the same bytes.
Status writeMap(const MapFile& map, MapEncoding encoding, QSaveFile& file);
Result<std::vector<unsigned char>> encodePng(const MapFile& map);
/// An EXR of half floats.
Status writeHalves(const Picture<vec4>& values, QSaveFile& file);

Status writePicture(const Picture<glm::u8vec4>& srgb, ImageFormat format, bool withAlpha, QSaveFile& file);
Status writePicture(const Picture<vec4>& linear, bool withAlpha, QSaveFile& file);

} // namespace understory
