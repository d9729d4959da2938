#include "renderer/stage/daylight.h"
#include "tests/support/meshes.h"
#include "tests/support/rendering.h"
#include "textures/texture_set.h"

#include <QImage>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

/// With UNDERSTORY_TEST_PICTURES set to a folder, larger pictures are rendered and kept there.
const QString picturesFolder = qEnvironmentVariable("UNDERSTORY_TEST_PICTURES");
const int side = picturesFolder.isEmpty() ? 72 : 320;

std::array<float, 3> arrayOf(const vec3& vector) { return {vector.x, vector.y, vector.z}; }

Picture<vec4> randomWalk(const Document& document, const Box& bounds, const FilePath& mesh, const FilePath& output) {
    const Profile profile = profileOf(document.materials[0].tissue).value_or(Profile{});
    const CameraPose pose = poseOf(document.camera, bounds, document.stage.fieldOfView, ivec2(side));
    const nlohmann::json job{{"mesh", mesh},
                             {"output", output},
                             {"size", side},
                             {"samples", 256},
                             {"colour", arrayOf(profile.reflectance)},
                             {"attenuation", arrayOf(profile.attenuation)},
                             {"toSun", arrayOf(daylightOf(document.stage).toSun)},
                             {"fieldOfView", document.stage.fieldOfView},
                             {"eye", arrayOf(pose.eye)},
                             {"backward", arrayOf(pose.axes[2])}};
    const Run run = runBlender("renderer/random_walk.py", {QString::fromStdString(job.dump())});
    Picture<vec4> picture{ivec2(side), std::vector<vec4>(static_cast<std::size_t>(side) * side)};
    const QByteArray bytes = contentsOf(toQString(output));
    if (run.status != 0 || std::cmp_not_equal(bytes.size(), std::span(picture.pixels).size_bytes())) {
        qFatal("Blender failed: %s", qPrintable(run.errors));
    }
    std::memcpy(picture.pixels.data(), bytes.data(), bytes.size());
    return picture;
}

void keepSideBySide(const Picture<vec4>& left, const Picture<vec4>& right, const QString& name) {
    QImage image(2 * side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < 2 * side; ++x) {
            const vec4 light = 9.0f * (x < side ? left : right).at(x % side, y);
            const auto byte = [](float value) { return toByte(srgbEncoded(toSample(value))); };
            image.setPixel(x, y, qRgb(byte(light.x), byte(light.y), byte(light.z)));
        }
    }
    QVERIFY(image.save(picturesFolder + "/" + name + ".png"));
}

} // namespace

class CyclesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBacklitBallMatchesARandomWalk() {
        Document document = inTheDark(workshop_.ball(0.012f), TissueType::Mushroom, {160.0f, 15.0f});
        compare(document, "ball");
    }

    void aBacklitCapMatchesARandomWalk() {
        Document agaric = species("fly-agaric");
        agaric.plant.organs = {organNamed(agaric, "cap")};
        agaric.plant.organs[0].parent.reset();
        Document document = inTheDark(workshop_.copyOf(agaric), TissueType::Mushroom, {180.0f, 55.0f});
        document.camera.elevation = -60.0f;
        compare(document, "cap");
    }

private:
    /// The regions are a middle disc, and two rings cut into upper and lower halves.
    void compare(Document& document, const QString& name) {
        document.stage.fieldOfView = 12.0f;
        Picture<vec4> ours = studio_.render(document, View::Shaded, ivec2(side), 32);
        const FilePath standing = workshop_.copyOf(document);
        const Picture<vec4> theirs =
            randomWalk(document, must(studio_.pipeline().mesh(document))->bounds, standing, workshop_.path(name));
        const vec3 sunlight = daylightOf(document.stage).sunlight;
        std::array<vec3, 5> ourSums{};
        std::array<vec3, 5> theirSums{};
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const float cover = theirs.pixels[pixel].w;
            ours.pixels[pixel] = cover > 0.0f ? vec4(vec3(ours.pixels[pixel]) / sunlight, 1.0f) : vec4(0.0f);
            const vec2 place = 2.0f * vec2(slotCentre(pixel % side, side), slotCentre(pixel / side, side)) - 1.0f;
            const float radius = glm::length(place);
            const std::size_t region = radius < 0.35f ? 0 : (radius < 0.62f ? 1 : 3) + (place.y < 0.0f ? 0 : 1);
            if (cover > 0.999f) {
                ourSums.at(region) += vec3(ours.pixels[pixel]);
                theirSums.at(region) += vec3(theirs.pixels[pixel]);
            }
        }
        if (!picturesFolder.isEmpty()) {
            keepSideBySide(ours, theirs, name);
        }
        float worst = 0.0f;
        for (std::size_t region = 0; region < ourSums.size(); ++region) {
            const vec3 ratio = ourSums.at(region) / theirSums.at(region);
            const float inLuminance = shared::luminance(ourSums.at(region)) / shared::luminance(theirSums.at(region));
            qInfo("region %zu: %.2f of Cycles; red %.2f, green %.2f, blue %.2f", region, inLuminance, ratio.x, ratio.y,
                  ratio.z);
            QVERIFY(std::isfinite(inLuminance));
            worst = std::max(worst, std::abs(inLuminance - 1.0f));
        }
        VERIFY_WITHIN(worst, 0.0f, 0.2f);
    }

    Workshop workshop_;
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::CyclesTest)
#include "cycles_test.moc"
