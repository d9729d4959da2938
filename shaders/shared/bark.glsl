// Bark as layers that can be mixed freely. The grain runs along v.
#ifndef SHARED_BARK
#define SHARED_BARK
#include "shaders/shared/overgrowth.glsl"
#include "shaders/shared/recipes.glsl"
BEGIN_SHARED

/// A place on the tile, with the noise that all layers share.
struct BarkPlace {
    vec2 uv;
    vec2 rough;  // `uv` made ragged at the scale of millimetres.
    float side;  // Of the tile, in millimetres.
    float broad; // Noise in streaks the size of a hand.
    float stain; // The size of a thumb.
    float run;   // In long, narrow stripes.
    float grit;
    uint seed;
};

FORMULA vec2 barkCells(IN(BarkPlace) place, float width, float stretch) {
    return wholeCells(place.side / width, place.side / (width * stretch));
}

/// From 0 at whole numbers to 1 half-way between them.
FORMULA float betweenLines(float phase) { return 1.0f - 2.0f * abs(phase - floor(phase) - 0.5f); }

/// Bark tears in straight runs with sharp turns, so this noise is linear between its lattice points.
FORMULA float angularNoise(vec2 uv, vec2 cells, uint seed) {
    float across = uv.x * cells.x;
    int left = int(floor(across));
    vec2 sides = vec2(0.0f);
    UNROLLED
    for (int side = 0; side < 2; ++side) {
        int column = wrapIndex(left + side, cells.x);
        float along = uv.y * cells.y + highUnit(hashCell(column, -1, seed));
        int row = int(floor(along));
        float value = mix(highUnit(hashCell(column, wrapIndex(row, cells.y), seed)),
                          highUnit(hashCell(column, wrapIndex(row + 1, cells.y), seed)), along - floor(along));
        sides = vec2(sides.y, value);
    }
    return 2.0f * mix(sides.x, sides.y, across - floor(across)) - 1.0f;
}

FORMULA float fissureSway(IN(BarkPlace) place, vec2 cells, uint seed) {
    return 0.42f * angularNoise(place.uv, cells, seed) +
           0.13f * angularNoise(place.uv, cells * vec2(2.0f, 4.0f), seed + 1u) +
           0.055f * angularNoise(place.uv, cells * vec2(4.0f, 13.0f), seed + 2u);
}

