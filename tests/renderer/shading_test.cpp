#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

#include <fmt/core.h>

namespace understory::testing {
namespace {

const Rect middle{vec2(0.48f), vec2(0.52f)};

/// So that only the screen-space pass darkens anything.
void openTheSky(Scene& scene) {
    scene.skyOcclusion = std::make_shared<const SkyOcclusion>(SkyOcclusion{.areas = scene.skyOcclusion->areas});
}

} // namespace

class ShadingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aSunkenPlaneShiftsByItsDepthTimesTheTangent() {
        Setup setup = studio_.setUp(opaqueInTheDark(wall_, vec3(0.5f), {}), View::Albedo, {256, 256});
        // On a tile of one metre, the albedo tells how far along it a point is.
        Image ruler({512, 512}, 3);
        int index = 0;
        std::ranges::generate(ruler.samples(), [&] { return toSample(slotCentre(index++ % 512, 512)); });
        TextureSet& ground = setup.scene.ground.textures;
        ground[Map::Albedo] = share(std::move(ruler));
        ground[Map::Height] = share(Image({512, 512}, 1, 0.25f));
        ground.heightRange = 100.0f;
        ground.edge = Edge::Wrap;
        setup.shot.stage.fieldOfView = 10.0f;
        for (const float slant : {30.0f, 45.0f, 65.0f}) {
            setup.lookFrom(vec3(5.4f, 0.0f, 5.0f) + 0.5f * directionAt(-90.0f, 90.0f - slant), -90.0f, 90.0f - slant);
            setup.shot.stage.parallax = 0.0f;
            const float flat = meanIn(studio_.render(setup), middle).x;
            setup.shot.stage.parallax = 1.0f;
            VERIFY_NEAR(meanIn(studio_.render(setup), middle).x - flat, 0.075f * std::tan(glm::radians(slant)), 0.004f);
        }
    }

    void barkHasParallax() {
        Document document{.plant{.organs{{.id = "log", .shape = Tube{.radius{0.1f}}}}},
                          .materials{resized(must(loadMaterialPreset("bark-furrowed")), 512)}};
        const auto deep = studio_.render(document, View::Albedo);
        document.stage.parallax = 0.0f;
        VERIFY_WITHIN(differingShare(deep, studio_.render(document, View::Albedo), 0.02f), 0.05f, 1.0f);
    }

    void occlusionIsOneInTheOpenAndAHalfInACorner() {
        Setup setup = studio_.setUp(opaqueInTheDark(wall_, vec3(0.5f), {}), View::Occlusion, {400, 400});
        openTheSky(setup.scene);
        setup.shot.stage.occlusionReach = 0.4f;
        const vec3 corner(0.0f, 0.0f, setup.shot.subject.high.z);
        setup.lookFrom(corner + 0.25f * directionAt(0.0f, 45.0f), 0.0f, 45.0f);
        VERIFY_NEAR(meanIn(studio_.render(setup, 8), {{0.4f, 0.505f}, {0.6f, 0.515f}}).x, 0.5f, 0.06f);
        for (const float dip : {10.0f, 45.0f, 90.0f}) {
            setup.lookFrom({5.0f, 1.0f, 0.0f}, 0.0f, dip);
            VERIFY_NEAR(meanIn(studio_.render(setup), {{0.0f, 0.5f}, {1.0f, 1.0f}}).x, 1.0f, 0.005f);
        }
    }

    void occlusionBesideABallIsItsFormFactor() {
        Setup setup = studio_.setUp(opaqueInTheDark(workshop_.ball(0.2f), vec3(0.5f), {}), View::Occlusion, {300, 300});
        openTheSky(setup.scene);
        setup.shot.stage.occlusionReach = 0.5f;
        for (const float dip : {5.0f, 20.0f, 40.0f}) {
            // The depth buffer does not tell how deep the ball is, which matters most right under it.
            for (const auto& [aside, tolerance] : {std::pair{0.06f, 0.12f}, {0.1f, 0.05f}, {0.2f, 0.02f}}) {
                setup.lookFrom(axisX * aside + 1.2f * directionAt(0.0f, dip), 0.0f, dip);
                const float wanted = 1.0f - std::pow(0.1f / std::hypot(aside, 0.1f), 3.0f);
                VERIFY_NEAR(meanIn(studio_.render(setup, 16), {{0.49f, 0.497f}, {0.51f, 0.503f}}).x, wanted, tolerance);
            }
        }
    }

    void aLitWallThrowsItsColourOnTheGround() {
        Document document = opaqueInTheDark(wall_, {0.8f, 0.02f, 0.02f}, {0.0f, 20.0f});
        document.stage.ground.recipe = plain(vec3(0.5f));
        document.stage.occlusionReach = 0.4f;
        Setup setup = studio_.setUp(document);
        setup.lookFrom(vec3(0.0f, 0.0f, setup.shot.subject.high.z) + 0.25f * directionAt(0.0f, 45.0f), 0.0f, 45.0f);
        const Rect beside{{0.4f, 0.52f}, {0.6f, 0.55f}};
        const auto bounced = studio_.render(setup, 4);
        setup.shot.stage.bounce = 0.0f;
        const vec3 gain = meanIn(bounced, beside) - meanIn(studio_.render(setup, 4), beside);
        // The ground's albedo, times the half of its sky that the wall fills at most.
        VERIFY_WITHIN(gain.x / meanIn(bounced, {{0.4f, 0.3f}, {0.6f, 0.4f}}).x, 0.13f, 0.25f);
        VERIFY_WITHIN(gain.y / gain.x, 0.0f, 0.05f);
    }

    void aCrownHidesTheSkyFromItsOwnInside() {
        Setup setup =
            studio_.setUp(species("english-oak", {"stage.occlusionReach=0", "stage.scatter=[]"}), View::Occlusion);
        const Rect inside{{0.4f, 0.5f}, {0.6f, 0.6f}};
        const float shaded = meanIn(studio_.render(setup), inside).x;
        openTheSky(setup.scene);
        VERIFY_WITHIN(shaded / meanIn(studio_.render(setup), inside).x, 0.03f, 0.5f);
    }

    void facetsTakeTheirNormalsFromTheScreen() {
        const auto ramp = [&](const char* name, std::string_view face) {
            must(writeFile(workshop_.path(name), fmt::format("v -1 0 1\nv 1 0 1\nv 1 2 -1\nv -1 2 -1\n{}\n", face)));
            return must(loadPlantFile(workshop_.path(name)));
        };
        const auto slopeOf = [&](const Document& document) {
            const vec3 normal = 2.0f * meanIn(studio_.render(document, View::Normal), middle) - 1.0f;
            return glm::degrees(std::atan2(normal.y, normal.z));
        };
        Document misleading = ramp("own.obj", "vn 0 0 1\nf 1//1 2//1 3//1 4//1");
        VERIFY_NEAR(slopeOf(misleading), 0.0f, 0.5f);
        misleading.stage.faceted = true;
        VERIFY_NEAR(slopeOf(misleading), 45.0f, 0.5f);
        QVERIFY(ramp("bare.obj", "f 1 2 3 4").stage.faceted);
    }

private:
    Workshop workshop_;
    FilePath wall_ = workshop_.boxes(std::array{slab(100.0f)});
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::ShadingTest)
#include "shading_test.moc"
