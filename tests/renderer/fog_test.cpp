#include "renderer/stage/daylight.h"
#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

namespace understory::testing {
namespace {

const Rect middle{vec2(0.4f), vec2(0.6f)};
constexpr float isotropic = 0.25f / pi;

float sunlightOf(const Setup& setup) { return daylightOf(setup.shot.stage).sunlight.y; }
void setExtinction(Setup& setup, float perMetre) { setup.shot.stage.fog = perMetre * setup.shot.subject.radius(); }

} // namespace

class FogTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void henyeyGreensteinForwardAndBack() {
        Setup setup = inThickFog(FogPhase::HenyeyGreenstein);
        VERIFY_NEAR(phaseAt(setup, 0.0f), 0.79577f, 0.002f);
        VERIFY_NEAR(phaseAt(setup, 180.0f), 0.012434f, 0.00003f);
    }

    void rayleighAndMieFollowTheirFormulas() {
        Setup plainLobe = inThickFog(FogPhase::HenyeyGreenstein);
        Setup rayleigh = inThickFog(FogPhase::Rayleigh);
        Setup mie = inThickFog(FogPhase::Mie);
        for (const float angle : {0.0f, 40.0f, 90.0f, 150.0f}) {
            const float lobes = 1.0f + shared::square(std::cos(glm::radians(angle)));
            VERIFY_NEAR(phaseAt(rayleigh, angle) / (3.0f * lobes / (16.0f * pi)), 1.0f, 0.003f);
            VERIFY_NEAR(phaseAt(mie, angle) / (phaseAt(plainLobe, angle) * 1.5f * lobes / 2.36f), 1.0f, 0.003f);
        }
    }

    void everyPhaseFunctionIntegratesToOne() {
        constexpr int steps = 36;
        for (const FogPhase phase : {FogPhase::HenyeyGreenstein, FogPhase::Mie, FogPhase::Rayleigh}) {
            Setup setup = inThickFog(phase);
            float sum = 0.0f;
            for (int step = 0; step < steps; ++step) {
                const float angle = pi * slotCentre(step, steps);
                sum += phaseAt(setup, glm::degrees(angle)) * twoPi * std::sin(angle) * pi / steps;
            }
            VERIFY_NEAR(sum, 1.0f, 0.005f);
        }
    }

    // Summing sixteen plain steps would be 6% too bright at an optical depth of 2.
    void uniformFogDimsAWallAndAddsItsOwnLight() {
        Setup setup = facing(std::array{slab(2.0f)}, vec3(0.5f));
        setup.shot.stage.sunElevation = 45.0f;
        const float clear = meanIn(studio_.render(setup), middle).y;
        QVERIFY(clear > 0.2f);
        for (const float depth : {0.3f, 2.0f, 5.0f}) {
            setExtinction(setup, depth);
            const float wanted = glm::mix(sunlightOf(setup) * isotropic, clear, std::exp(-depth));
            VERIFY_NEAR(meanIn(studio_.render(setup), middle).y / wanted, 1.0f, 0.005f);
        }
    }

    void onlyTheLitStretchOfFogGlows() {
        const Box roof{{-0.15f, 0.29f, 0.2f}, {0.15f, 0.3f, 0.6f}};
        Setup setup = facing(std::array{slab(2.0f), roof}, vec3(0.0f));
        setExtinction(setup, 2.0f);
        const auto litFrom = [](float near, float far) { return std::exp(-2.0f * near) - std::exp(-2.0f * far); };
        const float wanted = sunlightOf(setup) * isotropic * (litFrom(0.0f, 0.4f) + litFrom(0.8f, 1.0f));
        const auto picture = studio_.render(setup);
        VERIFY_NEAR(meanIn(picture, middle).y / wanted, 1.0f, 0.01f);
        // The blur takes out the pattern that the dither leaves.
        for (int x = 24; x < 40; ++x) {
            VERIFY_NEAR(picture.at(x, 32).y / wanted, 1.0f, 0.01f);
        }
    }

