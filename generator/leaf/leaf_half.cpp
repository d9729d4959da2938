#include "generator/leaf/leaf_half.h"

namespace understory {
namespace {

std::vector<vec2> sampleOutline(const LeafForm& form) {
    constexpr int count = 160;
    std::vector<vec2> points(count);
    for (int index = 0; index < count; ++index) {
        const vec2 point = form.outline.at(fractionOf(index, count));
        points[index] = {std::max(point.x, 0.0f) * form.width, point.y};
    }
    return points;
}

} // namespace

vec2 LeafHalf::Rib::at(float t) const {
    const vec2 chord = tip - root;
    // Triangle waves, since a vein runs straight and turns where it branches.
    const vec3 waves = 1.0f - 4.0f * glm::abs(glm::fract(vec3(1.0f, 2.5f, 4.0f) * t + 0.25f) - 0.5f);
    const float sideways = glm::dot(meander, waves);
    return root + chord * t + bow * (t * (1.0f - t)) + vec2(chord.y, -chord.x) * sideways -
           vec2(0.0f, sweep * std::exp(-26.0f * t));
}

LeafHalf::LeafHalf(const LeafForm& form, float side, Dice dice) : form_(&form), outline_(sampleOutline(form)) {
    ribs_.push_back({vec2(0.0f), vec2(0.0f), outline_.at(0.0f), 0.0f, 1.0f, 0.0f});
    const float gap = (form.lastRib - form.firstRib) / static_cast<float>(std::max(form.ribs - 1, 1));
    for (int index = 0; index < form.ribs; ++index) {
        const vec3 stray = dice.at(index).inCube("rib") * form.irregularity;
        const float slot = fractionOf(index, form.ribs);
        // Veins draw closer together toward the tip.
        const float even = glm::mix(form.firstRib, form.lastRib, slot * (1.35f - 0.35f * slot));
        const float room = std::min({gap, 1.0f - even, even});
        const float onOutline = even + room * (0.25f * side * form.stagger + (0.2f - 0.05f * form.lobeDepth) * stray.x);
        const vec2 tip = outline_.at(onOutline);

        float rootY = 0.0f;
        if (form.venation != Venation::Palmate) {
            const float lowest = ribs_.back().root.y + std::min(0.14f + 0.12f * static_cast<float>(index), 0.45f) * gap;
            // On an undivided blade, the upper veins climb more steeply than the lower.
            const float angle =
                form.ribAngle * (1.0f + 0.06f * stray.y - 0.4f * (slot - 0.3f) * (1.0f - form.lobeDepth));
            rootY = std::min(std::max(tip.y - tip.x / std::tan(glm::radians(angle)), lowest), 0.985f);
        }
        const vec2 chord = tip - vec2(0.0f, rootY);
        const float cut = form.lobeDepth * form.lobeProfile(slot) * (1.0f + 0.35f * stray.y * (1.0f - form.lobeDepth));
        ribs_.push_back(
            {{0.0f, rootY},
             vec2(chord.y, -chord.x) * (0.7f * form.ribBow * std::min(chord.x / std::max(chord.y, 1e-3f), 1.0f) *
                                        glm::smoothstep(-0.15f, 0.25f, chord.y + rootY)),
             tip,
             onOutline,
             1.0f + 0.35f * stray.z * form.lobeDepth,
             std::min(cut, 0.95f)});
        ribs_.back().meander = dice.at(index).inCube("meander") * vec3(0.026f, 0.009f, 0.002f) *
                               (form.irregularity * (1.0f - form.lobeDepth));
        ribs_.back().sweep = std::min((0.06f + 0.05f * stray.z) * glm::length(chord) * (1.0f - 0.7f * form.lobeDepth),
                                      0.6f * rootY + 0.2f * form.stalk);
    }
    const vec2 apex = outline_.at(1.0f);
    const float lastRoot = form.venation == Venation::Palmate ? 0.0f : glm::mix(ribs_.back().root.y, apex.y, 0.3f);
    ribs_.push_back({{0.0f, lastRoot}, vec2(0.0f), apex, 1.0f, 1.0f, 0.0f});
}

vec2 LeafHalf::at(int panel, float s, float t) const {
    const Rib& lower = ribs_[panel];
    const Rib& upper = ribs_[panel + 1];
    const float reached = t * glm::mix(lower.reach, upper.reach, glm::smoothstep(0.0f, 1.0f, s));
    const vec2 bulge = outline_.at(glm::mix(lower.onOutline, upper.onOutline, s)) - glm::mix(lower.tip, upper.tip, s);
    return glm::mix(lower.at(reached), upper.at(reached), s) + bulge * reached;
}

float LeafHalf::marginAt(int panel, float s) const {
    // An S-curve from the lobe's tip to the bottom of the gap. Its powers round the two ends.
    const float fromTip = glm::clamp(1.0f - std::abs(2.0f * s - 1.0f), 0.0f, 1.0f);
    const float lobe = std::pow(fromTip / form_->lobeWidth, 1.0f + form_->lobeRoundness);
    const float gap = std::pow((1.0f - fromTip) / (1.0f - form_->lobeWidth), 1.0f + form_->sinusRoundness);
    const float cut = lobe / (lobe + gap);

    // The outline meets a vein at a slant. A round lobe is squared up to its vein, or it would look pointed.
    const Rib& own = ribs_[s < 0.5f ? panel : panel + 1];
    const vec2 vein = own.tip - own.root;
    const vec2 onward = outline_.at(glm::mix(ribs_[panel].onOutline, ribs_[panel + 1].onOutline, s)) - own.tip;
    const float slant = glm::clamp(glm::dot(onward, vein) / (glm::dot(vein, vein) + 1e-4f), -0.3f, 0.3f);
    const float squaring = std::min(3.0f * ribs_[panel].cutAbove, 1.0f) * std::min(form_->lobeRoundness, 1.0f);
    return 1.0f - ribs_[panel].cutAbove * cut - slant * squaring * (1.0f - cut);
}

} // namespace understory
