#include "generator/grow/competition.h"
#include "generator/grow/grow.h"
#include "renderer/stage/sky_occlusion.h"
#include "tests/support/support.h"

#include <opencv2/imgproc.hpp>

namespace understory::testing {
namespace {

/// In metres, as floras give them.
struct Sizes {
    const char* id;
    Range height;
    Range trunkWidth;
    const char* foliage;
};

constexpr std::array<Sizes, 8> trees{{
    {"coconut-palm", {15, 30}, {0.3f, 0.5f}, "leaflets"},
    {"english-oak", {20, 40}, {1, 2}, "leaves"},
    {"flowering-cherry", {5, 12}, {0.2f, 0.8f}, "leaves"},
    {"japanese-maple", {6, 10}, {0.15f, 0.45f}, "leaves"},
    {"norway-spruce", {18, 30}, {0.3f, 1.5f}, "sprays"},
    {"scots-pine", {15, 25}, {0.3f, 1}, "sprays"},
    {"silver-birch", {15, 25}, {0.15f, 0.4f}, "leaves"},
    {"weeping-willow", {12, 25}, {0.5f, 1.5f}, "leaves"},
}};

void addRows(std::initializer_list<const char*> ids) {
    QTest::addColumn<std::string>("id");
    for (const char* id : ids) {
        QTest::newRow(id) << std::string(id);
    }
}

void addTreeRows() {
    QTest::addColumn<std::string>("id");
    for (const Sizes& sizes : trees) {
        QTest::newRow(sizes.id) << std::string(sizes.id);
    }
}

const Sizes& sizesOf(const std::string& id) { return *std::ranges::find(trees, id, &Sizes::id); }

struct Tree {
    Document document;
    Skeleton skeleton;

    explicit Tree(const std::string& id, const std::vector<std::string>& settings = {})
        : document(species(id, settings)), skeleton(must(grow(document.plant))) {}

    [[nodiscard]] const Growth& operator[](std::string_view organ) const {
        const std::vector<Organ>& organs = document.plant.organs;
        return skeleton.at(std::ranges::find(organs, organ, &Organ::id) - organs.begin());
    }

    [[nodiscard]] Box bounds() const {
        Box box;
        for (const Growth& growth : skeleton) {
            for (const Node& node : growth.nodes) {
                box.add(node.position);
            }
        }
        return box;
    }

    /// At breast height. Several stems count as one of the same section.
    [[nodiscard]] float trunkWidth() const {
        const Growth& wood = skeleton.front();
        float squares = 0.0f;
        for (const Part& part : wood.parts) {
            const auto spine = wood.spineOf(part).first(part.nodeCount - int{part.isContinued});
            for (std::size_t index = 1; index < spine.size(); ++index) {
                const bool crosses = spine[index - 1].position.y < 1.3f && spine[index].position.y >= 1.3f;
                squares += crosses ? spine[index].radius * spine[index].radius : 0.0f;
            }
        }
        return 2.0f * std::sqrt(squares);
    }

    [[nodiscard]] std::size_t deadParts() const {
        std::size_t count = 0;
        for (const Growth& growth : skeleton) {
            count += std::ranges::count_if(growth.parts, [](const Part& part) { return part.who.isDead; });
        }
        return count;
    }
};

/// `visit` is given each triangle's corners, and its normal times its area.
void forEachTriangle(const Mesh& mesh, const Submesh& submesh, const auto& visit) {
    const auto indices = mesh.indicesOf(submesh);
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vertex& a = mesh.vertices[indices[first]];
        const Vertex& b = mesh.vertices[indices[first + 1]];
        const Vertex& c = mesh.vertices[indices[first + 2]];
        visit(a, b, c, 0.5f * glm::cross(b.position - a.position, c.position - a.position));
    }
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void sizesAreTrueOnTwentySeeds_data() { addTreeRows(); }
    void sizesAreTrueOnTwentySeeds() {
        QFETCH(const std::string, id);
        const Sizes& sizes = sizesOf(id);
        for (int seed = 1; seed <= 20; ++seed) {
            const Tree tree(id, {"seed=" + std::to_string(seed)});
            VERIFY_WITHIN(tree.bounds().high.y, sizes.height.low, sizes.height.high);
            VERIFY_WITHIN(tree.trunkWidth(), sizes.trunkWidth.low, sizes.trunkWidth.high);
        }
    }

