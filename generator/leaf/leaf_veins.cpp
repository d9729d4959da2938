#include "generator/leaf/leaf_veins.h"

#include "generator/leaf/vein_mesh.h"

namespace understory {
namespace {

using Chain = VeinMesh::Chain;
using Kind = VeinMesh::Kind;

float tapered(vec2 halfWidths, float t) {
    return glm::mix(halfWidths.y, halfWidths.x, std::pow(std::max(1.0f - t, 0.0f), 1.4f));
}

Vein traceVein(int steps, vec2 halfWidths, const auto& place) {
    Vein vein;
    for (int step = 0; step <= steps; ++step) {
        const float t = fractionOf(step, steps + 1);
        vein.push_back({place(t), tapered(halfWidths, t)});
    }
    return vein;
}

/// At its root and at its tip.
vec2 ribHalfWidths(const LeafForm& form, const LeafHalf& half, int panel, float s) {
    const float length = glm::distance(half.at(panel, s, 0.0f), half.at(panel, s, 1.0f));
    const float share = form.venation == Venation::Palmate ? 0.85f * length : 0.16f + 0.42f * length;
    return vec2(0.8f, 0.44f) * (0.5f * form.midribWidth * std::min(share, 1.0f));
}

/// Veinlets that run out from each side vein and end without meeting, as in ferns and petals.
void addFreeVeins(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf) {
    for (int panel = 0; panel < half.panelCount(); ++panel) {
        if (panel > 0) {
            leaf.ribs.push_back(traceVein(12, ribHalfWidths(form, half, panel, 0.0f),
                                          [&](float t) { return half.at(panel, 0.0f, 0.97f * t); }));
        }
        for (int index = 0; index < 2 * form.veinlets; ++index) {
            const auto rib = static_cast<float>(index % 2);
            const vec3 stray = dice.at(panel).at(index).inCube("stray") * form.irregularity;
            const float start =
                0.88f * (slotCentre(index / 2, form.veinlets) + 0.6f * stray.x / static_cast<float>(form.veinlets));
            const float span = glm::distance(half.at(panel, 0.0f, start), half.at(panel, 1.0f, start));
            const float length = glm::distance(half.at(panel, rib, 0.0f), half.at(panel, rib, 1.0f));
            const float climb = std::min((0.3f + 0.3f * rib + 0.2f * stray.y) * span / (length + 1e-3f), 0.3f);
            const float halfWidth = 0.38f * ribHalfWidths(form, half, panel, rib).x;
            leaf.veinlets.push_back(traceVein(4, vec2(1.0f - 0.4f * start, 0.35f) * halfWidth, [&](float t) {
                const float s = std::abs(rib - 0.48f * t);
                return half.at(panel, s,
                               std::min(start + climb * t * (0.5f + 0.5f * t), 0.96f * half.marginAt(panel, s)));
            }));
            if (form.sori > 0.0f && start > 0.1f && start < 0.6f && span > 5.0f * form.sori) {
                const VeinPoint sorus{leaf.veinlets.back()[2].position, form.sori * (1.0f + 0.5f * stray.z)};
                leaf.sori.push_back({sorus, sorus});
            }
        }
    }
}

void addParallelVeins(const LeafForm& form, const LeafHalf& half, LeafShape& leaf) {
    for (int index = 1; index <= 2 * form.ribs + 1; ++index) {
        const bool isRib = index % 2 == 0;
        const float share = fractionOf(index, 2 * form.ribs + 3);
        const float halfWidth = form.midribWidth * (isRib ? 0.17f : 0.07f);
        (isRib ? leaf.ribs : leaf.veinlets).push_back(traceVein(32, vec2(1.0f, 0.3f) * halfWidth, [&](float t) {
            const vec2 edge = half.outlineAt(0.995f * t);
            return vec2(edge.x * share, edge.y < 0.0f ? edge.y * share : edge.y);
        }));
    }
}

/// Lays the side veins into a mesh, and has it fill the panels between them.
class NetBuilder {
public:
    NetBuilder(const LeafForm& form, const LeafHalf& half, Dice dice)
        : form_(&form), half_(&half), dice_(dice), mesh_(form.meshSize, 0.066f * form.midribWidth, dice) {}

    void build(LeafShape& leaf) {
        Chain lower{mesh_.addNode(half_->at(0, 0.0f, 0.0f), Kind::Midrib, form_->midribWidth)};
        for (int panel = 0; panel < half_->panelCount(); ++panel) {
            const Chain upper = addUpperVein(panel);
            fillPanel(panel, lower, upper);
            lower = upper;
        }
        mesh_.finish(leaf);
    }

private:
    [[nodiscard]] vec2 onMargin(int panel, float s) const {
        return half_->at(panel, s, inset * half_->marginAt(panel, s));
    }

