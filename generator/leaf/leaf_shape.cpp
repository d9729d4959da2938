#include "generator/leaf/leaf_shape.h"

#include "generator/leaf/leaf_veins.h"
#include "generator/leaf/polyline.h"
#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

/// Cuts teeth that lean toward the end of `run`. Both ends stay where they are.
std::vector<vec2> cutTeeth(const LeafForm& form, const std::vector<vec2>& run, float inward, Dice dice) {
    const Polyline line(run);
    const int teeth = roundToInt(line.length() / form.toothSpacing);
    if (form.toothSize <= 0.0f || teeth == 0) {
        return run;
    }
    constexpr int stepsPerTooth = 12;
    const int steps = teeth * stepsPerTooth;
    const auto shiftOf = [&](int tooth) {
        return tooth % teeth == 0 ? 0.0f : 0.4f * form.irregularity * dice.at(tooth).centred("shift");
    };
    std::vector<vec2> cut;
    for (int step = 0; step <= steps; ++step) {
        const int tooth = step / stepsPerTooth;
        const float phase = fractionOf(step % stepsPerTooth, stepsPerTooth + 1);
        const float t = (static_cast<float>(tooth) + phase + glm::mix(shiftOf(tooth), shiftOf(tooth + 1), phase)) /
                        static_cast<float>(teeth);
        // A steep front and a rounded back.
        const float slope = phase < 0.333f ? phase / 0.333f : (1.0f - phase) / 0.667f;
        const float notch =
            glm::mix(std::pow(slope, phase < 0.333f ? 1.0f : 1.6f), glm::smoothstep(0.0f, 1.0f, slope), 0.8f);
        const float size = 1.0f + 0.95f * form.irregularity * dice.at(tooth).centred("tooth");
        const float large = 2.0f * form.doubleTeeth * std::min(6.0f * t, 1.2f * (1.0f - t));
        const vec2 ahead = line.directionAt(t);
        const vec2 point = line.at(t);
        // The margin is smooth beside the stalk.
        const float grown = form.toothSize * glm::smoothstep(0.06f, 0.3f, glm::length(point));
        const float depth = std::min(grown * (notch * size + large), 0.5f * std::abs(point.x));
        cut.push_back(point + vec2(-ahead.y, ahead.x) * (inward * depth) - ahead * (0.9f * grown * notch * size));
    }
    return cut;
}

/// Rounds the corners that are left where unlike panels meet. The two ends stay where they are.
std::vector<vec2> rounded(const std::vector<vec2>& margin) {
    const Polyline line(margin);
    std::vector<vec2> points(2 + static_cast<std::size_t>(line.length() / 0.005f));
    for (int index = 0; index < std::ssize(points); ++index) {
        points[index] = line.at(fractionOf(index, static_cast<int>(points.size())));
    }
    for (int round = 0; round < 14; ++round) {
        for (std::size_t index = 1 + round % 2; index + 1 < points.size(); index += 2) {
            points[index] = glm::mix(points[index], 0.5f * (points[index - 1] + points[index + 1]), 0.6f);
        }
    }
    return points;
}

std::vector<vec2> marginOf(const LeafForm& form, const LeafHalf& half, Dice dice) {
    // The needles of a shoot are too slender to need as many as a lobe.
    const int steps = half.panelCount() > 14 && form.lobeRoundness < 0.3f ? 8 : 40;
    std::vector<vec2> margin;
    for (int panel = 0; panel < half.panelCount(); ++panel) {
        const auto run = [&](float from, float to) {
            std::vector<vec2> points;
            for (int step = 0; step <= steps; ++step) {
                const float s = glm::mix(from, to, fractionOf(step, steps + 1));
                points.push_back(half.at(panel, s, half.marginAt(panel, s)));
            }
            return cutTeeth(form, points, from < to ? 1.0f : -1.0f, dice.at(panel));
        };
        // Teeth lean toward the tip of their own lobe.
        const bool lobed = half.marginAt(panel, 0.5f) < 0.8f;
        if (lobed) {
            const std::vector<vec2> falling = run(0.5f, 0.0f);
            margin.insert(margin.end(), falling.rbegin(), falling.rend() - 1);
        }
        const std::vector<vec2> rising = run(lobed ? 0.5f : 0.0f, 1.0f);
        margin.insert(margin.end(), rising.begin(), rising.end() - 1);
    }
    margin.push_back(half.at(half.panelCount() - 1, 1.0f, 1.0f));
    return form.toothSize == 0.0f && form.lobeDepth > 0.0f && form.lobeRoundness > 0.5f ? rounded(margin) : margin;
}

void addHoles(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf) {
    constexpr int corners = 20;
    for (int panel = 1; panel + 1 < half.panelCount(); ++panel) {
        const float room = half.marginAt(panel, 0.5f) / static_cast<float>(form.holes + 1);
        for (int row = 0; row < form.holes; ++row) {
            const vec3 stray = dice.at(panel).at(row).inCube("hole");
            const float size = 0.75f + 0.35f * stray.x;
            std::vector<vec2>& hole = leaf.margins.emplace_back();
            for (int corner = 0; corner < corners; ++corner) {
                const float angle = twoPi * slotCentre(corner, corners);
                const float t =
                    room * (static_cast<float>(row) + 0.85f + 0.1f * stray.y + 0.4f * size * std::sin(angle));
                hole.push_back(half.at(panel, 0.5f + 0.16f * size * std::cos(angle), t));
            }
        }
    }
}

