
#include "tests/support/rendering.h"

namespace understory::testing {
namespace {

using shared::luminance;

const Rect middle{vec2(0.48f), vec2(0.52f)};

/// One flat, upright leaf that faces the camera, with the sun straight behind it.
Document backlitLeaf(const Material& material) {
    Document document{.materials{material},
                      .stage{.sunAzimuth = 180.0f, .sunElevation = 0.0f, .fog = 0.0f},
                      .camera{.elevation = 0.0f}};
    document.plant.organs = {{.id = "leaf", .shape = Blade{.fold{0.0f}, .tone{0.0f}}}};
    const vec3 face = must(Pipeline().mesh(document))->vertices.front().normal;
    document.plant.organs[0].roll = {-glm::degrees(std::atan2(face.x, face.z))};
    return document;
}

/// One level, round cap on a thread of a stem, seen from below with the sun overhead.
Document loneMushroom(const std::string& id) {
    Document document =
        species(id, {"stage.preset=studio", "stage.sunElevation=90", "stage.sunSize=0", "organs.cap.shape.lopsided=0",
                     "organs.cap.shape.wave=0", "organs.cap.shape.wave.variance=0", "organs.cap.shape.lumps=0",
                     "organs.cap.shape.bites.value=0", "organs.cap.shape.bites.variance=0"});
    Organ& stem = organNamed(document, "stem");
    stem = {.id = "stem", .material = stem.material, .shape = Tube{.spine{.length{0.02f}}, .radius{0.0005f}}};
    Organ& cap = organNamed(document, "cap");
    cap.pitch = cap.yaw = {};
    std::get<Lathe>(cap.shape).rim = {};
    auto& skin = std::get<FleshPaint>(document.materials[cap.material].recipe);
    skin.mottle = skin.fibres = skin.grooves = skin.dirt = skin.bruises = skin.slime = 0.0f;
    for (Organ& organ : document.plant.organs) {
        organ.chance = {organ.isSupport ? 0.0f : 1.0f};
    }
    document.stage.fieldOfView = 2.0f;
    document.camera = {.elevation = -90.0f};
    return document;
}

/// The mean of the green on a circle at a share of the cap's radius, and its mean step from one point to the next.
vec2 roundCap(const Picture<vec4>& picture, float share) {
    constexpr int count = 200;
    const auto at = [&](float radius, int index) {
        const ivec2 pixel(0.5f * vec2(picture.size) + radius * onCircle(slotCentre(index, count)));
        return picture.at(pixel.x, pixel.y);
    };
    float radius = 0.49f * static_cast<float>(picture.size.x);
    while (at(radius, 0).w < 0.5f) {
        radius -= 0.5f;
    }
    vec2 sums(0.0f);
    for (int index = 0; index < count; ++index) {
        sums +=
            vec2(at(share * radius, index).y, std::abs(at(share * radius, index + 1).y - at(share * radius, index).y));
    }
    return sums / float{count};
}

} // namespace

class LightTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aLeafPassesWhatItsTransmissionMapSays() {
        Material petal{.id = "petal", .size = 256, .translucency = Translucency::Sheet};
        petal.recipe =
            LeafRecipe{.form{.midribWidth = 0.001f, .variants = 1},
                       .paint{.mottle = 0.0f, .veinContrast = 0.0f, .pucker = 0.0f, .wrinkle = 0.0f, .spots = 0.0f}};
        Document document = backlitLeaf(petal);
        const vec3 baked = bakeOnCpu(petal)[Map::Transmission]->colourAt(140, 128);
        QVERIFY(baked.y > 0.08f);
        const Rect blade{{0.53f, 0.48f}, {0.57f, 0.52f}};
        VERIFY_NEAR(glm::distance(meanIn(studio_.render(document, View::Transmittance), blade), baked), 0.0f, 0.005f);

        document.stage.sunAzimuth = 120.0f;
        VERIFY_NEAR(meanIn(studio_.render(document, View::Transmittance), blade).y, 0.5f * baked.y, 0.005f);
        document.stage.sunAzimuth = 0.0f;
        QCOMPARE(meanIn(studio_.render(document, View::Transmittance), blade).y, 0.0f);
    }

