#ifndef SHARED_GROUND
#define SHARED_GROUND
#include "shaders/shared/overgrowth.glsl"
#include "shaders/shared/recipes.glsl"
BEGIN_SHARED

/// One loose thing in each square of a grid, turned at random. It must stay within 0.5 of its centre.
struct Strewn {
    vec2 place; // From its centre, in squares; y runs along it.
    uint id;
    float present;
};

FORMULA Strewn strew(vec2 uv, float squares, float amount, uint seed) {
    vec2 p = uv * squares + vec2(randomUnit(seed, 1u), randomUnit(seed, 2u));
    // Each row of squares slides by itself, which hides the grid.
    p.x += highUnit(hashCell(wrapIndex(int(floor(p.y)), squares), -1, seed));
    vec2 corner = floor(p);
    uint id = hashCell(wrapIndex(int(corner.x), squares), wrapIndex(int(corner.y), squares), seed);
    vec2 f = p - corner - 0.5f;
    vec2 facing = normalize(vec2(highUnit(id), lowUnit(id)) - 0.500001f);
    Strewn strewn = {vec2(f.x * facing.y - f.y * facing.x, dot(f, facing)), id,
                     saturate((amount - randomUnit(id, 1u)) * 30.0f) * saturate((0.25f - dot(f, f)) * 50.0f)};
    return strewn;
}

/// Lays a thing on the ground. `inset` is the distance in from its edge and `texel` a texel, both in squares.
FORMULA Texel layOn(Texel under, Texel thing, float present, float inset, float texel) {
    float cover = present * saturate(0.5f + inset / texel);
    float shade =
        1.0f - 0.6f * present * ramp(-0.1f, 0.0f, inset) * saturate(0.25f + 5.0f * (thing.height - under.height));
    return solidTexel(mix(under.albedo * shade, thing.albedo, cover), mix(under.height, thing.height, cover),
                      mix(under.roughness, thing.roughness, cover), 1.0f);
}

FORMULA Texel withPebbles(Texel under, IN(GroundPaint) ground, IN(Canvas) canvas, vec2 uv, float clods, float grit) {
    UNROLLED
    for (int layer = 0; layer < 9; ++layer) {
        float squares =
            wholeCells(1000.0f * ground.tileSize / (ground.pebbleSize * (0.5f + 0.23f * float(layer))), 1.0f).x;
        Strewn stone =
            strew(uv, squares, ground.pebbles * (0.9f - 0.075f * float(layer)), canvas.seed + 10u + uint(layer));
        vec2 p = stone.place;
        float radius = 0.28f + 0.12f * randomUnit(stone.id, 2u);
        float away = length(p * vec2(1.15f + 0.4f * randomUnit(stone.id, 3u), 1.0f)) *
                         (1.0f + 0.16f * noise(3.0f * p, stone.id)) +
                     0.01f * clods;
        vec3 colour = mix(vec3(0.2f, 0.2f, 0.195f), vec3(0.27f, 0.2f, 0.125f), randomUnit(stone.id, 4u)) *
                      (0.35f + 1.1f * randomUnit(stone.id, 5u));
        float dome = saturate(1.0f - square(square(away / radius)));
        colour = mix(vec3(ground.soilColour), colour * (1.0f + 0.3f * grit + 0.2f * clods), 0.45f + 0.55f * dome);
        under = layOn(under,
                      solidTexel(colour,
                                 0.25f + 0.025f * float(layer) +
                                     dome * min(0.3f * ground.tileSize * 1000.0f / (squares * GROUND_RELIEF), 0.5f),
                                 0.65f, 1.0f),
                      stone.present, radius - away, squares / float(canvas.size));
    }
    return under;
}

FORMULA Texel withLitter(Texel under, IN(GroundPaint) ground, IN(Canvas) canvas, vec2 uv, float drift, float clods,
                         float grit) {
    const int layers = 18;
    UNROLLED
    for (int layer = 0; layer < layers; ++layer) {
        // The lower layers are older: darker, smaller and more broken.
        float fresh = float(layer) / float(layers - 1);
        float squares = wholeCells(1000.0f * ground.tileSize / (ground.leafLength * (0.5f + 0.75f * fresh)), 1.0f).x;
        Strewn leaf = strew(uv, squares, ground.litter * (1.15f - 0.65f * fresh), canvas.seed + 30u + uint(layer));
        float along = leaf.place.y / 0.46f;
        float crumple = noise(5.0f * leaf.place, leaf.id);
        float across =
            leaf.place.x + 0.3f * (randomUnit(leaf.id, 2u) - 0.5f) * (0.6f - along * along) + 0.035f * crumple;
        float lobes = 0.45f * saturate(2.0f * randomUnit(leaf.id, 3u) - 0.8f) *
                      (0.5f + 0.5f * sin(13.0f * along - 22.0f * abs(across) + 9.0f * highUnit(leaf.id)));
        float inset = (0.12f + 0.16f * randomUnit(leaf.id, 4u)) * (1.0f - along * along) * (1.0f - 0.25f * along) *
                          (1.0f - lobes) -
                      abs(across);
        inset =
            min(inset, 0.16f * (0.15f + 0.55f * fresh + crumple * 0.6f + 0.6f * clods + 0.3f * drift + 0.12f * grit));
        float ribs = square(square(0.5f + 0.5f * cos(24.0f * along - 55.0f * abs(across)))) *
                     resolvable(canvas, 14.0f * squares);
        float vein = max(ramp(0.018f, 0.0f, abs(across)), 0.5f * square(ribs));
        vec3 colour = colourAt(ground.litterColours, 0.45f * fresh + 0.55f * randomUnit(leaf.id, 5u) + 0.16f * crumple +
                                                         0.2f * clods + 0.12f * drift - 0.06f);
        // Some have bleached to grey.
        colour = mix(colour, luminance(colour) * vec3(1.2f, 1.0f, 0.72f), square(randomUnit(leaf.id, 6u)));
        float height = 0.3f + 0.35f * fresh + (4.5f * highUnit(leaf.id * 7u) - 1.2f) * across * across +
                       0.25f * (lowUnit(leaf.id) - 0.5f) * (leaf.place.x + leaf.place.y) + 0.09f * crumple +
                       0.03f * clods - 0.004f * ribs;
        under = layOn(under,
                      solidTexel(colour * (1.0f + 0.4f * grit + 0.25f * vein), height, 0.62f + 0.15f * crumple, 1.0f),
                      leaf.present * ramp(0.42f, 0.38f, abs(across)), inset, squares / float(canvas.size));
    }
    return under;
}

