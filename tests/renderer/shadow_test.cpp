#include "renderer/stage/daylight.h"
#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

namespace understory::testing {

class ShadowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // These are the splits for a near plane of 0.1 and a far one of 100.
    void cascadesEndWhereTheyShouldAndBlendOverTheirLastTenth() {
        Setup setup = amongBalls(View::Cascades, {16, 2400});
        setup.shot.subject = {vec3(-0.2f / std::sqrt(3.0f)), vec3(0.2f / std::sqrt(3.0f))};
        setup.shot.stage.shadowRange = 97.6f;
        setup.shot.stage.cascadeBalance = 0.5f;
        setup.shot.stage.fieldOfView = 50.0f;
        setup.lookFrom({50.0f, 10.0f, 0.0f}, 0.0f, 32.0f);
        const auto picture = studio_.render(setup);
        float start = 0.0f;
        for (const auto& [channel, end] : {std::pair{0, 12.819f}, {1, 26.606f}, {2, 46.404f}}) {
            const float blend = 0.1f * (end - start);
            float last = 0.0f;
            vec2 inBlend(0.0f);
            for (int pixel = 0; pixel < 16 * 2400; ++pixel) {
                const float depth = setup.groundAt({pixel % 16, pixel / 16}).w;
                const vec3 colour = picture.pixels[pixel];
                const bool isOwn = colour[channel] > 0.5f && colour.x + colour.y + colour.z < 1.5f;
                QVERIFY(isOwn || depth < start || depth > end - blend);
                last = isOwn ? std::max(last, depth) : last;
                inBlend += depth > end - blend && depth < end ? vec2(isOwn ? 1.0f : 0.0f, 1.0f) : vec2(0.0f);
            }
            VERIFY_WITHIN(last, 0.99f * end, 1.0005f * end);
            VERIFY_NEAR(inBlend.x / inBlend.y, 0.5f, 0.06f);
            start = end;
        }
    }

    void shadowsAreRightAcrossEveryCascade() {
        Setup setup = amongBalls(View::Irradiance, {300, 300});
        setup.shot.stage.fieldOfView = 60.0f;
        const std::vector<Copy> copies =
            strew(setup.scene.props[0].strewing, Landform({}, nullptr, 1.0f), setup.shot.subject.radius());
        const float sun = daylightOf(setup.shot.stage).sunlight.y;
        for (const RenderQuality quality : {RenderQuality::Draft, RenderQuality::High}) {
            setup.shot.quality = quality;
            setup.lookFrom({0.0f, 2.5f, -5.0f}, 20.0f, 28.0f);
            const auto picture = studio_.render(setup);
            int shaded = 0;
            for (int pixel = 0; pixel < 300 * 300; ++pixel) {
                const vec4 ground = setup.groundAt({pixel % 300, pixel / 300});
                float nearest = 1e9f;
                for (const Copy& copy : copies) {
                    nearest = std::min(nearest, glm::distance(copy.foot, vec3(ground)) / glm::length(copy.facing));
                }
                if (ground.w > 0.0f && ground.w < 60.0f && std::abs(nearest - 1.5f) > 0.7f) {
                    VERIFY_NEAR(picture.pixels[pixel].y / sun, nearest < 1.5f ? 0.0f : 1.0f, 0.02f);
                    shaded += nearest < 1.5f ? 1 : 0;
                }
            }
            QVERIFY(shaded > 500);
        }
    }

    void shadowsHoldStillAsTheCameraMoves() {
        constexpr int side = 200;
        Setup setup = amongBalls(View::Irradiance, ivec2(side));
        setup.shot.stage.sunElevation = 50.0f;
        setup.shot.quality = RenderQuality::Low;
        const vec3 eye(20.0f, 30.0f, 0.0f);
        setup.lookFrom(eye, 0.0f, 90.0f);
        const auto first = studio_.render(setup);
        QVERIFY(std::ranges::count_if(first.pixels,
                                      [](const vec4& pixel) { return pixel.y > 0.3f && pixel.y < 2.0f; }) > 300);
        const float pixelSize = setup.groundAt({1, 0}).x - setup.groundAt({0, 0}).x;
        for (const int shift : {1, 3, 7}) {
            setup.lookFrom(eye + axisX * (pixelSize * static_cast<float>(shift)), 0.0f, 90.0f);
            const auto moved = studio_.render(setup);
            for (int pixel = 0; pixel < side * side; ++pixel) {
                if (pixel % side + shift < side) {
                    VERIFY_NEAR(moved.pixels[pixel].y, first.pixels[pixel + shift].y, 0.02f);
                }
            }
        }
    }

    void aWideSunCastsSoftShadows() {
        Setup setup = amongBalls(View::Irradiance, {100, 100});
        setup.lookFrom({20.0f, 30.0f, 0.0f}, 0.0f, 90.0f);
        const auto hard = studio_.render(setup, 8);
        setup.shot.stage.sunSize = 40.0f;
        VERIFY_WITHIN(differingShare(hard, studio_.render(setup, 8), 0.4f), 0.05f, 0.6f);
    }

    void hillsShadeWhatLiesBehindThem() {
        Setup setup = amongBalls(View::Irradiance, {32, 32});
        setup.scene.props.clear();
        setup.shot.stage.sunElevation = 3.0f;
        setup.lookFrom({8.0f, 5.0f, 0.0f}, 0.0f, 90.0f);
        const float open = meanIn(studio_.render(setup), {}).x;
        setup.shot.stage.terrain.hills = 400.0f;
        QVERIFY(open > 0.01f);
        VERIFY_WITHIN(meanIn(studio_.render(setup), {}).x / open, 0.0f, 0.01f);
    }

private:
    /// Copies of a ball 3 m wide, under a sun that is overhead. The views that are used show only their shadows.
    Setup amongBalls(View view, ivec2 size) {
        Document document = opaqueInTheDark(ball_, vec3(0.5f), {0.0f, 90.0f});
        document.stage.scatter = {{.spacing = 6.0f, .from = 6.0f, .to = 90.0f}};
        return studio_.setUp(document, view, size);
    }

    Workshop workshop_;
    FilePath ball_ = workshop_.ball(3.0f, 12); // Coarse, so that every copy fits a draft's budget.
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::ShadowTest)
#include "shadow_test.moc"
