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
Status encode(const OIIO::ImageSpec& spec, ImageFormat format, QSaveFile& file, const OIIO::TypeDesc& given,
              OIIO::stride_t stride, const auto& rowsFrom) {
    constexpr int rowsAtOnce = 64;
    FileSink sink(file);
    const std::string name = "image." + std::string(extensionOf(format));
    const auto output = OIIO::ImageOutput::create(name, &sink);
    if (!output) {
        return Error{OIIO::geterror()}.in(file.fileName().toStdString());
    }
    bool written = output->open(name, spec);
    for (int y = 0; written && sink.status() && y < spec.height; y += rowsAtOnce) {
        const int count = std::min(rowsAtOnce, spec.height - y);
        written = output->write_scanlines(y, y + count, 0, given, rowsFrom(y, count), stride);
    }
    written = output->close() && written;
    const std::string fault = output->geterror();
    RETURN_IF_FAILED(sink.status());
    return written ? Status{} : Error{"cannot encode: " + fault}.in(file.fileName().toStdString());
}

template <class Pixel>
Status encodePicture(const Picture<Pixel>& picture, const OIIO::TypeDesc& type, ImageFormat format, bool withAlpha,
                     QSaveFile& file) {
    return encode(specFor(picture.size, withAlpha ? 4 : 3, type, format, format != ImageFormat::Exr), format, file,
                  type, sizeof(Pixel), [&](int y, int /*count*/) { return &picture.at(0, y); });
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

Status writeMap(const TextureSet& set, Map map, MapEncoding encoding, QSaveFile& file) {
    const bool isFloat = encoding.format == ImageFormat::Exr;
    const bool isDeep =
        encoding.format != ImageFormat::Tga && (encoding.deep || map == Map::Height || map == Map::Thickness);
    const OIIO::TypeDesc integer = isDeep ? OIIO::TypeUInt16 : OIIO::TypeUInt8;
    const int channels = fileChannels(set, map);
    const OIIO::ImageSpec spec = specFor(set[map]->size(), channels, isFloat ? OIIO::TypeHalf : integer,
                                         encoding.format, infoOf(map).isColour() && !isFloat);

    const std::size_t rowLength = static_cast<std::size_t>(spec.width) * channels;
    Buffer<Image::Sample> rows;
    Buffer<std::uint8_t> bytes;
    // OpenImageIO would narrow the samples by way of floats, which takes longer than compressing them.
    const bool isNarrow = spec.format == OIIO::TypeUInt8;
    return encode(spec, encoding.format, file, isNarrow ? OIIO::TypeUInt8 : OIIO::TypeUInt16, OIIO::AutoStride,
                  [&](int y, int count) -> const void* {
                      rows.resize(rowLength * count);
                      for (int row = 0; row < count; ++row) {
                          readFileRow(set, map, y + row, !isFloat, std::span(rows).subspan(rowLength * row, rowLength));
                      }
                      if (!isNarrow) {
                          return rows.data();
                      }
                      bytes.resize(rows.size());
                      std::ranges::transform(rows, bytes.begin(), [](Image::Sample sample) { return toByte(sample); });
                      return bytes.data();
                  });
}

Status writePicture(const Picture<glm::u8vec4>& srgb, ImageFormat format, bool withAlpha, QSaveFile& file) {
    return encodePicture(srgb, OIIO::TypeUInt8, format, withAlpha, file);
}

Status writePicture(const Picture<vec4>& linear, bool withAlpha, QSaveFile& file) {
    return encodePicture(linear, OIIO::TypeFloat, ImageFormat::Exr, withAlpha, file);
}

} // namespace understory
