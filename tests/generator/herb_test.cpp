#include "app/pipeline/blend.h"
#include "generator/grow/grow.h"
#include "generator/mesh/ray_scene.h"
#include "tests/support/meshes.h"

#include <map>

namespace understory::testing {
namespace {

enum class Measure : std::uint8_t { Length, Width };

/// In millimetres.
struct OrganSize {
    const char* organ;
    Range size;
    Measure measure = Measure::Length;
};

/// As floras give them.
struct Sizes {
    const char* id;
    Range height;
    std::vector<OrganSize> organs;
};

const std::vector<Sizes>& herbs() {
    static const std::vector<Sizes> table{
        {"aloe", {0.6f, 1}, {{"leaves", {200, 500}}}},
        {"bamboo", {5, 12}, {{"culms", {20, 50}, Measure::Width}, {"leaves", {60, 120}}}},
        {"corn-poppy", {0.3f, 0.7f}, {{"petals", {25, 50}}, {"leaves", {30, 150}}}},
        {"dandelion", {0.05f, 0.5f}, {{"leaves", {60, 400}}}},
        {"dog-rose", {1, 5}, {{"leaflets", {15, 40}}, {"petals", {20, 30}}}},
        {"echeveria", {0.1f, 0.3f}, {{"leaves", {30, 60}}}},
        {"hazel", {3, 8}, {{"leaves", {60, 120}}}},
        {"hosta", {0.4f, 0.9f}, {{"leaves", {250, 500}}}},
        {"ivy", {1.5f, 30}, {{"leaves", {30, 100}}, {"petioles", {25, 110}}}},
        {"lavender", {0.4f, 0.7f}, {{"leaves", {20, 50}}, {"spikes", {40, 60}}}},
        {"male-fern", {0.5f, 1.5f}, {{"pinnae", {75, 150}}}},
        {"meadow-grass", {0.3f, 0.65f}, {{"leaves", {25, 300}}, {"panicles", {40, 110}}}},
        {"monstera", {1, 3}, {{"leaves", {250, 900}}, {"petioles", {300, 1000}}}},
        {"oxeye-daisy", {0.3f, 0.9f}, {{"rays", {10, 25}}, {"leaves", {25, 100}}}},
        {"saguaro", {6, 15}, {{"stem", {300, 750}, Measure::Width}}},
        {"sunflower", {1, 3.5f}, {{"disc", {100, 300}, Measure::Width}, {"leaves", {100, 400}}, {"rays", {50, 100}}}},
        {"tulip", {0.3f, 0.6f}, {{"tepals", {50, 80}}, {"leaves", {150, 300}}}},
        {"wheat", {0.6f, 1}, {{"leaves", {100, 600}}, {"ears", {50, 150}}}},
    };
    return table;
}

void addHerbRows() {
    QTest::addColumn<std::string>("id");
    for (const Sizes& sizes : herbs()) {
        QTest::newRow(sizes.id) << std::string(sizes.id);
    }
}

/// Floras measure grown organs, and a plant has young ones too.
float upperQuartileOf(const Growth& growth, Measure measure) {
    std::vector<float> sizes{0.0f};
    for (const Part& part : growth.parts) {
        const auto spine = growth.spineOf(part);
        sizes.push_back(measure == Measure::Length ? spine.back().distance
                                                   : 2.0f * std::ranges::max(spine, {}, &Node::radius).radius);
    }
    std::ranges::sort(sizes);
    return 1000.0f * sizes[3 * sizes.size() / 4];
}

bool isLeaf(const Organ& organ) {
    return !organ.isSupport && (std::holds_alternative<Blade>(organ.shape) || organ.id == "leaves");
}

/// For the outer florets of one head, how often each number of places lies between a floret and its two nearest.
std::map<int, int> stepsToNeighbours(const Growth& florets) {
    std::vector<vec3> places;
    for (const Part& part : florets.parts) {
        if (part.host == florets.parts.front().host) {
            places.push_back(florets.spineOf(part).front().position);
        }
    }
    std::map<int, int> steps;
    std::vector<int> others(places.size());
    std::iota(others.begin(), others.end(), 0);
    for (int index = static_cast<int>(places.size()) / 4; index < std::ssize(places); ++index) {
        std::ranges::partial_sort(others, others.begin() + 3, {},
                                  [&](int other) { return glm::distance(places[other], places[index]); });
        ++steps[std::abs(others[1] - index)];
        ++steps[std::abs(others[2] - index)];
    }
    return steps;
}

float fibonacciShareOf(const std::map<int, int>& steps) {
    vec2 counts(0.0f);
    for (const auto& [step, count] : steps) {
        counts += vec2(std::set{21, 34, 55, 89, 144}.contains(step) ? count : 0, count);
    }
    return counts.x / counts.y;
}

/// The mesh's triangles that belong to the plant's support.
Mesh supportIn(const Mesh& mesh) {
    Mesh support;
    support.append(mesh, *std::ranges::find(mesh.submeshes, 0, &Submesh::organ)).material = 0;
    return support;
}

/// Counts the surfaces on the way out, so that it holds where pieces overlap.
bool isInside(const RayScene& body, const vec3& point) {
    const vec3 way = glm::normalize(vec3(0.8f, 0.13f, 0.5f));
    int depth = 0;
    for (auto hit = body.nextFlesh(point, way, 0.0f, 100.0f); hit;
         hit = body.nextFlesh(point, way, hit->distance + 1e-5f, 100.0f)) {
        depth += hit->isEntry ? -1 : 1;
    }
    return depth > 0;
}

bool isNear(const RayScene& body, const vec3& point, float reach) {
    for (int index = 0; index < 64; ++index) {
        if (body.isBlocked(point, glm::normalize(Dice(index).inCube("way")), reach)) {
            return true;
        }
    }
    return false;
}

} // namespace

class HerbTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void sizesAreTrueOnTwentySeeds_data() { addHerbRows(); }
    void sizesAreTrueOnTwentySeeds() {
        QFETCH(const std::string, id);
        const Sizes& sizes = *std::ranges::find(herbs(), id, &Sizes::id);
        Document document = species(id);
        for (document.plant.seed = 1; document.plant.seed <= 20; ++document.plant.seed) {
            const Skeleton skeleton = must(grow(document.plant));
            Box bounds;
            for (std::size_t organ = 0; organ < skeleton.size(); ++organ) {
                for (const Node& node : skeleton[organ].nodes) {
                    bounds.add(document.plant.organs[organ].isSupport ? vec3(0.0f) : node.position);
                }
            }
            VERIFY_WITHIN(bounds.high.y, sizes.height.low, sizes.height.high);
            for (const OrganSize& organ : sizes.organs) {
                const float size = upperQuartileOf(skeleton.at(organIndex(document, organ.organ)), organ.measure);
                QVERIFY2(size >= organ.size.low && size <= organ.size.high,
                         qPrintable(QString("%1 measure %2 mm").arg(organ.organ).arg(size)));
            }
        }
    }