    void aBacklitFernShowsItsVeins() {
        Document fern = species("male-fern");
        Document document = backlitLeaf(materialNamed(fern, "pinna"));
        document.camera = {.elevation = 0.0f, .zoom = 12.0f, .pan{0.0f, -0.5f, 0.0f}};
        const auto picture = studio_.render(document, View::Transmittance, {200, 200});
        std::vector<float> greens;
        for (const vec4& pixel : picture.pixels) {
            if (pixel.y > 0.02f) {
                greens.push_back(pixel.y);
            }
        }
        QVERIFY(greens.size() > 10000);
        std::ranges::sort(greens);
        // Veins hold less chlorophyll, so they are the bright part.
        VERIFY_WITHIN(greens[greens.size() * 97 / 100] / greens[greens.size() / 2], 1.3f, 5.0f);
    }

    void aCapGlowsAtItsRimAndNotAtItsCentre() {
        Document document = species("fly-agaric", {"stage.sunElevation=90", "organs.stem.pitch.variance=0",
                                                   "organs.stem.pitch=0", "organs.stem.shape.wander=0"});
        document.plant.organs.resize(3);
        document.camera = {.elevation = -89.0f, .zoom = 1.0f};
        const auto picture = studio_.render(document, View::Transmittance, {200, 200}, 4);
        const auto albedo = studio_.render(document, View::Albedo, {200, 200});
        float radius = 0.5f;
        while (meanIn(albedo, {{0.5f + radius - 0.01f, 0.49f}, {0.5f + radius, 0.51f}}).x == 0.0f) {
            radius -= 0.005f;
        }
        const auto glowAt = [&](float share) {
            return luminance(meanIn(picture, {{0.48f + share * radius, 0.46f}, {0.5f + share * radius, 0.54f}}));
        };
        VERIFY_WITHIN(glowAt(0.95f), 0.05f, 1.0f);
        VERIFY_WITHIN(glowAt(0.5f) / glowAt(0.95f), 0.0f, 0.4f);
        VERIFY_WITHIN(luminance(meanIn(picture, middle)), 0.0f, 0.002f);
    }

    // Taking the gills away shows how much of the picture they made.
    void thinCapsShowTheirGillsAndAThickOneOnlyGlowsAtItsRim() {
        for (const char* id : {"porcelain-fungus", "mycena"}) {
            Document document = loneMushroom(id);
            Setup with = studio_.setUp(document, View::Transmittance, {200, 200});
            organNamed(document, "gills").chance = {0.0f};
            Setup without = studio_.setUp(document, View::Transmittance, {200, 200});
            without.shot = with.shot;
            const auto gilled = studio_.render(with, 4);
            const auto bare = studio_.render(without, 4);
            VERIFY_WITHIN(roundCap(gilled, 0.6f).x, 0.05f, 1.0f);
            VERIFY_WITHIN(roundCap(gilled, 0.6f).y / roundCap(bare, 0.6f).y, 2.0f, 1e3f);
        }
        const auto porcini = studio_.render(loneMushroom("porcini"), View::Transmittance, {200, 200}, 4);
        VERIFY_WITHIN(roundCap(porcini, 0.6f).x, 0.0f, 0.001f);
        VERIFY_WITHIN(roundCap(porcini, 0.97f).x, 0.003f, 1.0f);
    }

    void aGlowIsTheEmissiveMapTimesItsStrength() {
        Document document = loneMushroom("porcini");
        document.stage.sunStrength = document.stage.skyStrength = 0.0f;
        QCOMPARE(meanIn(studio_.render(document), middle), vec3(0.0f));
        Material& cap = materialNamed(document, "cap");
        cap.glow = 3.0f;
        const Rect besideStem{{0.6f, 0.48f}, {0.64f, 0.52f}};
        const vec3 albedo = meanIn(studio_.render(document, View::Albedo), besideStem);
        VERIFY_NEAR(glm::distance(meanIn(studio_.render(document), besideStem), 3.0f * albedo * vec3(cap.glowColour)),
                    0.0f, 0.002f);
        const TextureSet maps = bakeOnCpu(resized(cap, 64));
        VERIFY_NEAR(glm::distance(maps[Map::Emissive]->colourAt(9, 9),
                                  maps[Map::Albedo]->colourAt(9, 9) * vec3(cap.glowColour)),
                    0.0f, 1e-4f);
    }

