#include "app/export/image_file.h"

#include "app/pipeline/json_text.h"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>

namespace understory {
namespace {

/// Streams an encoder's bytes to a file. An encoder may ignore a failed write, or abort on one, so it is told of none
/// and the failure is kept here.
class FileSink final : public OIIO::Filesystem::IOProxy {
public:
    explicit FileSink(QSaveFile& file) : IOProxy("", Write), file_(&file) {}

    [[nodiscard]] const char* proxytype() const override { return "understory"; }
    [[nodiscard]] std::size_t size() const override { return end_; }
    [[nodiscard]] const Status& status() const { return status_; }

    std::size_t write(const void* bytes, std::size_t count) override {
        pwrite(bytes, count, m_pos);
        m_pos += static_cast<std::int64_t>(count);
        return count;
    }

    std::size_t pwrite(const void* bytes, std::size_t count, std::int64_t offset) override {
        if (status_) {
            status_ = file_->pos() == offset || file_->seek(offset)
                          ? writeAll(*file_, {static_cast<const char*>(bytes), count})
                          : writeError(*file_);
        }
        end_ = std::max(end_, static_cast<std::size_t>(offset) + count);
        return count;
    }

private:
    QSaveFile* file_;
    std::size_t end_ = 0;
    Status status_;
};

OIIO::ImageSpec specFor(ivec2 size, int channels, const OIIO::TypeDesc& type, ImageFormat format, bool isSrgb) {
    OIIO::ImageSpec spec(size.x, size.y, channels, type);
    spec["DateTime"] = "2000:01:01 00:00:00";
    spec["oiio:UnassociatedAlpha"] = 1;
    // In a TIFF the label needs an EXIF block, for which the encoder would have to read the file back.
    if (isSrgb && format != ImageFormat::Tif) {
        spec["oiio:ColorSpace"] = "sRGB";
    }
    if (format == ImageFormat::Png) {
        // Ten times as fast as the default, for an eighth more bytes.
        spec["png:compressionLevel"] = 1;
        spec["png:filter"] = 32;
    } else if (format != ImageFormat::Tga) {
        spec["compression"] = "zip:1";
    }
    return spec;
}

/// `rowsFrom(y, count)` gives the pixels of that many rows, of type `given`, each `stride` bytes long.
Status encode(const OIIO::ImageSpec& spec, ImageFormat format, OIIO::Filesystem::IOProxy& sink,
              const OIIO::TypeDesc& given, OIIO::stride_t stride, const auto& rowsFrom) {
    constexpr int rowsAtOnce = 64;
    const std::string name = "image." + std::string(extensionOf(format));
    const auto output = OIIO::ImageOutput::create(name, &sink);
    if (!output) {
        return Error{OIIO::geterror()};
    }
    bool written = output->open(name, spec);
    for (int y = 0; written && y < spec.height; y += rowsAtOnce) {
        const int count = std::min(rowsAtOnce, spec.height - y);
        written = output->write_scanlines(y, y + count, 0, given, rowsFrom(y, count), stride);
    }
    written = output->close() && written;
    const std::string fault = output->geterror();
    return written ? Status{} : Error{"cannot encode: " + fault};
}

Status intoFile(QSaveFile& file, const auto& encodeInto) {
    FileSink sink(file);
    const Status encoded = encodeInto(sink);
    RETURN_IF_FAILED(sink.status());
    return encoded ? encoded : encoded.error().in(file.fileName().toStdString());
}

Status encodeMap(const MapFile& map, MapEncoding encoding, OIIO::Filesystem::IOProxy& sink) {
    const bool isFloat = encoding.format == ImageFormat::Exr;
    const bool isDeep = encoding.format != ImageFormat::Tga && (encoding.deep || map.isDeep);
    const OIIO::TypeDesc integer = isDeep ? OIIO::TypeUInt16 : OIIO::TypeUInt8;
    const OIIO::ImageSpec spec =
        specFor(map.size, map.channels, isFloat ? OIIO::TypeHalf : integer, encoding.format, map.isColour && !isFloat);

    const std::size_t rowLength = static_cast<std::size_t>(spec.width) * map.channels;
    Buffer<Image::Sample> rows;
    Buffer<std::uint8_t> bytes;
    // OpenImageIO would narrow the samples by way of floats, which takes longer than compressing them.
    const bool isNarrow = spec.format == OIIO::TypeUInt8;
    return encode(spec, encoding.format, sink, isNarrow ? OIIO::TypeUInt8 : OIIO::TypeUInt16, OIIO::AutoStride,
                  [&](int y, int count) -> const void* {
                      rows.resize(rowLength * count);
                      for (int row = 0; row < count; ++row) {
                          map.readRow(y + row, !isFloat, std::span(rows).subspan(rowLength * row, rowLength));
                      }
                      if (!isNarrow) {
                          return rows.data();
                      }
                      bytes.resize(rows.size());
                      std::ranges::transform(rows, bytes.begin(), [](Image::Sample sample) { return toByte(sample); });
                      return bytes.data();
                  });
}

template <class Pixel>
Status encodePicture(const Picture<Pixel>& picture, const OIIO::TypeDesc& type, ImageFormat format, bool withAlpha,
                     QSaveFile& file) {
    const OIIO::ImageSpec spec = specFor(picture.size, withAlpha ? 4 : 3, type, format, format != ImageFormat::Exr);
    const OIIO::TypeDesc given = std::is_same_v<Pixel, vec4> ? OIIO::TypeFloat : OIIO::TypeUInt8;
    return intoFile(file, [&](FileSink& sink) {
        return encode(spec, format, sink, given, sizeof(Pixel),
                      [&](int y, int /*count*/) { return &picture.at(0, y); });
    });
}

} // namespace

Result<ImageFormat> imageFormatOf(const FilePath& path) {
    const std::string extension = toQString(path.extension()).mid(1).toLower().replace("tiff", "tif").toStdString();
    const auto* found = std::ranges::find(imageExtensions, extension);
    if (found == imageExtensions.end()) {
        return unknownWord("image format", extension, imageExtensions).in(path.string());
    }
    return static_cast<ImageFormat>(found - imageExtensions.begin());
}

Status writeMap(const MapFile& map, MapEncoding encoding, QSaveFile& file) {
    return intoFile(file, [&](FileSink& sink) { return encodeMap(map, encoding, sink); });
}

Result<std::vector<unsigned char>> encodePng(const MapFile& map) {
    std::vector<unsigned char> bytes;
    OIIO::Filesystem::IOVecOutput sink(bytes);
    RETURN_IF_FAILED(encodeMap(map, {}, sink));
    return bytes;
}

Status writeHalves(const Picture<vec4>& values, QSaveFile& file) {
    return encodePicture(values, OIIO::TypeHalf, ImageFormat::Exr, true, file);
}

Status writePicture(const Picture<glm::u8vec4>& srgb, ImageFormat format, bool withAlpha, QSaveFile& file) {
    return encodePicture(srgb, OIIO::TypeUInt8, format, withAlpha, file);
}

Status writePicture(const Picture<vec4>& linear, bool withAlpha, QSaveFile& file) {
    return encodePicture(linear, OIIO::TypeFloat, ImageFormat::Exr, withAlpha, file);
}

} // namespace understory