    void noLeafPassesThroughTheGround_data() { addHerbRows(); }
    void noLeafPassesThroughTheGround() {
        QFETCH(const std::string, id);
        for (int seed = 0; seed < 5; ++seed) {
            Document document = species(id);
            document.plant.seed = seed;
            document.plant.age = 0.2f * static_cast<float>(seed + 1);
            const auto mesh = must(Pipeline().mesh(document));
            for (const Submesh& submesh : mesh->submeshes) {
                const Organ& organ = document.plant.organs[submesh.organ];
                const float lowest = std::ranges::min(mesh->verticesOf(submesh), {}, [](const Vertex& at) {
                                         return at.position.y;
                                     }).position.y;
                QVERIFY2(!isLeaf(organ) || lowest >= 0.0f,
                         qPrintable(QString("%1 reach %2 m").arg(organ.id.c_str()).arg(lowest)));
            }
        }
    }

    void aSunflowersSpiralsAreFibonacciNumbers() {
        Document sunflower = species("sunflower");
        const auto steps = [&] {
            return stepsToNeighbours(must(grow(sunflower.plant))[organIndex(sunflower, "florets")]);
        };
        for (sunflower.plant.seed = 1; sunflower.plant.seed <= 5; ++sunflower.plant.seed) {
            std::map<int, int> found = steps();
            VERIFY_WITHIN(fibonacciShareOf(found), 0.99f, 1.0f);
            QVERIFY(found[34] > 50 && found[55] > 50);
        }
        std::get<Scatter>(organNamed(sunflower, "florets").placement).ranks = 40;
        VERIFY_WITHIN(fibonacciShareOf(steps()), 0.0f, 0.5f);
    }

    void ivyStaysOnItsSupportAndOutOfIt_data() {
        QTest::addColumn<std::vector<Box>>("boxes");
        const Box wall{{-1.0f, -0.1f, -0.15f}, {1.0f, 1.6f, 0.15f}};
        QTest::newRow("its trunk") << std::vector<Box>{};
        QTest::newRow("a wall") << std::vector{wall};
        QTest::newRow("a post in a wall") << std::vector{wall, Box{{0.2f, -0.2f, 0.05f}, {0.5f, 2.2f, 0.4f}}};
        QTest::newRow("a wall in a floor") << std::vector{wall, Box{{-5.0f, -0.11f, -5.0f}, {5.0f, -0.095f, 5.0f}}};
    }
    void ivyStaysOnItsSupportAndOutOfIt() {
        QFETCH(const std::vector<Box>, boxes);
        Workshop workshop;
        Document ivy = species("ivy");
        ivy.mesh.file = boxes.empty() ? FilePath() : workshop.boxes(boxes);
        for (ivy.plant.seed = 1; ivy.plant.seed <= 3; ++ivy.plant.seed) {
            const auto mesh = must(Pipeline().mesh(ivy));
            const Mesh support = supportIn(*mesh);
            const RayScene body = must(RayScene::build(support, std::array{Substance::Flesh}));
            for (const Submesh& submesh : mesh->submeshes) {
                const auto isWithin = [&](const Vertex& vertex) { return isInside(body, vertex.position); };
                QVERIFY2(submesh.organ == 0 || std::ranges::none_of(mesh->verticesOf(submesh), isWithin),
                         ivy.plant.organs[submesh.organ].id.c_str());
            }
            const Growth vines = must(grow(ivy.plant, boxes.empty() ? nullptr : &support))[organIndex(ivy, "vines")];
            float top = 0.0f;
            for (const Node& node : vines.nodes) {
                QVERIFY(isNear(body, node.position, 0.04f));
                top = std::max(top, node.position.y);
            }
            QVERIFY(vines.parts.size() >= 9);
            VERIFY_WITHIN(top, 1.2f, support.bounds.high.y + 0.04f);
        }
    }