/// Two sets of wandering fissures cross and part, which braids the ridges between them. Cracks cut each ridge into
/// blocks.
FORMULA Texel withFurrows(IN(Texel) under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    vec2 cells = barkCells(place, 1.8f * bark.ridgeWidth, 0.55f * bark.ridgeLength);
    float first = place.rough.x * cells.x + fissureSway(place, cells, place.seed + 10u);
    float second = place.rough.x * cells.x + 0.5f + fissureSway(place, cells, place.seed + 15u);
    float healed = tiledNoise(place.rough, wholeCells(1.5f * cells.x, 1.3f * cells.y), place.seed + 12u);
    float gape = tiledFractal(place.rough, wholeCells(2.5f * cells.x, 3.0f * cells.y), 3, place.seed + 14u);
    float width = bark.furrowWidth * max(0.85f + 0.3f * place.broad + 0.75f * gape + 0.1f * place.grit, 0.15f);
    float rise = min(saturate(betweenLines(first) / width + saturate(1.3f * healed - 0.3f)),
                     saturate(betweenLines(second) / width + saturate(-1.3f * healed - 0.3f)));
    // The walls are broken into ledges, and the ridge's edge is a sharp lip.
    float rubble = angularNoise(place.rough, wholeCells(9.0f * cells.x, 16.0f * cells.y), place.seed + 18u);
    rise = saturate(rise + 1.1f * rubble * rise * (1.0f - rise));
    float top = 0.14f * rise + 0.22f * ramp(0.1f, 0.2f, rise) + 0.26f * ramp(0.4f, 0.5f, rise) +
                0.38f * ramp(0.72f, 0.86f, rise);

    float onRidge = ramp(0.0f, 0.12f, min(betweenLines(first), betweenLines(second)));
    uint ridge = hashCell(wrapIndex(int(floor(first)), cells.x), wrapIndex(int(floor(second)), cells.x), place.seed);
    float blocks = barkCells(place, bark.ridgeWidth, 0.7f + 0.14f * bark.ridgeLength).y;
    float along = place.rough.y * blocks + highUnit(ridge) +
                  0.45f * angularNoise(place.uv, wholeCells(3.3f * cells.x, 0.7f * blocks), place.seed + 13u);
    uint block = hashCell(wrapIndex(int(floor(along)), blocks), 0, ridge);
    float opened = saturate(1.6f * bark.cracks + 0.9f * place.stain - 0.3f -
                            0.9f * randomUnit(hashCell(wrapIndex(int(floor(along + 0.5f)), blocks), 1, ridge), 0u));
    float crack = opened *
                  ramp(0.03f + 0.13f * bark.cracks * opened, 0.01f, betweenLines(along) * (1.0f + 0.6f * rubble)) *
                  onRidge;
    float onBlock = onRidge * ramp(0.0f, 0.1f, betweenLines(along)) * min(2.0f * bark.cracks, 1.0f);
    float tone = (highUnit(block) - 0.5f) * onBlock;
    float tilt = (lowUnit(block) - 0.5f) * (along - floor(along) - 0.5f) * onBlock;

    // The walls of a furrow show the yearly layers of cork.
    float strata = sin(22.0f * rise + 9.0f * healed + 7.0f * gape + 3.0f * place.grit) * rise * (1.0f - rise) *
                   saturate(0.5f + 1.5f * place.stain);
    float level = top * (0.92f + 0.16f * tone + 0.3f * tilt - 0.5f * crack) - 0.06f * strata;
    vec3 wall =
        mix(vec3(bark.innerColour) * max(1.0f + 0.7f * place.grit, 0.2f), under.albedo, 0.62f + 0.3f * place.stain) *
        (0.24f + 0.36f * ramp(0.0f, 0.3f, top) + 0.3f * top) * (1.0f + 0.45f * rubble) * (1.0f - 1.5f * strata);
    vec3 colour = mix(wall, under.albedo * (1.1f + 0.45f * tone), ramp(0.72f, 0.95f, top + 0.2f * place.grit)) *
                  (1.0f - 0.68f * crack);
    return solidTexel(mix(under.albedo, colour, min(2.0f * bark.furrows, 1.0f)),
                      under.height - 0.7f * bark.furrows * (1.0f - level), under.roughness, 1.0f);
}

/// Thin layers of cork that have worn away unevenly, like the contours of a map.
FORMULA Texel withLayers(IN(Texel) under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    float level =
        3.4f * tiledFractal(place.uv, barkCells(place, 1.3f * bark.flakeWidth, bark.flakeLength), 4, place.seed + 25u) +
        0.12f * place.grit;
    float layer = floor(level);
    float within = level - layer;
    float stepUp = ramp(0.84f, 1.0f, within);
    uint own = hashCell(int(layer), 0, place.seed);
    uint next = hashCell(int(layer) + 1, 0, place.seed);
    vec2 tone = mix(vec2(highUnit(own), lowUnit(own)), vec2(highUnit(next), lowUnit(next)), stepUp) - 0.5f;
    float shade = ramp(0.62f, 0.86f, within) * (1.0f - stepUp) * saturate(0.6f + place.stain + place.grit);
    vec3 colour = under.albedo * exp(tone.x * 0.55f + tone.y * vec3(0.12f, 0.0f, -0.14f) + 0.05f * (layer + stepUp)) *
                  (1.05f - 0.5f * shade);
    return solidTexel(mix(under.albedo, colour, bark.flakes), under.height + 0.022f * bark.flakes * (layer + stepUp),
                      under.roughness, 1.0f);
}

