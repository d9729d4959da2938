#ifndef SHARED_LEAF
#define SHARED_LEAF
#include "shaders/shared/leaf_guide.glsl"
#include "shaders/shared/pigment.glsl"
#include "shaders/shared/recipes.glsl"
BEGIN_SHARED

/// The veins that are too fine to draw one by one, as two nested Voronoi nets.
struct VeinNet {
    float cover;
    float pillow; // Least on the veins, and about 0 on average.
    float tone;   // Differs from mesh to mesh, from -1 to 1.
};

/// The share of a texel that a line covers. All three are in the same units.
FORMULA float lineCover(float away, float width, float texel) {
    return width / (width + texel) * ramp(width + texel, 0.0f, away);
}

FORMULA VeinNet veinNet(IN(LeafPaint) leaf, IN(LeafPlace) place, vec2 warp) {
    vec2 q = (place.position + warp * (0.25f / leaf.netCells)) * (leaf.netCells / 256.0f);
    float texel = 1.6f * place.texel * leaf.netCells;
    VeinNet net = {0.0f, 0.0f, 0.0f};
    float weight = 1.0f;
    UNROLLED
    for (uint level = 0u; level < 2u; ++level) {
        // What is too fine to draw still pales the blade by its mean.
        float clarity = ramp(1.5f, 0.8f, texel);
        float cover = 0.2f;
        Cell cell = tiledCell(q, vec2(256.0f), 0.9f, place.seed + level);
        float pillow = ramp(0.0f, 0.6f, cell.edge);
        cover = mix(cover, lineCover(cell.edge, 0.15f + 0.06f * float(level), texel), clarity);
        net.pillow += clarity * weight * (pillow - 0.4f);
        net.tone += clarity * weight * pillow * (2.0f * randomUnit(cell.id, 1u) - 1.0f);
        net.cover = max(net.cover, weight * cover);
        q = vec2(1.9f * q.x - 1.2f * q.y, 1.2f * q.x + 1.9f * q.y);
        texel *= 2.25f;
        weight *= 0.65f;
    }
    return net;
}

/// Harm to a leaf, each from 0 to 1.
struct Damage {
    float missing;
    float dead;
    float yellowing;
};

FORMULA Damage damageAt(IN(LeafPaint) leaf, IN(LeafPlace) place, float coarse, float fine) {
    vec2 p = place.position;
    float wear = 0.4f + 1.2f * place.variant;
    float dryDepth = MARGIN_REACH * leaf.dryEdge * wear * (0.3f * p.y + 2.6f * coarse + 0.5f * fine);
    float dry = min(dryDepth, 0.6f * MARGIN_REACH) - place.margin;
    float onBlade = saturate(0.5f + place.margin / 0.004f);
    Damage damage = {0.0f, ramp(-0.001f, 0.004f, dry) * onBlade * min(20.0f * leaf.dryEdge, 1.0f),
                     ramp(-0.018f, 0.0f, dry) * onBlade * min(3.0f * leaf.dryEdge, 1.0f)};
    UNROLLED
    for (int size = 0; size < 2; ++size) {
        // One spot at most in each square, and well inside it.
        float cells = size == 0 ? 11.0f : 37.0f;
        vec2 q = p * cells + 0.37f;
        uint id = hashCell(int(floor(q.x)), int(floor(q.y)), place.seed + uint(size));
        float strength = saturate((leaf.spots * wear * (0.45f + 0.5f * coarse) - randomUnit(id, 1u)) * 6.0f);
        float away = length(q - floor(q) - 0.3f - 0.4f * vec2(highUnit(id), lowUnit(id)));
        float radius = (0.025f + 0.1f * square(randomUnit(id, 2u))) * (1.0f + 0.9f * clamp(2.2f * fine, -1.0f, 1.0f));
        damage.dead = max(damage.dead, strength * ramp(min(radius + 0.04f, 0.29f), 0.3f * radius, away));
        damage.yellowing = max(damage.yellowing, 0.6f * strength * ramp(min(3.0f * radius, 0.29f), 0.0f, away));
    }
    // Insects start at the margin and leave the thick veins.
    float eaten = 0.11f * (fractal(p * 6.0f, 2, place.seed + 11u) + 0.06f * fine - 0.85f + 0.6f * leaf.bites * wear +
                           0.2f * ramp(MARGIN_REACH, 0.0f, place.margin) - 0.5f * ramp(0.02f, 0.0f, abs(p.x)) -
                           0.25f * ramp(0.015f, 0.0f, place.ribs.gap) - ramp(0.1f, 0.0f, p.y));
    eaten -= ramp(0.02f, 0.0f, leaf.bites);
    damage.missing = saturate(0.5f + eaten / place.texel);
    damage.dead = max(damage.dead, ramp(-0.0065f, -0.002f, eaten + 0.003f * fine));
    damage.yellowing = max(damage.yellowing, 0.4f * ramp(-0.016f, 0.0f, eaten));
    return damage;
}

