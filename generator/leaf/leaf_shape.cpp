#include "generator/leaf/leaf_shape.h"

#include "generator/leaf/leaf_half.h"
#include "generator/leaf/polyline.h"
#include "shaders/shared/noise.glsl"

#include <optional>

namespace understory {
namespace {

/// Cuts teeth that lean toward the end of `run`. Both ends stay where they are.
std::vector<vec2> cutTeeth(const LeafForm& form, const std::vector<vec2>& run, float inward, Dice dice) {
    const Polyline line(run);
    const int teeth = roundToInt(line.length() / form.toothSpacing);
    if (form.toothSize <= 0.0f || teeth == 0) {
        return run;
    }
    constexpr int stepsPerTooth = 8;
    const int steps = teeth * stepsPerTooth;
    std::vector<vec2> cut;
    for (int step = 0; step <= steps; ++step) {
        const float t = fractionOf(step, steps + 1);
        const float phase = fractionOf(step % stepsPerTooth, stepsPerTooth + 1);
        const float notch = phase < 0.25f ? 4.0f * phase : std::pow((1.0f - phase) / 0.75f, 1.4f);
        const float size = 1.0f + form.irregularity * dice.at(step / stepsPerTooth).centred("tooth");
        const float large = 2.0f * form.doubleTeeth * std::min(6.0f * t, 1.2f * (1.0f - t));
        const vec2 ahead = line.directionAt(t);
        const vec2 point = line.at(t);
        const float depth = std::min(form.toothSize * (notch * size + large), 0.5f * std::abs(point.x));
        cut.push_back(point + vec2(-ahead.y, ahead.x) * (inward * depth) - ahead * (0.4f * form.toothSize * notch));
    }
    return cut;
}

std::vector<vec2> marginOf(const LeafForm& form, const LeafHalf& half, Dice dice) {
    constexpr int steps = 40;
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
    return margin;
}

/// Samples `place(t)` into a vein that narrows from one half-width to another and zigzags a little.
Vein traceVein(int steps, vec2 halfWidths, float zigzag, Dice dice, const auto& place) {
    Vein vein;
    for (int step = 0; step <= steps; ++step) {
        const float t = fractionOf(step, steps + 1);
        const vec2 stray =
            vec2(dice.at(step).inCube("zigzag")) * (zigzag * std::min(5.0f * std::min(t, 1.0f - t), 1.0f));
        vein.push_back({place(t) + stray, glm::mix(halfWidths.y, halfWidths.x, std::pow(1.0f - t, 1.55f))});
    }
    return vein;
}

float ribHalfWidth(const LeafForm& form, float ribLength) {
    const float share = form.venation == Venation::Palmate ? 0.85f * ribLength : 0.12f + 0.48f * ribLength;
    return 0.5f * form.midribWidth * std::min(share, 1.0f);
}

/// The t at which a veinlet leaves the vein at `s` to reach `target`. `lean` is the cotangent of its angle to the vein.
float footOf(const LeafHalf& half, int panel, float s, vec2 target, float lean) {
    const vec2 root = half.at(panel, s, 0.0f);
    const vec2 vein = half.at(panel, s, 1.0f) - root;
    const vec2 offset = target - root;
    const float reached = glm::dot(offset, vein) - lean * std::abs(offset.x * vein.y - offset.y * vein.x);
    return glm::clamp(reached / (glm::dot(vein, vein) + 1e-6f), 0.02f, 0.93f - half.looping());
}

/// Veinlets leave both veins of a panel. Within a lobe they run out to the margin. Where the webbing is whole they meet
/// in pairs, and one more vein zigzags out from the midrib through the places where they do.
void addVeinlets(const LeafForm& form, const LeafHalf& half, int panel, Dice dice, LeafShape& leaf) {
    const auto within = [&](vec2 place) {
        return half.at(panel, place.x, std::min(place.y, 0.96f * half.marginAt(panel, place.x)));
    };
    const float length = glm::distance(half.at(panel, 0.5f, 0.0f), half.at(panel, 0.5f, 1.0f));
    const float halfWidth = 0.4f * ribHalfWidth(form, length);
    const auto join = [&](vec2 from, vec2 to, vec2 widths, Dice own) {
        const float zigzag = 0.1f * form.irregularity * glm::distance(within(from), within(to));
        const float bow = 0.25f + 0.8f * form.irregularity * own.centred("bow");
        leaf.veinlets.push_back(traceVein(5, widths * halfWidth, zigzag, own, [&](float t) {
            return within(glm::mix(from, to, vec2(t, t * glm::mix(1.0f, t, bow))));
        }));
    };
    std::optional<vec2> lastMeeting;
    for (int index = 0; index < form.veinlets && length > 0.01f; ++index) {
        const Dice own = dice.at(index);
        const vec3 stray = own.inCube("stray") * (0.2f + 0.8f * form.irregularity);
        const float slot = 1.0f / static_cast<float>(form.veinlets);
        const float start = 0.86f * (slotCentre(index, form.veinlets) + 0.55f * stray.x * slot);
        const float span = glm::distance(half.at(panel, 0.0f, start), half.at(panel, 1.0f, start));
        const vec2 meeting(0.5f + 0.3f * stray.y * (1.0f - form.lobeDepth),
                           start + std::min((0.4f + 0.2f * stray.z) * span / length, 0.2f));
        const bool meets = meeting.y < 0.92f * half.marginAt(panel, meeting.x);
        for (const int rib : {0, 1}) {
            const vec3 jitter = own.at(rib).inCube("stray") * form.irregularity;
            const vec2 foot(rib, footOf(half, panel, static_cast<float>(rib), within(meeting), 0.4f + 0.5f * jitter.x));
            join(foot, meeting, vec2(1.0f - 0.4f * start, 0.45f) * (1.0f + 0.45f * jitter.y), own.at(rib));
            if (form.sori > 0.0f && start > 0.1f && start < 0.6f && span > 5.0f * form.sori) {
                const VeinPoint sorus{leaf.veinlets.back()[2].position, form.sori * (1.0f + 0.5f * jitter.z)};
                leaf.sori.push_back({sorus, sorus});
            }
        }
        if (meets && (index == 0 || lastMeeting) && own.unit("linked") < 0.6f) {
            join(lastMeeting.value_or(vec2(0.5f, 0.0f)), meeting, vec2(index == 0 ? 1.0f : 0.55f, 0.5f),
                 own.of("link"));
        }
        lastMeeting = meets ? std::optional(meeting) : std::nullopt;
    }
}

void addSideVeins(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf) {
    for (int panel = 0; panel < half.panelCount(); ++panel) {
        const Dice own = dice.at(panel);
        addVeinlets(form, half, panel, own, leaf);
        if (panel == 0) {
            continue;
        }
        const float length = glm::distance(half.at(panel, 0.0f, 0.0f), half.at(panel, 0.0f, 1.0f));
        const float halfWidth = ribHalfWidth(form, length);
        const float end = 0.97f - form.looping;
        const float zigzag = 0.004f * length * form.irregularity;
        Vein rib = traceVein(16, vec2(1.0f, 0.2f + 0.5f * form.looping) * halfWidth, zigzag, own,
                             [&](float t) { return half.at(panel, 0.0f, end * t); });
        if (form.looping > 0.0f) {
            Vein loop = traceVein(
                8, vec2(rib.back().halfWidth, 0.15f * halfWidth), 2.0f * zigzag, own.of("loop"), [&](float s) {
                    const float t = end * (1.0f - 0.1f * s * s) + 1.5f * form.looping * std::sqrt(s) * (1.0f - s);
                    return half.at(panel, s, t * half.marginAt(panel, s));
                });
            rib.insert(rib.end(), loop.begin() + 1, loop.end());
        }
        leaf.ribs.push_back(std::move(rib));
    }
}

void addParallelVeins(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf) {
    for (int index = 1; index <= 2 * form.ribs + 1; ++index) {
        const bool isRib = index % 2 == 0;
        const float share = fractionOf(index, 2 * form.ribs + 3);
        const float halfWidth = form.midribWidth * (isRib ? 0.17f : 0.07f);
        (isRib ? leaf.ribs : leaf.veinlets)
            .push_back(traceVein(32, vec2(1.0f, 0.3f) * halfWidth, 0.0f, dice, [&](float t) {
                const vec2 edge = half.outlineAt(0.995f * t);
                return vec2(edge.x * share, edge.y < 0.0f ? edge.y * share : edge.y);
            }));
    }
}

void addHoles(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf) {
    constexpr int corners = 20;
    for (int panel = 1; panel + 1 < half.panelCount(); ++panel) {
        const float room = half.marginAt(panel, 0.5f) / static_cast<float>(form.holes + 1);
        for (int row = 0; row < form.holes; ++row) {
            const vec3 stray = dice.at(panel).at(row).inCube("hole");
            const float size = 0.75f + 0.25f * stray.x;
            std::vector<vec2>& hole = leaf.margins.emplace_back();
            for (int corner = 0; corner < corners; ++corner) {
                const float angle = twoPi * slotCentre(corner, corners);
                const float t =
                    room * (static_cast<float>(row) + 0.85f + 0.1f * stray.y + 0.36f * size * std::sin(angle));
                hole.push_back(half.at(panel, 0.5f + 0.2f * size * std::cos(angle), t));
            }
        }
    }
}

LeafShape drawHalf(const LeafForm& form, float side, Dice dice) {
    const LeafHalf half(form, side, dice);
    LeafShape leaf;
    leaf.margins.push_back(marginOf(form, half, dice.of("margin")));
    addHoles(form, half, dice, leaf);
    (form.venation == Venation::Parallel ? addParallelVeins : addSideVeins)(form, half, dice.of("veins"), leaf);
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

Vein midribOf(const LeafForm& form) {
    const float halfWidth = 0.5f * form.midribWidth;
    Vein midrib;
    for (int step = 0; step < 6 && form.stalk > 0.0f; ++step) {
        midrib.push_back({{0.0f, form.stalk * (fractionOf(step, 7) - 1.0f)},
                          halfWidth * (1.15f + 0.4f * std::exp2(-static_cast<float>(step)))});
    }
    const Vein blade =
        traceVein(32, vec2(1.0f, 0.07f) * halfWidth, 0.0f, Dice(0), [](float t) { return vec2(0.0f, 0.99f * t); });
    midrib.insert(midrib.end(), blade.begin(), blade.end());
    return midrib;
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
        vec2 moved(point.x * (1.0f + 0.14f * halves.x + 0.1f * std::copysign(1.0f, point.x) * halves.y),
                   point.y + 0.1f * point.x * halves.z);
        moved.x += 0.3f * bends.x * stalk * onStalk * (2.0f - onStalk) + 0.1f * bends.y * up * (up - 0.7f) +
                   0.04f * bends.z * std::pow(up, 14.0f);
        return moved + wobble(2.0f, 3) * (freedom * (0.04f + 0.15f * outward)) +
               wobble(11.0f, 2) * (freedom * (0.003f + 0.03f * outward));
    });
}

} // namespace

LeafShape drawLeaf(const LeafForm& form, Dice dice) {
    LeafShape leaf = drawHalf(form, 1.0f, dice.of("right"));
    LeafShape left = drawHalf(form, -1.0f, dice.of("left"));
    moveAll(left, [](vec2 point) { return vec2(-point.x, point.y); });
    leaf.margins[0].insert(leaf.margins[0].end(), left.margins[0].rbegin(), left.margins[0].rend());
    leaf.margins.insert(leaf.margins.end(), left.margins.begin() + 1, left.margins.end());
    leaf.ribs.insert(leaf.ribs.begin(), midribOf(form));
    leaf.ribs.insert(leaf.ribs.end(), left.ribs.begin(), left.ribs.end());
    leaf.veinlets.insert(leaf.veinlets.end(), left.veinlets.begin(), left.veinlets.end());
    leaf.sori.insert(leaf.sori.end(), left.sori.begin(), left.sori.end());
    leaf.attachment = -form.stalk;

    distort(leaf, form.irregularity, dice);
    for (auto& margin : leaf.margins) {
        margin = simplified(margin, 2e-4f);
    }
    return leaf;
}

} // namespace understory
