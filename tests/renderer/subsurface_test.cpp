#include "renderer/stage/daylight.h"
#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

#include <QImage>

namespace understory::testing {
namespace {

const Rect middle{vec2(0.45f), vec2(0.55f)};
const vec2 fromBehind{180.0f, 0.0f};
const vec2 fromTheFront{0.0f, 0.0f};
const ivec2 small{40, 40};

Tissue& tissueOf(Document& document) { return document.materials.front().tissue; }

void paint(Document& document, vec3 colour) {
    document.mesh.tissueColours = false;
    std::get<FleshPaint>(document.materials.front().recipe).colours = {{vec4(colour, 0.0f)}, 1};
}

} // namespace

class SubsurfaceTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void backlitSlabsPassWhatTheMultipoleSays_data() {
        QTest::addColumn<TissueType>("type");
        QTest::addColumn<Diffusion>("diffusion");
        using enum TissueType;
        for (const TissueType type : {Apple, Potato, Marble, Skin1, Skin2, Ketchup, WholeMilk}) {
            const std::string name(tissueNames.at(static_cast<std::size_t>(type)));
            QTest::addRow("%s", name.c_str()) << type << Diffusion::Screen;
            QTest::addRow("%s in texture space", name.c_str()) << type << Diffusion::Texture;
        }
    }
    void backlitSlabsPassWhatTheMultipoleSays() {
        QFETCH(const TissueType, type);
        QFETCH(const Diffusion, diffusion);
        const auto bands = scatteringOf({.type = type}).value_or(std::array<Scattering, 3>{});
        double worst = 0.0;
        for (const double thickness : {0.05, 2.0 * bands[1].meanFreePath(), 5.0, 20.0}) {
            Document document =
                inTheDark(workshop_.boxes(std::array{slab(static_cast<float>(thickness))}), type, fromBehind);
            tissueOf(document).diffusion = diffusion;
            const vec3 seen = meanIn(studio_.render(document, View::Transmittance, small), middle);
            for (int band = 0; band < 3; ++band) {
                VERIFY_WITHIN(seen[band], 0.0f, 1.0f);
                const double wanted = slabResponse(bands.at(band), thickness).transmitted;
                worst = std::max(worst, std::abs(seen[band] - wanted) / std::max(0.1 * wanted, 0.01));
            }
        }
        qInfo("the worst error is %.2f of the 10%% or 0.01 allowed", worst);
        VERIFY_WITHIN(worst, 0.0, 1.0);
    }

    void airBetweenSlabsIsNotFlesh() {
        for (const float gap : {1.0f, 40.0f}) {
            for (const bool withUvs : {true, false}) {
                Document document = inTheDark(workshop_.boxes(std::array{slab(2.0f), slab(2.0f, -2.0f - gap)}, withUvs),
                                              TissueType::Apple, fromBehind);
                VERIFY_NEAR(meanIn(studio_.render(document, View::Trace, small), middle).x, 4.0f, 0.01f);
                VERIFY_NEAR(meanIn(studio_.render(document, View::Transmittance, small), middle).y, 0.187f, 0.018f);
                document.stage.sunAzimuth = 150.0f;
                VERIFY_NEAR(meanIn(studio_.render(document, View::Trace, small), middle).x, 4.0f / std::cos(pi / 6.0f),
                            0.02f);
            }
        }
    }

    void manyLayersAddUpAndOverlapsCountOnce() {
        std::vector<Box> gills;
        for (int gill = 0; gill < 6; ++gill) {
            gills.push_back(slab(1.0f, -3.0f * static_cast<float>(gill)));
        }
        const auto traceOf = [&](std::span<const Box> boxes) {
            return meanIn(studio_.render(inTheDark(workshop_.boxes(boxes), TissueType::Maps, fromBehind), View::Trace,
                                         small),
                          middle)
                .x;
        };
        VERIFY_NEAR(traceOf(gills), 6.0f, 0.01f);
        VERIFY_NEAR(traceOf(std::array{slab(4.0f), slab(4.0f, -3.0f)}), 7.0f, 0.01f);
    }

    void theRadiusModelFadesAsItsFalloffSays() {
        Document document = inTheDark(workshop_.boxes(std::array{slab(6.0f)}), TissueType::Maps, fromBehind);
        paint(document, vec3(0.25f));
        Material& material = document.materials.front();
        material.thicknessRange = 24.0f;
        material.reach = 20.0f;
        const auto depthOverRadius = [&] {
            return -std::log(meanIn(studio_.render(document, View::Transmittance, small), middle).y / 0.25f);
        };
        // The radius is (1 - 6 / 24) × (0.25 + 0.03) × 20 = 4.2 mm.
        VERIFY_NEAR(depthOverRadius(), 6.0f / 4.2f, 0.04f);
        material.tissue.falloff = Falloff::Gaussian;
        VERIFY_NEAR(depthOverRadius(), shared::square(6.0f / 4.2f), 0.08f);
        material.tissue.boost = 2.0f;
        VERIFY_NEAR(depthOverRadius(), shared::square(6.0f / 8.4f), 0.04f);
    }

