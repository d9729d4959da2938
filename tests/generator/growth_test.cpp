#include "generator/core/overloaded.h"
#include "generator/grow/grow.h"
#include "tests/support/support.h"

#include <oneapi/tbb/global_control.h>

#include <cstring>

namespace understory::testing {
namespace {

std::shared_ptr<const Mesh> meshOf(const Document& document) { return must(Pipeline().mesh(document)); }

bool sameBytes(const auto& first, const auto& second) {
    return std::ranges::equal(std::as_bytes(std::span(first)), std::as_bytes(std::span(second)));
}

vec3 sizeOf(std::span<const Vertex> vertices) {
    Box box;
    for (const Vertex& vertex : vertices) {
        box.add(vertex.position);
    }
    return box.size();
}

bool isSound(const Vertex& vertex) {
    return std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv)) &&
           std::abs(glm::length(vertex.normal) - 1.0f) < 1e-3f &&
           std::abs(glm::length(vertex.tangent) - 1.0f) < 1e-3f &&
           std::abs(glm::dot(vertex.normal, vertex.tangent)) < 1e-2f;
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void meshesAreSound_data() { addSpeciesRows(); }
    void meshesAreSound() {
        QFETCH(const std::string, id);
        for (const char* age : {"age=0", "age=0.35", "age=0.7", "age=1"}) {
            const auto mesh = meshOf(species(id, {age}));
            QVERIFY(std::ranges::all_of(mesh->vertices, isSound));
            QVERIFY(std::ranges::max(mesh->indices) < mesh->vertices.size());
            // Normals face the way the triangles wind, and tangents run along rising u.
            std::size_t collapsed = 0;
            std::size_t agreeing = 0;
            for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
                const Vertex& a = mesh->vertices[mesh->indices[first]];
                const Vertex& b = mesh->vertices[mesh->indices[first + 1]];
                const Vertex& c = mesh->vertices[mesh->indices[first + 2]];
                const vec3 face = glm::cross(b.position - a.position, c.position - a.position);
                const vec3 alongU =
                    (b.position - a.position) * (c.uv.y - a.uv.y) - (c.position - a.position) * (b.uv.y - a.uv.y);
                collapsed += face == vec3(0.0f) ? 1 : 0;
                agreeing += glm::dot(face, a.normal + b.normal + c.normal) > 0.0f &&
                                    glm::dot(alongU, a.tangent + b.tangent + c.tangent) > 0.0f
                                ? 1
                                : 0;
            }
            QCOMPARE(collapsed, 0);
            VERIFY_WITHIN(static_cast<double>(agreeing) / static_cast<double>(mesh->triangleCount()), 0.98, 1.0);
        }
    }

    void sizesAreTrue() {
        for (int seed = 1; seed <= 8; ++seed) {
            const std::vector<std::string> settings{"seed=" + std::to_string(seed)};
            const Document agaric = species("fly-agaric", settings);
            const auto mushroom = meshOf(agaric);
            VERIFY_WITHIN(sizeOf(verticesOf(*mushroom, agaric, "stem")).y, 0.15f, 0.2f);
            VERIFY_WITHIN(sizeOf(verticesOf(*mushroom, agaric, "cap")).x, 0.1f, 0.2f);
            VERIFY_WITHIN(meshOf(species("male-fern", settings))->bounds.size().y, 0.7f, 1.5f);
        }
    }

    void threadsDoNotChangeTheMesh_data() { addSpeciesRows(); }
    void threadsDoNotChangeTheMesh() {
        QFETCH(const std::string, id);
        const auto threaded = meshOf(species(id));
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        const auto single = meshOf(species(id));
        QVERIFY(sameBytes(threaded->vertices, single->vertices));
        QVERIFY(sameBytes(threaded->indices, single->indices));
    }

    void editingLeavesDoesNotMoveBranches() {
        const Document before = species("english-oak");
        Document after = species("english-oak", {"organs.leaves.placement.count=3", "organs.leaves.shape.length=0.2",
                                                 "organs.leaves.pitch=10", "materials.leaf.recipe.ribs=3"});
        const auto first = meshOf(before);
        const auto second = meshOf(after);
        for (const char* organ : {"limbs", "twigs", "acorns"}) {
            QVERIFY2(sameBytes(verticesOf(*first, before, organ), verticesOf(*second, after, organ)), organ);
        }
        QVERIFY(verticesOf(*first, before, "leaves").size() > 2 * verticesOf(*second, after, "leaves").size());
    }

    void shortGillsLieBetweenFullOnes() {
        const Skeleton skeleton = must(grow(species("fly-agaric").plant));
        const Growth& gills = skeleton.at(2);
        const auto lengthOf = [&](std::size_t index) { return gills.spineOf(gills.parts[index]).back().distance; };
        QVERIFY(gills.parts.size() >= 200);
        for (std::size_t full = 0; full < gills.parts.size(); full += 4) {
            VERIFY_WITHIN(lengthOf(full + 2) / lengthOf(full), 0.3f, 0.7f);
            QVERIFY(lengthOf(full + 1) < lengthOf(full + 2) && lengthOf(full + 3) < lengthOf(full + 2));
        }
    }

    void anOversizedPlantIsRefusedByOrgan() {
        const QString error = errorOf(Pipeline().mesh(species("english-oak", {"organs.leaves.placement.count=2000"})));
        VERIFY_CONTAINS(error, "organs.leaves");
        VERIFY_CONTAINS(error, "5000000");
    }

    void everyNumberWorksAtBothEndsOfItsRange_data() { addSpeciesRows(); }
    void everyNumberWorksAtBothEndsOfItsRange() {
        QFETCH(const std::string, id);
        Document small = species(id);
        for (Organ& organ : small.plant.organs) {
            std::visit(Overloaded{[](Tip&) {},
                                  [](auto& placement) { placement.count = {std::min(placement.count.value, 2.0f)}; }},
                       organ.placement);
            if (auto* crown = std::get_if<Crown>(&organ.shape)) {
                crown->shoots = 12;
                crown->years = 5;
            }
        }
        Pipeline pipeline(Device::Cpu, 64 << 20);
        for (const Section section : sectionsOf(small)) {
            for (std::size_t row = 0; row < 2 * paramsOf(small, section).size(); ++row) {
                Document document = small;
                const Param param = paramsOf(document, section)[row / 2];
                // A plant that would be too large is refused, which is sound too.
                const auto mesh = pushToEnd(param, row % 2 == 1) ? pipeline.mesh(document) : Error{"limit"};
                QVERIFY2(mesh ? std::ranges::all_of((*mesh)->vertices, isSound)
                              : errorOf(mesh).contains(QRegularExpression("limit|in all")),
                         joinPath(pathOf(document, section), param.key).c_str());
            }
        }
    }

    void everyShapeGrowsOnEveryShapeByEveryPlacement() {
        const std::vector<Shape> shapes{Tube{},
                                        Blade{},
                                        Lathe{},
                                        Fin{},
                                        Crown{.height{0.3f}, .width{0.3f}, .shoots = 8, .years = 4},
                                        Sheath{.segments = 3}};
        for (const Placement& placement :
             {Placement(Clump{}), {Spiral{}}, {Pinnate{}}, {Tip{}}, {Radial{}}, {Scatter{}}}) {
            for (std::size_t pair = 0; pair < shapes.size() * shapes.size(); ++pair) {
                Document document{.materials{{.id = "only"}}};
                document.plant.organs = {
                    {.id = "host", .shape = shapes[pair / shapes.size()]},
                    {.id = "guest", .parent = 0, .placement = placement, .shape = shapes[pair % shapes.size()]}};
                const auto mesh = meshOf(document);
                QCOMPARE(mesh->submeshes.size(), 2);
                QVERIFY(std::ranges::all_of(mesh->vertices, isSound));
            }
        }
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::GrowthTest)
#include "growth_test.moc"