/// Scales of three sizes lying on one another. Where one has been shed, fresh inner bark shows.
FORMULA Texel withFlakes(IN(Texel) under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    vec3 colour = under.albedo;
    float height = 0.0f;
    float weathered = saturate(bark.shedding * (1.0f + 1.2f * place.broad + 1.5f * place.run));
    UNROLLED
    for (int layer = 0; layer < 3; ++layer) {
        float width = bark.flakeWidth * (layer == 0 ? 1.5f : layer == 1 ? 0.95f : 0.55f);
        Cell flake = tiledCell(place.rough, barkCells(place, width, bark.flakeLength * (1.3f - 0.3f * float(layer))),
                               1.0f, place.seed + 20u + uint(layer));
        float inset =
            min(flake.edge - 0.04f - 0.1f * randomUnit(flake.id, 1u), 0.62f - flake.nearest + 0.1f * place.grit);
        float present = saturate(
            (0.72f - 0.2f * float(layer) + 0.3f * place.broad + 0.5f * place.run - randomUnit(flake.id, 2u)) * 6.0f);
        float cover = present * ramp(0.0f, 0.06f, inset);
        float lifted =
            saturate(0.45f + 2.6f * dot(flake.offset, vec2(highUnit(flake.id * 3u), lowUnit(flake.id * 3u)) - 0.5f));
        float shadow = present * ramp(0.0f, 0.03f, flake.edge) * ramp(0.11f, 0.0f, abs(inset + 0.03f)) * lifted;
        float fresh = ramp(-0.3f, 0.3f, 1.2f * weathered - randomUnit(flake.id, 3u) - 0.2f + 0.25f * place.stain);
        // A scale's face is smoother than the crust round it.
        vec3 own =
            mix(mix(under.albedo, 1.2f * vec3(bark.colour), 0.45f),
                vec3(bark.innerColour) * (1.15f + 0.3f * place.grit), fresh * saturate(0.85f + 0.5f * place.grit));
        own *= (0.7f + 0.7f * randomUnit(flake.id, 4u)) * (1.0f + 0.35f * lifted * ramp(0.2f, 0.04f, inset));
        colour = mix(colour, own, cover) * (1.0f - 0.72f * shadow);
        height = mix(height, 0.6f * height + 0.25f + 0.4f * lifted, cover);
    }
    Texel flaked = solidTexel(mix(under.albedo, colour, bark.flakes),
                              under.height + 0.16f * bark.flakes * (height - 0.5f), under.roughness, 1.0f);
    return withLayers(flaked, bark, place);
}

/// What runs down a trunk, and the specks that settle on it.
FORMULA Texel withStreaks(IN(Texel) under, IN(BarkPaint) bark, IN(Canvas) canvas, IN(BarkPlace) place) {
    float run = tiledFractal(place.rough, barkCells(place, 26.0f, 11.0f), 3, place.seed + 70u) + 0.3f * place.grit;
    float where = tiledNoise(place.uv, barkCells(place, 210.0f, 2.0f), place.seed + 71u);
    vec3 colour = under.albedo * mix(vec3(1.0f), vec3(0.98f, 1.08f, 0.42f),
                                     bark.streaks * ramp(0.25f, 0.7f, run + 0.6f * where + 0.55f * place.grit));
    colour *= 1.0f - 0.5f * bark.streaks * ramp(0.25f, 0.7f, place.run - 0.6f * where - 0.4f * run);
    colour = mix(colour, vec3(0.5f, 0.42f, 0.26f),
                 0.75f * bark.streaks * ramp(0.95f, 1.1f, -run - 0.5f * where + 0.75f * place.grit));
    vec2 cells = barkCells(place, 2.6f, 1.2f);
    float speck = tiledNoise(place.uv, cells, place.seed + 72u) * resolvable(canvas, 0.8f * cells.x);
    colour = mix(colour, 1.5f * colour + 0.1f, bark.mottle * ramp(0.55f, 0.85f, speck + 0.35f * place.stain)) *
             (1.0f - 0.6f * bark.mottle * ramp(0.35f, 0.8f, -speck - 0.3f * place.stain));
    return solidTexel(colour, under.height + 0.008f * bark.mottle * speck, under.roughness, 1.0f);
}

