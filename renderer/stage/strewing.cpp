#include "renderer/stage/strewing.h"

#include "shaders/shared/noise.glsl"

namespace understory {

Params paramsOf(Strewing& strewing) {
    using enum Unit;
    return {
        {"spacing", &strewing.spacing, "Spacing", Metres, {0.01f, 1000}, {0.1f, 20}, "Between neighbouring copies."},
        {"clearing", &strewing.clearing, "Clearing", None, {0, 100}, {0, 10}, "Moves both edges out, in plant radii."},
        {"from", &strewing.from, "From", Metres, {0, 10000}, {0, 20}, "The inner edge."},
        {"to", &strewing.to, "To", Metres, {0, 10000}, {0, 100}, "The outer edge."},
        {"thinning", &strewing.thinning, "Thinning", None, {}, {}, "The share of copies left out at the outer edge."},
        {"patchiness", &strewing.patchiness, "Patchiness", None, {}, {}, "The share of the ground that is left bare."},
        {"sizeVariance",
         &strewing.sizeVariance,
         "Size variance",
         None,
         {0, 0.9f},
         {},
         "How far copies differ in size."},
    };
}

Box Copy::boundsOf(const Box& prop) const {
    const float scale = glm::length(facing);
    const vec3 furthest = glm::max(-prop.low, prop.high);
    const float across = 1.2f * scale * std::max(furthest.x, furthest.z);
    return {{foot.x - across, 0.0f, foot.y - across}, {foot.x + across, scale * prop.high.y, foot.y + across}};
}

std::vector<Copy> strew(const Strewing& strewing, float subjectRadius, std::uint64_t seed) {
    constexpr int maxPlaces = 40'000;
    const vec2 edges = strewing.edges(subjectRadius);
    // On Vogel's spiral, place n lies on the rim of a disc that holds n places.
    const ivec2 places(glm::min(pi * edges * edges / shared::square(strewing.spacing), 1e7f));
    std::vector<Copy> copies;
    for (int place = places.x; place < std::min(places.y, places.x + maxPlaces); ++place) {
        const Dice dice = Dice(seed).at(place);
        const float radius = strewing.spacing * std::sqrt(static_cast<float>(place) / pi);
        const auto turns = static_cast<float>(std::fmod(double{goldenTurn} * place, 1.0));
        const vec2 foot = radius * onCircle(turns) + 0.35f * strewing.spacing * vec2(dice.inCube("stray"));
        const float patch = 0.5f + 0.8f * shared::noise(foot / (3.5f * strewing.spacing), Dice(seed).seed("patches"));
        if (dice.unit("stays") >= strewing.thinning * shared::ramp(edges.x, edges.y, radius) &&
            (strewing.patchiness == 0.0f || patch > strewing.patchiness)) {
            copies.push_back(
                {foot, onCircle(dice.unit("turn")) * (1.0f + strewing.sizeVariance * dice.centred("size"))});
        }
    }
    return copies;
}

bool hides(const Box& copy, const Box& subject, const vec3& viewer) {
    // The slab test, for the line from the subject to the viewer. A tall copy is grown by the subject's size, and a low
    // one just enough to keep it off the lens.
    const bool isTall = copy.size().y > 0.5f * subject.size().y;
    const vec3 margin = isTall ? 0.5f * subject.size() : vec3(0.0f, 0.08f * subject.size().y, 0.0f);
    const vec3 way = viewer - subject.centre() + 1e-9f;
    const vec3 toLow = (copy.low - margin - subject.centre()) / way;
    const vec3 toHigh = (copy.high + margin - subject.centre()) / way;
    const vec3 entries = glm::min(toLow, toHigh);
    const vec3 exits = glm::max(toLow, toHigh);
    return std::max({entries.x, entries.y, entries.z, isTall ? 0.0f : 0.6f}) <
           std::min({exits.x, exits.y, exits.z, 1.0f});
}

} // namespace understory