    void liveValuesStandInForAbsentMaps() {
        Document document = inTheDark(workshop_.boxes(std::array{slab(3.0f)}), TissueType::Maps, fromBehind);
        paint(document, {0.2f, 0.4f, 0.1f});
        const auto views = [&] {
            std::vector<vec3> seen;
            for (const View view : {View::Subdermal, View::Scatter, View::Thickness, View::Transmittance}) {
                seen.push_back(meanIn(studio_.render(document, view, small), middle));
            }
            return seen;
        };
        const std::vector<vec3> baked = views();
        tissueOf(document).liveColour = true;
        tissueOf(document).liveThickness = 3.0f;
        const std::vector<vec3> live = views();
        for (std::size_t view = 0; view < baked.size(); ++view) {
            QVERIFY(baked[view].y > 0.05f);
            VERIFY_NEAR(glm::distance(baked[view], live[view]), 0.0f, 0.008f);
        }

        const auto before = must(studio_.pipeline().scene(document));
        QVERIFY(!before->materials[0].textures[Map::Subdermal] && !before->materials[0].textures[Map::Thickness]);
        tissueOf(document).liveThickness = 6.0f;
        document.materials[0].saturation = 1.0f;
        QVERIFY(must(studio_.pipeline().scene(document))->materials[0].textures == before->materials[0].textures);
        VERIFY_NEAR(glm::distance(views()[0], vec3(0.2f, 0.4f, 0.1f)), 0.0f, 0.008f);
    }

    void skinIsRedOneMillimetreInsideAShadow_data() {
        QTest::addColumn<Diffusion>("diffusion");
        QTest::newRow("screen") << Diffusion::Screen;
        QTest::newRow("texture") << Diffusion::Texture;
    }
    void skinIsRedOneMillimetreInsideAShadow() {
        QFETCH(const Diffusion, diffusion);
        // The skin's face is oblong, so its square of UV space is stretched. The screen's edge shades all below x = 0.
        const Box skin{{-0.02f, 0.0f, -0.05f}, {0.02f, 0.06f, 0.0f}};
        const Box screen{{-0.02f, 0.0f, 0.04f}, {0.0f, 0.04f, 0.05f}};
        Document document = inTheDark(workshop_.boxes(std::array{skin, screen}), TissueType::Skin, fromTheFront);
        tissueOf(document).diffusion = diffusion;
        const Box bounds = must(studio_.pipeline().mesh(document))->bounds;
        document.camera = {.elevation = 50.0f, .zoom = 6.0f, .pan{0.0f, -0.01f / bounds.radius(), 0.0f}};
        const ivec2 size(400, 400);
        const auto picture = studio_.render(document, View::Irradiance, size, 24);
        const CameraPose pose = poseOf(document.camera, bounds, document.stage.fieldOfView, size);
        const float oneMillimetre = 0.0005f / (pose.distance * pose.halfView.x);
        const vec3 seen =
            meanIn(picture, {{0.5f - oneMillimetre - 0.0012f, 0.45f}, {0.5f - oneMillimetre + 0.0038f, 0.55f}}) /
            daylightOf(document.stage).sunlight;
        qInfo("%.4f %.4f %.4f", seen.x, seen.y, seen.z);
        VERIFY_NEAR(seen.x, 0.1251f, 0.008f);
        VERIFY_NEAR(seen.y, 0.0037f, 0.001f);
        VERIFY_NEAR(seen.z, 0.0006f, 0.0003f);
    }

    void aMoistHighlightFollowsItsTwoChannelMap() {
        Document document = inTheDark(workshop_.boxes(std::array{slab(50.0f)}), TissueType::Skin1, fromTheFront);
        document.stage.fieldOfView = 2.0f;
        const auto headOn = [&] {
            return meanIn(studio_.render(document, View::Shaded, small), middle).x /
                   daylightOf(document.stage).sunlight.x;
        };
        paint(document, vec3(0.0f));
        const float matt = headOn();
        QImage map(4, 4, QImage::Format_RGBX64);
        map.fill(QColor::fromRgbF(0.3f, 0.18f, 0.0f));
        document.materials[0].files[Map::Specular] = workshop_.path("specular.png");
        QVERIFY(map.save(toQString(workshop_.path("specular.png"))));
        VERIFY_NEAR(headOn() - matt, 0.014f, 0.0003f);
    }

