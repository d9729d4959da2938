#ifndef SHARED_LEAF
#define SHARED_LEAF
#include "shaders/shared/leaf_guide.glsl"
#include "shaders/shared/pigment.glsl"
#include "shaders/shared/recipes.glsl"
BEGIN_SHARED

/// The finest veins, as three nested Voronoi nets.
struct VeinNet {
    float cover;
    float pillow; // From 0 on the coarsest net to 1 in the middle of its meshes.
    float grain;  // The same for the finer nets.
    float tone;   // Differs from mesh to mesh, from -1 to 1.
};

/// The share of a texel that a line covers. All three are in the same units.
FORMULA float lineCover(float away, float width, float texel) {
    return width / (width + texel) * ramp(width + texel, 0.0f, away);
}

FORMULA VeinNet veinNet(IN(LeafPaint) leaf, IN(LeafPlace) place, vec2 warp) {
    // Each half is turned to follow its own side veins, and its meshes are stretched along them.
    float angle = leaf.netAngle * (PI / 180.0f);
    vec2 p = vec2(abs(place.position.x), place.position.y) + warp * (0.3f / leaf.netCells);
    vec2 q = vec2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle)) * (leaf.netCells / 256.0f);
    uint seed = place.seed + (place.position.x < 0.0f ? 1u : 0u);
    float texel = 2.0f * place.texel * leaf.netCells;
    // The halves' patterns do not meet, so both fade out at the midrib.
    float fadeIn = ramp(0.0f, 0.004f, abs(place.position.x));

    Cell coarse = tiledCell(q * vec2(1.0f, 0.9f), vec2(256.0f), 0.95f, seed);
    float pillow = ramp(0.0f, 0.6f, coarse.edge);
    VeinNet net = {lineCover(coarse.edge, 0.06f, texel), pillow, 0.5f,
                   (2.0f * randomUnit(coarse.id, 1u) - 1.0f) * pillow};
    float scale = 1.0f;
    float weight = 1.0f;
    for (int level = 1; level <= 2; ++level) {
        scale *= 2.5f;
        weight *= 0.72f;
        float clarity = ramp(1.5f, 0.7f, texel * scale);
        float cover = 0.13f;
        if (clarity > 0.0f) {
            Cell cell = tiledCell(q * scale, vec2(256.0f), 0.95f, seed + 2u * uint(level));
            cover = mix(cover, lineCover(cell.edge, 0.09f + 0.05f * float(level), texel * scale), clarity);
            net.grain += clarity * weight * (ramp(0.0f, 0.6f, cell.edge) - 0.4f) / float(level);
        }
        net.cover = max(net.cover, weight * cover);
    }
    VeinNet faded = {net.cover * fadeIn, net.pillow * fadeIn, net.grain * fadeIn, net.tone * fadeIn};
    return faded;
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
    float dryDepth = MARGIN_REACH * leaf.dryEdge * wear * (0.5f + 0.5f * p.y + 1.2f * coarse + 0.25f * fine);
    float dry = min(dryDepth, 0.6f * MARGIN_REACH) - place.margin;
    float onBlade = saturate(0.5f + place.margin / 0.004f);
    Damage damage = {0.0f, ramp(-0.003f, 0.003f, dry) * onBlade * min(20.0f * leaf.dryEdge, 1.0f),
                     ramp(-0.018f, 0.0f, dry) * onBlade * min(3.0f * leaf.dryEdge, 1.0f)};
    if (leaf.spots > 0.0f) {
        for (int size = 0; size < 2; ++size) {
            // One spot at most in each square, and well inside it.
            float cells = size == 0 ? 11.0f : 37.0f;
            vec2 q = p * cells + 0.37f;
            uint id = hashCell(int(floor(q.x)), int(floor(q.y)), place.seed + uint(size));
            float strength = saturate((leaf.spots * wear * (0.45f + 0.5f * coarse) - randomUnit(id, 1u)) * 6.0f);
            float away = length(q - floor(q) - 0.3f - 0.4f * vec2(highUnit(id), lowUnit(id)));
            float radius = (0.04f + 0.11f * square(randomUnit(id, 2u))) * (1.0f + 0.5f * clamp(fine, -1.0f, 1.0f));
            damage.dead = max(damage.dead, strength * ramp(radius + 0.03f, 0.5f * radius, away));
            damage.yellowing = max(damage.yellowing, 0.6f * strength * ramp(min(3.0f * radius, 0.29f), 0.0f, away));
        }
    }
    if (leaf.bites > 0.0f) {
        // Insects start at the margin and leave the thick veins.
        float eaten =
            0.11f * (fractal(p * 6.0f, 2, place.seed + 11u) + 0.06f * fine - 0.85f + 0.6f * leaf.bites * wear +
                     0.2f * ramp(MARGIN_REACH, 0.0f, place.margin) - 0.5f * ramp(0.02f, 0.0f, abs(p.x)) -
                     0.25f * ramp(0.015f, 0.0f, place.ribs.gap) - ramp(0.1f, 0.0f, p.y));
        damage.missing = saturate(0.5f + eaten / place.texel);
        damage.dead = max(damage.dead, ramp(-0.005f, -0.001f, eaten));
        damage.yellowing = max(damage.yellowing, 0.5f * ramp(-0.014f, 0.0f, eaten));
    }
    return damage;
}

