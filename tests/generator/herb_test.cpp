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

bool isInside(const RayScene& body, const vec3& point) {
    const auto hit = body.nextFlesh(point, glm::normalize(vec3(0.8f, 0.13f, 0.5f)), 0.0f, 100.0f);
    return hit && !hit->isEntry;
}

bool climbs(const Plant& plant, std::size_t organ) {
    const std::optional<std::size_t> parent = plant.organs[organ].parent;
    return clings(plant.organs[organ].shape) || (parent && climbs(plant, *parent));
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
        QTest::newRow("a wall and a post") << std::vector{wall, Box{{0.2f, -0.1f, 0.2f}, {0.5f, 2.2f, 0.5f}}};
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
                QVERIFY2(!climbs(ivy.plant, submesh.organ) || std::ranges::none_of(mesh->verticesOf(submesh), isWithin),
                         ivy.plant.organs[submesh.organ].id.c_str());
            }
            const Growth vines = must(grow(ivy.plant, boxes.empty() ? nullptr : &support))[organIndex(ivy, "vines")];
            float top = 0.0f;
            for (const Node& node : vines.nodes) {
                QVERIFY(body.isBlocked(node.position, node.rotation * -axisZ, 0.04f) ||
                        body.nearest(node.position).height < 0.04f);
                top = std::max(top, node.position.y);
            }
            VERIFY_WITHIN(top, 1.2f, support.bounds.high.y + 0.04f);
        }
    }

    void bloomTakesEveryFlowerFromBudToSeed() {
        for (const char* id : {"corn-poppy", "dandelion", "dog-rose", "oxeye-daisy", "sunflower", "tulip"}) {
            Document document = species(id);
            const std::vector<Organ>& organs = document.plant.organs;
            const auto flower = std::ranges::find_if(organs, &Organ::isFlower) - organs.begin();
            float last = -1.0f;
            for (const float bloom : {0.0f, 0.35f, 0.65f, 1.0f}) {
                document.plant.bloom = bloom;
                const Growth flowers = must(grow(document.plant)).at(flower);
                float age = 0.0f;
                for (const Part& part : flowers.parts) {
                    age += part.who.age / static_cast<float>(flowers.parts.size());
                    QVERIFY((bloom > 0.0f && bloom < 1.0f) || part.who.age == bloom);
                }
                QVERIFY2(age > std::exchange(last, age), id);
            }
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
