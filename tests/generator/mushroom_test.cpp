#include "app/pipeline/blend.h"
#include "app/pipeline/document_json.h"
#include "generator/grow/grow.h"
#include "generator/mesh/ray_scene.h"
#include "tests/support/meshes.h"

#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

/// In millimetres, as field guides give them. A range of nothing is not checked.
struct Sizes {
    const char* id;
    Range stemLength;
    Range stemWidth;
    Range capWidth;
};

constexpr std::array<Sizes, 12> mushrooms{{
    {"amethyst-deceiver", {40, 100}, {3, 10}, {10, 60}},
    {"chanterelle", {20, 80}, {8, 25}, {20, 100}},
    {"fly-agaric", {150, 200}, {15, 20}, {100, 200}},
    {"morel", {30, 80}, {15, 25}, {30, 80}},
    {"mycena", {30, 150}, {1.5f, 4}, {10, 40}},
    {"oyster", {10, 30}, {10, 20}, {50, 180}},
    {"parasol", {150, 350}, {8, 15}, {100, 250}},
    {"porcelain-fungus", {30, 100}, {3, 10}, {20, 80}},
    {"porcini", {80, 250}, {40, 100}, {80, 300}},
    {"puffball", {0, 0}, {0, 0}, {15, 60}},
    {"shaggy-ink-cap", {80, 300}, {10, 15}, {25, 90}},
    {"turkey-tail", {0, 0}, {0, 0}, {30, 100}},
}};

void addMushroomRows() {
    QTest::addColumn<std::string>("id");
    for (const Sizes& sizes : mushrooms) {
        QTest::newRow(sizes.id) << std::string(sizes.id);
    }
}

/// One part's vertices and triangles, as a mesh.
Mesh partOf(const Mesh& mesh, const Submesh& submesh, std::size_t index) {
    const MeshPart& part = mesh.parts[submesh.firstPart + index];
    Mesh own{.submeshes{{.vertexCount = part.grid.vertexCount(), .indexCount = 3 * part.grid.triangleCount()}}};
    for (const Vertex& vertex : std::span(mesh.vertices).subspan(part.firstVertex, part.grid.vertexCount())) {
        own.vertices.push_back(vertex);
        own.bounds.add(vertex.position);
    }
    const auto indices =
        mesh.indicesOf(submesh).subspan(index * own.submeshes[0].indexCount, own.submeshes[0].indexCount);
    std::ranges::transform(indices, std::back_inserter(own.indices),
                           [&](std::uint32_t vertex) { return vertex - part.firstVertex; });
    return own;
}

std::vector<Mesh> capsOf(const Document& document) {
    const auto mesh = must(Pipeline().mesh(document));
    const Submesh& submesh = *std::ranges::find(mesh->submeshes, organIndex(document, "cap"), &Submesh::organ);
    std::vector<Mesh> caps;
    while (caps.size() < submesh.partCount) {
        caps.push_back(partOf(*mesh, submesh, caps.size()));
    }
    return caps;
}

/// Whether every edge is walked once each way, no triangle has collapsed, and the volume is positive.
bool isSolid(const Mesh& part) {
    const auto keyOf = [&](std::uint32_t index) {
        const glm::uvec3 bits = glm::floatBitsToUint(part.vertices[index].position + 0.0f);
        return mixHash(mixHash(bits.x, bits.y), bits.z);
    };
    std::vector<std::uint64_t> forward;
    std::vector<std::uint64_t> backward;
    double volume = 0.0;
    for (std::size_t first = 0; first < part.indices.size(); first += 3) {
        glm::dmat3 corners;
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint64_t from = keyOf(part.indices[first + corner]);
            const std::uint64_t to = keyOf(part.indices[first + (corner + 1) % 3]);
            forward.push_back(mixHash(from, to));
            backward.push_back(mixHash(to, from));
            corners[corner] = part.vertices[part.indices[first + corner]].position - part.bounds.centre();
        }
        if (glm::cross(corners[1] - corners[0], corners[2] - corners[0]) == glm::dvec3(0.0)) {
            return false;
        }
        volume += glm::determinant(corners);
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    return forward == backward && volume > 0.0;
}