FORMULA LeafColours bladeColours(IN(LeafPaint) leaf, IN(LeafPlace) place, Damage damage, float veins, float density,
                                 float blotch) {
    vec3 colour = colourAt(leaf.colours, length(place.position) + 0.08f * blotch);
    // More pigment deepens a colour rather than dims it.
    colour = pow(max(colour, 1e-3f), vec3(max(density * (1.0f + 0.7f * veins), 0.1f)));
    float season = leaf.season + leaf.seasonSpread * (place.variant - 0.5f);
    colour = mix(colour, vec3(0.2f, 0.11f, 0.05f), max(damage.dead, ramp(0.7f, 1.0f, season + 0.1f * blotch)));

    // A leaf turns from the margin inward, and stays green longest beside its veins.
    float lead = 0.1f * blotch + 0.05f * ramp(0.0f, 0.04f, place.ribs.gap) +
                 0.04f * ramp(MARGIN_REACH, 0.0f, place.margin) - 0.04f;
    season += lead * ramp(0.3f, 0.55f, season);
    season = mix(season, max(season, 0.52f), damage.yellowing);
    vec4 amounts = pigmentsInSeason(vec4(leaf.chlorophyll, leaf.carotenoid, leaf.anthocyanin, leaf.browning),
                                    leaf.autumnRed, season);
    // Dead tissue is darkest where it meets the living.
    amounts = mix(amounts, vec4(3.0f, 7.0f, 0.0f, 3.6f + 9.0f * damage.dead * (1.0f - damage.dead)), damage.dead);
    amounts *= max(density, 0.1f) * (1.0f - veins * vec4(0.8f, 0.88f, 0.4f, 0.35f));
    amounts.z *= saturate(0.75f + 0.7f * blotch - 0.5f * veins);
    LeafColours colours =
        leafColours(pigmentDose(amounts), mix(1.2f, 1.5f, ramp(0.0f, 0.33f, season)) + 0.5f * ramp(0.7f, 1.0f, season));
    // Dead tissue is full of air, which greys the light that crosses it.
    colours.transmitted =
        mix(colours.transmitted, luminance(colours.transmitted) * vec3(1.25f, 0.9f, 0.3f), 0.6f * damage.dead);
    // From above, veins lie under a skin of green, and show less than they do against the light.
    colours.reflected = max(colours.reflected * (1.0f - 0.4f * veins) - LEAF_SHEEN, 0.004f);
    LeafColours chosen = {mix(colours.reflected, colour, float(leaf.colouring)),
                          mix(colours.transmitted, colour, float(leaf.colouring))};
    return chosen;
}

/// Noise of several sizes, each from about -1 to 1, which the colour and the relief share.
struct LeafGrain {
    float broad;
    float blotch;
    float folds;   // Long, and running out from the midrib as side veins do.
    float creases; // Short, and lying across the folds.
    vec2 warp;
    float fine;
};

FORMULA LeafGrain grainAt(IN(LeafPlace) place) {
    vec2 p = place.position;
    float broad = noise(p * 2.9f, place.seed + 20u);
    vec2 warp = vec2(noise(p * 31.0f, place.seed + 22u), noise(p * 27.0f, place.seed + 23u));
    float outward = sqrt(p.x * p.x + 0.0004f);
    vec2 alongVeins = vec2(outward + 0.8f * p.y, p.y - 0.8f * outward);
    LeafGrain grain = {broad,
                       0.6f * broad + 0.5f * noise(p * 8.3f, place.seed + 21u),
                       fractal(alongVeins * vec2(2.3f, 6.5f) + 0.6f * broad + 4.0f * p.x, 2, place.seed + 25u),
                       noise(alongVeins * vec2(52.0f, 17.0f) + 0.5f * warp + 9.0f * p.x, place.seed + 26u) *
                           ramp(1.0f, 0.4f, 52.0f * place.texel),
                       warp,
                       noise(p * 215.0f, place.seed + 24u) * ramp(1.0f, 0.4f, 215.0f * place.texel)};
    return grain;
}