    void bloomTakesFlowersFromBudToSeed() {
        struct Flower {
            const char* id;
            const char* petals;
            const char* fruit;
        };
        for (const Flower& flower : {Flower{"corn-poppy", "petals", "capsules"},
                                     {"dandelion", "florets", "pappus"},
                                     {"dog-rose", "petals", "hips"}}) {
            const auto amountsAt = [&](const char* bloom) {
                const Document document = species(flower.id, {bloom});
                const Skeleton skeleton = must(grow(document.plant));
                const auto amountOf = [&](const char* organ) {
                    const Growth& growth = skeleton.at(organIndex(document, organ));
                    return static_cast<float>(growth.parts.size()) * upperQuartileOf(growth, Measure::Length);
                };
                return vec2(amountOf(flower.petals), amountOf(flower.fruit));
            };
            const vec2 bud = amountsAt("bloom=0");
            const vec2 open = amountsAt("bloom=0.35");
            const vec2 seed = amountsAt("bloom=1");
            QVERIFY2(bud.x < 0.6f * open.x && seed.x < 0.1f * open.x, flower.id);
            QVERIFY2(bud.y < open.y && open.y < seed.y, flower.id);
        }
    }

    void aRoundedTubeIsClosedByItsDome() {
        Document document = species("male-fern");
        document.plant.organs = {
            {.id = "column",
             .shape = Tube{.spine{.length{1.0f}}, .radius{0.2f}, .skin{.sides = 96}, .ends = TubeEnds::Rounded}}};
        const auto mesh = must(Pipeline().mesh(document));
        float volume = 0.0f;
        for (std::size_t triangle = 0; triangle < mesh->triangleCount(); ++triangle) {
            volume += glm::determinant(mesh->cornersOf(triangle) +
                                       glm::mat3(1.0f, 2.0f, 3.0f, 1.0f, 2.0f, 3.0f, 1.0f, 2.0f, 3.0f)) /
                      6.0f;
        }
        VERIFY_NEAR(volume / (pi * 0.04f * (1.0f + 0.4f / 3.0f)), 1.0f, 0.01f);
    }

    void internodesFillAStemWhicheverWayTheyAreCounted() {
        for (const vec2 span : {vec2(0.0f, 1.0f), vec2(1.0f, 0.0f)}) {
            const Plant plant{.organs{{.id = "culm", .shape = Tube{.spine{.length{2.0f}}}},
                                      {.id = "internodes",
                                       .parent = 0,
                                       .placement = Spiral{.from = span.x, .to = span.y, .jitter = 0.0f},
                                       .shape = Sheath{}}}};
            const Growth internodes = must(grow(plant)).back();
            float length = 0.0f;
            for (const Part& part : internodes.parts) {
                length += internodes.spineOf(part).back().distance;
            }
            VERIFY_NEAR(length, 2.0f - 0.125f, 1e-3f);
        }
    }

    void aSurpriseOfAHerbIsAHerb() {
        for (int seed = 1; seed <= 8; ++seed) {
            const Document made = must(surprise(species("oxeye-daisy"), seed));
            VERIFY_WITHIN(must(Pipeline().mesh(made))->bounds.size().y, 0.2f, 1.5f);
        }
    }

    void aCuppedBladeKeepsItsWidth() {
        const auto widthsAt = [](float cup) {
            Document document = species("male-fern");
            document.plant.organs = {{.id = "leaf", .shape = Blade{.columns = 16, .fold{0.0f}, .cup{cup}}}};
            const auto mesh = must(Pipeline().mesh(document));
            const auto row = std::span(mesh->vertices).subspan(66, 33);
            float along = 0.0f;
            for (std::size_t index = 1; index < row.size(); ++index) {
                along += glm::distance(row[index].position, row[index - 1].position);
            }
            return vec2(along, glm::distance(row.front().position, row.back().position));
        };
        const float flat = widthsAt(0.0f).x;
        VERIFY_NEAR(widthsAt(0.5f * pi).x / flat, 1.0f, 0.01f);
        VERIFY_NEAR(widthsAt(0.5f * pi).y / flat, 2.0f / pi, 0.01f);
        VERIFY_NEAR(widthsAt(pi).y / flat, 0.0f, 0.01f);
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::HerbTest)
#include "herb_test.moc"
