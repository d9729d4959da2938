#include "tests/support/rendering.h"

namespace understory::testing {
namespace {

constexpr int side = 128;

struct Seen {
    std::vector<float> cover;
    float area = 0.0f;
    float brightness = 0.0f; ///< The mean over what is covered.
    vec2 halves{0.0f};       ///< The same in the left and the right half.
};

/// The pixels that both cover by half or more, over those that either does.
float overlapOf(const Seen& first, const Seen& second) {
    vec2 counts(0.0f);
    for (std::size_t pixel = 0; pixel < first.cover.size(); ++pixel) {
        const auto [less, more] = std::minmax(first.cover[pixel], second.cover[pixel]);
        counts += vec2(less >= 0.5f, more >= 0.5f);
    }
    return counts.x / counts.y;
}

} // namespace

/// Compares the levels of game assets with the plants that they were made from, through the real renderer.
class LevelLookTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void levelsKeepTheAreaOfTheSilhouette_data() {
        addSampleRows({"fly-agaric", "male-fern", "meadow-grass", "english-oak"});
    }
    void levelsKeepTheAreaOfTheSilhouette() {
        QFETCH(const std::string, id);
        const Document document = alone(id);
        const auto areaOf = [&](std::size_t level) {
            const Setup setup = setUp(document, level, View::Albedo);
            return see(setup, 0.0f, 1).area + see(setup, 45.0f, 1).area + see(setup, 90.0f, 1).area +
                   see(setup, 135.0f, 1).area;
        };
        const float finest = areaOf(0);
        QList<float> ratios;
        for (std::size_t level = 1; level < must(studio_.pipeline().gameAsset(document))->levels.size(); ++level) {
            ratios << areaOf(level) / finest;
        }
        qInfo() << ratios;
        // Billboards are pictures of the grown plant, and are held to its outline below.
        VERIFY_NEAR(ratios.constLast(), 1.0f, 0.2f);
        for (const float ratio : ratios.first(ratios.size() - 1)) {
            VERIFY_NEAR(ratio, 1.0f, 0.1f);
        }
    }

    void theOaksSilhouetteHoldsFromEightSides() {
        const Document oak = alone("english-oak");
        const Setup grown = setUp(oak, std::nullopt, View::Albedo);
        const Setup game = setUp(oak, 0, View::Albedo);
        const Setup billboards = setUp(oak, 3, View::Albedo);
        QVERIFY(billboards.scene.details->front().isBillboard);
        QList<float> games;
        QList<float> flats;
        for (int step = 0; step < 8; ++step) {
            const float azimuth = 45.0f * static_cast<float>(step);
            const Seen whole = see(grown, azimuth);
            games << overlapOf(whole, see(game, azimuth));
            flats << overlapOf(whole, see(billboards, azimuth));
        }
        qInfo() << "LOD0" << games << "billboards" << flats << "between two"
                << overlapOf(see(grown, 22.0f), see(billboards, 22.0f));
        VERIFY_WITHIN(std::ranges::min(games), 0.85f, 1.0f);
        VERIFY_WITHIN(std::ranges::min(flats), 0.9f, 1.0f);
    }

    void billboardsAreAsBrightAsTheMeshUnderFourSuns() {
        const Document oak = alone("english-oak");
        std::array setups{setUp(oak, 0), setUp(oak, 3), setUp(oak, std::nullopt)};
        QList<float> ratios;
        QList<float> ofGrown;
        for (const vec2 sun : {vec2(20.0f, 35.0f), {90.0f, 30.0f}, {170.0f, 35.0f}, {-60.0f, 70.0f}}) {
            for (Setup& setup : setups) {
                setup.shot.stage.sunAzimuth = sun.x;
                setup.shot.stage.sunElevation = sun.y;
            }
            const float mesh = see(setups[0], 0.0f).brightness;
            ratios << see(setups[1], 0.0f).brightness / mesh;
            ofGrown << mesh / see(setups[2], 0.0f).brightness;
        }
        qInfo() << "billboards over LOD0" << ratios << "LOD0 over the grown tree" << ofGrown;
        for (const float ratio : ratios) {
            VERIFY_NEAR(ratio, 1.0f, 0.1f);
        }
    }

