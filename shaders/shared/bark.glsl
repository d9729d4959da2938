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
    float grit;
    uint seed;
};

FORMULA vec2 barkCells(IN(BarkPlace) place, float width, float stretch) {
    return wholeCells(place.side / width, place.side / (width * stretch));
}

FORMULA Texel withFurrows(Texel under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    if (bark.furrows <= 0.0f) {
        return under;
    }
    vec2 cells = barkCells(place, bark.ridgeWidth, bark.ridgeLength);
    float sway = tiledFractal(place.uv, wholeCells(0.4f * cells.x, 1.6f * cells.y), 3, place.seed + 10u);
    vec2 uv = place.rough + vec2(0.42f * sway / cells.x, 0.0f);
    Cell ridge = tiledCell(uv, cells, 1.0f, place.seed + 11u);
    Cell split = tiledCell(uv, cells * vec2(2.0f), 1.0f, place.seed + 12u);
    float width = bark.furrowWidth * (0.85f + 0.5f * clamp(place.broad, -1.0f, 1.0f));
    float rise = saturate(ridge.edge / width);
    float top = 1.0f - square(1.0f - rise);
    top *= 1.0f - 0.38f * ramp(0.3f, 0.0f, split.edge) * saturate(0.7f + sway);

    Cell block = tiledCell(uv + vec2(0.0f, 0.3f * sway / cells.x), wholeCells(0.7f * cells.x, 0.9f * cells.x), 1.0f,
                           place.seed + 13u);
    float crack = bark.cracks * ramp(0.11f, 0.0f, block.edge) *
                  saturate(0.7f + 1.4f * tiledNoise(place.uv, wholeCells(cells.x, cells.x), place.seed + 14u));
    float blockTone = (randomUnit(block.id, 1u) - 0.5f) * ramp(0.0f, 0.1f, block.edge) * bark.cracks;
    // The walls of a furrow show the yearly layers of cork.
    float strata = sin(30.0f * rise + 5.0f * sway) * rise * (1.0f - rise);
    float depth = 1.0f - top * (0.9f + 0.2f * (randomUnit(ridge.id, 1u) - 0.5f) + 0.14f * blockTone - 0.3f * crack) +
                  0.05f * strata;

    vec3 wall =
        mix(0.3f * vec3(bark.innerColour), mix(vec3(bark.innerColour), under.albedo, 0.35f), ramp(0.0f, 0.55f, top));
    vec3 colour = mix(wall * (1.0f - 0.7f * strata) * (1.0f + 0.4f * place.grit),
                      under.albedo * (1.08f + 0.35f * blockTone), ramp(0.4f, 0.9f, top));
    colour *= 1.0f - 0.65f * crack;
    float amount = min(2.0f * bark.furrows, 1.0f);
    return solidTexel(mix(under.albedo, colour, amount), under.height - 0.72f * bark.furrows * depth, under.roughness,
                      1.0f);
}

/// Scales of three sizes lying on one another. Where one has been shed, fresh inner bark shows.
FORMULA Texel withFlakes(Texel under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    if (bark.flakes <= 0.0f) {
        return under;
    }
    vec3 colour = under.albedo;
    float height = 0.0f;
    for (int layer = 0; layer < 3; ++layer) {
        float width = bark.flakeWidth * (layer == 0 ? 1.7f : layer == 1 ? 1.0f : 0.55f);
        Cell flake = tiledCell(place.rough, barkCells(place, width, bark.flakeLength * (1.3f - 0.3f * float(layer))),
                               1.0f, place.seed + 20u + uint(layer));
        float inset = flake.edge - 0.04f - 0.14f * randomUnit(flake.id, 1u);
        float present = saturate((0.95f - 0.27f * float(layer) + 0.3f * place.broad - randomUnit(flake.id, 2u)) * 8.0f);
        float cover = present * ramp(0.0f, 0.05f, inset);
        float lifted =
            saturate(0.55f + 1.2f * dot(flake.offset, vec2(highUnit(flake.id * 3u), lowUnit(flake.id * 3u)) - 0.5f));
        float shadow = present * ramp(0.0f, 0.03f, flake.edge) * ramp(0.07f, 0.0f, abs(inset + 0.015f)) * lifted;
        float fresh = ramp(-0.25f, 0.25f, bark.shedding * (1.15f + place.broad) - randomUnit(flake.id, 3u) - 0.1f);
        vec3 own = mix(under.albedo, vec3(bark.innerColour) * (1.15f + 0.35f * place.grit),
                       fresh * saturate(0.8f + 0.5f * place.grit));
        own *= (0.72f + 0.6f * randomUnit(flake.id, 4u)) * (1.0f + 0.4f * lifted * ramp(0.2f, 0.04f, inset));
        colour = mix(colour, own, cover) * (1.0f - 0.7f * shadow);
        height = mix(height, 0.6f * height + 0.25f + 0.4f * lifted, cover);
    }
    return solidTexel(mix(under.albedo, colour, bark.flakes), under.height + 0.2f * bark.flakes * (height - 0.6f),
                      under.roughness, 1.0f);
}

