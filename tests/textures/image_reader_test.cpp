#include "tests/support/pictures.h"
#include "textures/photo/image_reader.h"

#include <OpenImageIO/imagebufalgo.h>
#include <QColorSpace>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

TextureSet bakePhoto(const FilePath& file) {
    return bakeOnCpu({.recipe = PhotoRecipe{file}, .translucency = Translucency::Sheet});
}

/// The pixels that a camera would store, if it were to mark them with this EXIF orientation.
OIIO::ImageBuf storedAs(const OIIO::ImageBuf& upright, int orientation) {
    const int width = upright.spec().width;
    const int height = upright.spec().height;
    const bool isTurned = orientation > 4;
    OIIO::ImageBuf stored(
        OIIO::ImageSpec(isTurned ? height : width, isTurned ? width : height, upright.nchannels(), OIIO::TypeFloat));
    std::array<float, 4> pixel{};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int right = width - 1 - x;
            const int down = height - 1 - y;
            const ivec2 place =
                std::array<ivec2, 8>{
                    {{x, y}, {right, y}, {right, down}, {x, down}, {y, x}, {y, right}, {down, right}, {down, x}}}
                    .at(orientation - 1);
            upright.getpixel(x, y, pixel.data(), upright.nchannels());
            stored.setpixel(place.x, place.y, pixel.data(), upright.nchannels());
        }
    }
    stored.specmod()["Orientation"] = orientation;
    return stored;
}

} // namespace

class ImageReaderTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void onePictureGivesOneSetHoweverItIsSaved() {
        const TextureSet leaf = sampleLeaf(300);
        const auto cropped = [&](bool inSrgb) {
            return OIIO::ImageBufAlgo::cut(pictureOf(leaf, inSrgb), {20, 281, 0, 300});
        };
        const OIIO::ImageBuf picture = cropped(true);
        const TextureSet wanted = bakePhoto(save(picture, file("16.png"), OIIO::TypeUInt16));
        QVERIFY(wanted.size() == ivec2(261, 300) && wanted.opacity);