FORMULA LeafColours bladeColours(IN(LeafPaint) leaf, IN(LeafPlace) place, Damage damage, float veins, float density,
                                 float blotch) {
    if (leaf.colouring == COLOUR_FROM_GRADIENT) {
        vec3 colour = colourAt(leaf.colours, length(place.position) + 0.08f * blotch);
        // More pigment deepens a colour rather than dims it.
        colour = pow(max(colour, 1e-3f), vec3(max(density * (1.0f + 0.7f * veins), 0.1f)));
        colour = mix(colour, vec3(0.2f, 0.11f, 0.05f), max(damage.dead, ramp(0.7f, 1.0f, leaf.season + 0.1f * blotch)));
        LeafColours petal = {colour, colour};
        return petal;
    }
    // A leaf turns from the margin inward, and stays green longest beside its veins.
    float lead = 0.1f * blotch + 0.05f * ramp(0.0f, 0.04f, place.ribs.gap) +
                 0.04f * ramp(MARGIN_REACH, 0.0f, place.margin) - 0.04f;
    float season = leaf.season + leaf.seasonSpread * (place.variant - 0.5f);
    season += lead * ramp(0.3f, 0.55f, season);
    season = mix(season, max(season, 0.58f), damage.yellowing);
    season = mix(season, 1.0f, ramp(0.0f, 0.5f, damage.dead));
    vec4 amounts =
        pigmentsInSeason(vec4(leaf.chlorophyll, leaf.carotenoid, leaf.anthocyanin, leaf.browning + 1.2f * damage.dead),
                         leaf.autumnRed, season);
    amounts *= max(density, 0.1f) * (1.0f - veins * vec4(0.8f, 0.88f, 0.4f, 0.35f));
    amounts.z *= saturate(0.75f + 0.7f * blotch - 0.5f * veins);
    return leafColours(pigmentDose(amounts),
                       mix(1.2f, 1.5f, ramp(0.0f, 0.33f, season)) + 0.5f * ramp(0.7f, 1.0f, season));
}