FORMULA Texel withFibres(IN(Texel) under, IN(BarkPaint) bark, IN(Canvas) canvas, IN(BarkPlace) place) {
    vec2 uv = mix(place.uv, place.rough, 0.3f) + vec2(place.broad * 9.0f / place.side, 0.0f);
    float strand = 0.0f;
    float width = 14.0f;
    UNROLLED
    for (int level = 0; level < 3; ++level) {
        vec2 cells = barkCells(place, width, 16.0f);
        strand += (1.3f * abs(tiledNoise(uv, cells, place.seed + 30u + uint(level))) - 0.35f) *
                  resolvable(canvas, 1.5f * cells.x);
        width *= 0.42f;
    }
    return solidTexel(under.albedo * max(1.0f + 0.9f * bark.fibres * strand, 0.15f),
                      under.height + 0.12f * bark.fibres * strand, under.roughness, 1.0f);
}

/// Paper-thin sheets that part across the grain.
FORMULA Texel withPeeling(IN(Texel) under, IN(BarkPaint) bark, IN(Canvas) canvas, IN(BarkPlace) place) {
    vec2 lines = wholeCells(place.side / 90.0f, place.side / 2.5f);
    float grain = tiledNoise(place.uv, lines, place.seed + 40u) * resolvable(canvas, lines.y);
    float sheet = tiledFractal(place.rough, wholeCells(place.side / 170.0f, place.side / 38.0f), 4, place.seed + 41u) +
                  0.09f * grain - 0.62f + 0.55f * bark.peeling;
    float bare = ramp(-0.008f, 0.008f, sheet);
    float curl = ramp(-0.1f, 0.0f, sheet) * (1.0f - bare);
    vec3 beneath = mix(under.albedo, vec3(bark.innerColour), 0.55f + 0.45f * ramp(0.14f, 0.16f, sheet)) *
                   (1.0f - 0.6f * ramp(0.05f, 0.0f, sheet));
    vec3 colour = mix(under.albedo * (1.0f + 0.12f * curl), beneath, bare) * (1.0f + 0.14f * grain);
    float amount = min(10.0f * bark.peeling, 1.0f);
    return solidTexel(mix(under.albedo, colour, amount),
                      under.height + amount * (0.16f * square(curl) - 0.04f * bare + 0.012f * grain),
                      under.roughness - 0.1f * amount * bare, 1.0f);
}

/// Lens-shaped pores across the grain, and the dark diamonds where branches have fallen.
FORMULA Texel withMarks(IN(Texel) under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    float mark = 0.0f;
    UNROLLED
    for (int size = 0; size < 2; ++size) {
        vec2 cells = size == 0 ? wholeCells(place.side / 60.0f, place.side / 8.0f)
                               : wholeCells(place.side / 22.0f, place.side / 5.0f);
        Cell pore = tiledCell(mix(place.uv, place.rough, 0.22f), cells, 1.0f, place.seed + 50u + uint(size));
        float present = saturate((bark.lenticels * (0.6f + 0.6f * place.broad) - randomUnit(pore.id, 1u)) * 6.0f);
        float reach = 0.22f + 0.3f * randomUnit(pore.id, 2u);
        float lens = square(pore.offset.x / reach) + abs(pore.offset.y) / 0.17f + 0.35f * place.grit;
        mark = max(mark, present * ramp(1.1f, 0.6f, lens) * ramp(0.0f, 0.1f, pore.edge) * (size == 0 ? 1.0f : 0.7f));
    }

    Cell cell = tiledCell(place.rough, barkCells(place, 190.0f, 0.9f), 1.0f, place.seed + 55u);
    float tatter = tiledFractal(place.uv, wholeCells(place.side / 40.0f, place.side / 9.0f), 3, place.seed + 56u);
    float reach = 0.75f * (bark.scars - 0.8f * randomUnit(cell.id, 1u));
    float scar = min(10.0f * bark.scars, 1.0f) *
                 ramp(0.02f, -0.03f, abs(cell.offset.x) + 1.5f * abs(cell.offset.y) + 0.2f * tatter + 0.05f - reach) *
                 ramp(0.0f, 0.15f, cell.edge);
    return solidTexel(
        mix(under.albedo, vec3(bark.markColour) * max(1.0f + 0.9f * place.grit, 0.2f), max(0.9f * mark, scar)),
        under.height + 0.06f * mark + scar * (0.1f * place.grit - 0.05f), mix(under.roughness, 0.9f, max(mark, scar)),
        1.0f);
}

