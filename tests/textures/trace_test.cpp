#include "tests/support/support.h"
#include "textures/filters/opencv.h"

namespace understory::testing {
namespace {

/// A closed disc, 300 mm across. Its top face is the first two fifths of its UVs.
Organ slab(const std::string& id, float millimetres, float bottom = 0.0f) {
    const Path section{{{0.0f, 1.0f}, {0.5f, 1.0f}, {1.0f, 1.0f}, {1.0f, 0.0f}, {0.5f, 0.0f}, {0.0f, 0.0f}}};
    Organ organ{.id = id, .placement = Clump{.sink = -bottom}};
    organ.shape =
        Lathe{.section = section, .youngSection = section, .radius{0.15f}, .height{0.001f * millimetres}, .rings = 5};
    return organ;
}

Document withFlesh(std::vector<Organ> organs) {
    return {.plant{.organs = std::move(organs)},
            .materials{{.id = "flesh",
                        .recipe = FleshPaint{.mottle = 0.0f, .fibres = 0.0f},
                        .size = 256,
                        .translucency = Translucency::Solid,
                        .thicknessRange = 40.0f}}};
}

float valueAt(const Image& image, vec2 uv) {
    const ivec2 texel(vec2(uv.x, 1.0f - uv.y) * vec2(image.size()));
    return image.at(0, texel.x, texel.y);
}

float millimetresAt(const TextureSet& set, vec2 uv) { return set.thicknessRange * valueAt(*set[Map::Thickness], uv); }

} // namespace

class TraceTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void slabsDecodeToTheirThickness() {
        for (const float millimetres : {1.0f, 5.0f, 20.0f}) {
            const TextureSet set = must(Pipeline().textures(withFlesh({slab("slab", millimetres)}), 0));
            for (const vec2 uv : {vec2(0.3f, 0.15f), {0.8f, 0.27f}, {0.5f, 0.85f}}) {
                VERIFY_NEAR(millimetresAt(set, uv), millimetres, 0.01f * millimetres);
            }
            qInfo("%g mm decodes as %.3f", millimetres, millimetresAt(set, {0.3f, 0.15f}));
        }
    }

    void joinedFleshAddsUpAndAirDoesNot() {
        const vec2 onTopOfFirst = cellRect(0, 2).at({0.5f, 0.15f});
        VERIFY_NEAR(
            millimetresAt(must(Pipeline().textures(withFlesh({slab("upper", 4.0f, 0.005f), slab("lower", 6.0f)}), 0)),
                          onTopOfFirst),
            9.0f, 0.1f);
        VERIFY_NEAR(
            millimetresAt(must(Pipeline().textures(withFlesh({slab("upper", 4.0f, 0.008f), slab("lower", 6.0f)}), 0)),
                          onTopOfFirst),
            4.0f, 0.1f);
    }

    void aRodDecodesToItsDiameter() {
        const Organ rod{.id = "rod", .shape = Tube{.radius{0.006f}, .skin{.sides = 64}, .ends = TubeEnds::Capped}};
        VERIFY_NEAR(millimetresAt(must(Pipeline().textures(withFlesh({rod}), 0)), vec2(0.5f)), 12.0f, 0.6f);
    }

    void whatFacesANeighbourIsOccluded() {
        const TextureSet set =
            must(Pipeline().textures(withFlesh({slab("upper", 4.0f, 0.007f), slab("lower", 6.0f)}), 0));
        VERIFY_NEAR(valueAt(*set[Map::Ao], cellRect(0, 2).at({0.5f, 0.15f})), 1.0f, 0.01f);
        VERIFY_NEAR(valueAt(*set[Map::Ao], cellRect(0, 2).at({0.5f, 0.85f})), 0.0f, 0.01f);
    }

    void aCapIsThinAtTheRimAndThickOverTheStem() {
        const TextureSet cap = must(Pipeline().textures(species("fly-agaric"), 1, {512}));
        const auto at = [&](float v) { return millimetresAt(cap, cellRect(0, 1).at({0.4f, v})); };
        qInfo("centre %.1f mm, half-way %.1f mm, rim %.1f mm", at(0.03f), at(0.2f), at(0.5f));
        VERIFY_WITHIN(at(0.03f), 15.0f, 30.0f);
        QVERIFY(at(0.03f) > at(0.2f) && at(0.2f) > at(0.35f));
        VERIFY_WITHIN(at(0.5f), 0.3f, 3.0f);
    }

    void tracedPartsDoNotShareTexels() {
        const Document group = species("fly-agaric", {"organs.stem.placement.count=3"});
        const auto mesh = must(Pipeline().mesh(group));
        for (std::size_t material = 0; material < group.materials.size(); ++material) {
            if (group.materials[material].translucency == Translucency::Opaque) {
                continue;
            }
            QVERIFY(isTraced(group.materials[material]));
            const cv::Mat1i layers = uvCoverage(*mesh, material, 509);
            QVERIFY(cv::countNonZero(layers) > 509 * 509 / 3);
            QCOMPARE(cv::countNonZero(layers > 1), 0);
        }
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::TraceTest)
#include "trace_test.moc"