FORMULA float pillowOver(float gap, float reach) { return 1.0f - square(1.0f - saturate(gap / reach)); }

/// In blade lengths. The blade billows up between its veins, which lie in grooves.
FORMULA float bladeHeight(IN(LeafPaint) leaf, IN(LeafPlace) place, IN(LeafGrain) grain, IN(VeinNet) net) {
    float quilting =
        0.001f * pillowOver(place.veinlets.gap, VEINLET_REACH) + 0.07f / leaf.netCells * leaf.net * net.pillow;
    float pucker =
        0.016f * pillowOver(place.ribs.gap, RIB_REACH) * (1.0f + 1.6f * grain.broad + 0.8f * grain.folds) *
            (0.2f + 0.8f * ramp(0.0f, MARGIN_REACH, place.margin) * ramp(0.4f, 0.15f, abs(place.position.x))) +
        ramp(0.0f, 0.008f, place.ribs.gap) * quilting * (1.0f + 0.9f * grain.folds);
    float wrinkle = 0.075f * grain.broad +
                    0.03f * sqrt(square(grain.folds) + 0.02f) * saturate(0.35f + 1.4f * grain.broad) +
                    0.008f * grain.folds + 0.0005f * grain.warp.y +
                    0.0024f * (1.0f - place.ribs.cover) * grain.creases * saturate(0.3f + 1.6f * grain.blotch) -
                    0.012f * (0.4f + 2.0f * grain.broad) * square(square(ramp(MARGIN_REACH, -0.01f, place.margin))) *
                        (1.0f - place.ribs.cover);
    float grooves = 0.0024f * pillowOver(place.ribs.gap, 0.007f) * saturate(0.7f + grain.blotch + 0.5f * grain.folds) *
                        ramp(0.33f, 0.08f, abs(place.position.x)) * ramp(0.0f, 0.04f, place.margin) +
                    0.0005f * pillowOver(place.veinlets.gap, 0.006f);
    return leaf.pucker * (pucker + grooves) + leaf.wrinkle * wrinkle + 0.7f * place.ribs.bulge +
           0.00052f * (1.0f - place.ribs.cover) * grain.fine * (1.0f + 0.9f * grain.folds + 0.9f * grain.broad);
}

/// Pigment is not even: it follows the folds, gathers beside the veins and in bruises, and differs from mesh to mesh.
FORMULA float pigmentDensity(IN(LeafPaint) leaf, IN(LeafPlace) place, IN(LeafGrain) grain, IN(VeinNet) net) {
    // A bruise spreads from mesh to mesh, and stops at the veins.
    float bruise = ramp(0.42f, 0.8f,
                        0.5f * grain.warp.x + 0.6f * grain.blotch + 0.3f * grain.creases + 0.2f * grain.fine +
                            0.14f * net.tone + 0.12f * ramp(0.25f, 0.0f, abs(place.position.x)));
    float beside = (ramp(0.045f, 0.0f, place.ribs.gap) * ramp(0.3f, 0.0f, abs(place.position.x)) +
                    square(ramp(0.14f, 0.0f, abs(place.position.x)))) *
                   (0.8f + grain.broad);
    return 1.0f +
           leaf.mottle * (0.16f * grain.blotch + 0.14f * grain.folds + 0.03f * grain.warp.x +
                          0.12f * grain.creases * saturate(grain.blotch) + 0.45f * bruise + 0.26f * beside -
                          0.1f * abs(place.position.x) + 0.24f * grain.fine + 0.06f * net.tone + 0.1f * net.pillow +
                          0.3f * (randomUnit(place.seed, 3u) - 0.5f) - 0.1f * ramp(MARGIN_REACH, 0.0f, place.margin));
}

