#include "renderer/stage/daylight.h"
#include "tests/support/meshes.h"
#include "tests/support/pictures.h"
#include "tests/support/rendering.h"

namespace understory::testing {

using shared::luminance;

class SkyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theSkyIsBlueAboveAndGlowsRoundTheSun() {
        Setup setup = studio_.setUp(onGreyGround(), View::Shaded, {16, 16});
        const vec3 above = seen(setup, 180.0f, 60.0f);
        const vec3 horizon = seen(setup, 180.0f, 2.0f);
        VERIFY_WITHIN(above.z / above.x, 2.5f, 8.0f);
        VERIFY_WITHIN(horizon.z / horizon.x, 0.8f, 0.6f * above.z / above.x);
        const auto glow = [&] { return luminance(seen(setup, 0.0f, 48.0f)) / luminance(seen(setup, 180.0f, 48.0f)); };
        const float clear = glow();
        setup.shot.stage.haze = 0.8f;
        VERIFY_WITHIN(glow() / clear, 1.3f, 10.0f);
    }

    void theHourMovesTheSunAndColoursTheLight() {
        Setup setup = studio_.setUp(onGreyGround(), View::Shaded, {16, 16});
        Stage& stage = setup.shot.stage;
        stage.clock = true;
        const auto groundAt = [&](float hour) { return stage.hour = hour, seen(setup, 0.0f, -89.0f); };
        const vec3 noon = groundAt(12.0f);
        VERIFY_NEAR(sunAnglesOf(stage).y, 45.0f, 0.01f);
        VERIFY_WITHIN(luminance(groundAt(17.7f)) / luminance(noon), 0.05f, 0.3f);
        const vec3 evening = daylightOf(stage).sunlight;
        VERIFY_WITHIN(evening.x / evening.z, 2.0f, 20.0f);
        const float midnight = luminance(groundAt(24.0f));
        VERIFY_WITHIN(midnight / luminance(noon), 0.005f, 0.08f);
        for (const float hour : {18.0f, 18.2f, 18.4f, 18.6f}) {
            VERIFY_WITHIN(luminance(groundAt(hour)), 0.7f * midnight, 0.3f * luminance(noon));
        }
    }

    void theSkyThatIsSeenIsTheOneThatLightsTheGround() {
        constexpr int count = 100;
        Setup setup = studio_.setUp(onGreyGround(), View::Shaded, {16, 16});
        setup.shot.stage.sunStrength = 0.0f;
        vec3 mean(0.0f);
        for (int index = 0; index < count; ++index) {
            mean += seen(setup, 360.0f * goldenTurn * static_cast<float>(index),
                         glm::degrees(std::asin(std::sqrt(slotCentre(index, count))))) /
                    float{count};
        }
        const vec3 ratio = seen(setup, 0.0f, -89.0f) / (0.5f * mean);
        VERIFY_WITHIN(ratio.x, 0.9f, 1.2f);
        VERIFY_WITHIN(ratio.z, 0.9f, 1.2f);
    }

    void distantLandPales() {
        Document document = onGreyGround();
        document.stage.ground.recipe = plain(vec3(0.0f));
        Setup setup = studio_.setUp(document, View::Shaded, {16, 16});
        setup.lookFrom({0.0f, 100.0f, 0.0f}, 0.0f, 2.0f);
        VERIFY_WITHIN(meanIn(studio_.render(setup), {}).z, 0.0f, 0.002f);
        setup.shot.stage.air = 1.0f;
        const vec3 veil = meanIn(studio_.render(setup), {});
        VERIFY_WITHIN(veil.z / seen(setup, 180.0f, 1.0f).z, 0.1f, 0.3f);
        QVERIFY(veil.z > 1.3f * veil.x);
    }

    void cloudsCoverTheSky() {
        Setup setup = studio_.setUp(onGreyGround());
        setup.shot.stage.fieldOfView = 60.0f;
        setup.lookFrom({0.0f, 2.0f, 0.0f}, 0.0f, -35.0f);
        const auto clear = studio_.render(setup);
        setup.shot.stage.clouds = 0.5f;
        VERIFY_WITHIN(differingShare(clear, studio_.render(setup), 0.15f), 0.2f, 0.9f);
    }

    void aPanoramaIsSeenAndLightsAndCastsShadows() {
        Document document = onGreyGround();
        const auto panorama = [](vec2 place) {
            const bool isSun = ivec2(place * vec2(256.0f, 128.0f)) == ivec2(70, 32);
            return vec3(0.2f, 0.4f, 0.8f) + (isSun ? 5000.0f : 0.0f);
        };
        document.stage.environment = saveExr(workshop_.path("sky.exr"), {256, 128}, panorama);
        Setup setup = studio_.setUp(document, View::Shaded, {16, 16});
        VERIFY_NEAR(glm::distance(seen(setup, 100.0f, 30.0f), vec3(0.2f, 0.4f, 0.8f)), 0.0f, 0.005f);
        const auto groundAt = [&](float z) {
            setup.lookFrom({0.0f, 1.0f, z}, 0.0f, 90.0f);
            return meanIn(studio_.render(setup), {}).x;
        };
        // The bright pixel's solid angle, and its cosine with the ground.
        const float sun = 5000.0f * shared::square(pi / 128.0f) * 0.5f;
        VERIFY_NEAR(groundAt(1.0f) / (0.5f * (0.2f + sun / pi)), 1.0f, 0.03f);
        VERIFY_WITHIN(groundAt(-0.2f), 0.05f, 0.11f);

        document.stage.environment = saveExr(workshop_.path("square.exr"), {64, 64}, panorama);
        VERIFY_CONTAINS(errorOf(studio_.pipeline().scene(document)), "square.exr: an environment must be");
    }

private:
    Document onGreyGround() {
        Document document = opaqueInTheDark(marker_, vec3(0.0f), {0.0f, 40.0f});
        document.stage.skyStrength = 1.0f;
        document.stage.haze = 0.1f;
        document.stage.fieldOfView = 1.0f;
        document.stage.ground.recipe = plain(vec3(0.5f));
        return document;
    }

    /// What is seen toward something that stands at these angles.
    vec3 seen(Setup& setup, float azimuth, float elevation) {
        setup.lookFrom({3.0f, 1.0f, 0.0f}, azimuth + 180.0f, -elevation);
        return meanIn(studio_.render(setup), {});
    }

    Workshop workshop_;
    FilePath marker_ = workshop_.boxes(std::array{slab(20.0f)});
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::SkyTest)
#include "sky_test.moc"