LeafShape drawHalf(const LeafForm& form, float side, Dice dice, LeafParts parts) {
    const LeafHalf half(form, side, dice);
    LeafShape leaf;
    leaf.margins.push_back(marginOf(form, half, dice.of("margin")));
    if (parts == LeafParts::WithVeins) {
        addHoles(form, half, dice, leaf);
        addVeins(form, half, dice.of("veins"), leaf);
    }
    return leaf;
}

void moveAll(LeafShape& leaf, const auto& move) {
    for (auto& margin : leaf.margins) {
        std::ranges::transform(margin, margin.begin(), move);
    }
    for (auto* veins : {&leaf.ribs, &leaf.veinlets, &leaf.sori}) {
        for (Vein& vein : *veins) {
            for (VeinPoint& point : vein) {
                point.position = move(point.position);
            }
        }
    }
}

/// One smooth warp for everything, so that nothing is straight or mirrored and the veins stay in their lobes.
/// The place where the leaf joins the plant stays where it is.
void distort(LeafShape& leaf, float amount, Dice dice) {
    const std::uint32_t seed = dice.seed("warp");
    const vec3 halves = dice.inCube("halves") * amount;
    const vec3 bends = dice.inCube("bends") * amount;
    const float stalk = -leaf.attachment;
    moveAll(leaf, [&](vec2 point) {
        const auto wobble = [&](float frequency, int octaves) {
            return vec2(shared::fractal(frequency * point + 0.5f, octaves, seed),
                        shared::fractal(frequency * point + 0.5f, octaves, seed + 7));
        };
        const float outward = std::min(std::abs(point.x), 0.3f);
        const float freedom = amount * std::min(glm::distance(point, vec2(0.0f, -stalk)) + outward, 0.5f);
        const float onStalk = stalk > 0.0f ? glm::clamp(1.0f + point.y / stalk, 0.0f, 1.0f) : 1.0f;
        const float up = std::max(point.y, 0.0f);
        vec2 moved(point.x * (1.0f + 0.14f * halves.x +
                              std::copysign(0.04f * amount + 0.07f * std::abs(halves.y), point.x * halves.y)),
                   point.y + 0.16f * point.x * halves.z);
        moved.x += 0.3f * bends.x * stalk * onStalk * (2.0f - onStalk) +
                   std::copysign(0.05f * amount + 0.08f * std::abs(bends.y), bends.y) * up * (up - 0.9f) +
                   0.08f * std::copysign(0.4f * amount + 0.6f * std::abs(bends.z), bends.z) *
                       std::pow(std::min(up, 1.02f), 18.0f);
        // The midrib is tugged from side to side where veins leave it.
        const float tug = shared::noise(vec2(13.0f * point.y, 0.5f), seed + 3) * glm::smoothstep(0.0f, 0.4f, point.y) *
                          glm::smoothstep(0.1f, 0.0f, std::abs(point.x));
        moved.x += 0.0045f * amount * tug * glm::smoothstep(1.0f, 0.85f, point.y);
        return moved + wobble(1.8f, 2) * (freedom * (0.045f + 0.14f * outward)) +
               wobble(4.2f, 2) * (freedom * (0.003f + 0.035f * outward));
    });
}

} // namespace

LeafShape drawLeaf(const LeafForm& form, Dice dice, LeafParts parts) {
    LeafShape leaf = drawHalf(form, 1.0f, dice.of("right"), parts);
    LeafShape left = drawHalf(form, -1.0f, dice.of("left"), parts);
    moveAll(left, [](vec2 point) { return vec2(-point.x, point.y); });
    leaf.margins[0].insert(leaf.margins[0].end(), left.margins[0].rbegin(), left.margins[0].rend());
    leaf.margins.insert(leaf.margins.end(), left.margins.begin() + 1, left.margins.end());
    leaf.ribs.insert(leaf.ribs.begin(), midribOf(form));
    leaf.ribs.insert(leaf.ribs.end(), left.ribs.begin(), left.ribs.end());
    leaf.veinlets.insert(leaf.veinlets.end(), left.veinlets.begin(), left.veinlets.end());
    leaf.sori.insert(leaf.sori.end(), left.sori.begin(), left.sori.end());
    leaf.attachment = -form.stalk;

    distort(leaf, form.irregularity, dice);
    // A flattened blade's rim buckles, which moves the margin and leaves the veins.
    const std::uint32_t seed = dice.seed("rim");
    for (vec2& point : leaf.margins[0]) {
        const vec2 buckle(shared::noise(6.5f * point, seed), shared::noise(6.5f * point, seed + 7));
        point += buckle * (form.irregularity * (1.0f - form.lobeDepth) * std::min(0.06f * std::abs(point.x), 0.009f));
    }
    for (auto& margin : leaf.margins) {
        margin = simplified(margin, 2e-4f);
    }
    return leaf;
}

} // namespace understory
