#include "generator/placement.h"

namespace understory {
namespace {

using enum Unit;

Params spanParams(float& from, float& to) {
    return {
        {"from", &from, "From", None, {}, {}, "Where on the parent the copies begin."},
        {"to", &to, "To", None, {}, {}, "Where on the parent the copies end."},
    };
}

Param crowdingParam(float& crowding) {
    return {"crowding",
            &crowding,
            "Crowding",
            None,
            {-1, 1},
            {-1, 1},
            "Packs the copies toward the end, or below zero toward the beginning."};
}

Param jitterParam(float& jitter) {
    return {"jitter", &jitter, "Jitter", None, {}, {}, "How far each copy strays from its regular place."};
}

Param outsetParam(float& outset) {
    return {"outset", &outset, "Outset", None, {0, 2}, {}, "0 starts each copy on a stem's axis, 1 on its surface."};
}

} // namespace

Params paramsOf(Clump& clump) {
    return {
        {"count", &clump.count, "Count", None, {0, 10000}, {1, 30}, "How many copies stand in the clump."},
        {"spread", &clump.spread, "Spread", Metres, {0, 100}, {0, 0.5f}, "The radius of the clump."},
        {"hollow",
         &clump.hollow,
         "Hollow",
         None,
         {},
         {},
         "The share of the radius that stays empty, as in a fairy ring."},
        {"turning",
         &clump.turning,
         "Turning",
         Degrees,
         {0, 180},
         {0, 180},
         "At 180 each copy leans out from the middle; at 0 all lean toward azimuth 0."},
        jitterParam(clump.jitter),
        {"sink",
         &clump.sink,
         "Sink",
         Metres,
         {-5, 5},
         {0, 0.05f},
         "How far below the ground each copy starts, or below zero above it."},
    };
}

Params paramsOf(Spiral& spiral) {
    return joined(
        {
            {"count",
             &spiral.count,
             "Nodes",
             None,
             {0, 2000},
             {0, 40},
             "How many nodes each parent carries, or with a spacing the most that it may."},
            {"spacing",
             &spiral.spacing,
             "Spacing",
             Metres,
             {0, 20},
             {0, 0.5f},
             "Sets nodes this far apart, so that a longer parent has more. 0 goes by their number alone."},
            {"perNode",
             &spiral.perNode,
             "Per node",
             None,
             {1, 64},
             {1, 8},
             "1 is alternate, 2 is opposite, more is a whorl."},
            {"divergence",
             &spiral.divergence,
             "Divergence",
             Degrees,
             {0, 360},
             {0, 180},
             "The turn from one node to the next: 137.5 is a spiral, 180 two ranks, 90 crossed pairs."},
            {"tipLength",
             &spiral.tipLength,
             "Tip length",
             Metres,
             {0.001f, 100},
             {0.01f, 3},
             "Uses only this much of the parent, measured back from its tip."},
            {"thickest",
             &spiral.thickest,
             "Thickest",
             Metres,
             {0, 10},
             {0, 0.05f},
             "Uses only the end of the parent whose radius is less than this. 0 uses any."},
            outsetParam(spiral.outset),
            crowdingParam(spiral.crowding),
            jitterParam(spiral.jitter),
        },
        spanParams(spiral.from, spiral.to));
}

Params paramsOf(Pinnate& pinnate) {
    return joined(
        {
            {"count", &pinnate.count, "Pairs", None, {0, 500}, {0, 60}, "How many pairs each parent carries."},
            {"stagger",
             &pinnate.stagger,
             "Stagger",
             None,
             {},
             {},
             "0 sets the two sides opposite each other, 1 alternates them."},
            {"lift", &pinnate.lift, "Lift", Degrees, {-90, 90}, {-45, 45}, "Raises both rows into a V."},
            outsetParam(pinnate.outset),
            crowdingParam(pinnate.crowding),
        },
        spanParams(pinnate.from, pinnate.to));
}

Params paramsOf(Tip& tip) {
    return {{"at", &tip.at, "Position", None, {}, {}, "Where on the parent's axis the copy sits; 1 is the very tip."}};
}

Params paramsOf(Radial& radial) {
    return joined(
        {
            {"count", &radial.count, "Count", None, {0, 500}, {4, 120}, "How many copies run the whole way."},
            {"tiers",
             &radial.tiers,
             "Short tiers",
             None,
             {0, 4},
             {0, 3},
             "Each tier puts a copy of half the length into every gap."},
            {"forking",
             &radial.forking,
             "Forking",
             None,
             {},
             {},
             "The share of the short ones that run into a longer neighbour."},
            {"wander", &radial.wander, "Wander", None, {0, 4}, {0, 2}, "How far a fin strays from its line, in gaps."},
        },
        spanParams(radial.from, radial.to));
}

Params paramsOf(Scatter& scatter) {
    return joined(
        {
            {"count", &scatter.count, "Count", None, {0, 20000}, {0, 400}, "How many copies each parent carries."},
            {"rings",
             &scatter.rings,
             "Rings",
             None,
             {0, 64},
             {0, 12},
             "Gathers the copies into this many rings; 0 leaves them even."},
            {"ranks",
             &scatter.ranks,
             "Ranks",
             None,
             {0, 64},
             {0, 32},
             "Lines the copies up in this many rows, as on the crests of ribs; 0 packs them by the golden angle."},
            {"arc",
             &scatter.arc,
             "Arc",
             Degrees,
             {0, 360},
             {0, 360},
             "How much of the way round the parent they cover.",
             scatter.ranks == 0},
            {"side",
             &scatter.side,
             "Side",
             Degrees,
             {-360, 360},
             {-180, 180},
             "Where the middle of that arc lies.",
             scatter.arc < 360.0f && scatter.ranks == 0},
            crowdingParam(scatter.crowding),
            jitterParam(scatter.jitter),
        },
        spanParams(scatter.from, scatter.to));
}

} // namespace understory