    void fogThinsWithHeight() {
        Setup setup = facing(std::array{slab(2.0f)}, vec3(0.0f));
        setExtinction(setup, 1.5f);
        setup.shot.stage.fogHeight = 0.8f / setup.shot.subject.radius();
        for (const float height : {0.2f, 1.0f}) {
            for (const float up : {15.0f, 60.0f}) {
                setup.lookFrom({0.0f, height, -2.0f}, 0.0f, -up);
                const float depth = 1.5f * std::exp(-height / 0.8f) * 0.8f / std::sin(glm::radians(up));
                VERIFY_NEAR(meanIn(studio_.render(setup), middle).y / (sunlightOf(setup) * isotropic),
                            1.0f - std::exp(-depth), 0.004f);
            }
        }
    }

    void theBlurStopsAtAnEdge() {
        Setup setup = facing(std::array{slab(2.0f)}, vec3(0.0f));
        setup.shot.stage.fieldOfView = 30.0f;
        setup.lookFrom({0.0f, 0.15f, 1.0f}, 0.0f, 0.0f);
        setExtinction(setup, 0.05f);
        const auto picture = studio_.render(setup);
        const float fogAlone = sunlightOf(setup) * isotropic;
        for (int x = 0; x < 64; ++x) {
            const float share = picture.at(x, 25).y / fogAlone;
            VERIFY_NEAR(share, std::abs(setup.rayThrough({x, 25}).x) < 0.15f ? 0.049f : 1.0f, 0.01f);
        }
    }

    void aLampLightsTheFogAndASpotOnlyItsCone() {
        Setup setup = facing(std::array{slab(2.0f)}, vec3(0.0f));
        setup.shot.stage.sunStrength = 0.0f;
        setExtinction(setup, 0.2f);
        const Lamp lamp{.azimuth = 0.0f,
                        .elevation = 30.0f,
                        .distance = 2.5f,
                        .colour = Colour(1.0f),
                        .size = 0.001f,
                        .cone = 10.0f};
        setup.shot.stage.lamps = {lamp};
        const vec3 eye = setup.shot.pose().eye;
        float wanted = 0.0f;
        for (int step = 0; step < 1000; ++step) {
            const float along = slotCentre(step, 1000);
            const float away = glm::distance(eye - axisZ * along, positionOf(lamp, setup.shot.subject));
            wanted += 12.0f * shared::square(setup.shot.subject.radius() / away) * isotropic * 0.2f *
                      std::exp(-0.2f * along) / 1000.0f;
        }
        VERIFY_NEAR(meanIn(studio_.render(setup), middle).y / wanted, 1.0f, 0.02f);
        setup.shot.stage.lamps[0].type = LampType::Spot;
        VERIFY_WITHIN(meanIn(studio_.render(setup), middle).y / wanted, 0.005f, 0.1f);
    }

private:
    /// The eye is a metre before the rearmost box. The sun is overhead, and the fog even but of no thickness yet.
    Setup facing(std::span<const Box> boxes, const vec3& colour) {
        Setup setup =
            studio_.setUp(opaqueInTheDark(workshop_.boxes(boxes), colour, {0.0f, 90.0f}), View::Shaded, {64, 64});
        setup.scene.ground.textures[Map::Albedo] = share(Image({64, 64}, 3, 0.0f));
        setup.shot.stage.fogHeight = 1e6f;
        setup.shot.stage.fogAnisotropy = 0.0f;
        setup.shot.stage.fieldOfView = 1.0f;
        setup.lookFrom({0.0f, 0.15f, setup.shot.subject.low.z + 1.002f}, 0.0f, 0.0f);
        return setup;
    }

    Setup inThickFog(FogPhase phase) {
        Setup setup = facing(std::array{slab(2.0f)}, vec3(0.0f));
        setExtinction(setup, 5.0f);
        setup.shot.stage.fogPhase = phase;
        setup.shot.stage.fogAnisotropy = 0.6f;
        return setup;
    }

    float phaseAt(Setup& setup, float degreesFromSun) {
        setup.lookFrom({3.0f, 10.0f, 0.0f}, 0.0f, degreesFromSun - 90.0f);
        return meanIn(studio_.render(setup), middle).y / sunlightOf(setup);
    }

    Workshop workshop_;
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::FogTest)
#include "fog_test.moc"