/// How much of a texel each kind of mark takes, from 0 to 1.
struct LeafMarks {
    float rib;
    float veinlet;
    float veins;   // Of every size.
    float stem;    // The stalk and the foot of the midrib, which are denser than veins.
    float ribbing; // Along the stem, from -1 to 1.
    float flank;   // The dense tissue beside thick veins.
    float fleck;   // Dirt and old scratches.
};

FORMULA LeafMarks marksAt(IN(LeafPaint) leaf, IN(LeafPlace) place, IN(LeafGrain) grain, IN(VeinNet) net) {
    vec2 p = place.position;
    // A vein sinks into the blade and comes up again along its length, and its sheath pales the tissue beside it.
    float showing =
        saturate(0.7f + 0.25f * grain.warp.x + 0.3f * grain.blotch - 0.3f * grain.creases + 0.4f * grain.fine);
    float strands = noise(vec2(330.0f * place.ribs.gap + 40.0f * p.x, 22.0f * p.y), place.seed + 28u);
    float rib = mix(0.25f + 0.75f * showing, 0.85f + 0.2f * strands + 0.12f * grain.fine,
                    ramp(0.001f, 0.004f, place.ribs.bulge)) *
                max(place.ribs.cover, 0.25f * square(ramp(0.003f, -0.001f, place.ribs.gap)));
    float veinlet =
        (0.5f + 0.4f * showing) * max(place.veinlets.cover, 0.1f * square(ramp(0.003f, -0.001f, place.veinlets.gap)));
    float stem = place.ribs.cover * ramp(0.16f, -0.14f, p.y) *
                 max(ramp(0.003f, 0.008f, place.ribs.bulge - place.ribs.gap), ramp(0.004f, -0.004f, place.margin));
    float flank = (1.0f - place.ribs.cover) * ramp(0.012f, 0.001f, place.ribs.gap) *
                  (ramp(0.45f, 0.0f, abs(p.x)) * saturate(0.45f + grain.blotch) +
                   0.8f * ramp(0.1f, 0.0f, length(p * vec2(1.0f, 0.5f))));
    LeafMarks marks = {
        rib,
        veinlet,
        max(max(rib, veinlet), leaf.net * net.cover * (0.85f + 0.25f * grain.warp.y + 0.3f * grain.blotch)),
        stem,
        max(stem, 0.7f * ramp(0.002f, 0.004f, place.ribs.bulge)) * (strands + 0.1f * grain.fine),
        flank,
        min(8.0f * leaf.spots, 1.0f) *
            ramp(0.72f, 1.1f, 0.7f * grain.fine + 0.65f * grain.creases + 0.3f * grain.warp.y + 0.2f * grain.broad)};
    return marks;
}

/// What crosses the leaf, given what its pigments let through.
FORMULA vec3 throughLeaf(vec3 colour, IN(LeafPaint) leaf, IN(LeafPlace) place, IN(LeafGrain) grain,
                         IN(LeafMarks) marks) {
    // The stem, and the margin where it rolls under, let less through for all their paleness.
    float rolled = saturate(0.04f + 0.35f * grain.broad + 0.2f * grain.folds + 0.15f * grain.warp.x) *
                   square(ramp(MARGIN_REACH, 0.0f, place.margin)) * (1.0f - place.ribs.cover);
    colour *= (1.0f - marks.stem * (0.8f - 30.0f * min(place.ribs.bulge, 0.008f) * (0.7f + 0.6f * marks.ribbing))) *
              (1.0f - rolled * vec3(0.72f, 1.0f, 0.3f)) *
              (1.0f + ramp(0.005f, 0.001f, place.margin) * vec3(0.3f, 0.06f, 0.0f));
    // Thick veins are yellower than thin ones.
    colour *= 1.0f + ramp(0.001f, 0.005f, place.ribs.bulge) * (1.0f - marks.stem) * vec3(0.1f, -0.03f, 0.0f);
    // The blade curves away from the light toward its sides.
    float sloping = (square(2.3f * place.position.x) + square(1.3f * (place.position.y - 0.42f))) *
                    saturate(0.8f + 0.6f * grain.broad);
    colour *= exp(-leaf.wrinkle * min(sloping, 1.0f) * vec3(0.55f, 0.75f, 0.0f));
    colour *= exp(leaf.wrinkle *
                  (0.16f * grain.folds * saturate(0.5f + grain.broad) + 0.2f * grain.broad + 0.05f * grain.creases)) *
              (1.0f - 0.55f * leaf.veinContrast * marks.flank) * (1.0f - marks.fleck * vec3(0.4f, 0.58f, 0.4f));
    // A thin vein's clear cells pipe a little light past the pigment, which pales it.
    float piped = 0.05f + 0.25f * ramp(MARGIN_REACH, 0.0f, place.margin) * saturate(0.4f + grain.broad) +
                  0.25f * ramp(0.007f, 0.0f, place.margin) + 0.35f * marks.stem +
                  (0.35f * marks.veins + 0.3f * square(marks.veins) + 0.55f * marks.veinlet) *
                      ramp(0.014f, 0.003f, place.ribs.bulge - place.ribs.gap);
    float clear = marks.rib * (1.0f - marks.stem) * ramp(0.0f, 0.003f, place.ribs.bulge) * (0.8f + 0.5f * grain.blotch);
    return colour + luminance(colour) * leaf.veinContrast *
                        (piped * vec3(0.08f, 0.01f, 0.5f) + clear * vec3(0.42f, 0.22f, 0.12f));
}