    void theSunwardHalfOfACrownIsBrighterFromEightSides() {
        Setup setup = setUp(alone("english-oak"), 0);
        setup.shot.stage.sunElevation = 25.0f;
        for (int step = 0; step < 8; ++step) {
            const float azimuth = 45.0f * static_cast<float>(step);
            setup.shot.stage.sunAzimuth = std::remainder(azimuth + 90.0f, 360.0f);
            const vec2 halves = see(setup, azimuth).halves;
            VERIFY_WITHIN(halves.y / halves.x, 1.15f, 10.0f);
        }
    }

    void aBacklitCardGlowsAndHidesWhatIsBehindIt() {
        Setup setup = setUp(alone("male-fern"), 0);
        setup.shot.stage.sunAzimuth = 180.0f;
        setup.shot.stage.sunElevation = 20.0f;
        setup.shot.camera.zoom = 8.0f;
        const Seen glowing = see(setup, 0.0f);
        for (SceneMaterial& material : setup.scene.materials) {
            material.settings.translucency = Translucency::Opaque;
        }
        const Seen dull = see(setup, 0.0f);
        VERIFY_WITHIN(glowing.brightness / dull.brightness, 1.5f, 100.0f);
        QVERIFY(glowing.cover == dull.cover);
        QVERIFY(std::ranges::count_if(glowing.cover, [](float cover) { return cover > 0.999f; }) > side * side / 4);
    }

    void wireframeAndOverdrawShowTheTriangles() {
        const Document fern = alone("male-fern");
        const auto pictureOf = [&](std::size_t level, View view) { return studio_.render(setUp(fern, level, view)); };
        const auto linesIn = [&](std::size_t level) {
            return std::ranges::count_if(pictureOf(level, View::Wireframe).pixels,
                                         [](const vec4& pixel) { return pixel.x > 0.85f; });
        };
        QVERIFY(linesIn(3) > 100 && linesIn(0) > 2 * linesIn(3));
        // One layer is blue, and eight are yellow.
        const Picture<vec4> layers = pictureOf(0, View::Overdraw);
        QVERIFY(
            std::ranges::any_of(layers.pixels, [](const vec4& pixel) { return pixel.z > 0.35f && pixel.y < 0.05f; }));
        QVERIFY(std::ranges::any_of(layers.pixels, [](const vec4& pixel) { return pixel.x > 0.7f; }));
    }

private:
    /// In the studio, from thirty times its size away.
    static Document alone(const std::string& id) {
        Document document = species(id);
        document = document.plant.exportsSupport ? document : withoutSupports(document);
        must(setStage(document, "studio"));
        document.stage.ground.size = 64;
        document.stage.fieldOfView = 2.0f;
        document.camera = {.elevation = 0.0f};
        return document;
    }

    Setup setUp(const Document& document, std::optional<std::size_t> level, View view = View::Shaded) {
        Pipeline& pipeline = studio_.pipeline();
        return {*must(pipeline.scene(document, {512, false, level})),
                {.stage = document.stage,
                 .camera = document.camera,
                 .subject = visibleBounds(*must(pipeline.mesh(document))),
                 .size = ivec2(side),
                 .view = view,
                 .quality = RenderQuality::Low,
                 .isTransparent = true}};
    }

    Seen see(Setup setup, float azimuth, int samples = 3) {
        setup.shot.camera.azimuth = std::remainder(azimuth, 360.0f);
        // Drawn large and averaged, so that what is thinner than a pixel counts for its area.
        constexpr int fine = 4;
        setup.shot.size = ivec2(fine * side);
        const Picture<vec4> picture = studio_.render(setup, samples);
        Seen seen{std::vector(std::size_t{side} * side, 0.0f)};
        vec2 areas(0.0f);
        for (int y = 0; y < picture.size.y; ++y) {
            for (int x = 0; x < picture.size.x; ++x) {
                const vec4 pixel = picture.at(x, y) / float{fine * fine};
                seen.cover[y / fine * side + x / fine] += pixel.w;
                areas[2 * x / picture.size.x] += pixel.w;
                seen.halves[2 * x / picture.size.x] += shared::luminance(vec3(pixel));
            }
        }
        seen.area = areas.x + areas.y;
        seen.brightness = (seen.halves.x + seen.halves.y) / seen.area;
        seen.halves /= areas;
        return seen;
    }

    Studio studio_;
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::LevelLookTest)
#include "level_look_test.moc"
