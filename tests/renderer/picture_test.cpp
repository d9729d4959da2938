#include "tests/support/meshes.h"
#include "tests/support/pictures.h"
#include "tests/support/rendering.h"

#include <epoxy/gl.h>

namespace understory::testing {
namespace {

const Rect corner{vec2(0.0f), vec2(0.1f)};

float roughnessIn(const Picture<vec4>& picture, int firstRow, int endRow) {
    float sum = 0.0f;
    for (int index = firstRow * picture.size.x; index + 1 < endRow * picture.size.x; ++index) {
        sum += std::abs(picture.pixels[index + 1].y - picture.pixels[index].y);
    }
    return sum;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void neutralKeepsColoursAndExposureCountsStops() {
        Setup setup = before({0.05f, 0.2f, 0.5f});
        setup.shot.stage.toneMap = ToneMap::Neutral;
        VERIFY_NEAR(glm::distance(meanIn(studio_.display(setup), corner), vec3(63.2f, 123.6f, 187.5f)), 0.0f, 1.0f);
        setup.shot.stage.exposure = -2.0f;
        VERIFY_NEAR(meanIn(studio_.display(setup), corner).y, 63.2f, 1.0f);
    }

    void agxKeepsMiddleGreyAndTakesBrightColoursToWhite() {
        VERIFY_NEAR(meanIn(studio_.display(before(vec3(0.18f))), corner).y, 117.6f, 1.5f);
        Setup red = before({0.3f, 0.0f, 0.0f});
        vec3 last = meanIn(studio_.display(red), corner);
        QVERIFY(last.x > 3.0f * last.y);
        for (const float stops : {2.0f, 4.0f, 6.0f, 10.0f}) {
            red.shot.stage.exposure = stops;
            const vec3 shown = meanIn(studio_.display(red), corner);
            const float dimmer = std::exchange(last, shown).y;
            VERIFY_WITHIN(shown.y, dimmer, 255.0f);
        }
        QVERIFY(last.y > 235.0f);
    }

    void bloomSpreadsLightAndAddsNone() {
        Setup setup = before(vec3(0.5f));
        setup.shot.stage.toneMap = ToneMap::Neutral;
        const Rect insideEdge{{0.3f, 0.4f}, {0.32f, 0.5f}};
        QVERIFY(meanIn(studio_.display(setup), insideEdge).y < 1.0f);
        setup.shot.stage.bloom = 0.2f;
        const auto bloomed = studio_.display(setup);
        VERIFY_WITHIN(meanIn(bloomed, insideEdge).y, 25.0f, 70.0f);
        VERIFY_WITHIN(meanIn(bloomed, corner).y, 183.0f, 188.5f);
    }

    void depthOfFieldBlursTheDistanceAndNotThePlant() {
        Setup setup = studio_.setUp(species("fly-agaric", {"stage.depthOfField=0"}), View::Shaded, {500, 300});
        const auto sharp = studio_.display(setup, 12);
        setup.shot.stage.depthOfField = 0.7f;
        VERIFY_WITHIN(roughnessIn(studio_.display(setup, 12), 90, 120) / roughnessIn(sharp, 90, 120), 0.1f, 0.7f);

        setup.shot.isTransparent = true;
        const auto shallow = studio_.render(setup, 12);
        setup.shot.stage.depthOfField = 0.0f;
        VERIFY_WITHIN(roughnessIn(shallow, 150, 220) / roughnessIn(studio_.render(setup, 12), 150, 220), 0.85f, 1.1f);
    }

    void everyStageDrawsEveryViewAtEveryQuality_data() {
        QTest::addColumn<std::string>("stage");
        for (const std::string& id : stageIds()) {
            QTest::newRow(id.c_str()) << id;
        }
    }
    void everyStageDrawsEveryViewAtEveryQuality() {
        QFETCH(const std::string, stage);
        Document document = species("fly-agaric");
        must(applyStage(document, stage));
        Setup setup = studio_.setUp(document, View::Shaded, {128, 72});
        const float finest = meanIn(studio_.render(setup), {}).y;
        for (const RenderQuality quality : {RenderQuality::Draft, RenderQuality::Low, RenderQuality::Medium}) {
            setup.shot.quality = quality;
            VERIFY_WITHIN(meanIn(studio_.render(setup), {}).y / finest, 0.75f, 1.35f);
        }
        for (std::size_t view = 0; view < viewNames.size(); ++view) {
            setup.shot.view = static_cast<View>(view);
            VERIFY_WITHIN(glm::length(meanIn(studio_.render(setup), {})), 1e-6f, 100.0f);
        }
    }

    void aPictureIsTheSameAfterOtherSizes() {
        Setup setup = studio_.setUp(species("fly-agaric", {"stage.preset=lakeside"}), View::Shaded, {120, 80});
        const auto first = studio_.display(setup, 2);
        for (const ivec2 size : {ivec2(1, 1), {333, 7}, {5, 901}}) {
            Setup resized = setup;
            resized.shot.size = size;
            QCOMPARE(studio_.display(resized, 2).size, size);
        }
        QCOMPARE(differingShare(first, studio_.display(setup, 2), 0.0f), 0.0f);
    }

    // Every other test of the renderer relies on this to find the debug output clean.
    void theDriversComplaintsAreHeard() {
        glEnable(GL_TEXTURE_WIDTH);
        QCOMPARE(glGetError(), GLenum{GL_INVALID_ENUM});
        QCOMPARE(studio_.complaints().take().size(), 1);
    }

private:
    /// A black slab before a panorama of one colour.
    Setup before(const vec3& colour) {
        Document document = opaqueInTheDark(marker_, vec3(0.0f), {});
        document.stage.skyStrength = 1.0f;
        document.stage.bloom = 0.0f;
        document.stage.environment =
            saveExr(workshop_.path(QString("sky%1.exr").arg(++panoramas_)), {64, 32}, [=](vec2) { return colour; });
        document.camera.zoom = 0.55f;
        return studio_.setUp(document);
    }

    Workshop workshop_;
    FilePath marker_ = workshop_.boxes(std::array{slab(20.0f)});
    int panoramas_ = 0;
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::PictureTest)
#include "picture_test.moc"