    void noSurfaceGivesOutMoreThanItGets_data() {
        QTest::addColumn<Translucency>("translucency");
        QTest::addColumn<TissueType>("type");
        QTest::addColumn<float>("albedo");
        QTest::newRow("pale sheet") << Translucency::Sheet << TissueType::Maps << 0.8f;
        QTest::newRow("grey sheet") << Translucency::Sheet << TissueType::Maps << 0.46f;
        QTest::newRow("pale solid") << Translucency::Solid << TissueType::Maps << 0.8f;
        QTest::newRow("white milk") << Translucency::Solid << TissueType::WholeMilk << 1.0f;
    }
    void noSurfaceGivesOutMoreThanItGets() {
        QFETCH(const Translucency, translucency);
        QFETCH(const TissueType, type);
        QFETCH(const float, albedo);
        Document document = inTheDark(
            workshop_.boxes(std::array{slab(translucency == Translucency::Sheet ? 0.02f : 0.6f)}), type, fromTheFront);
        paint(document, vec3(albedo));
        document.materials[0].translucency = translucency;
        document.materials[0].reach = 500.0f;
        tissueOf(document).shine = 0.32f;
        tissueOf(document).liveThickness = translucency == Translucency::Sheet ? 0.1f : 0.0f;
        document.stage.fieldOfView = 2.0f;
        document.camera.zoom = 10.0f;
        // The sky's occlusion also stands for light from neighbouring parts, which is not this surface's own.
        document.stage.ground.size = minTextureSize;
        const auto scene = std::make_shared<Scene>(*must(studio_.pipeline().scene(document)));
        scene->skyOcclusion = std::make_shared<SkyOcclusion>(SkyOcclusion{.areas = scene->skyOcclusion->areas});
        // The camera goes over each hemisphere in rings of equal projected area.
        constexpr int rings = 6;
        float total = 0.0f;
        for (int ring = 0; ring < rings; ++ring) {
            const float angle = glm::degrees(std::asin(std::sqrt(slotCentre(ring, rings))));
            for (const float azimuth : {angle, 180.0f - angle}) {
                document.camera.azimuth = azimuth;
                total +=
                    pi / rings *
                    meanIn(studio_.render(scene, {document.stage, document.camera, scene->mesh->bounds, small}), middle)
                        .x;
            }
        }
        total /= daylightOf(document.stage).sunlight.x;
        qInfo("%.3f of the light comes out", total);
        VERIFY_WITHIN(total, 0.9f, 1.0f);
    }

    void aBallHasNoAcneOrStepsAtAnyScale() {
        for (const float diameter : {0.03f, 18.0f}) {
            Document document = inTheDark(workshop_.ball(diameter), TissueType::Maps, {});
            document.stage.fieldOfView = 2.0f;
            document.camera.zoom = 1.5f;
            for (const float azimuth : {37.0f, 101.0f, 163.0f}) {
                document.stage.sunAzimuth = azimuth;
                const ivec2 size(160, 160);
                const auto normals = studio_.render(document, View::Normal, size);
                const auto light = studio_.render(document, View::Irradiance, size);
                const auto trace = studio_.render(document, View::Trace, size);
                const Daylight daylight = daylightOf(document.stage);
                for (std::size_t pixel = 0; pixel < normals.pixels.size(); ++pixel) {
                    const vec3 normal = 2.0f * vec3(normals.pixels[pixel]) - 1.0f;
                    const float facing = glm::dot(normal, daylight.toSun);
                    if (normal.z > 0.3f && std::abs(facing) > 0.15f) {
                        VERIFY_NEAR(light.pixels[pixel].x / daylight.sunlight.x, std::max(facing, 0.0f), 0.02f);
                        VERIFY_NEAR(0.001f * trace.pixels[pixel].x / diameter, std::max(-facing, 0.0f), 0.04f);
                    }
                }
            }
        }
    }

    void theSplitViewHasSubsurfaceOnlyOnItsRight() {
        Document document = inTheDark(workshop_.boxes(std::array{slab(2.0f)}), TissueType::Apple, fromBehind);
        const auto split = studio_.render(document, View::Split, small);
        const Rect right{{0.55f, 0.45f}, {0.65f, 0.55f}};
        QCOMPARE(meanIn(split, right).x, meanIn(studio_.render(document, View::Shaded, small), right).x);
        VERIFY_WITHIN(meanIn(split, {{0.35f, 0.45f}, {0.45f, 0.55f}}).x / meanIn(split, right).x, 0.0f, 0.05f);
    }

    void theStretchViewShowsAnOblongFace() {
        const Box oblong{vec3(0.0f), {0.2f, 0.1f, 0.1f}};
        const vec3 seen = meanIn(
            studio_.render(inTheDark(workshop_.boxes(std::array{oblong}), TissueType::Apple, {}), View::Stretch, small),
            middle);
        VERIFY_NEAR(seen.y / seen.x, 2.0f, 0.04f);
    }

private:
    Workshop workshop_;
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::SubsurfaceTest)
#include "subsurface_test.moc"