    // Eloy 2011 finds exponents from 1.8 to 2.3.
    void limbsFollowThePipeModel_data() {
        addRows({"english-oak", "flowering-cherry", "japanese-maple", "silver-birch", "weeping-willow"});
    }
    void limbsFollowThePipeModel() {
        QFETCH(const std::string, id);
        const Tree tree(id);
        const Growth& twigs = tree["twigs"];
        const float exponent = std::log(static_cast<float>(twigs.parts.size())) /
                               std::log(0.5f * tree.trunkWidth() / twigs.nodes.front().radius);
        VERIFY_WITHIN(exponent, 1.8f, 2.3f);
        const Growth& limbs = tree["limbs"];
        for (const Part& limb : std::span(limbs.parts).subspan(1)) {
            QVERIFY(limbs.spineOf(limb).front().radius <=
                    1.001f * limbs.spineOf(limbs.parts[limb.host]).front().radius);
        }
    }

    // Coombes 2019.
    void aFreeCrownIsTwentyFiveTrunksWide_data() { addRows({"english-oak", "japanese-maple", "silver-birch"}); }
    void aFreeCrownIsTwentyFiveTrunksWide() {
        QFETCH(const std::string, id);
        float ratio = 0.0f;
        for (int seed = 1; seed <= 6; ++seed) {
            const Tree tree(id, {"seed=" + std::to_string(seed)});
            const vec3 size = tree.bounds().size();
            ratio += 0.5f * (size.x + size.z) / tree.trunkWidth() / 6.0f;
        }
        VERIFY_WITHIN(ratio, 24.0f, 27.0f);
    }

    // The ranges hold nine in ten of the trees in the BAAD database.
    void aForestTreeIsSlenderAndBareBelow() {
        for (const auto& [id, slenderness] :
             {std::pair{"norway-spruce", Range{63, 132}}, {"scots-pine", {70, 157}}, {"silver-birch", {87, 203}}}) {
            const Tree forest(id, {"forestGrown=1"});
            const Tree open(id);
            VERIFY_WITHIN(forest.bounds().high.y / forest.trunkWidth(), slenderness.low, slenderness.high);
            VERIFY_WITHIN(forest.bounds().size().x / open.bounds().size().x, 0.3f, 0.75f);
            const Buffer<Node>& foliage = forest[sizesOf(id).foliage].nodes;
            const auto low = std::ranges::count_if(
                foliage, [top = forest.bounds().high.y](const Node& node) { return node.position.y < 0.35f * top; });
            QVERIFY(100 * low < std::ssize(foliage));
        }
        for (const char* id : {"norway-spruce", "scots-pine", "english-oak"}) {
            const Tree open(id);
            VERIFY_WITHIN(open.bounds().high.y / open.trunkWidth(), 15.0f, 40.0f);
        }
    }