FORMULA Texel withFibres(Texel under, IN(BarkPaint) bark, IN(Canvas) canvas, IN(BarkPlace) place) {
    if (bark.fibres <= 0.0f) {
        return under;
    }
    vec2 uv = mix(place.uv, place.rough, 0.3f) + vec2(place.broad * 9.0f / place.side, 0.0f);
    float strand = 0.0f;
    float width = 14.0f;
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
FORMULA Texel withPeeling(Texel under, IN(BarkPaint) bark, IN(Canvas) canvas, IN(BarkPlace) place) {
    if (bark.peeling <= 0.0f) {
        return under;
    }
    vec2 lines = wholeCells(place.side / 90.0f, place.side / 2.5f);
    float grain = tiledNoise(place.uv, lines, place.seed + 40u) * resolvable(canvas, lines.y);
    float sheet = tiledFractal(place.rough, wholeCells(place.side / 170.0f, place.side / 38.0f), 4, place.seed + 41u) +
                  0.09f * grain - 0.62f + 0.55f * bark.peeling;
    float bare = ramp(-0.008f, 0.008f, sheet);
    float curl = ramp(-0.1f, 0.0f, sheet) * (1.0f - bare);
    vec3 beneath = mix(under.albedo, vec3(bark.innerColour), 0.55f + 0.45f * ramp(0.14f, 0.16f, sheet)) *
                   (1.0f - 0.6f * ramp(0.05f, 0.0f, sheet));
    return solidTexel(mix(under.albedo * (1.0f + 0.12f * curl), beneath, bare) * (1.0f + 0.14f * grain),
                      under.height + 0.16f * square(curl) - 0.04f * bare + 0.012f * grain,
                      under.roughness - 0.1f * bare, 1.0f);
}

/// Lens-shaped pores across the grain, and the dark diamonds where branches have fallen.
FORMULA Texel withMarks(Texel under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    float mark = 0.0f;
    for (int size = 0; size < 2 && bark.lenticels > 0.0f; ++size) {
        vec2 cells = size == 0 ? wholeCells(place.side / 60.0f, place.side / 8.0f)
                               : wholeCells(place.side / 22.0f, place.side / 5.0f);
        Cell pore = tiledCell(mix(place.uv, place.rough, 0.22f), cells, 1.0f, place.seed + 50u + uint(size));
        float present = saturate((bark.lenticels * (0.6f + 0.6f * place.broad) - randomUnit(pore.id, 1u)) * 6.0f);
        float reach = 0.22f + 0.3f * randomUnit(pore.id, 2u);
        float lens = square(pore.offset.x / reach) + abs(pore.offset.y) / 0.17f + 0.35f * place.grit;
        mark = max(mark, present * ramp(1.1f, 0.6f, lens) * ramp(0.0f, 0.1f, pore.edge) * (size == 0 ? 1.0f : 0.7f));
    }
    float scar = 0.0f;
    if (bark.scars > 0.0f) {
        Cell cell = tiledCell(place.rough, barkCells(place, 190.0f, 0.9f), 1.0f, place.seed + 55u);
        float tatter = tiledFractal(place.uv, wholeCells(place.side / 40.0f, place.side / 9.0f), 3, place.seed + 56u);
        float reach = 0.75f * (bark.scars - 0.8f * randomUnit(cell.id, 1u));
        scar = ramp(0.02f, -0.03f, abs(cell.offset.x) + 1.5f * abs(cell.offset.y) + 0.2f * tatter + 0.05f - reach) *
               ramp(0.0f, 0.15f, cell.edge);
    }
    return solidTexel(
        mix(under.albedo, vec3(bark.markColour) * max(1.0f + 0.9f * place.grit, 0.2f), max(0.9f * mark, scar)),
        under.height + 0.06f * mark + scar * (0.1f * place.grit - 0.05f), mix(under.roughness, 0.9f, max(mark, scar)),
        1.0f);
}

/// The scars of fallen fronds, which go right round the stem.
FORMULA Texel withRings(Texel under, IN(BarkPaint) bark, IN(BarkPlace) place) {
    if (bark.rings <= 0.0f) {
        return under;
    }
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
    BarkPlace place = {uv, uv, 1000.0f * bark.tileSize, 0.0f, 0.0f, canvas.seed};
    vec2 ragged = barkCells(place, 20.0f, 1.2f);
    vec2 gritCells = barkCells(place, 4.5f, 1.3f);
    place.rough += vec2(3.2f * tiledFractal(uv, ragged, 3, canvas.seed + 1u),
                        6.0f * tiledFractal(uv, ragged, 3, canvas.seed + 2u)) /
                   place.side;
    place.broad = tiledFractal(uv, barkCells(place, 150.0f, 2.5f), 3, canvas.seed + 3u);
    place.grit =
        0.7f * tiledNoise(uv, gritCells, canvas.seed + 4u) * resolvable(canvas, gritCells.x) +
        0.7f * tiledNoise(uv, 2.0f * gritCells + 7.0f, canvas.seed + 5u) * resolvable(canvas, 1.4f * gritCells.x);
    float stain = tiledFractal(uv, barkCells(place, 55.0f, 2.0f), 3, canvas.seed + 6u);

    vec3 colour = vec3(bark.colour) * exp(bark.mottle * (0.5f * place.broad * vec3(0.85f, 1.0f, 1.15f) +
                                                         0.55f * stain * vec3(1.15f, 1.0f, 0.8f) + 0.7f * place.grit));
    Texel texel = solidTexel(colour, 0.8f + 0.05f * place.broad + 0.025f * stain + 0.025f * bark.mottle * place.grit,
                             bark.roughness + 0.08f * stain, 1.0f);
    texel = withFlakes(texel, bark, place);
    texel = withPeeling(texel, bark, canvas, place);
    texel = withRings(texel, bark, place);
    texel = withFurrows(texel, bark, place);
    texel = withFibres(texel, bark, canvas, place);
    texel = withMarks(texel, bark, place);
    texel = withLichen(texel, canvas, uv, bark.tileSize, bark.lichen, vec3(bark.lichenColour));
    return withMoss(texel, canvas, uv, bark.tileSize, bark.moss, 0.55f * stain - 0.75f * place.broad);
}

END_SHARED
#endif
