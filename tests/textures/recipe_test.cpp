#include "shaders/shared/pigment.glsl"
#include "tests/support/support.h"
#include "textures/filters/opencv.h"

namespace understory::testing {
namespace {

Material preset(const std::string& id, int size) { return resized(must(loadMaterialPreset(id)), size); }

/// ΔE76 between two linear sRGB colours.
float colourDifference(const vec3& first, const vec3& second) {
    const auto lab = [](const vec3& rgb) {
        const vec3 xyz =
            rgb * glm::mat3({0.4124f, 0.3576f, 0.1805f}, {0.2126f, 0.7152f, 0.0722f}, {0.0193f, 0.1192f, 0.9505f}) /
            vec3(0.9505f, 1.0f, 1.089f);
        const vec3 f = glm::mix(7.787f * xyz + 16.0f / 116.0f, glm::pow(xyz, vec3(1.0f / 3.0f)),
                                glm::greaterThan(xyz, vec3(0.008856f)));
        return vec3(116.0f * f.y - 16.0f, 500.0f * (f.x - f.y), 200.0f * (f.y - f.z));
    };
    return glm::distance(lab(first), lab(second));
}

/// The maps of one even leaf, on the blade between its veins.
std::pair<vec3, vec3> bladeColours(LeafPaint paint, const vec4& pigments) {
    paint.chlorophyll = pigments.x;
    paint.carotenoid = pigments.y;
    paint.anthocyanin = pigments.z;
    paint.browning = pigments.w;
    paint.seasonSpread = paint.mottle = paint.bloom = paint.veinContrast = paint.spots = paint.dryEdge = 0.0f;
    const TextureSet set = bakeOnCpu({.recipe = LeafRecipe{{.variants = 1}, paint}, .size = 128});
    return {set[Map::Albedo]->colourAt(72, 64), set[Map::Subdermal]->colourAt(72, 64)};
}

cv::Mat1b silhouette(const TextureSet& set) { return planeOf(*set.opacity, 0) > 32767; }

/// Of all the separate shapes in a mask, in pixels.
double hullArea(const cv::Mat1b& mask) {
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    double area = 0.0;
    for (const std::vector<cv::Point>& contour : contours) {
        std::vector<cv::Point> hull;
        cv::convexHull(contour, hull);
        area += cv::contourArea(hull) + 0.5 * cv::arcLength(hull, true);
    }
    return area;
}

struct Proportions {
    double lengthOverWidth;
    double solidity;
};

Proportions proportionsOf(Material material) {
    LeafRecipe& leaf = std::get<LeafRecipe>(material.recipe);
    leaf.form.variants = 1;
    leaf.form.stalk = leaf.paint.bites = 0.0f;
    const cv::Mat1b mask = silhouette(bakeOnCpu(resized(material, 256)));
    return {1.0 / cv::boundingRect(mask).size().aspectRatio(), cv::countNonZero(mask) / hullArea(mask)};
}

void addPresetRows(const QString& pattern) {
    QTest::addColumn<std::string>("id");
    for (const std::string& id : materialPresetIds()) {
        if (QString::fromStdString(id).contains(QRegularExpression(pattern))) {
            QTest::newRow(id.c_str()) << id;
        }
    }
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // Five leaves computed with PROSPECT-D under D65.
    void pigmentsGiveTheColoursOfRealLeaves() {
        struct Reference {
            float layers;
            vec4 pigments;
            vec3 reflected;
            vec3 transmitted;
        };
        const std::array<Reference, 5> references{{
            {1.5f, {40, 8, 0, 0}, {0.065f, 0.126f, 0.033f}, {0.057f, 0.122f, 0.0f}},
            {1.2f, {15, 4, 0, 0}, {0.137f, 0.199f, 0.033f}, {0.220f, 0.288f, 0.013f}},
            {1.5f, {1, 8, 0, 0.1f}, {0.479f, 0.265f, 0.025f}, {0.506f, 0.267f, 0.0f}},
            {1.5f, {2, 4, 25, 0}, {0.211f, 0.042f, 0.043f}, {0.230f, 0.014f, 0.008f}},
            {2.0f, {0, 2, 0, 2}, {0.194f, 0.116f, 0.068f}, {0.117f, 0.052f, 0.015f}},
        }};
        vec3 mean(0.0f);
        for (const Reference& leaf : references) {
            const shared::LeafColours model = shared::leafColours(shared::pigmentDose(leaf.pigments), leaf.layers);
            const auto [reflected, transmitted] = bladeColours({}, leaf.pigments);
            mean += vec3(colourDifference(model.transmitted, leaf.transmitted),
                         colourDifference(transmitted, leaf.transmitted),
                         colourDifference(reflected + shared::LEAF_SHEEN, leaf.reflected)) /
                    5.0f;
        }
        qInfo("mean ΔE76: transmitted %.2f by the formula and %.2f in a baked map; reflected %.2f", mean.x, mean.y,
              mean.z);
        VERIFY_WITHIN(mean.x, 0.0f, 3.3f);
        VERIFY_WITHIN(mean.y, 0.0f, 3.3f);
        VERIFY_WITHIN(mean.z, 0.0f, 8.0f);
    }

    void noLeafGivesOutMoreLightThanItGets() {
        for (int seed = 0; seed < 2000; ++seed) {
            const vec4 share =
                glm::pow(glm::abs(vec4(Dice(seed).inCube("pigments"), Dice(seed).unit("brown"))), vec4(4.0f));
            const shared::LeafColours leaf = shared::leafColours(shared::pigmentDose(share * vec4(150, 40, 100, 4)),
                                                                 1.0f + Dice(seed).unit("layers"));
            QVERIFY(glm::all(glm::lessThanEqual(leaf.reflected + leaf.transmitted, vec3(1.0001f))));
            QVERIFY(glm::all(glm::greaterThanEqual(glm::min(leaf.reflected, leaf.transmitted), vec3(0.0f))));
        }
    }

    void oneSliderRunsFromSpringToDead() {
        const auto inSeason = [](float season, float red = 0.0f) {
            return bladeColours({.autumnRed = red, .season = season}, {40, 8, 0, 0}).second;
        };
        const vec3 spring = inSeason(0.0f);
        const vec3 summer = inSeason(0.35f);
        const vec3 autumn = inSeason(0.7f);
        const vec3 dead = inSeason(1.0f);
        QVERIFY(spring.y > 2.0f * summer.y && spring.y > spring.x);
        QVERIFY(summer.y > 1.8f * summer.x);
        QVERIFY(autumn.x > 0.35f && autumn.x > 1.4f * autumn.y);
        QVERIFY(inSeason(0.7f, 25.0f).y < 0.15f * autumn.y);
        QVERIFY(dead.x < 0.15f && dead.x > 1.8f * dead.y);
    }

    // The ranges are those of the UCI Leaf data set.
    void leavesHaveTheProportionsOfTheirKind() {
        Document oak = species("english-oak");
        Document japanese = species("japanese-maple");
        Proportions lobed{0.0, 0.0};
        Proportions palmate{0.0, 0.0};
        constexpr int count = 6;
        for (int seed = 1; seed <= count; ++seed) {
            Material maple = resized(materialNamed(japanese, "leaf"), 256);
            maple.seed = materialNamed(oak, "leaf").seed = seed;
            for (const auto& [mean, material] : {std::pair{&lobed, materialNamed(oak, "leaf")}, {&palmate, maple}}) {
                const Proportions own = proportionsOf(material);
                *mean = {mean->lengthOverWidth + own.lengthOverWidth / count, mean->solidity + own.solidity / count};
            }
        }
        VERIFY_WITHIN(lobed.lengthOverWidth, 1.6, 2.42);
        VERIFY_WITHIN(lobed.solidity, 0.81, 0.86);
        VERIFY_WITHIN(palmate.lengthOverWidth, 1.01, 1.13);
        VERIFY_WITHIN(palmate.solidity, 0.49, 0.58);
    }

    void theMeshHoldsTheWholeLeafAndLittleElse_data() { addPresetRows("leaf|petal"); }
    void theMeshHoldsTheWholeLeafAndLittleElse() {
        QFETCH(const std::string, id);
        const Material material = preset(id, 512);
        const cv::Mat1b leaves = silhouette(bakeOnCpu(material));
        for (const int segments : {1, 3, 16, 40}) {
            Document document{.materials{material}};
            document.plant.organs = {
                {.id = "leaves", .placement = Clump{{200.0f}}, .shape = Blade{.spine{.segments = segments}}}};
            const cv::Mat1b cards = uvCoverage(*must(Pipeline().mesh(document)), 0, 512) > 0;
            QCOMPARE(cv::countNonZero(leaves & ~cards), 0);
            QVERIFY(segments < 16 ||
                    cv::countNonZero(cards) <
                        hullArea(leaves) * 1.2 + 4.0 * 512 * std::get<LeafRecipe>(material.recipe).form.variants);
        }
    }

    void mipsOfALeafShowNoHalo_data() { addPresetRows("leaf|petal"); }
    void mipsOfALeafShowNoHalo() {
        QFETCH(const std::string, id);
        const TextureSet set = bakeOnCpu(preset(id, 512));
        const cv::Mat1f alpha = floatPlaneOf(*set.opacity, 0);
        for (const Map map : {Map::Albedo, Map::Subdermal, Map::Underside, Map::Roughness}) {
            const cv::Mat1f plane = floatPlaneOf(*set[map], set[map]->channels() / 2);
            for (const double scale : {0.5, 0.25, 0.125, 0.0625}) {
                const auto mip = [&](const cv::Mat1f& level) {
                    cv::Mat1f smaller;
                    cv::resize(level, smaller, {}, scale, scale, cv::INTER_AREA);
                    return smaller;
                };
                const cv::Mat1f weights = mip(alpha);
                const cv::Mat1b edge = (weights > 0.1) & (weights < 0.95);
                const cv::Mat1f error = cv::abs(mip(plane) - mip(plane.mul(alpha)) / weights);
                VERIFY_WITHIN(cv::mean(error, edge)[0], 0.0, 3.0 / 255.0);
            }
        }
    }

    void surfacesTileWithoutASeam_data() { addPresetRows("bark|ground"); }
    void surfacesTileWithoutASeam() {
        QFETCH(const std::string, id);
        const TextureSet set = bakeOnCpu(preset(id, 384));
        for (const Map map : {Map::Albedo, Map::Height, Map::Normal, Map::Ao, Map::Scatter}) {
            const cv::Mat1f upright = floatPlaneOf(*set[map], 0);
            for (const cv::Mat1f& plane : {upright, cv::Mat1f(upright.t())}) {
                double greatestStep = 0.0;
                for (int row = 1; row < plane.rows; ++row) {
                    greatestStep = std::max(greatestStep, cv::norm(plane.row(row), plane.row(row - 1), cv::NORM_L1));
                }
                VERIFY_WITHIN(cv::norm(plane.row(0), plane.row(plane.rows - 1), cv::NORM_L1) / greatestStep, 0.0, 1.1);
            }
        }
    }

    void everyRecipeNumberChangesAMap() {
        const std::array<Recipe, 5> recipes{
            LeafRecipe{{.veinEnds = VeinEnds::Free, .lobeDepth = 0.3f, .toothSize = 0.01f, .sori = 0.005f},
                       {.season = 0.55f}},
            LeafRecipe{{.lobeDepth = 0.3f, .toothSize = 0.01f}, {.autumnRed = 5.0f, .season = 0.55f}},
            BarkPaint{.peeling = 0.3f, .lenticels = 0.3f, .rings = 0.3f, .moss = 0.3f},
            GroundPaint{.tileSize = 0.3f, .grass = 0.1f},
            FleshPaint{.girth = 20.0f,
                       .span = 20.0f,
                       .grooves = 0.3f,
                       .zones = 0.3f,
                       .scales = 0.3f,
                       .bruises = 0.3f,
                       .thickness = 1.0f}};
        for (const Recipe& recipe : recipes) {
            Material base{.recipe = recipe, .size = 128};
            const TextureSet before = bakeOnCpu(base);
            for (std::size_t row = 0; row < paramsOf(base.recipe).size(); ++row) {
                bool changed = false;
                Material material = base;
                const Param param = paramsOf(material.recipe)[row];
                for (const bool high : {false, true}) {
                    const bool isNumber = pushToEnd(param, high);
                    const TextureSet after = bakeOnCpu(material);
                    changed = changed || !isNumber || !param.applies ||
                              std::ranges::any_of(allMaps, [&](const MapInfo& info) {
                                  return before[info.map] &&
                                         !std::ranges::equal(before[info.map]->samples(), after[info.map]->samples());
                              });
                }
                QVERIFY2(changed, std::string(param.key).c_str());
            }
        }
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::RecipeTest)
#include "recipe_test.moc"