    // The leaf area index is from Asner 2003, and the tilt from Pisek 2013.
    void leavesCoverTheGroundSeveralTimesAndFaceTheSky_data() {
        addRows({"english-oak", "flowering-cherry", "japanese-maple", "norway-spruce", "scots-pine", "silver-birch",
                 "weeping-willow"});
    }
    void leavesCoverTheGroundSeveralTimesAndFaceTheSky() {
        QFETCH(const std::string, id);
        const Document document = species(id, {"season=0.4"});
        Pipeline pipeline;
        const auto mesh = must(pipeline.mesh(document));
        const Submesh& leaves = submeshOf(*mesh, document, sizesOf(id).foliage);
        double area = 0.0;
        double tilt = 0.0;
        std::vector<cv::Point2f> plan;
        const auto add = [&](const Vertex& a, const Vertex&, const Vertex&, const vec3& face) {
            area += glm::length(face);
            tilt += glm::length(face) * glm::degrees(std::atan2(std::hypot(face.x, face.z), std::abs(face.y)));
            plan.emplace_back(a.position.x, a.position.z);
        };
        for (const Submesh& submesh : mesh->submeshes) {
            if (submesh.material == leaves.material) {
                forEachTriangle(*mesh, submesh, add);
            }
        }
        std::vector<cv::Point2f> hull;
        cv::convexHull(plan, hull);
        const float opaque =
            opaqueShare(*mesh, leaves.material, must(pipeline.textures(document, leaves.material, {256})));
        VERIFY_WITHIN(area * opaque / cv::contourArea(hull), 2.0, 7.0);
        // A willow's leaves hang, and needles stand all round their shoots.
        if (sizesOf(id).foliage == std::string_view("leaves") && id != "weeping-willow") {
            VERIFY_WITHIN(tilt / area, 27.0, 45.0);
        }
    }

    // Moore and Maguire 2004.
    void aConifersSwayIsLinearInWidthOverHeightSquared() {
        std::vector<vec2> points;
        for (const char* setting : {"age=0.4", "age=0.7", "forestGrown=1", "age=1"}) {
            const Tree tree("norway-spruce", {setting, "organs.limbs.chance=0"});
            const float frequency = must(Pipeline().mesh(tree.document))->bones.front().frequency;
            points.emplace_back(100.0f * tree.trunkWidth() / shared::square(tree.bounds().high.y), frequency);
        }
        for (const vec2& point : points) {
            VERIFY_NEAR(point.y / (0.0948f + 3.4317f * point.x), 1.0f, 0.06f);
        }
    }

    void theArtistSetsHeightWidthAndDensity() {
        for (int trial = 0; trial < 8; ++trial) {
            const Dice dice = Dice(7).at(trial);
            const vec3 wanted(glm::mix(4.0f, 30.0f, dice.unit("height")), glm::mix(0.5f, 1.3f, dice.unit("width")),
                              glm::mix(800.0f, 6000.0f, dice.unit("shoots")));
            const Crown crown{
                .height{wanted.x}, .width{wanted.x * wanted.y}, .irregularity = 0.0f, .shoots = roundToInt(wanted.z)};
            Box box;
            float tips = 0.0f;
            for (const Internode& node : compete(crown, {.rotation = noRotation, .who{dice, 0.0f, 0.7f, 1.0f}}, {})) {
                box.add(node.position);
                tips += node.isTip ? 1.0f : 0.0f;
            }
            VERIFY_NEAR(box.size().y / wanted.x, 1.0f, 0.04f);
            VERIFY_NEAR(box.size().x / (wanted.x * wanted.y), 1.0f, 0.12f);
            VERIFY_NEAR(tips / wanted.z, 1.0f, 0.15f);
        }
    }

    void anOlderTreeIsTheSameIndividual() {
        const Crown crown;
        const auto woodAt = [&](float age, int seed) {
            return compete(crown, {.rotation = noRotation, .who{Dice(seed), 0.0f, age, 1.0f}}, {});
        };
        std::map<std::uint32_t, vec3> young;
        for (const Internode& node : woodAt(0.35f, 1)) {
            young[node.dice.seed("name")] = node.position;
        }
        int kept = 0;
        for (const Internode& node : woodAt(0.7f, 1)) {
            if (node.born <= crown.years / 2) {
                QVERIFY(young.contains(node.dice.seed("name")));
                VERIFY_WITHIN(glm::distance(young[node.dice.seed("name")], node.position), 0.0f, 1.0f);
                ++kept;
            }
        }
        // The rest have been shed.
        VERIFY_WITHIN(kept, 100, std::ssize(young) / 2);
    }