FORMULA Texel paint(IN(LeafPaint) leaf, IN(Canvas) canvas, IN(LeafPlace) place) {
    if (place.opacity <= 0.0f) {
        Texel nothing = {vec3(0.0f), 0.0f, 0.0f, 0.0f, 0.0f, vec3(0.0f), vec3(0.0f)};
        return nothing;
    }
    vec2 p = place.position;
    float broad = noise(p * 3.1f, place.seed + 20u);
    float blotch = 0.6f * broad + 0.5f * noise(p * 8.3f, place.seed + 21u);
    vec2 warp =
        vec2(noise(p * (1.3f * leaf.netCells), place.seed + 22u), noise(p * (1.1f * leaf.netCells), place.seed + 23u));
    float fine = noise(p * 130.0f, place.seed + 24u) * ramp(1.0f, 0.4f, 130.0f * place.texel);

    float speck = noise(p * 290.0f, place.seed + 27u) * ramp(1.3f, 0.7f, 290.0f * place.texel);
    VeinNet net = {0.0f, 0.5f, 0.5f, 0.0f};
    if (leaf.net > 0.0f) {
        net = veinNet(leaf, place, warp);
    }
    Damage damage = damageAt(leaf, place, blotch, 0.6f * warp.x + 0.6f * fine);
    float besideRib = ramp(0.02f, 0.0f, place.ribs.gap);
    float veins = max(max(place.ribs.cover, 0.9f * place.veinlets.cover),
                      leaf.net * net.cover * (0.85f + 0.35f * warp.y + 0.2f * blotch));
    float stout = 0.45f * ramp(0.15f, 1.2f, place.ribs.bulge * leaf.bladeSize * (1.0f + 0.25f * fine)) +
                  0.6f * place.ribs.cover * ramp(0.16f, -0.05f, p.y) *
                      ramp(0.04f + 0.2f * max(-p.y, 0.0f), 0.01f, abs(p.x) * ramp(-0.01f, 0.0f, place.margin));
    float rim = ramp(0.003f + place.texel, 0.0f, place.margin);
    // The blade billows up between its veins, which lie in grooves. Its folds run out along them.
    float ribPillow = 1.0f - square(1.0f - saturate(place.ribs.gap / RIB_REACH));
    float veinletPillow = 1.0f - square(1.0f - saturate(place.veinlets.gap / VEINLET_REACH));
    float outward = sqrt(p.x * p.x + 0.0004f);
    float folds = fractal(vec2(outward + 0.8f * p.y, 3.2f * (p.y - 0.8f * outward)) * 2.3f + 0.5f * broad + 4.0f * p.x,
                          2, place.seed + 25u);
    float smallPuckers = 0.0022f * veinletPillow + 0.022f / leaf.netCells * leaf.net * (net.pillow + 0.7f * net.grain);
    float creases = noise(vec2(outward + 0.8f * p.y, 0.3f * (p.y - 0.8f * outward)) * 42.0f + warp * 0.5f + 9.0f * p.x,
                          place.seed + 26u);
    float height = leaf.pucker * (0.013f * ribPillow * (1.0f + 0.9f * blotch) +
                                  ramp(0.0f, 0.01f, place.ribs.gap) * smallPuckers * (1.0f + folds)) +
                   leaf.wrinkle * (0.02f * broad + 0.021f * folds + 0.0006f * warp.y +
                                   0.0011f * creases * saturate(0.4f + blotch)) +
                   0.5f * place.ribs.bulge + 0.00035f * fine + 0.00012f * speck;

    // Pigment is not even: it follows the folds, thins beside the veins, and differs from mesh to mesh and cell to
    // cell.
    float cells = 0.2f * fine + 0.42f * speck + 0.07f * net.tone + 0.16f * (net.grain - 0.5f);
    float density =
        1.0f +
        leaf.mottle * (0.5f * blotch + 0.5f * folds + 0.22f * creases * saturate(blotch) +
                       0.9f * ramp(0.75f, 1.15f, 0.7f * warp.x + 0.55f * blotch + 0.35f * creases + 0.15f * fine) +
                       0.05f * warp.y + cells + 0.25f * (randomUnit(place.seed, 3u) - 0.5f)) -
        leaf.veinContrast * (0.1f * besideRib * (1.0f - broad) + 0.06f * (1.0f - veinletPillow));
    LeafColours colours = bladeColours(leaf, place, damage,
                                       max(leaf.veinContrast * saturate(veins) * (1.0f - 0.45f * stout), 0.25f * rim),
                                       density, blotch + 0.15f * warp.x);
    // Thick veins, and the margin where it rolls under, let less through for all their paleness.
    colours.transmitted *= (1.0f - 0.72f * stout) * (1.0f - (0.25f + 0.3f * broad) * ramp(0.022f, 0.0f, place.margin) *
                                                                ramp(0.0f, 0.01f, abs(p.x)));
    vec3 bare = colours.reflected;
    float wax = leaf.bloom * saturate(0.35f + 0.8f * broad - 0.9f * folds + 0.35f * fine + 0.2f * warp.x);
    colours.reflected = mix(bare, vec3(0.3f, 0.36f, 0.26f), 0.3f * wax) +
                        leaf.veinContrast * place.ribs.cover * vec3(0.025f, 0.03f, 0.012f);

    float thickness = leaf.thickness * (1.0f + 0.15f * veins - 0.4f * damage.dead) +
                      leaf.bladeSize * 1.6f * max(place.ribs.bulge, place.veinlets.bulge);
    float sorus = place.sori.cover * ramp(0.34f, 0.5f, place.variant);
    vec3 sorusColour =
        mix(vec3(0.1f, 0.045f, 0.015f), vec3(0.3f, 0.24f, 0.14f), saturate(250.0f * place.sori.bulge - 0.4f));
    vec3 underside = mix(bare, vec3(leaf.undersideColour) * (0.6f + 3.0f * luminance(bare)),
                         leaf.undersidePale * (1.0f - 0.7f * damage.dead));
    underside = mix(underside * (1.0f + 0.5f * place.ribs.cover), sorusColour, sorus);

    Texel texel = {colours.reflected,
                   0.4f + height / LEAF_RELIEF,
                   leaf.roughness + 0.06f * blotch + 0.05f * fine + 0.08f * veins +
                       0.3f * max(damage.dead, ramp(0.7f, 1.0f, leaf.season)),
                   thickness / canvas.thicknessRange,
                   place.opacity * (1.0f - damage.missing),
                   underside,
                   colours.transmitted * (1.0f - 0.9f * sorus) * (1.0f - 0.15f * wax)};
    return texel;
}

END_SHARED
#endif
