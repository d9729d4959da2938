#include "tests/support/meshes.h"
#include "tests/support/pictures.h"
#include "tests/support/rendering.h"

namespace understory::testing {
namespace {

const Rect middle{vec2(0.45f), vec2(0.55f)};

/// The pixels of sky that have land above them.
int cracksIn(const Picture<vec4>& picture) {
    int cracks = 0;
    for (int y = 1; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            cracks += picture.at(x, y).w < picture.at(x, y - 1).w ? 1 : 0;
        }
    }
    return cracks;
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void flyingOverHillsShowsNoCrackAndLeavesNothingStale() {
        Document document = opaqueInTheDark(marker_, vec3(0.5f), {0.0f, 60.0f});
        document.stage.terrain = {.roll = 4.0f, .hills = 300.0f, .hillSize = 400.0f};
        document.stage.fieldOfView = 50.0f;
        Setup setup = studio_.setUp(document, View::Normal, {320, 200});
        const Landform land(document.stage.terrain, nullptr, setup.shot.subject.radius());
        for (const RenderQuality quality : {RenderQuality::Draft, RenderQuality::High}) {
            setup.shot.quality = quality;
            vec2 place(30.0f);
            Picture<vec4> flown;
            for (int step = 0; step < 60; ++step) {
                const Dice dice(step);
                place += vec2(dice.inCube("way") + 0.7f) * (step % 5 == 0 ? 150.0f : 3.0f);
                const float height = 1.5f * std::exp2(7.0f * dice.unit("height"));
                setup.lookFrom({place.x, land.heightAt(place) + height, place.y}, 360.0f * dice.unit("heading"),
                               5.0f + 35.0f * dice.unit("dip"));
                flown = studio_.render(setup);
                QCOMPARE(flown.at(160, 199).w, 1.0f);
                QCOMPARE(cracksIn(flown), 0);
            }
            Setup elsewhere = setup;
            elsewhere.shot.stage.terrain.seed = 2;
            VERIFY_WITHIN(differingShare(flown, studio_.render(elsewhere), 0.02f), 0.2f, 1.0f);
            QCOMPARE(differingShare(flown, studio_.render(setup), 1e-3f), 0.0f);
        }
    }

    void aCameraThatBacksAwayStaysAboveTheGround() {
        Document document = opaqueInTheDark(marker_, vec3(0.5f), {});
        document.stage.terrain.roll = 3.0f;
        for (const float zoom : {0.5f, 0.1f, 0.03f}) {
            document.camera = {.elevation = -10.0f, .zoom = zoom};
            QCOMPARE(studio_.render(document, View::Albedo).at(5, 159).w, 1.0f);
        }
    }

    void aHeightmapShapesTheLand() {
        Document document = opaqueInTheDark(marker_, vec3(0.5f), {0.0f, 60.0f});
        const auto risingEastward = [](vec2 place) { return vec3(40.0f + 900.0f * place.x); };
        document.stage.terrain = {.hills = 50.0f,
                                  .hillSize = 100.0f,
                                  .heightmap = saveExr(workshop_.path("ramp.exr"), {256, 256}, risingEastward)};
        Setup setup = studio_.setUp(document, View::Normal, {32, 32});
        setup.lookFrom({20.0f, 15.0f, 5.0f}, 0.0f, 90.0f);
        const vec3 normal = 2.0f * meanIn(studio_.render(setup), middle) - 1.0f;
        VERIFY_NEAR(glm::distance(normal, glm::normalize(vec3(-0.5f, 1.0f, 0.0f))), 0.0f, 0.02f);
        VERIFY_NEAR(Landform(document.stage.terrain, setup.scene.heightmap, 0.2f).heightAt({20.0f, 5.0f}), 10.0f, 0.1f);

        document.stage.terrain.heightmap = workshop_.path("absent.png");
        VERIFY_CONTAINS(errorOf(studio_.pipeline().scene(document)), "absent.png");
    }

    void waterMirrorsAsFresnelSays() {
        Document document = lake(500.0f);
        document.stage.terrain.bareColour = Colour(0.0f);
        document.stage.skyStrength = 1.0f;
        document.stage.environment = saveExr(workshop_.path("white.exr"), {64, 32}, [](vec2) { return vec3(1.0f); });
        Setup setup = studio_.setUp(document, View::Shaded, {64, 64});
        for (const float dip : {89.0f, 30.0f, 10.0f}) {
            setup.lookFrom({0.0f, 5.0f, -2000.0f}, 0.0f, dip);
            const float wanted = 0.02f + 0.98f * std::pow(1.0f - std::sin(glm::radians(dip)), 5.0f);
            VERIFY_NEAR(meanIn(studio_.render(setup), middle).x / wanted, 1.0f, 0.02f);
        }
    }