    void aCrownCastsShaftsInFog() {
        // Seen from the side, the sun's light passes the crown on the left, and its shadow lies in the air on the
        // right.
        Document document = species("english-oak", {"organs.leaves.placement.count=4", "organs.leaves.size=2.5",
                                                    "camera.zoom=0.4", "camera.elevation=0"});
        document.stage = {.sunAzimuth = -90.0f,
                          .sunElevation = 3.0f,
                          .skyStrength = 0.0f,
                          .haze = 0.0f,
                          .fog = 0.3f,
                          .fogHeight = 1e6f,
                          .fogAnisotropy = 0.0f};
        const auto picture = studio_.render(document, View::Shaded, {200, 200}, 2);
        const float lit = luminance(meanIn(picture, {{0.05f, 0.44f}, {0.2f, 0.48f}}));
        const float shaded = luminance(meanIn(picture, {{0.8f, 0.44f}, {0.95f, 0.48f}}));
        QVERIFY(lit > 0.0f);
        VERIFY_WITHIN(shaded / lit, 0.8f, 0.985f);
    }

    void thePlantShadesTheGround() {
        Document document =
            species("fly-agaric", {"stage.sunElevation=90", "camera.elevation=20", "camera.zoom=0.6", "stage.fog=0"});
        document = withoutSupports(document);
        must(applyStage(document, "studio"));
        document.stage.sunElevation = 90.0f;
        const auto picture = studio_.render(document, View::Shaded, {200, 200}, 4);
        const auto groundAt = [&](float x) { return luminance(meanIn(picture, {{x, 0.72f}, {x + 0.03f, 0.74f}})); };
        VERIFY_WITHIN(groundAt(0.56f) / groundAt(0.95f), 0.05f, 0.7f);
    }

    void samplesSmoothTheEdges() {
        const auto partlyCovered = [&](int samples) {
            const auto picture =
                studio_.render(species("fly-agaric", {"camera.elevation=-60"}), View::Albedo, {120, 120}, samples);
            return std::ranges::count_if(picture.pixels,
                                         [](const vec4& pixel) { return pixel.w > 0.05f && pixel.w < 0.95f; });
        };
        QCOMPARE(partlyCovered(1), 0);
        QVERIFY(partlyCovered(8) > 100);
    }

    void smallLeavesCoverAsMuchInTheFirstSampleAsInMany() {
        Setup setup = studio_.setUp(species("english-oak", {"stage.preset=studio"}), View::Albedo, {120, 120});
        setup.shot.isTransparent = true;
        const float first = meanIn(studio_.render(setup), {}).y;
        setup.shot.size *= 6;
        VERIFY_NEAR(first / meanIn(studio_.render(setup, 4), {}).y, 1.0f, 0.15f);
    }

    // Silhouettes say little of a group, whose members move about, or of what grows on a stump.
    void anotherSeedLooksDifferent_data() {
        QTest::addColumn<std::string>("id");
        for (const char* id : {"english-oak", "fly-agaric", "male-fern"}) {
            QTest::newRow(id) << std::string(id);
        }
    }
    void anotherSeedLooksDifferent() {
        QFETCH(const std::string, id);
        const auto first = studio_.render(species(id, {"camera.elevation=-30"}), View::Albedo);
        const auto second = studio_.render(species(id, {"camera.elevation=-30", "seed=2"}), View::Albedo);
        float either = 0.0f;
        float both = 0.0f;
        for (std::size_t index = 0; index < first.pixels.size(); ++index) {
            either += std::max(first.pixels[index].w, second.pixels[index].w);
            both += std::min(first.pixels[index].w, second.pixels[index].w);
        }
        VERIFY_WITHIN(both / either, 0.15f, 0.9f);
    }

private:
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::LightTest)
#include "light_test.moc"