/// Twigs and grass blades: thin, slightly bent strips.
FORMULA Texel withStrips(Texel under, IN(Canvas) canvas, vec2 uv, vec2 squaresAndWidth, float amount, int layers,
                         vec3 colour, vec3 faded, uint seed) {
    UNROLLED
    for (int layer = 0; layer < layers; ++layer) {
        float upper = float(layer + 1) / float(layers);
        float squares = floor(squaresAndWidth.x * (1.6f - 0.8f * upper) + 1.013f);
        Strewn strip = strew(uv, squares, amount, canvas.seed + seed + uint(layer));
        float along = strip.place.y / 0.45f;
        float across = strip.place.x + 0.2f * (lowUnit(strip.id * 5u) - 0.5f) * (along * along - 0.3f);
        float halfWidth = squaresAndWidth.y * (0.5f + randomUnit(strip.id, 2u)) * (1.0f - 0.4f * along);
        float inset = min(halfWidth - abs(across), 0.45f * (1.0f - abs(along)));
        vec3 own = mix(colour, faded, square(square(randomUnit(strip.id, 3u)))) *
                   (0.45f + 0.6f * upper + 0.35f * randomUnit(strip.id, 4u));
        float height =
            0.4f + 0.35f * upper + 0.1f * along + 0.05f * saturate(1.0f - square(across / max(halfWidth, 1e-3f)));
        under = layOn(under, solidTexel(own, height, 0.7f, 1.0f), strip.present * ramp(-0.035f, 0.0f, inset), inset,
                      squares / float(canvas.size));
    }
    return under;
}

FORMULA Texel paint(IN(GroundPaint) ground, IN(Canvas) canvas, vec2 uv) {
    float side = 1000.0f * ground.tileSize;
    vec2 gritCells = wholeCells(side / 3.0f, side / 3.0f);
    float drift = tiledFractal(uv, wholeCells(side / 260.0f, side / 260.0f), 3, canvas.seed + 1u);
    float clods = tiledFractal(uv, wholeCells(side / 24.0f, side / 24.0f), 3, canvas.seed + 2u);
    float grit = tiledNoise(uv, gritCells, canvas.seed + 3u) * resolvable(canvas, gritCells.x);
    Cell crumb =
        tiledCell(uv + 0.002f * clods / ground.tileSize, wholeCells(side / 7.0f, side / 7.0f), 1.0f, canvas.seed + 4u);
    float lump = ramp(0.0f, 0.5f, crumb.edge) * randomUnit(crumb.id, 1u) * resolvable(canvas, side / 7.0f);

    Texel texel =
        solidTexel(vec3(ground.soilColour) * exp(0.3f * drift + 0.45f * clods + 0.5f * grit + 0.6f * lump - 0.1f),
                   0.2f + 0.08f * drift + 0.08f * clods + 0.06f * lump + 0.012f * grit, 0.92f, 1.0f);
    texel = withPebbles(texel, ground, canvas, uv, clods, grit);
    texel = withLitter(texel, ground, canvas, uv, drift, clods, grit);
    texel =
        withMoss(texel, canvas, uv, ground.tileSize, ground.moss, drift + 0.2f * clods - 0.9f * (texel.height - 0.35f));
    texel = withStrips(texel, canvas, uv, vec2(side / 130.0f, 0.011f), 0.4f * ground.twigs, 5,
                       vec3(0.085f, 0.055f, 0.033f), vec3(0.25f, 0.2f, 0.14f), 60u);
    vec3 grass = vec3(ground.grassColour) * exp(drift * vec3(0.5f, 0.3f, 0.2f));
    return withStrips(texel, canvas, uv, vec2(side / 75.0f, 0.04f), ground.grass, 22, grass, vec3(0.3f, 0.27f, 0.1f),
                      80u);
}

END_SHARED
#endif