    void waterTakesColourWithDepth() {
        const auto bedUnder = [&](float metres) {
            Setup setup = studio_.setUp(lake(metres), View::Shaded, {64, 64});
            setup.lookFrom({0.0f, 20.0f, -2000.0f}, 0.0f, 90.0f);
            return meanIn(studio_.render(setup), middle);
        };
        // The light crosses the two further metres twice.
        const vec3 absorption = glm::log(bedUnder(1.0f) / bedUnder(3.0f)) / 4.0f;
        VERIFY_NEAR(absorption.x, 0.281f, 0.003f);
        VERIFY_NEAR(absorption.y, 0.059f, 0.002f);
        VERIFY_NEAR(absorption.z, 0.011f, 0.002f);
    }

    void waterShowsTheBankAndMovesWithItsWaves() {
        Document document = lake(500.0f);
        document.stage.terrain.bareColour = Colour(0.0f);
        document.stage.sunAzimuth = 180.0f;
        document.stage.fieldOfView = 40.0f;
        document.mesh.height = 3.0f;
        Setup setup = studio_.setUp(document, View::Shaded, {120, 120});
        setup.lookFrom({0.0f, 0.5f, -14.0f}, 180.0f, 0.0f);
        const auto calm = studio_.render(setup);
        const float direct = meanIn(calm, {{0.45f, 0.35f}, {0.55f, 0.4f}}).x;
        VERIFY_WITHIN(meanIn(calm, {{0.45f, 0.72f}, {0.55f, 0.76f}}).x / direct, 0.3f, 0.6f);
        VERIFY_WITHIN(meanIn(calm, {{0.05f, 0.72f}, {0.15f, 0.76f}}).x / direct, 0.0f, 0.01f);

        setup.shot.time = 2.0f;
        QCOMPARE(differingShare(calm, studio_.render(setup), 0.02f), 0.0f);
        setup.shot.stage.terrain.waves = 0.6f;
        const auto ruffled = studio_.render(setup);
        setup.shot.time = 3.0f;
        VERIFY_WITHIN(differingShare(ruffled, studio_.render(setup), 0.02f), 0.005f, 0.5f);
    }

    void scatteringKeepsToItsSlopesHeightsAndClumps() {
        for (int seed = 1; seed <= 8; ++seed) {
            const Landform land({.roll = 3.0f, .hills = 200.0f, .hillSize = 300.0f, .seed = seed, .water = true},
                                nullptr, 1.0f);
            Strewing rule{.spacing = 8.0f, .to = 500.0f, .steepest = 90.0f, .seed = seed};
            const auto everywhere = static_cast<float>(strew(rule, land, 1.0f).size());
            rule.patchiness = 0.5f;
            VERIFY_WITHIN(static_cast<float>(strew(rule, land, 1.0f).size()) / everywhere, 0.4f, 0.6f);
            rule = {.spacing = 8.0f, .to = 500.0f, .steepest = 12.0f, .lowest = 2.0f, .highest = 30.0f, .hug = 1.0f};
            const std::vector<Copy> copies = strew(rule, land, 1.0f);
            VERIFY_WITHIN(static_cast<float>(copies.size()) / everywhere, 0.01f, 0.5f);
            for (const Copy& copy : copies) {
                QCOMPARE(copy.foot.y, land.heightAt({copy.foot.x, copy.foot.z}));
                VERIFY_WITHIN(copy.foot.y - land.numbers().waterLevel, 2.0f, 30.0f);
                VERIFY_WITHIN(glm::degrees(std::atan(glm::length(copy.slope))), 0.0f, 12.0f);
            }
        }
    }

private:
    /// Clear, calm water over a level white bed.
    Document lake(float depth) {
        Document document = opaqueInTheDark(marker_, vec3(0.5f), {0.0f, 30.0f});
        document.stage.ground.recipe = plain(vec3(0.5f));
        document.stage.terrain = {.bareColour = Colour(0.5f),
                                  .water = true,
                                  .lakeSize = 4000.0f,
                                  .lakeDepth = depth,
                                  .waves = 0.0f,
                                  .murk = 0.0f};
        document.stage.fieldOfView = 2.0f;
        return document;
    }

    Workshop workshop_;
    FilePath marker_ = workshop_.boxes(std::array{slab(50.0f)});
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::TerrainTest)
#include "terrain_test.moc"