    Chain addUpperVein(int panel) {
        const bool isMidrib = panel + 1 == half_->panelCount();
        const vec2 widths = ribHalfWidths(*form_, *half_, panel, 1.0f) *
                            (1.0f + 0.45f * form_->irregularity * dice_.at(panel).centred("width"));
        const float turn = 1.0f - form_->looping;
        return mesh_.connect(mesh_.addNode(half_->at(panel, 1.0f, 0.0f), Kind::Midrib, form_->midribWidth),
                             mesh_.addNode(onMargin(panel, 1.0f), Kind::Margin), isMidrib ? Kind::Midrib : Kind::Rib,
                             [&](float t) {
                                 // Past its arch, a side vein is no stronger than the net.
                                 return VeinPoint{half_->at(panel, 1.0f, inset * t),
                                                  tapered(widths, 0.85f * t / turn) * (t > turn ? 0.6f : 1.0f) *
                                                      std::min(0.4f + 4.0f * (1.0f - t), 1.0f)};
                             });
    }

    void fillPanel(int panel, const Chain& lower, const Chain& upper) {
        const Chain margin = mesh_.connect(lower.back(), upper.back(), Kind::Margin,
                                           [&](float s) { return VeinPoint{onMargin(panel, s), 0.0f}; });
        const Chain midrib = mesh_.connect(upper.front(), lower.front(), Kind::Midrib, [&](float s) {
            return VeinPoint{half_->at(panel, 1.0f - s, 0.0f), form_->midribWidth};
        });
        Chain patch(lower.begin(), lower.end() - 1);
        patch.insert(patch.end(), margin.begin(), margin.end() - 1);
        const std::size_t upperTip = patch.size();
        patch.insert(patch.end(), upper.rbegin(), upper.rend() - 1);
        patch.insert(patch.end(), midrib.begin(), midrib.end() - 1);

        if (form_->looping <= 0.0f || lower.size() < 5 || upper.size() < 5) {
            mesh_.divide(patch);
            return;
        }
        const vec3 stray = dice_.at(panel).inCube("arch") * form_->irregularity;
        const auto shortOfTip = [](const Chain& vein, float share) {
            return static_cast<std::size_t>(
                std::clamp(roundToInt(share * static_cast<float>(vein.size())), 1, static_cast<int>(vein.size()) - 2));
        };
        const std::size_t from = lower.size() - 1 - shortOfTip(lower, form_->looping);
        const std::size_t to = upperTip + shortOfTip(upper, form_->looping * (1.5f + 0.5f * stray.x));
        const float halfWidth = ribHalfWidths(*form_, *half_, panel, 0.0f).y;
        for (const Chain& part :
             mesh_.cut(patch, from, to, Kind::Rib, vec2(1.0f, 0.8f) * halfWidth, -0.22f + 0.1f * stray.y)) {
            mesh_.divide(part);
        }
    }

    static constexpr float inset = 0.985f;

    const LeafForm* form_;
    const LeafHalf* half_;
    Dice dice_;
    VeinMesh mesh_;
};

} // namespace

Vein midribOf(const LeafForm& form) {
    const float halfWidth = 0.5f * form.midribWidth;
    Vein midrib;
    for (int step = 0; step < 8 && form.stalk > 0.0f; ++step) {
        const float t = fractionOf(step, 9);
        midrib.push_back(
            {{0.0f, form.stalk * (t - 1.0f)}, halfWidth * (1.3f + 0.22f * std::exp(-9.0f * t) + 0.12f * t * t * t)});
    }
    const Vein blade = traceVein(32, vec2(1.0f, 0.13f) * halfWidth, [](float t) { return vec2(0.0f, 0.99f * t); });
    midrib.insert(midrib.end(), blade.begin(), blade.end());
    // It swells where the lowest veins gather.
    for (std::size_t index = 0; index < 4; ++index) {
        midrib[midrib.size() - blade.size() + index].halfWidth *= 1.45f - 0.12f * static_cast<float>(index);
    }
    return midrib;
}

void addVeins(const LeafForm& form, const LeafHalf& half, Dice dice, LeafShape& leaf) {
    if (form.venation == Venation::Parallel) {
        addParallelVeins(form, half, leaf);
    } else if (form.veinEnds == VeinEnds::Free) {
        addFreeVeins(form, half, dice, leaf);
    } else {
        NetBuilder(form, half, dice).build(leaf);
    }
}

} // namespace understory
