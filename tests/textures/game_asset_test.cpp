#include "app/pipeline/document_json.h"
#include "tests/support/support.h"
#include "textures/filters/opencv.h"

namespace understory::testing {
namespace {

using Asset = std::shared_ptr<const GameAsset>;

Asset assetOf(const std::string& id, const std::vector<std::string>& settings = {}) {
    Document document = species(id, {"game.atlasSize=64"});
    for (const std::string& setting : settings) {
        must(applySetting(document, setting));
    }
    return must(Pipeline().gameAsset(document));
}

void checkSound(const GameAsset& asset, std::size_t budget) {
    std::size_t before = budget + 1;
    for (const auto& level : asset.levels) {
        VERIFY_WITHIN(level->triangleCount(), std::size_t{1}, before - 1);
        before = level->triangleCount();
        for (const Vertex& vertex : level->vertices) {
            QVERIFY(
                std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z + vertex.uv.x + vertex.uv.y));
            QVERIFY(std::abs(glm::length(vertex.normal) - 1.0f) < 1e-3f &&
                    std::abs(glm::length(vertex.tangent) - 1.0f) < 1e-3f);
        }
        QVERIFY(std::ranges::max(level->indices) < level->vertices.size());
    }
}

const AssetMaterial& materialOf(const GameAsset& asset, Shading shading) {
    return *std::ranges::find(asset.materials, shading, &AssetMaterial::shading);
}

} // namespace

class GameAssetTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void levelsHalveWithinTheBudgetAndShareTheirPlace_data() { addSpeciesRows(); }
    void levelsHalveWithinTheBudgetAndShareTheirPlace() {
        QFETCH(const std::string, id);
        const Asset asset = assetOf(id);
        const Box& finest = asset->levels.front()->bounds;
        const std::size_t budget = finest.high.y > 2.4f ? 25'000 : 5'000;
        checkSound(*asset, budget);
        QCOMPARE(asset->levels.size(), 4U);
        QVERIFY(asset->isBillboard(3) && asset->levels[3]->triangleCount() <= 36);
        for (std::size_t level = 1; level < 3; ++level) {
            const Mesh& mesh = *asset->levels[level];
            VERIFY_WITHIN(static_cast<float>(mesh.triangleCount()) /
                              static_cast<float>(asset->levels[level - 1]->triangleCount()),
                          0.35f, 0.7f);
            VERIFY_WITHIN(glm::distance(mesh.bounds.centre(), finest.centre()), 0.0f, 0.1f * finest.radius());
            // The clear corners of larger cards reach further.
            VERIFY_WITHIN(mesh.bounds.high.y / finest.high.y, 0.9f, 1.25f);
        }
        QVERIFY(std::ranges::count(asset->materials, Edge::Clamp,
                                   [](const AssetMaterial& material) { return material.maps.edge; }) <= 3);
    }

    void anyBudgetIsKeptOnAnySeed() {
        const std::vector<std::string> ids = speciesIds();
        for (int trial = 0; trial < 24; ++trial) {
            const Dice dice = Dice(9).at(trial);
            const std::string& id = ids[dice.seed("species") % ids.size()];
            const int budget = trial == 0 ? 8 : roundToInt(8.0f * std::pow(6000.0f, dice.unit("budget")));
            checkSound(
                *assetOf(id, {"game.triangles=" + std::to_string(budget), "seed=" + std::to_string(trial),
                              "game.billboards=false", "age=" + std::to_string(0.05f + 0.5f * dice.unit("age"))}),
                budget);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("%1, trial %2").arg(id.c_str()).arg(trial)));
        }
    }

    void everySettingWorksAtBothEndsOfItsRange() {
        for (const char* setting :
             {"triangles=500000", "triangles=8", "levels=1", "levels=6", "atlasSize=16", "rounding=0", "rounding=1"}) {
            checkSound(*assetOf("dandelion", {std::string("game.") + setting}), 500'000);
            QVERIFY2(!QTest::currentTestFailed(), setting);
        }
        VERIFY_CONTAINS(errorOf(Pipeline().gameAsset(species("dandelion", {"game.triangles=7"}))), "fewer than 8");
    }

    void everyLimbEndsInAPointOrGoesOn() {
        const Asset oak = assetOf("english-oak");
        for (const auto& level : std::span(oak->levels).first(3)) {
            const auto ringOf = [&](const MeshPart& part, int row) {
                Box ring;
                for (const Vertex& vertex : level->verticesOf(part).subspan(
                         static_cast<std::size_t>(row) * part.grid.columns, part.grid.columns)) {
                    ring.add(vertex.position);
                }
                return ring;
            };
            int limbs = 0;
            for (const MeshPart& part : level->parts) {
                const Box tip = ringOf(part, part.grid.rows - 1);
                const auto goesOn = [&](const MeshPart& next) {
                    return next.grid.wraps && &next != &part &&
                           glm::distance(ringOf(next, 0).centre(), tip.centre()) < 2.0f * tip.radius();
                };
                limbs += part.grid.wraps ? 1 : 0;
                QVERIFY(!part.grid.wraps || tip.radius() < 1e-5f || std::ranges::any_of(level->parts, goesOn));
            }
            VERIFY_WITHIN(limbs, 20, 5000);
        }
    }

    void barkRunsAlongEachLimbUnstretched() {
        const Asset oak = assetOf("english-oak");
        const Mesh& mesh = *oak->levels.front();
        float total = 0.0f;
        float good = 0.0f;
        for (const MeshPart& part : mesh.parts) {
            const auto vertices = mesh.verticesOf(part);
            const int columns = part.grid.columns;
            for (int corner = 0;
                 part.grid.wraps && corner + columns + 1 < std::ssize(vertices) - (part.grid.endsAtPoint ? columns : 0);
                 ++corner) {
                const Vertex& here = vertices[corner];
                const Vertex& round = vertices[corner + 1];
                const Vertex& along = vertices[corner + columns];
                if ((corner + 1) % columns != 0) {
                    QVERIFY(along.uv.x == here.uv.x && along.uv.y > here.uv.y);
                    const vec2 metres(0.5f * (glm::distance(round.position, here.position) +
                                              glm::distance(vertices[corner + columns + 1].position, along.position)),
                                      glm::distance(along.position, here.position));
                    const float stretch = metres.x / (round.uv.x - here.uv.x) / (metres.y / (along.uv.y - here.uv.y));
                    total += metres.x * metres.y;
                    good += std::max(stretch, 1.0f / stretch) < 1.5f ? metres.x * metres.y : 0.0f;
                }
            }
        }
        // The rest is the flare of collars, and the last taper of twigs.
        qInfo() << good / total;
        VERIFY_WITHIN(good / total, 0.9f, 1.0f);
    }

    void frontFacesAreTheUpperSides() {
        for (const char* id : {"hosta", "male-fern", "japanese-maple"}) {
            const Asset asset = assetOf(id, {"game.atlasSize=256"});
            const Mesh& mesh = *asset->levels.front();
            vec3 sum(0.0f);
            float area = 0.0f;
            for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
                sum += faceOf(mesh.cornersOf(triangle));
                area += glm::length(faceOf(mesh.cornersOf(triangle)));
            }
            VERIFY_WITHIN(sum.y / area, 0.25f, 1.0f);
            // The underside is the paler.
            const TextureSet& maps = materialOf(*asset, Shading::Foliage).maps;
            const cv::Mat1b opaque = floatPlaneOf(*maps.opacity, 0) > 0.5;
            QVERIFY2(cv::mean(planeOf(*maps[Map::Underside], 1), opaque)[0] >
                         cv::mean(planeOf(*maps[Map::Albedo], 1), opaque)[0],
                     id);
        }
    }

    void gillsAndWartsAreBakedIntoTheCap() {
        const auto busynessOf = [](const std::string& chance, Map map) {
            const Asset asset =
                assetOf("fly-agaric", {"game.atlasSize=512", "game.billboards=false", "organs.gills.chance=" + chance,
                                       "organs.warts.chance=" + chance});
            const cv::Mat1f plane = floatPlaneOf(*materialOf(*asset, Shading::Flesh).maps[map], 0);
            return cv::norm(plane.colRange(1, plane.cols), plane.colRange(0, plane.cols - 1), cv::NORM_L1);
        };
        for (const Map map : {Map::Normal, Map::Ao}) {
            VERIFY_WITHIN(busynessOf("1", map) / busynessOf("0", map), 1.3, 100.0);
        }
    }

    void cardsAreCutCloseAndTheirEmptyTexelsAreFilled() {
        const Asset oak = assetOf("english-oak", {"game.atlasSize=1024", "game.billboards=false"});
        const Mesh& mesh = *oak->levels.front();
        float cut = 0.0f;
        float whole = 0.0f;
        for (const MeshPart& part : mesh.parts) {
            const auto corners = mesh.verticesOf(part);
            Box box;
            for (std::size_t corner = 0; part.grid.rows == 1 && corner < corners.size(); ++corner) {
                box.add(vec3(corners[corner].uv, 0.0f));
                cut += 0.5f * cross(corners[corner].uv - corners[0].uv,
                                    corners[(corner + 1) % corners.size()].uv - corners[0].uv);
            }
            whole += box.size().x * box.size().y;
        }
        VERIFY_WITHIN(cut / whole, 0.3f, 0.8f);

        const TextureSet& maps = materialOf(*oak, Shading::Foliage).maps;
        const cv::Mat1f alpha = floatPlaneOf(*maps.opacity, 0);
        for (const Map map : {Map::Albedo, Map::Transmission, Map::Underside}) {
            const cv::Mat1f plane = floatPlaneOf(*maps[map], 1);
            VERIFY_NEAR(cv::mean(plane, alpha < 0.5)[0] / cv::mean(plane, alpha >= 0.5)[0], 1.0, 0.15);
        }
    }

    void aFaintGlowStaysFaintBesideAStrongOne() {
        const auto lightOf = [](const std::string& leafGlow) {
            const Asset tulip = assetOf(
                "tulip", {"materials.tepal.glow=8", "materials.leaf.glow=" + leafGlow, "game.billboards=false"});
            const AssetMaterial& atlas = materialOf(*tulip, Shading::Foliage);
            return atlas.settings.glow * cv::mean(planeOf(*atlas.maps[Map::Emissive], 1))[0];
        };
        const double petals = lightOf("0");
        VERIFY_NEAR((lightOf("2") - petals) / (lightOf("8") - petals), 0.25, 0.02);
    }

    void theCollisionShapeIsConvexAndHoldsATrunk() {
        const Asset oak = assetOf("english-oak", {"game.billboards=false"});
        const Mesh& shape = oak->collision;
        for (std::size_t triangle = 0; triangle < shape.triangleCount(); ++triangle) {
            const glm::mat3 corners = shape.cornersOf(triangle);
            for (const Vertex& vertex : shape.vertices) {
                QVERIFY(glm::dot(glm::normalize(faceOf(corners)), vertex.position - corners[0]) < 1e-4f);
            }
        }
        VERIFY_WITHIN(shape.bounds.size().x, 1.0f, 4.0f);
        QVERIFY(shape.bounds.low.y <= 0.0f && shape.bounds.high.y > 2.0f);
    }
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::GameAssetTest)
#include "game_asset_test.moc"