        std::vector<std::pair<FilePath, float>> variants{
            {save(picture, file("8.png")), 0.8f},
            {save(picture, file("8.tga")), 0.8f},
            {save(picture, file("8.tif")), 0.8f},
            {save(picture, file("16.tif"), OIIO::TypeUInt16), 0.01f},
            {save(cropped(false), file("straight.exr"), OIIO::TypeHalf), 0.1f},
            {save(OIIO::ImageBufAlgo::premult(cropped(false)), file("premultiplied.exr"), OIIO::TypeFloat), 0.2f}};
        for (int orientation = 2; orientation <= 8; ++orientation) {
            variants.emplace_back(
                save(storedAs(picture, orientation), file(QString("turned%1.tif").arg(orientation)), OIIO::TypeUInt16),
                0.01f);
        }
        for (const auto space : {QColorSpace::DisplayP3, QColorSpace::AdobeRgb, QColorSpace::ProPhotoRgb}) {
            QImage wide(file("16.png"));
            wide.setColorSpace(QColorSpace::SRgb);
            variants.emplace_back(toPath(file(QString("wide%1.png").arg(space))), 0.8f);
            QVERIFY(wide.convertedToColorSpace(space).save(toQString(variants.back().first)));
        }
        for (const auto& [variant, tolerance] : variants) {
            const TextureSet set = bakePhoto(variant);
            for (const MapInfo& info : allMaps) {
                const float difference = wanted[info.map] ? meanDifference(wanted, set, info.map) : 0.0f;
                QVERIFY2(difference <= tolerance,
                         qPrintable(QString("%1: %2 differs by %3/255")
                                        .arg(toQString(variant), std::string(info.name).c_str())
                                        .arg(difference)));
            }
        }
    }

    void aPaletteReadsAsItsColours() {
        const QImage indexed = QImage(toQString(save(pictureOf(sampleLeaf(128)), file("full.png"))))
                                   .convertToFormat(QImage::Format_Indexed8);
        QVERIFY(indexed.save(file("palette.png")) &&
                indexed.convertToFormat(QImage::Format_ARGB32).save(file("expanded.png")));
        const TextureSet first = bakePhoto(toPath(file("palette.png")));
        const TextureSet second = bakePhoto(toPath(file("expanded.png")));
        QVERIFY(first.opacity);
        QCOMPARE(meanDifference(first, second, Map::Albedo) + meanDifference(first, second, Map::Thickness), 0.0f);
    }

    void aCamerasJpegIsTurnedUpright() {
        const OIIO::ImageBuf picture =
            OIIO::ImageBufAlgo::cut(pictureOf(sampleLeaf(256), true, vec3(0.8f)), {16, 240, 0, 256});
        const TextureSet upright = bakePhoto(save(picture, file("upright.jpg")));
        VERIFY_WITHIN(meanDifference(upright, bakePhoto(save(storedAs(picture, 6), file("sideways.jpg"))), Map::Albedo),
                      0.0f, 1.5f);
    }

    void aTruncatedImageIsRefusedByName() {
        const OIIO::ImageBuf picture = pictureOf(sampleLeaf(200), true, vec3(0.8f));
        for (const char* extension : {"png", "jpg", "tga", "tif", "exr"}) {
            const QByteArray whole = contentsOf(toQString(save(picture, file(QString("whole.") + extension))));
            for (const double share : {0.0, 0.002, 0.5, 0.95}) {
                const QString cut = file(QString("cut%1.%2").arg(share).arg(extension));
                must(writeFile(
                    toPath(cut),
                    whole.left(static_cast<qsizetype>(share * static_cast<double>(whole.size()))).toStdString()));
                const Run run = runUnderstory({"bake", cut, "-o", file("never")});
                QVERIFY2(run.status == 1 && run.errors.contains(cut + ": cannot read the image"),
                         qPrintable(cut + "\n" + run.errors));
            }
        }
        QVERIFY(filesIn(file("never")).isEmpty());
    }

    void anOversizedImageIsRefused() {
        const FilePath wide = save(OIIO::ImageBuf(OIIO::ImageSpec(maxImageSide + 1, 2, 1)), file("wide.png"));
        VERIFY_CONTAINS(errorOf(readImage(wide, ImageContent::Colours)), "16385 x 2 pixels");
    }

    void anImageKeepsItsShape() {
        const QString photo =
            toQString(save(OIIO::ImageBufAlgo::cut(pictureOf(sampleLeaf(200)), {0, 200, 50, 127}), file("strip.png")));
        QCOMPARE(runUnderstory({"bake", photo, "-o", file("own")}).status, 0);
        QCOMPARE(runUnderstory({"bake", photo, "-o", file("scaled"), "--texture-size", "400"}).status, 0);
        for (const MapInfo& info : std::span(allMaps).first(9)) {
            const QString name = "/strip_" + QString::fromStdString(std::string(info.name)) + ".png";
            QCOMPARE(QImage(file("own") + name).size(), QSize(200, 77));
            QCOMPARE(QImage(file("scaled") + name).size(), QSize(400, 154));
        }
        QVERIFY(nlohmann::json::parse(
                    contentsOf(file("own/strip_maps.json")).toStdString())["materials"][0]["thickness_range_mm"] ==
                4.0);
    }

    void everyKindOfPngBakes() {
        const QDir suite(qEnvironmentVariable("UNDERSTORY_TEST_DATA") + "/pngsuite", "*.png");
        if (!qEnvironmentVariableIsSet("UNDERSTORY_TEST_DATA")) {
            QSKIP("UNDERSTORY_TEST_DATA is not set");
        }
        QCOMPARE(suite.count(), 161);
        for (const QFileInfo& png : suite.entryInfoList()) {
            const FilePath path = toPath(png.filePath());
            const QImage reference = QImage(png.filePath()).convertToFormat(QImage::Format_RGBA64);
            const TextureSet set = bakePhoto(path);
            QCOMPARE(QSize(set.size().x, set.size().y), reference.size());
            // Qt reads the same numbers through a decoder of its own, but garbles 16-bit RGB with a transparent colour.
            const LoadedImage raw = must(readImage(path, ImageContent::Data));
            if (png.fileName().contains(QRegularExpression("^tb..2c16"))) {
                QVERIFY(set.opacity && set.opacity->at(0, 0, 0) == 0.0f && set.opacity->at(0, 16, 16) == 1.0f);
                continue;
            }
            for (int index = 0; index < reference.width() * reference.height(); ++index) {
                const ivec2 at(index % reference.width(), index / reference.width());
                const QColor wanted = reference.pixelColor(at.x, at.y);
                const float alpha = raw.opacity ? raw.opacity->at(0, at.x, at.y) : 1.0f;
                QVERIFY2(std::abs(alpha - wanted.alphaF()) < 0.005f &&
                             alpha * std::abs(raw.colour.at(1, at.x, at.y) - wanted.greenF()) < 0.005f,
                         qPrintable(png.fileName()));
            }
        }
    }

private:
    [[nodiscard]] QString file(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::ImageReaderTest)
#include "image_reader_test.moc"
