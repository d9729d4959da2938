#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

namespace understory::testing {
namespace {

const Rect middle{vec2(0.48f), vec2(0.52f)};
const ivec2 size{100, 100};

Document lampLit(const FilePath& mesh, Lamp lamp) {
    Document document = inTheDark(mesh, TissueType::Apple, {});
    document.stage.sunStrength = 0.0f;
    lamp.colour = Colour(1.0f);
    lamp.size = 0.001f;
    document.stage.lamps = {lamp};
    return document;
}

} // namespace

class LampTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // The nearest stands inside the slab's bounding sphere, and so needs a cube of maps.
    void lightFallsWithTheSquareOfDistanceAndCrossesAsTheSunDoes() {
        const FilePath mesh = workshop_.boxes(std::array{slab(2.0f)});
        for (const LampType type : {LampType::Point, LampType::Spot}) {
            for (const float distance : {0.6f, 2.0f, 4.0f}) {
                for (const Diffusion diffusion : {Diffusion::Screen, Diffusion::Texture}) {
                    Document document = lampLit(
                        mesh,
                        {.type = type, .azimuth = 180.0f, .elevation = 0.0f, .distance = distance, .cone = 120.0f});
                    document.materials[0].tissue.diffusion = diffusion;
                    const float irradiance = 12.0f / (distance * distance);
                    VERIFY_NEAR(pi * meanIn(studio_.render(document, View::Shaded, size), middle).y / irradiance,
                                0.319f, 0.02f);
                    document.camera.azimuth = 180.0f;
                    VERIFY_NEAR(meanIn(studio_.render(document, View::Irradiance, size), middle).y / irradiance, 1.0f,
                                0.04f);
                }
            }
        }
    }

    void aSpotLightsOnlyItsCone() {
        const Document document =
            lampLit(workshop_.boxes(std::array{slab(50.0f)}),
                    {.type = LampType::Spot, .azimuth = 0.0f, .elevation = 0.0f, .distance = 2.0f, .cone = 14.0f});
        const auto picture = studio_.render(document, View::Irradiance, size);
        VERIFY_WITHIN(meanIn(picture, {{0.8f, 0.48f}, {0.84f, 0.52f}}).z / meanIn(picture, middle).z, 0.0f, 0.001f);
    }

    void aLampBetweenTwoBodiesLightsBothWithoutGaps() {
        Document document = lampLit(workshop_.boxes(std::array{slab(2.0f), slab(2.0f, -102.0f)}), {.distance = 0.0f});
        for (const float azimuth : {0.0f, 180.0f}) {
            document.camera.azimuth = azimuth;
            const auto picture = studio_.render(document, View::Shaded, size);
            // Going outward crosses from one face of the cube to the next.
            float inner = meanIn(picture, {{0.53f, 0.48f}, {0.54f, 0.52f}}).y;
            for (int x = 55; x < 78; ++x) {
                const float here = meanIn(picture, {{0.01f * static_cast<float>(x) + 0.001f, 0.48f},
                                                    {0.01f * static_cast<float>(x) + 0.011f, 0.52f}})
                                       .y;
                VERIFY_WITHIN(here / std::exchange(inner, here), 0.7f, 1.02f);
            }
        }
    }

    void aLampCastsShadows() {
        const Box screen{{-0.15f, 0.0f, 0.05f}, {0.0f, 0.3f, 0.15f}};
        Document document = lampLit(workshop_.boxes(std::array{slab(50.0f), screen}),
                                    {.azimuth = -60.0f, .elevation = 0.0f, .distance = 3.0f});
        const auto picture = studio_.render(document, View::Irradiance, size);
        const float shaded = meanIn(picture, {{0.58f, 0.48f}, {0.62f, 0.52f}}).z;
        document.stage.lamps[0].azimuth = 60.0f;
        VERIFY_WITHIN(shaded /
                          meanIn(studio_.render(document, View::Irradiance, size), {{0.58f, 0.48f}, {0.62f, 0.52f}}).z,
                      0.0f, 0.01f);
    }

private:
    Workshop workshop_;
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::LampTest)
#include "lamp_test.moc"