    void aVeteranAndATallBoleKeepTheirCrowns() {
        for (int seed = 1; seed <= 12; ++seed) {
            for (const float bole : {0.3f, 0.6f, 0.85f}) {
                const Crown crown{.bole = bole, .skirt = bole, .shoots = 400, .leaders = 1 + seed % 3, .forking = 0.3f};
                const Wood wood = compete(crown, {.rotation = noRotation, .who{Dice(seed), 0.0f, 1.0f, 1.0f}}, {});
                VERIFY_WITHIN(std::ranges::count_if(wood, &Internode::isTip), 200, 800);
            }
        }
    }

    void treesGrowWithAge_data() { addTreeRows(); }
    void treesGrowWithAge() {
        QFETCH(const std::string, id);
        vec2 last(0.0f);
        for (const char* age : {"age=0.15", "age=0.4", "age=0.7"}) {
            const Tree tree(id, {age});
            const vec2 size(tree.bounds().high.y, tree.skeleton.front().nodes.front().radius);
            QVERIFY(size.x > 1.15f * last.x && size.y >= last.y);
            last = size;
        }
    }

    void seasonsChangeWhatGrowsAndNotTheWood() {
        std::vector<Tree> year;
        for (int season = 0; season < 6; ++season) {
            year.emplace_back("flowering-cherry", std::vector{"season=" + std::to_string(fractionOf(season, 6))});
            QVERIFY(year.back()["limbs"].nodes.back().position == year.front()["limbs"].nodes.back().position);
            QCOMPARE(year.back()["flowers"].parts.empty(), season != 1);
            QCOMPARE(year.back()["leaves"].parts.empty(), season < 2 || season == 5);
        }
        const auto redness = [](Document document) {
            const std::size_t leaf = organNamed(document, "leaves").material;
            const vec3 colour = must(Pipeline().textures(document, leaf, {64}))[Map::Albedo]->colourAt(16, 16);
            return colour.x / colour.y;
        };
        QVERIFY(redness(year[2].document) < 0.9f && redness(year[4].document) > 1.2f);
    }

    void illHealthKillsLimbs_data() { addRows({"english-oak", "norway-spruce"}); }
    void illHealthKillsLimbs() {
        QFETCH(const std::string, id);
        const Tree sound(id, {"health=1"});
        const Tree ill(id, {"health=0.2"});
        QVERIFY(ill.deadParts() > 100 + 3 * sound.deadParts());
        const Growth& foliage = ill[sizesOf(id).foliage];
        VERIFY_WITHIN(static_cast<double>(foliage.parts.size()) /
                          static_cast<double>(sound[sizesOf(id).foliage].parts.size()),
                      0.05, 0.8);
        QVERIFY(std::ranges::none_of(foliage.parts, [](const Part& part) { return part.who.isDead; }));
    }

    void aTreeLeansIsSweptAndGrowsRoundAnObstacle_data() { addRows({"silver-birch", "norway-spruce"}); }
    void aTreeLeansIsSweptAndGrowsRoundAnObstacle() {
        QFETCH(const std::string, id);
        const auto shiftOf = [&](const std::vector<std::string>& settings) {
            const Tree tree(id, settings);
            const Buffer<Node>& nodes = tree[sizesOf(id).foliage].nodes;
            glm::dvec3 sum(0.0);
            for (const Node& node : nodes) {
                sum += node.position;
            }
            return vec2(sum.x, sum.z) / static_cast<float>(nodes.size());
        };
        QVERIFY(glm::length(shiftOf({})) < 1.0f);
        QVERIFY(shiftOf({"lean=20", "heading=90"}).x > 1.5f);
        QVERIFY(shiftOf({"prevailingWind=0.8", "heading=180"}).y < -1.5f);

        const std::vector<std::string> wall{"obstacleRadius=10", "obstacleDistance=11.5", "obstacleHeight=40"};
        const Obstacle obstacle = species(id, wall).plant.site.obstacle;
        const auto inside = [&](const Tree& tree) {
            std::size_t count = 0;
            for (const Growth& growth : tree.skeleton) {
                count += std::ranges::count_if(growth.nodes,
                                               [&](const Node& node) { return obstacle.holds(node.position, -0.1f); });
            }
            return count;
        };
        QVERIFY(inside(Tree(id)) > 1000);
        QCOMPARE(inside(Tree(id, wall)), 0);
    }