/// The scars of fallen fronds, which go right round the stem.
FORMULA Texel withRings(IN(Texel) under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    float count = barkCells(place, bark.ringSpacing, 1.0f).y;
    float phase =
        place.rough.y * count + 0.4f * tiledFractal(place.uv, wholeCells(2.0f, 0.6f * count), 2, place.seed + 60u);
    float within = phase - floor(phase);
    float ledge = within * ramp(1.0f, 0.9f, within);
    float band = ramp(0.55f, 0.68f, within + 0.08f * place.grit) * ramp(0.98f, 0.9f, within);
    float groove = ramp(0.42f, 0.49f, abs(within - 0.5f));
    vec3 colour =
        mix(under.albedo, vec3(bark.innerColour) * (1.0f + 0.3f * place.grit), 0.6f * band) * (1.0f - 0.55f * groove);
    return solidTexel(mix(under.albedo, colour, bark.rings), under.height + 0.35f * bark.rings * (ledge - 0.8f),
                      under.roughness, 1.0f);
}

FORMULA Texel paint(IN(BarkPaint) bark, IN(Canvas) canvas, vec2 uv) {
    BarkPlace place = {uv, uv, 1000.0f * bark.tileSize, 0.0f, 0.0f, 0.0f, 0.0f, canvas.seed};
    vec2 ragged = barkCells(place, 19.0f, 1.1f);
    vec2 gritCells = barkCells(place, 5.5f, 1.4f);
    place.rough += vec2(3.6f * tiledFractal(uv, ragged, 4, canvas.seed + 1u),
                        8.0f * tiledFractal(uv, ragged, 3, canvas.seed + 2u)) /
                   place.side;
    place.broad = tiledFractal(uv, barkCells(place, 190.0f, 2.0f), 2, canvas.seed + 3u);
    place.stain = tiledFractal(uv, barkCells(place, 42.0f, 1.8f), 3, canvas.seed + 6u);
    place.run = tiledNoise(place.rough + vec2(place.broad * 14.0f / place.side, 0.0f), barkCells(place, 30.0f, 12.0f),
                           canvas.seed + 7u);
    place.grit =
        0.7f * tiledNoise(uv, gritCells, canvas.seed + 4u) * resolvable(canvas, gritCells.x) +
        0.75f * tiledNoise(uv, 2.0f * gritCells + 7.0f, canvas.seed + 5u) * resolvable(canvas, 1.4f * gritCells.x);
    float stain = place.stain;

    vec3 colour = vec3(bark.colour) * exp(bark.mottle * (0.4f * place.broad * vec3(0.92f, 1.0f, 1.08f) +
                                                         0.5f * stain * vec3(1.2f, 1.0f, 0.75f) + 0.95f * place.grit));
    Texel texel = solidTexel(colour, 0.8f + 0.05f * place.broad + 0.025f * stain + 0.03f * bark.mottle * place.grit,
                             bark.roughness + 0.08f * stain, 1.0f);
    texel = withFlakes(texel, bark, place);
    texel = withPeeling(texel, bark, canvas, place);
    texel = withRings(texel, bark, place);
    texel = withFurrows(texel, bark, place);
    texel = withFibres(texel, bark, canvas, place);
    texel = withMarks(texel, bark, place);
    texel = withStreaks(texel, bark, canvas, place);
    texel = withLichen(texel, canvas, uv, bark.tileSize, bark.lichen, vec3(bark.lichenColour));
    return withMoss(texel, canvas, uv, bark.tileSize, bark.moss, 0.55f * stain - 0.75f * place.broad);
}

END_SHARED
#endif