/// The upper side, given what the pigments reflect.
FORMULA vec3 upperSide(vec3 colour, IN(LeafPaint) leaf, IN(LeafPlace) place, IN(LeafGrain) grain, IN(LeafMarks) marks) {
    float wax = leaf.bloom * saturate(0.35f + 0.5f * grain.broad - 0.4f * grain.folds + 0.08f * grain.warp.y +
                                      0.3f * grain.creases + 0.3f * grain.fine);
    colour = mix(colour, vec3(0.3f, 0.32f, 0.24f), 0.3f * wax) *
             (1.0f + 0.2f * marks.ribbing - 0.3f * leaf.veinContrast * marks.flank);
    colour += luminance(colour) * leaf.veinContrast *
              ((0.6f + 0.5f * grain.blotch) * marks.rib * (1.0f - 0.6f * marks.stem) *
                   (1.15f - 0.8f * max(place.position.y, 0.0f)) +
               0.6f * marks.veinlet) *
              vec3(0.7f, 0.52f, 0.62f - 2.0f * max(0.3f - max(place.position.y, 0.0f), 0.0f));
    // Wax scatters blue most, and is rubbed off the ridges.
    colour = mix(colour, vec3(0.17f, 0.26f, 0.27f),
                 leaf.wax * saturate(0.65f + 0.3f * grain.broad - 0.25f * grain.folds + 0.1f * grain.creases -
                                     0.3f * marks.rib));
    colour =
        mix(colour, vec3(0.36f, 0.42f, 0.26f),
            leaf.paleVeins * saturate(marks.rib + 0.55f * marks.veinlet + 0.12f * marks.flank) * (1.0f - marks.stem));
    float speckle = (0.36f + 0.2f * grain.broad) * grain.fine + 0.13f * grain.creases + 0.02f * grain.warp.x;
    // Some tissue is more olive than the rest, most of all at the margin.
    float olive = noise(place.position * 2.3f + 0.3f * grain.folds, place.seed + 29u) + 0.06f * grain.warp.y + 0.45f;
    float greenness = 1.0f - float(leaf.colouring);
    colour *= exp(leaf.mottle * (speckle * (1.0f - marks.rib) + greenness * olive * vec3(0.55f, 0.2f, -0.1f))) *
              (1.0f - marks.fleck * vec3(0.3f, 0.48f, 0.3f));
    return mix(colour, luminance(colour) * vec3(1.2f, 1.02f, 0.36f),
               saturate(0.25f + 0.6f * grain.broad + 0.3f * grain.fine) * square(ramp(0.03f, 0.0f, place.margin)) *
                   leaf.mottle * greenness);
}