    void aLeafOrBarkEditDoesNotGrowTheCrownAgain() {
        Pipeline pipeline;
        const auto growsCrown = [&](const std::vector<std::string>& settings) {
            pipeline.timings() = {};
            must(pipeline.mesh(species("silver-birch", settings)));
            return pipeline.timings().crown.has_value();
        };
        QVERIFY(growsCrown({}));
        for (const char* setting : {"organs.leaves.shape.length=0.1", "materials.leaf.recipe.ribs=4",
                                    "materials.bark.recipe.tileSize=2", "season=1"}) {
            QVERIFY2(!growsCrown({setting}), setting);
        }
        for (const char* setting : {"seed=2", "age=0.5", "health=0.5", "lean=5", "organs.limbs.shape.kink=3"}) {
            QVERIFY2(growsCrown({setting}), setting);
        }
    }

    void barkKeepsItsSizeFromTrunkToLimb() {
        Document document = species("english-oak", {"season=1"});
        const auto mesh = must(Pipeline().mesh(document));
        const float tile = std::get<BarkPaint>(materialNamed(document, "bark").recipe).tileSize;
        double all = 0.0;
        double fitting = 0.0;
        forEachTriangle(
            *mesh, mesh->submeshes.front(), [&](const Vertex& a, const Vertex& b, const Vertex& c, const vec3& face) {
                const float inTiles = 0.5f * std::abs(glm::determinant(glm::mat2(b.uv - a.uv, c.uv - a.uv)));
                const float scale = std::sqrt(glm::length(face) / inTiles) / tile;
                all += glm::length(face);
                fitting += scale > 0.6f && scale < 1.5f ? glm::length(face) : 0.0f;
            });
        VERIFY_WITHIN(fitting / all, 0.95, 1.0);
    }

    void aCollarMeetsItsHostWithItsHostsNormals() {
        const auto worstCrease = [](float collar) {
            Document document{.materials{{.id = "only"}}};
            const Tube limb{.spine{.length{1.0f}, .segments = 60}, .radius{0.1f}, .skin{.sides = 16, .collar = collar}};
            document.plant.organs = {{.id = "trunk", .shape = Tube{.spine{.length{4.0f}}, .radius{0.3f}}},
                                     {.id = "limb", .parent = 0, .placement = Tip{0.5f}, .shape = limb, .pitch{70.0f}}};
            const auto mesh = must(Pipeline().mesh(document));
            float worst = 0.0f;
            for (const Vertex& vertex : verticesOf(*mesh, document, "limb")) {
                const vec3 outward = vertex.position * vec3(1.0f, 0.0f, 1.0f);
                const bool isOnHost = std::abs(glm::length(outward) - 0.3f) < 0.006f;
                worst = std::max(worst, isOnHost ? glm::distance(vertex.normal, glm::normalize(outward)) : 0.0f);
            }
            return worst;
        };
        VERIFY_WITHIN(worstCrease(0.0f), 1.2f, 2.0f);
        VERIFY_WITHIN(worstCrease(0.8f), 0.001f, 0.45f);
    }

    void fullDetailModelsWhatCardsStandFor() {
        for (const auto& [id, cards, modelled] : {std::tuple{"scots-pine", "sprays", "needles"},
                                                  {"norway-spruce", "sprays", "needles"},
                                                  {"flowering-cherry", "flowers", "petals"}}) {
            const Tree usual(id);
            const Tree full(id, {"fullDetail=true"});
            QVERIFY(usual[modelled].parts.empty() && full[cards].parts.empty());
            QVERIFY(full[modelled].parts.size() > 4 * usual[cards].parts.size());
        }
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::TreeTest)
#include "tree_test.moc"