bool cuts(const Mesh& first, const RayScene& second) {
    for (std::size_t index = 0; index + 1 < first.indices.size(); index += 3) {
        const vec3& from = first.vertices[first.indices[index]].position;
        const vec3 way = first.vertices[first.indices[index + 1]].position - from;
        if (second.isBlocked(from, glm::normalize(way), glm::length(way))) {
            return true;
        }
    }
    return false;
}

int crossingsAmong(const std::vector<Mesh>& caps) {
    int crossings = 0;
    for (std::size_t index = 1; index < caps.size(); ++index) {
        const RayScene rays = must(RayScene::build(caps[index], std::array{Substance::Flesh}));
        for (const Mesh& other : std::span(caps).first(index)) {
            const bool isNear = glm::distance(other.bounds.centre(), caps[index].bounds.centre()) <
                                other.bounds.radius() + caps[index].bounds.radius();
            crossings += isNear && cuts(other, rays) ? 1 : 0;
        }
    }
    return crossings;
}

} // namespace

class MushroomTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // A group holds young ones too, so it is the one with the widest cap that is measured.
    void sizesAreTrueOnTwentySeeds_data() { addMushroomRows(); }
    void sizesAreTrueOnTwentySeeds() {
        QFETCH(const std::string, id);
        const Sizes& sizes = *std::ranges::find(mushrooms, id, &Sizes::id);
        Document document = species(id);
        for (document.plant.seed = 1; document.plant.seed <= 20; ++document.plant.seed) {
            std::vector<float> widths;
            for (const Mesh& cap : capsOf(document)) {
                widths.push_back(1000.0f * std::max(cap.bounds.size().x, cap.bounds.size().z));
            }
            const auto widest = std::ranges::max_element(widths);
            VERIFY_WITHIN(*widest, sizes.capWidth.low, sizes.capWidth.high);
            if (sizes.stemLength.high > 0.0f) {
                const Skeleton skeleton = must(grow(document.plant));
                const Growth& stems = skeleton[organIndex(document, "stem")];
                const auto stem = stems.spineOf(stems.parts[widest - widths.begin()]);
                VERIFY_WITHIN(1000.0f * stem.back().distance, sizes.stemLength.low, sizes.stemLength.high);
                VERIFY_WITHIN(2000.0f * nodeAtDistance(stem, 0.6f * stem.back().distance).radius, sizes.stemWidth.low,
                              sizes.stemWidth.high);
            }
        }
    }

    void fleshIsClosedAndHasItsOwnTexels_data() { addMushroomRows(); }
    void fleshIsClosedAndHasItsOwnTexels() {
        QFETCH(const std::string, id);
        for (int seed = 0; seed < 6; ++seed) {
            Document document = species(id);
            document.plant.seed = seed;
            document.plant.age = fractionOf(seed, 6);
            const auto mesh = must(Pipeline().mesh(document));
            for (const Submesh& submesh : mesh->submeshes) {
                const bool isSheet = std::holds_alternative<Blade>(document.plant.organs[submesh.organ].shape);
                for (std::size_t part = 0; part < submesh.partCount && !isSheet; ++part) {
                    QVERIFY2(isSolid(partOf(*mesh, submesh, part)),
                             (document.plant.organs[submesh.organ].id + " on seed " + std::to_string(seed)).c_str());
                }
            }
            for (std::size_t material = 0; material < document.materials.size(); ++material) {
                QVERIFY(!isTraced(document.materials[material]) ||
                        cv::countNonZero(uvCoverage(*mesh, material, 512) > 1) == 0);
            }
        }
    }

    void capsNeverPassThroughEachOther_data() { addMushroomRows(); }
    void capsNeverPassThroughEachOther() {
        QFETCH(const std::string, id);
        Document document = species(id);
        Organ& member = *std::ranges::find_if(document.plant.organs, &Organ::keepsApart);
        if (auto* clump = std::get_if<Clump>(&member.placement)) {
            clump->count.value = std::max(clump->count.value, 9.0f);
        }
        int packed = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            document.plant.seed = seed;
            document.plant.age = 0.5f + 0.1f * static_cast<float>(seed);
            member.keepsApart = true;
            const std::vector<Mesh> caps = capsOf(document);
            QVERIFY(caps.size() >= 2);
            QCOMPARE(crossingsAmong(caps), 0);
            member.keepsApart = false;
            packed += packed == 0 ? crossingsAmong(capsOf(document)) : 0;
        }
        QVERIFY(packed > 0);
    }

    void ageChangesFormAndColour_data() { addMushroomRows(); }
    void ageChangesFormAndColour() {
        QFETCH(const std::string, id);
        std::vector<float> proportions;
        std::vector<vec3> colours;
        for (const char* age : {"age=0.1", "age=1"}) {
            Document document = species(id, {age});
            Organ& member = *std::ranges::find_if(document.plant.organs, &Organ::keepsApart);
            member.placement = Clump{};
            member.age = {1.0f};
            const vec3 size = capsOf(document).front().bounds.size();
            proportions.push_back(size.y / std::max(size.x, size.z));
            const auto maps = must(Pipeline().textures(document, organNamed(document, "cap").material, {128}));
            colours.push_back(meanColour(*maps[Map::Albedo]));
        }
        VERIFY_WITHIN(std::abs(std::log(proportions[0] / proportions[1])), 0.08f, 3.0f);
        VERIFY_WITHIN(glm::distance(colours[0], colours[1]) / glm::length(colours[0]), 0.04f, 3.0f);
    }

    void aFairyRingIsHollow() {
        const Document ring = species("fly-agaric", {"organs.stem.placement.count=16", "organs.stem.placement.spread=1",
                                                     "organs.stem.placement.hollow=0.85"});
        const Growth stems = must(grow(ring.plant)).front();
        QCOMPARE(stems.parts.size(), 16);
        for (const Part& stem : stems.parts) {
            VERIFY_WITHIN(glm::length(stems.spineOf(stem).front().position), 0.8f, 1.05f);
        }
    }

    void tiersGrowOnTheArtistsOwnMesh() {
        Workshop workshop;
        Document document = species("oyster");
        document.mesh.file = workshop.boxes(std::array{slab(100.0f)});
        const auto mesh = must(Pipeline().mesh(document));
        QCOMPARE(mesh->submeshes.back().indexCount, 36);
        const auto stems = std::ranges::find(mesh->submeshes, organIndex(document, "stem"), &Submesh::organ);
        QVERIFY(stems->partCount > 8);
        for (const MeshPart& stem : std::span(mesh->parts).subspan(stems->firstPart, stems->partCount)) {
            VERIFY_NEAR(mesh->vertices[stem.firstVertex].position.z, 0.05f, 1e-5f);
        }
        for (const Mesh& cap : capsOf(document)) {
            QVERIFY(cap.bounds.centre().z > 0.055f);
        }
        Document plain = species("porcini");
        plain.mesh = document.mesh;
        VERIFY_CONTAINS(errorOf(Pipeline().mesh(plain)), "no support");
    }

    void aBlendLiesBetweenItsParents() {
        const Document first = species("porcini");
        const Document second = species("amethyst-deceiver");
        QCOMPARE(hashOf(must(blended(first, second, 0.0f))), hashOf(first));
        QCOMPARE(hashOf(must(blended(first, second, 1.0f))), hashOf(second));
        float last = 1.0f;
        for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
            const float width = capsOf(must(blended(first, second, share))).front().bounds.size().x;
            QVERIFY(width < std::exchange(last, width));
        }
        VERIFY_CONTAINS(errorOf(blended(first, species("english-oak"), 0.5f)), "cannot be blended");
    }

    void surprisesDifferAndAreSavedAndGrown() {
        QSet<QString> titles;
        for (int seed = 1; seed <= 30; ++seed) {
            const Document made = must(surprise(species("fly-agaric"), seed));
            titles.insert(QString::fromStdString(made.title));
            const Document reopened = must(parseDocument(formatJson(toJson(made))));
            QCOMPARE(hashOf(reopened), hashOf(made));
            QVERIFY(std::ranges::all_of(capsOf(reopened), isSolid));
        }
        QVERIFY(titles.size() > 20);
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::MushroomTest)
#include "mushroom_test.moc"
