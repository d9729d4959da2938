#include "textures/recipe.h"

namespace understory {
namespace {

using enum Unit;

Param amount(std::string_view key, float& member, std::string_view label, std::string_view help) {
    return {key, &member, label, None, {}, {}, help};
}

Param colour(std::string_view key, Colour& member, std::string_view label, std::string_view help) {
    return {key, &member, label, None, {}, {}, help};
}

Param roughnessParam(float& roughness) {
    return {"roughness", &roughness, "Roughness", None, {0.04f, 1}, {0.1f, 1}, "From wet and glossy to matt."};
}

Param tileParam(float& size) {
    return {"tileSize", &size, "Tile size", Metres, {0.01f, 8}, {0.05f, 2}, "What one repeat of the texture covers."};
}

Params colouringParams(LeafPaint& leaf) {
    const bool pigments = leaf.colouring == shared::COLOUR_FROM_PIGMENTS;
    return {
        amount("season", leaf.season, "Season", "0 is spring, 0.35 summer, 0.7 autumn and 1 dead."),
        {"seasonSpread",
         &leaf.seasonSpread,
         "Season spread",
         None,
         {},
         {},
         "How far the oldest variant is ahead of the youngest.",
         pigments},
        {"colouring",
         choice(leaf.colouring, {"pigments", "gradient"}),
         "Colouring",
         None,
         {},
         {},
         "Pigments suit leaves; a gradient suits petals."},
        {"colours", &leaf.colours, "Colours", None, {}, {}, "From the base to the tip.", !pigments},
        {"chlorophyll",
         &leaf.chlorophyll,
         "Chlorophyll",
         MicrogramsPerCm2,
         {0, 150},
         {0, 90},
         "The green pigment, in summer.",
         pigments},
        {"carotenoid",
         &leaf.carotenoid,
         "Carotenoid",
         MicrogramsPerCm2,
         {0, 40},
         {0, 20},
         "The yellow pigment, which autumn uncovers.",
         pigments},
        {"anthocyanin",
         &leaf.anthocyanin,
         "Anthocyanin",
         MicrogramsPerCm2,
         {0, 100},
         {0, 40},
         "The red pigment, all year.",
         pigments},
        {"autumnRed",
         &leaf.autumnRed,
         "Autumn red",
         MicrogramsPerCm2,
         {0, 100},
         {0, 40},
         "Anthocyanin that is added in autumn.",
         pigments},
        {"browning",
         &leaf.browning,
         "Browning",
         None,
         {0, 4},
         {0, 2},
         "Brown pigment, all year. A dead leaf has about 2.",
         pigments},
    };
}

} // namespace

Params paramsOf(LeafRecipe& leaf) {
    LeafPaint& paint = leaf.paint;
    const Params surface{
        amount("mottle", paint.mottle, "Mottle", "Uneven pigment within a leaf."),
        amount("bloom", paint.bloom, "Bloom", "Patches of pale wax and dust on the upper side."),
        amount("veinContrast", paint.veinContrast, "Vein contrast",
               "How much the veins differ in colour from the blade."),
        amount("net", paint.net, "Vein net", "The strength of the finest veins."),
        {"netCells",
         &paint.netCells,
         "Net fineness",
         None,
         {4, 200},
         {20, 120},
         "How many of the net's largest meshes fit along the blade."},
        amount("pucker", paint.pucker, "Pucker", "How far the blade billows between its veins."),
        amount("wrinkle", paint.wrinkle, "Wrinkle", "Broad folds across the blade."),
        colour("undersideColour", paint.undersideColour, "Underside colour",
               "The wax or hair that covers the underside."),
        amount("undersidePale", paint.undersidePale, "Underside cover",
               "How much of the underside that colour covers."),
        amount("spots", paint.spots, "Spots", "Dead specks with yellow halos."),
        amount("bites", paint.bites, "Bites", "Holes and notches eaten out of the blade."),
        amount("dryEdge", paint.dryEdge, "Dry edge", "Browning that creeps in from the margin."),
        roughnessParam(paint.roughness),
        {"thickness",
         &paint.thickness,
         "Thickness",
         Millimetres,
         {0.02f, 10},
         {0.1f, 1},
         "Of the blade between the veins."},
        {"bladeSize",
         &paint.bladeSize,
         "Blade length",
         Millimetres,
         {1, 5000},
         {10, 400},
         "The length of a typical blade, which sets how thick its veins are."},
    };
    return joined(joined(colouringParams(paint), paramsOf(leaf.form)), surface);
}

Params shared::paramsOf(BarkPaint& bark) {
    return {
        colour("colour", bark.colour, "Colour", "The weathered surface."),
        colour("innerColour", bark.innerColour, "Inner colour", "What shows in furrows and where bark has been shed."),
        tileParam(bark.tileSize),
        {"relief", &bark.relief, "Relief", Millimetres, {0.1f, 150}, {1, 60}, "The range of the height map."},
        amount("furrows", bark.furrows, "Furrows", "The depth of the fissures between ridges or plates."),
        {"ridgeWidth",
         &bark.ridgeWidth,
         "Ridge width",
         Millimetres,
         {3, 400},
         {10, 150},
         "From one furrow to the next."},
        {"ridgeLength",
         &bark.ridgeLength,
         "Ridge length",
         None,
         {0.5f, 30},
         {1, 15},
         "In ridge widths. Short ridges are plates."},
        {"furrowWidth",
         &bark.furrowWidth,
         "Furrow width",
         None,
         {0.08f, 1},
         {0.08f, 1},
         "Narrow furrows leave flat tops."},
        amount("cracks", bark.cracks, "Cracks", "Breaks across the ridges."),
        amount("flakes", bark.flakes, "Flakes", "Scales lying on one another."),
        {"flakeWidth", &bark.flakeWidth, "Flake width", Millimetres, {3, 200}, {5, 60}, "Of a middling scale."},
        {"flakeLength", &bark.flakeLength, "Flake length", None, {0.3f, 12}, {0.5f, 6}, "In flake widths."},
        amount("shedding", bark.shedding, "Shedding", "The share of scales that show the inner colour."),
        amount("fibres", bark.fibres, "Fibres", "Strands along the grain."),
        amount("peeling", bark.peeling, "Peeling", "Papery sheets that come away across the grain."),
        amount("lenticels", bark.lenticels, "Lenticels", "Lens-shaped pores across the grain."),
        amount("scars", bark.scars, "Scars", "Rough diamonds."),
        colour("markColour", bark.markColour, "Mark colour", "Of lenticels and scars."),
        amount("rings", bark.rings, "Rings", "Ledges that go right round, as on a palm."),
        {"ringSpacing",
         &bark.ringSpacing,
         "Ring spacing",
         Millimetres,
         {5, 1000},
         {20, 200},
         "From one ring to the next."},
        amount("mottle", bark.mottle, "Mottle", "Stains and grit."),
        amount("streaks", bark.streaks, "Streaks", "Algae, resin and rain marks that run down the grain."),
        amount("moss", bark.moss, "Moss", "How much moss covers."),
        amount("lichen", bark.lichen, "Lichen", "How much lichen covers."),
        colour("lichenColour", bark.lichenColour, "Lichen colour", "The colour of its crust."),
        roughnessParam(bark.roughness),
    };
}

Params shared::paramsOf(FleshPaint& flesh) {
    return {
        {"colours",
         &flesh.colours,
         "Colours",
         None,
         {},
         {},
         "Along the part: from the foot of a tube, or from the top of a lathe."},
        {"spread",
         choice(flesh.spread, {"stem", "centre"}),
         "Spread",
         None,
         {},
         {},
         "Whether the skin wraps round a stem or spreads from a centre, as on a cap."},
        {"girth",
         &flesh.girth,
         "Girth",
         Millimetres,
         {1, 3000},
         {5, 500},
         "The distance round a typical part, which sets the scale of the detail."},
        {"span", &flesh.span, "Span", Millimetres, {1, 3000}, {5, 300}, "The distance along it."},
        {"relief", &flesh.relief, "Relief", Millimetres, {0.01f, 30}, {0.1f, 5}, "The range of the height map."},
        amount("mottle", flesh.mottle, "Mottle", "Uneven colour and fine bumps."),
        amount("fibres", flesh.fibres, "Fibres", "Streaks along a stem, or out from a centre."),
        amount("felt", flesh.felt, "Felt", "A fine nap, from suede to scurf."),
        amount("zones", flesh.zones, "Zones", "Bands of colour, velvet and satin by turns."),
        {"zoneCount", &flesh.zoneCount, "Zone count", None, {1, 60}, {2, 30}, "About how many bands there are."},
        amount("zonesTo", flesh.zonesTo, "Zones to", "Where along the part they end."),
        amount("grooves", flesh.grooves, "Grooves", "Even furrows, as over the gills at a cap's rim."),
        {"grooveCount", &flesh.grooveCount, "Groove count", None, {3, 400}, {10, 200}, "How many go round."},
        amount("scales", flesh.scales, "Scales", "Pieces of torn skin."),
        amount("net", flesh.net, "Net", "A raised mesh."),
        amount("pores", flesh.pores, "Pores", "The mouths of tubes."),
        colour("markColour", flesh.markColour, "Pattern colour", "Of zones, scales, net and pores."),
        {"patternSize",
         &flesh.patternSize,
         "Pattern size",
         Millimetres,
         {0.15f, 60},
         {0.3f, 15},
         "Of one scale, mesh or pore."},
        amount("patternFrom", flesh.patternFrom, "Pattern from",
               "Where along the part the grooves, scales, net and pores begin."),
        amount("patternTo", flesh.patternTo, "Pattern to", "Where they end."),
        amount("slime", flesh.slime, "Slime", "How much of the skin is wet."),
        amount("bruises", flesh.bruises, "Bruises", "Stained, dented patches."),
        colour("bruiseColour", flesh.bruiseColour, "Bruise colour", "The colour of the stains."),
        amount("scars", flesh.scars, "Scars", "Scratches, and patches that slugs have grazed."),
        colour("innerColour", flesh.innerColour, "Inner colour", "The flesh that shows in the scars."),
        amount("dirt", flesh.dirt, "Dirt", "Smears and crumbs of soil all over."),
        amount("soilLine", flesh.soilLine, "Soil line", "How far up from the foot it is soiled."),
        roughnessParam(flesh.roughness),
        {"thickness",
         &flesh.thickness,
         "Thickness",
         Millimetres,
         {0.02f, 500},
         {0.2f, 30},
         "Used where the thickness is not traced from the mesh."},
    };
}

Params shared::paramsOf(GroundPaint& ground) {
    return {
        tileParam(ground.tileSize),
        colour("soilColour", ground.soilColour, "Soil colour", "The bare earth."),
        amount("litter", ground.litter, "Leaf litter", "How thickly fallen leaves lie."),
        {"litterColours",
         &ground.litterColours,
         "Litter colours",
         None,
         {},
         {},
         "From the oldest leaves to the freshest."},
        {"leafLength", &ground.leafLength, "Leaf length", Millimetres, {10, 400}, {20, 150}, "Of a fallen leaf."},
        amount("twigs", ground.twigs, "Twigs", "Fallen twigs and needles."),
        amount("pebbles", ground.pebbles, "Pebbles", "How thickly stones lie."),
        {"pebbleSize", &ground.pebbleSize, "Pebble size", Millimetres, {3, 200}, {5, 60}, "Of a middling stone."},
        amount("moss", ground.moss, "Moss", "How much moss covers."),
        amount("grass", ground.grass, "Grass", "How thickly grass lies."),
        colour("grassColour", ground.grassColour, "Grass colour", "Of living blades."),
    };
}

} // namespace understory
