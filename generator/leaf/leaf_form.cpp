#include "generator/leaf/leaf_form.h"

namespace understory {

Params paramsOf(LeafForm& form) {
    using enum Unit;
    return {
        {"outline", &form.outline, "Outline", None, {-1, 1.5f}, {-0.3f, 1.05f}, "The right half of the margin through the vein tips, from the base (0, 0) to the tip (0, 1)."},
        {"width", &form.width, "Width", None, {0.02f, 3}, {0.1f, 2}, "Multiplies the outline's width."},
        {"stalk", &form.stalk, "Stalk", None, {0, 2}, {}, "The length of the petiole, as a share of the blade's."},
        {"midribWidth", &form.midribWidth, "Midrib width", None, {0.001f, 0.08f}, {0.003f, 0.04f}, "At the base, as a share of the blade's length. Other veins follow."},
        {"venation", choice(form.venation, {"pinnate", "palmate", "parallel"}), "Venation", None, {}, {}, "Side veins leave the midrib, spread from the base, or run from base to tip."},
        {"ribs", &form.ribs, "Side veins", None, {1, 40}, {1, 30}, "How many on each side. Each ends in a lobe, where there are lobes."},
        {"ribAngle", &form.ribAngle, "Vein angle", Degrees, {15, 90}, {20, 90}, "The angle between the midrib and pinnate side veins."},
        {"ribBow", &form.ribBow, "Vein bow", None, {-1, 1}, {-1, 1}, "Curves the side veins toward the tip."},
        {"firstRib", &form.firstRib, "First vein", None, {0.01f, 0.6f}, {0.01f, 0.6f}, "Where along the outline the lowest side vein ends."},
        {"lastRib", &form.lastRib, "Last vein", None, {0.6f, 0.99f}, {0.6f, 0.99f}, "Where along the outline the highest side vein ends."},
        {"stagger", &form.stagger, "Stagger", None, {}, {}, "0 sets the side veins opposite each other, 1 alternates them."},
        {"looping", &form.looping, "Looping", None, {0, 0.4f}, {0, 0.4f}, "Side veins stop this far short of the margin and arch into each other."},
        {"veinlets", &form.veinlets, "Veinlets", None, {0, 16}, {0, 12}, "Branches on each side of a side vein."},
        {"lobeDepth", &form.lobeDepth, "Lobe depth", None, {0, 0.95f}, {0, 0.95f}, "How far the margin is cut in between side veins."},
        {"lobeProfile", &form.lobeProfile, "Lobe profile", None, {0, 2}, {0, 1.5f}, "Multiplies the lobe depth from base to tip."},
        {"lobeWidth", &form.lobeWidth, "Lobe width", None, {0.2f, 0.92f}, {0.2f, 0.92f}, "Broad lobes leave narrow gaps."},
        {"lobeRoundness", &form.lobeRoundness, "Lobe roundness", None, {0, 2}, {0, 2}, "From pointed through round to blunt."},
        {"sinusRoundness", &form.sinusRoundness, "Gap roundness", None, {}, {}, "From a V between the lobes to a U."},
        {"toothSize", &form.toothSize, "Tooth size", None, {0, 0.06f}, {0, 0.04f}, "How deep the margin is cut between teeth."},
        {"toothSpacing", &form.toothSpacing, "Tooth spacing", None, {0.008f, 0.3f}, {0.01f, 0.12f}, "The distance from one tooth to the next."},
        {"doubleTeeth", &form.doubleTeeth, "Double teeth", None, {}, {}, "Makes the teeth at the vein tips stand out from the rest."},
        {"holes", &form.holes, "Holes", None, {0, 4}, {0, 4}, "Rows of holes between the side veins."},
        {"sori", &form.sori, "Sori", None, {0, 0.05f}, {0, 0.015f}, "The radius of a fern's spore cases, which sit on the veinlets beneath."},
        {"irregularity", &form.irregularity, "Irregularity", None, {}, {}, "How much the halves, lobes and variants differ."},
        {"variants", &form.variants, "Variants", None, {1, 16}, {1, 9}, "How many different leaves the atlas holds."},
    };
}

} // namespace understory