/// The share of a texel under hair. One hair at most lies in each square, pointing roughly outward and forward.
FORMULA float hairCover(IN(LeafPaint) leaf, IN(LeafPlace) place, vec2 warp) {
    float cells = leaf.bladeSize / 1.7f;
    vec2 q = vec2(abs(place.position.x), place.position.y) * cells + 0.25f * warp;
    uint id = hashCell(int(floor(q.x)), int(floor(q.y)), place.seed + 31u);
    vec2 way = normalize(vec2(highUnit(id) - 0.2f, lowUnit(id) + 0.1f));
    vec2 offset = q - floor(q) - 0.5f;
    float away = length(offset - way * clamp(dot(offset, way), -0.42f, 0.42f));
    return lineCover(away, 0.04f, cells * place.texel) * saturate(8.0f * (leaf.hairs - randomUnit(id, 1u)));
}

FORMULA float tramlineCover(IN(LeafPaint) leaf, IN(LeafPlace) place) {
    float away = abs(abs(place.position.x) - leaf.tramlines);
    return lineCover(away, 0.45f * leaf.tramlines, place.texel) * ramp(0.0f, leaf.tramlines + 1e-4f, place.margin);
}

FORMULA Texel paint(IN(LeafPaint) leaf, IN(Canvas) canvas, IN(LeafPlace) place) {
    vec2 p = place.position;
    LeafGrain grain = grainAt(place);
    VeinNet net = veinNet(leaf, place, grain.warp);
    LeafMarks marks = marksAt(leaf, place, grain, net);
    Damage damage = damageAt(leaf, place, grain.blotch, 0.6f * grain.warp.x + 0.6f * grain.fine);
    // The foot of the stalk and the very tip dry first.
    float foot = marks.stem * ramp(0.008f, 0.0f, p.y - place.stalkEnd + 0.006f * grain.fine);
    float tip = ramp(0.006f, 0.0f, place.margin) * ramp(0.93f, 1.04f, p.y) * ramp(0.03f, 0.0f, abs(place.ribs.gap));
    damage.dead = max(damage.dead, 0.5f * max(foot, tip * place.variant));

    float paleness =
        leaf.veinContrast * saturate(marks.veins) *
        (1.0f - marks.rib * (14.0f * min(place.ribs.bulge, 0.008f)) - 0.05f * marks.stem + 0.15f * marks.ribbing);
    LeafColours colours = bladeColours(leaf, place, damage, paleness, pigmentDensity(leaf, place, grain, net),
                                       grain.blotch + 0.15f * grain.warp.x);

    float sorus = place.sori.cover * ramp(0.34f, 0.5f, place.variant);
    vec3 sorusColour =
        mix(vec3(0.1f, 0.045f, 0.015f), vec3(0.3f, 0.24f, 0.14f), saturate(250.0f * place.sori.bulge - 0.4f));
    vec3 coat = vec3(leaf.undersideColour) * (0.6f + 3.0f * luminance(colours.reflected));
    vec3 underside = mix(colours.reflected, coat, leaf.undersidePale * (1.0f - 0.7f * damage.dead)) *
                     (1.0f + 0.5f * place.ribs.cover);
    float thickness = leaf.thickness * (1.0f + 0.15f * marks.veins - 0.4f * damage.dead) +
                      leaf.bladeSize * 1.3f * max(place.ribs.bulge, place.veinlets.bulge);
    float dryness = max(damage.dead, ramp(0.7f, 1.0f, leaf.season));

    float hair = hairCover(leaf, place, grain.warp);
    vec3 hairColour = vec3(0.36f, 0.4f, 0.27f);
    // The cells of a tramline hold no pigment.
    float tramline = tramlineCover(leaf, place);
    vec3 clearing = 1.0f + tramline * vec3(2.0f, 1.3f, 3.0f);
    float height = bladeHeight(leaf, place, grain, net) + 0.0004f * marks.ribbing + 0.0004f * hair -
                   0.3f * leaf.tramlines * tramline;

    Texel texel = {mix(upperSide(colours.reflected, leaf, place, grain, marks) * clearing, hairColour, 0.7f * hair),
                   0.42f + height / LEAF_RELIEF,
                   leaf.roughness + 0.06f * grain.blotch + 0.05f * grain.fine + 0.08f * marks.veins + 0.3f * dryness,
                   thickness / canvas.thicknessRange,
                   place.opacity * (1.0f - damage.missing),
                   mix(mix(underside, sorusColour, sorus), hairColour, hair),
                   throughLeaf(colours.transmitted, leaf, place, grain, marks) * (1.0f - 0.9f * sorus) * clearing};
    return texel;
}

END_SHARED
#endif
