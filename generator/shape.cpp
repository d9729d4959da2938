#include "generator/shape.h"

namespace understory {
namespace {

using enum Unit;

Params spineParams(Spine& spine) {
    return {
        {"length", &spine.length, "Length", Metres, {0.0001f, 100}, {0.005f, 2}, "The length of the centre line."},
        {"bend", &spine.bend, "Bend", Degrees, {-720, 720}, {-120, 120}, "How far it arches backward over its length."},
        {"bendProfile", &spine.bendProfile, "Bend profile", None, {-4, 4}, {0, 2}, "Shares the bend out from base to tip."},
        {"coil", &spine.coil, "Coil", Degrees, {-1800, 1800}, {0, 1080}, "Rolls the tip inward, as in a young frond."},
        {"droop", &spine.droop, "Droop", None, {-8, 8}, {-2, 2}, "Sag under gravity. Below zero the tip turns up."},
        {"twist", &spine.twist, "Twist", Degrees, {-1440, 1440}, {-180, 180}, "The turn about its own axis from base to tip."},
        {"wander", &spine.wander, "Wander", Degrees, {0, 360}, {0, 90}, "Slow, smooth changes of direction."},
        {"kink", &spine.kink, "Kink", Degrees, {0, 90}, {0, 40}, "A sharp change of direction at every segment."},
        {"segments", &spine.segments, "Segments", None, {1, 256}, {1, 64}, "Mesh divisions along the length."},
    };
}

Params skinParams(Skin& skin) {
    return {
        {"lumps", &skin.lumps, "Lumps", None, {0, 0.6f}, {0, 0.4f}, "Swellings and hollows, as a share of the radius."},
        {"buttress", &skin.buttress, "Buttress", None, {0, 1.5f}, {}, "Ribs that spread from the foot."},
        {"sides", &skin.sides, "Sides", None, {3, 256}, {3, 64}, "Mesh divisions round the thickest part."},
    };
}

} // namespace

Params paramsOf(Tube& tube) {
    const Params own{
        {"radius", &tube.radius, "Radius", Metres, {0.00002f, 10}, {0.0005f, 0.05f}, "The radius where the profile is 1."},
        {"profile", &tube.profile, "Profile", None, {0, 8}, {0, 2.5f}, "Multiplies the radius from base to tip."},
        {"ends", choice(tube.ends, {"pointed", "capped"}), "Ends", None, {}, {}, "Pointed narrows the last segment to a tip; capped closes both ends flat."},
    };
    return joined(joined(own, spineParams(tube.spine)), skinParams(tube.skin));
}

Params paramsOf(Blade& blade) {
    return joined(spineParams(blade.spine), {
        {"width", &blade.width, "Width", None, {0.02f, 8}, {0.3f, 2}, "Multiplies the width that the material's outline gives."},
        {"fold", &blade.fold, "Fold", Degrees, {-85, 85}, {-45, 60}, "Raises the two halves about the midrib.", blade.columns > 0},
        {"cup", &blade.cup, "Cup", None, {-2, 2}, {-1, 1}, "Curves the margins up, or below zero down. Needs two or more columns to look round.", blade.columns > 0},
        {"ripple", &blade.ripple, "Ripple", None, {}, {}, "Waves along the margins."},
        {"tone", &blade.tone, "Tone", None, {}, {}, "Picks the material's variant, from youngest to oldest."},
        {"columns", &blade.columns, "Columns", None, {0, 32}, {0, 8}, "Mesh divisions on each side of the midrib. With 0 the blade is one flat strip."},
    });
}

Params paramsOf(Lathe& lathe) {
    return {
        {"radius", &lathe.radius, "Radius", Metres, {0.00002f, 10}, {0.001f, 0.15f}, "What 1 across the section measures."},
        {"height", &lathe.height, "Height", Metres, {0.00002f, 20}, {0.001f, 0.15f}, "What 1 up the section measures."},
        {"section", &lathe.section, "Section", None, {-4, 4}, {-1, 1.2f}, "The grown outline, from the top of the axis outward and down."},
        {"youngSection", &lathe.youngSection, "Young section", None, {-4, 4}, {-1, 1.2f}, "The outline before opening."},
        {"opening", &lathe.opening, "Opening", None, {}, {}, "Blends from the young section to the grown one."},
        {"lopsided", &lathe.lopsided, "Lopsided", None, {0, 0.8f}, {0, 0.4f}, "Makes one side larger than the other."},
        {"wave", &lathe.wave, "Wave", None, {}, {0, 0.4f}, "Lifts and drops the rim, as a share of the radius."},
        {"waveCount", &lathe.waveCount, "Wave count", None, {1, 100}, {1, 24}, "About how many waves go round."},
        {"lumps", &lathe.lumps, "Lumps", None, {0, 0.8f}, {0, 0.5f}, "Swellings and hollows, as a share of the radius."},
        {"lumpCount", &lathe.lumpCount, "Lump count", None, {0.5f, 100}, {1, 20}, "About how many lumps fit across."},
        {"sides", &lathe.sides, "Sides", None, {3, 512}, {3, 160}, "Mesh divisions round the axis."},
        {"rings", &lathe.rings, "Rings", None, {2, 256}, {2, 96}, "Mesh divisions along the section."},
    };
}

Params paramsOf(Fin& fin) {
    return {
        {"depth", &fin.depth, "Depth", Metres, {0.00002f, 2}, {0.0005f, 0.02f}, "How far it stands out from the parent."},
        {"profile", &fin.profile, "Profile", None, {0, 4}, {0, 1.5f}, "Multiplies the depth from start to end."},
        {"thickness", &fin.thickness, "Thickness", Millimetres, {0.02f, 200}, {0.1f, 3}, "The width where it meets the parent."},
        {"waver", &fin.waver, "Waver", None, {0, 2}, {}, "How far the free edge leans from side to side."},
        {"segments", &fin.segments, "Segments", None, {2, 128}, {2, 32}, "Mesh divisions along the length."},
    };
}

Params paramsOf(Crown& crown) {
    return joined({
        {"height", &crown.height, "Height", Metres, {0.05f, 120}, {1, 40}, "From the foot to the top of the crown."},
        {"width", &crown.width, "Width", Metres, {0.05f, 80}, {1, 35}, "The spread of the crown."},
        {"trunkRadius", &crown.trunkRadius, "Trunk radius", Metres, {0.001f, 6}, {0.02f, 1.2f}, "The radius of the trunk above its flare."},
        {"twigRadius", &crown.twigRadius, "Twig radius", Metres, {0.0002f, 0.1f}, {0.001f, 0.01f}, "The radius of the last shoots. Limbs between follow what they carry."},
        {"bole", &crown.bole, "Bole", None, {0.01f, 0.9f}, {0.02f, 0.7f}, "The unbranched share of the height."},
        {"skirt", &crown.skirt, "Crown base", None, {0.02f, 0.9f}, {0.05f, 0.7f}, "The share of the height where foliage begins."},
        {"outline", &crown.outline, "Outline", None, {0, 2}, {0, 1.2f}, "The crown's width from its base to its top."},
        {"irregularity", &crown.irregularity, "Irregularity", None, {0, 0.6f}, {0, 0.5f}, "How far boughs stand out of the outline or fall short of it."},
        {"boughs", &crown.boughs, "Boughs", None, {1, 400}, {4, 150}, "How many large masses of foliage there are."},
        {"sprays", &crown.sprays, "Sprays per bough", None, {1, 64}, {1, 32}, "How many sprays make up a bough."},
        {"shoots", &crown.shoots, "Shoots per spray", None, {1, 64}, {1, 32}, "How many shoots make up a spray."},
        {"boughSize", &crown.boughSize, "Bough size", None, {0.02f, 0.6f}, {0.05f, 0.5f}, "A bough's radius, as a share of the crown's."},
        {"spraySize", &crown.spraySize, "Spray size", None, {0.05f, 1}, {0.1f, 0.7f}, "A spray's radius, as a share of a bough's."},
        {"flatten", &crown.flatten, "Flatten", None, {0, 0.95f}, {0, 0.9f}, "Presses boughs and sprays into tiers."},
        {"interior", &crown.interior, "Interior", None, {}, {}, "The share of boughs that stay inside the crown."},
        {"forkSpacing", &crown.forkSpacing, "Fork spacing", None, {0.05f, 0.6f}, {0.1f, 0.5f}, "How far a limb runs between forks, as a share of the way left."},
        {"dominance", &crown.dominance, "Dominance", None, {}, {}, "0 forks into equal limbs; 1 keeps a leader with small side limbs."},
        {"kink", &crown.kink, "Kink", Degrees, {0, 60}, {0, 45}, "The zigzag of the limbs."},
        {"sag", &crown.sag, "Sag", None, {-1, 1}, {-1, 1}, "Limbs run out low and rise at the end; below zero they rise first and arch over."},
        {"flare", &crown.flare, "Root flare", None, {0, 2}, {0, 1.2f}, "How much the trunk widens at the ground."},
    }, skinParams(crown.skin));
}

} // namespace understory
