#include "app/pipeline/document_json.h"
#include "shaders/shared/frame.glsl"
#include "tests/support/rendering.h"

#include <numeric>

namespace understory::testing {
namespace {

using shared::luminance;

/// The share of the pixels that the two pictures agree on, among those that `wanted` accepts.
float shareAlike(const Picture<vec4>& first, const Picture<vec4>& second, const auto& wanted) {
    float alike = 0.0f;
    float all = 0.0f;
    for (std::size_t index = 0; index < first.pixels.size(); ++index) {
        if (wanted(index)) {
            const vec4 difference = first.pixels[index] - second.pixels[index];
            alike += glm::length(difference) < 0.25f * glm::length(vec3(first.pixels[index])) ? 1.0f : 0.0f;
            ++all;
        }
    }
    return alike / all;
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void copiesFillTheirRingAtTheirSpacing() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Dice dice(seed);
            const Strewing strewing{.spacing = 0.2f + dice.unit("spacing"),
                                    .clearing = 2.0f,
                                    .from = 1.0f,
                                    .to = 12.0f,
                                    .seed = static_cast<int>(seed)};
            const float radius = 3.0f * dice.unit("radius");
            const vec2 edges = strewing.edges(radius);
            const std::vector<Copy> copies = strew(strewing, Landform({}, nullptr, radius), radius);
            const float area = pi * (edges.y * edges.y - edges.x * edges.x);
            VERIFY_NEAR(static_cast<float>(copies.size()) * shared::square(strewing.spacing) / area, 1.0f, 0.02f);
            for (const Copy& copy : copies) {
                VERIFY_WITHIN(glm::length(copy.foot), edges.x - strewing.spacing, edges.y + strewing.spacing);
            }
        }
    }

    void everyPropFitsTheMaterialTable() {
        std::vector<std::size_t> counts;
        for (const std::string& id : scatterableIds()) {
            counts.push_back(id == subjectId ? 0 : must(loadProp(id)).materials.size());
        }
        std::ranges::sort(counts, std::greater());
        counts.resize(maxStrewings);
        QVERIFY(std::accumulate(counts.begin(), counts.end(), maxMaterials + 1) <= shared::WATER_MATERIAL);
    }

    void propsChangeTheGroundButNeverHideThePlant() {
        for (const float azimuth : {0.0f, 130.0f, 250.0f}) {
            // From this far off, the camera stands among the trees.
            Document document = species("male-fern", {"stage.depthOfField=0", "stage.canopy=0", "stage.fog=0",
                                                      "stage.fieldOfView=4", "camera.elevation=6"});
            document.camera.azimuth = azimuth;
            const auto among = studio_.render(document);
            const auto albedo = studio_.render(document, View::Subdermal);
            document.stage.scatter.clear();
            const auto alone = studio_.render(document);
            const auto isPlant = [&](std::size_t index) { return albedo.pixels[index].y > 0.02f; };
            VERIFY_WITHIN(shareAlike(alone, among, isPlant), 0.85f, 1.0f);
            VERIFY_WITHIN(shareAlike(alone, among, std::not_fn(isPlant)), 0.0f, 0.7f);
        }
    }

    void aCanopyShadesTheGroundAndNotThePlant() {
        Document document = species("fly-agaric", {"stage.scatter=[]", "stage.canopy=0", "camera.zoom=0.1",
                                                   "camera.elevation=89", "stage.sunElevation=80"});
        const auto open = studio_.render(document);
        document.stage.canopy = 0.8f;
        const auto dappled = studio_.render(document);
        const Rect cap{vec2(0.49f), vec2(0.51f)};
        VERIFY_WITHIN(luminance(meanIn(dappled, {})) / luminance(meanIn(open, {})), 0.15f, 0.6f);
        VERIFY_WITHIN(luminance(meanIn(dappled, cap)) / luminance(meanIn(open, cap)), 0.85f, 1.01f);
    }

private:
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::SurroundingsTest)
#include "surroundings_test.moc"
