#include "renderer/stage/strewing.h"

#include "generator/core/parallel.h"

#include <optional>

namespace understory {
namespace {

bool isInPatch(const Strewing& strewing, vec2 place) {
    // Strewings with one seed and patches of one width share their patches.
    const float patch =
        0.5f + 0.8f * shared::fractal(place / (strewing.patchSize * strewing.spacing), 2, strewing.seed);
    return strewing.patchiness == 0.0f || patch > strewing.patchiness;
}

std::optional<Copy> copyAt(const Strewing& strewing, const Landform& land, vec2 place, Dice dice) {
    const float height = land.heightAt(place);
    const float waterLevel = land.numbers().waterLevel;
    const float above = land.hasWater() ? height - waterLevel : height;
    if (above < strewing.lowest || above > strewing.highest || height < waterLevel - strewing.wading) {
        return std::nullopt;
    }
    const float step = 0.3f * strewing.spacing;
    const vec2 slope =
        (vec2(land.heightAt(place + vec2(step, 0.0f)), land.heightAt(place + vec2(0.0f, step))) - height) / step;
    if (glm::degrees(std::atan(glm::length(slope))) > strewing.steepest) {
        return std::nullopt;
    }
    const float tone =
        1.0f + 0.4f * shared::noise(place / (5.0f * strewing.spacing), 5U) + 0.22f * dice.centred("tone");
    return Copy{{place.x, height, place.y},
                tone,
                onCircle(std::remainder(dice.unit("turn"), 1.0f) * strewing.turning / 180.0f) *
                    (strewing.size * (1.0f + strewing.sizeVariance * dice.centred("size"))),
                slope * strewing.hug};
}

} // namespace

Params paramsOf(Strewing& strewing) {
    using enum Unit;
    return {
        {"spacing", &strewing.spacing, "Spacing", Metres, {0.01f, 1000}, {0.1f, 20}, "Between neighbouring copies."},
        {"clearing", &strewing.clearing, "Clearing", None, {0, 100}, {0, 10}, "Moves both edges out, in plant radii."},
        {"from", &strewing.from, "From", Metres, {0, 10000}, {0, 20}, "The inner edge."},
        {"to",
         &strewing.to,
         "To",
         Metres,
         {0, 10000},
         {0, 100},
         "The outer edge. It comes nearer if there would be over 60,000 copies."},
        {"thinning", &strewing.thinning, "Thinning", None, {}, {}, "The share of copies left out at the outer edge."},
        {"patchiness",
         &strewing.patchiness,
         "Clumping",
         None,
         {},
         {},
         "The share of the ground that is left bare between clumps."},
        {"patchSize", &strewing.patchSize, "Clump size", None, {1, 1000}, {1, 20}, "In spacings."},
        {"steepest", &strewing.steepest, "Steepest", Degrees, {0, 90}, {0, 90}, "Steeper ground is left bare."},
        {"lowest",
         &strewing.lowest,
         "Lowest",
         Metres,
         {-5000, 5000},
         {0, 100},
         "Above the water, or without any above the plant's foot."},
        {"highest",
         &strewing.highest,
         "Highest",
         Metres,
         {-5000, 5000},
         {0, 100},
         "Above the water, or without any above the plant's foot."},
        {"wading", &strewing.wading, "Wading", Metres, {0, 100}, {0, 1}, "How deep in the water a copy may stand."},
        {"hug", &strewing.hug, "Hug", None, {}, {}, "At 1 a copy follows the slope, as a patch of grass does."},
        {"turning", &strewing.turning, "Turning", Degrees, {0, 180}, {0, 180}, "How far a copy may turn either way."},
        {"size", &strewing.size, "Size", None, {0.01f, 100}, {0.2f, 3}, "Scales every copy."},
        {"sizeVariance",
         &strewing.sizeVariance,
         "Size variance",
         None,
         {0, 0.9f},
         {0, 0.9f},
         "How far copies differ in size."},
        {"seed", &strewing.seed, "Seed", None, {0, maxSeed}, {1, 100}, "Another number gives other places."},
    };
}

Box Copy::boundsOf(const Box& plant) const {
    const float scale = glm::length(facing);
    const vec3 furthest = glm::max(-plant.low, plant.high);
    const float across = 1.2f * scale * std::max(furthest.x, furthest.z);
    const float rise = across * glm::length(slope);
    return {foot - vec3(across, rise, across), foot + vec3(across, scale * squash * plant.high.y + rise, across)};
}

std::vector<Copy> strew(const Strewing& strewing, const Landform& land, float subjectRadius) {
    const vec2 edges = strewing.edges(subjectRadius);
    // On Vogel's spiral, place n lies on the rim of a disc that holds n places.
    const ivec2 places(glm::min(pi * edges * edges / shared::square(strewing.spacing), 1e9f));
    const Dice own = Dice(hashText(strewing.plant)).at(strewing.seed);
    std::vector<std::optional<Copy>> tried(std::clamp(places.y - places.x, 0, maxStrewnPlaces));
    parallelFor(static_cast<int>(tried.size()), 256, [&](int index) {
        const int number = places.x + index;
        const Dice dice = own.at(number);
        const float radius = strewing.spacing * std::sqrt(static_cast<float>(number) / pi);
        const auto turns =
            static_cast<float>(std::fmod((1.5 - 0.5 * std::sqrt(5.0)) * number + own.unit("start"), 1.0));
        const vec2 place = radius * onCircle(turns) + 0.35f * strewing.spacing * vec2(dice.inCube("stray"));
        if (dice.unit("stays") >= strewing.thinning * shared::ramp(edges.x, edges.y, radius) &&
            isInPatch(strewing, place)) {
            tried[index] = copyAt(strewing, land, place, dice);
        }
    });
    std::vector<Copy> copies;
    for (const std::optional<Copy>& copy : tried) {
        if (copy) {
            copies.push_back(*copy);
        }
    }
    return copies;
}

Copy trodden(Copy copy, const Box& plant, const Box& subject) {
    const float scale = glm::length(copy.facing);
    if (plant.size().x > 2.0f * plant.high.y && scale * plant.high.y < 0.4f) {
        const float away = std::max(glm::length(copy.foot) - 5.0f * subject.radius(), 0.0f);
        copy.squash = std::min((0.36f * subject.size().y + 0.1f * away) / (scale * plant.high.y), 1.0f);
    }
    return copy;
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
