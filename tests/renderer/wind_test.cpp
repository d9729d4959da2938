#include "tests/support/rendering.h"

namespace understory::testing {
namespace {

/// Of the rows between two shares of the height: what only one silhouette covers, over what either does.
float movedShare(const Picture<vec4>& first, const Picture<vec4>& second, float top, float bottom) {
    vec2 sums(0.0f);
    const auto count = static_cast<float>(first.pixels.size());
    for (int index = roundToInt(top * count); index < roundToInt(bottom * count); ++index) {
        sums += vec2(std::abs(first.pixels[index].w - second.pixels[index].w),
                     std::max(first.pixels[index].w, second.pixels[index].w));
    }
    return sums.x / sums.y;
}

} // namespace

class WindTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twigsMoveMoreThanTheTrunk() {
        Setup setup =
            studio_.setUp(withoutSupports(species("english-oak", {"stage.scatter=[]", "camera.elevation=-8"})),
                          View::Albedo, {400, 300});
        setup.shot.isTransparent = true;
        const auto resting = studio_.render(setup);
        setup.shot.time = 3.0f;
        const auto blown = studio_.render(setup);
        VERIFY_WITHIN(movedShare(resting, blown, 0.0f, 0.3f), 0.15f, 0.8f);
        VERIFY_WITHIN(movedShare(resting, blown, 0.86f, 1.0f), 0.0f, 0.03f);
        setup.shot.time = 3.5f;
        VERIFY_WITHIN(movedShare(blown, studio_.render(setup), 0.0f, 0.3f), 0.1f, 0.8f);
        setup.shot.stage.wind = 0.0f;
        QCOMPARE(movedShare(resting, studio_.render(setup), 0.0f, 1.0f), 0.0f);
    }

    // Seen from the sun, a plant hides its own shadow only if the two move together.
    void theShadowFollows() {
        Setup setup =
            studio_.setUp(species("male-fern", {"stage.preset=studio", "stage.sunElevation=90", "stage.sunSize=0",
                                                "stage.wind=1.5", "stage.fieldOfView=1", "camera.elevation=90"}),
                          View::Irradiance, {400, 400});
        const auto silhouette = [&] {
            Setup alone = setup;
            alone.shot.isTransparent = true;
            return studio_.render(alone);
        };
        const auto resting = silhouette();
        setup.shot.time = 3.0f;
        const auto blown = silhouette();
        const auto light = studio_.render(setup);
        vec2 uncovered(0.0f);
        for (std::size_t index = 400; index + 400 < light.pixels.size(); ++index) {
            const bool isClear = std::ranges::all_of(std::array{index - 400, index - 1, index, index + 1, index + 400},
                                                     [&](std::size_t near) { return blown.pixels[near].w == 0.0f; });
            uncovered += isClear && resting.pixels[index].w > 0.0f
                             ? vec2(light.pixels[index].y / light.pixels[0].y, 1.0f)
                             : vec2(0.0f);
        }
        QVERIFY(uncovered.y > 1000.0f);
        VERIFY_WITHIN(uncovered.x / uncovered.y, 0.85f, 1.01f);
    }

    void scatteredPlantsAndTheirShadowsMove() {
        Setup setup = studio_.setUp(species("fly-agaric", {"stage.preset=studio", "stage.sweep=false", "stage.wind=1",
                                                           R"(stage.scatter=[{"plant": "bracken", "from": 2}])"}));
        setup.lookFrom({5.0f, 4.0f, 0.0f}, 0.0f, 60.0f);
        for (const View view : {View::Shaded, View::Irradiance}) {
            setup.shot.view = view;
            setup.shot.time = 2.0f;
            const auto before = studio_.render(setup);
            setup.shot.time = 2.5f;
            VERIFY_WITHIN(differingShare(before, studio_.render(setup), 0.03f), 0.1f, 1.0f);
        }
    }

private:
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::WindTest)
#include "wind_test.moc"
