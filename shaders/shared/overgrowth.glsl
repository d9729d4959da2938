// Moss and lichen, laid over any tiling surface.
#ifndef SHARED_OVERGROWTH
#define SHARED_OVERGROWTH
#include "shaders/shared/texel.glsl"
BEGIN_SHARED

/// `metres` is the side of the tile. `field` is noise that says where moss is likeliest.
FORMULA Texel withMoss(IN(Texel) under, IN(Canvas) canvas, vec2 uv, float metres, float amount, float field) {
    vec2 tufts = wholeCells(70.0f * metres, 70.0f * metres);
    float cushion = tiledFractal(uv, tufts, 2, canvas.seed + 71u);
    float shoots = tiledNoise(uv, 5.0f * tufts, canvas.seed + 72u) * resolvable(canvas, 5.0f * tufts.x);
    float cover = patches(field + 0.16f * cushion + 0.16f * shoots, amount, 0.1f);
    float lit = saturate(0.5f + 0.45f * cushion + 0.6f * shoots);
    vec3 colour =
        mix(vec3(0.022f, 0.026f, 0.008f),
            mix(vec3(0.15f, 0.15f, 0.025f), vec3(0.1f, 0.145f, 0.028f), saturate(0.4f + field - 0.6f * cushion)), lit);
    // A film of algae spreads beyond the cushions.
    vec3 filmed = under.albedo * mix(vec3(1.0f), vec3(0.8f, 0.98f, 0.55f), 0.8f * patches(field + 0.2f, amount, 0.3f));
    return solidTexel(mix(filmed, colour, cover),
                      mix(under.height, 0.3f + 0.65f * under.height + 0.07f * cushion + 0.035f * shoots, cover),
                      mix(under.roughness, 0.95f, cover), under.thickness);
}

FORMULA Texel withLichen(IN(Texel) under, IN(Canvas) canvas, vec2 uv, float metres, float amount, vec3 colour) {
    vec2 cells = wholeCells(18.0f * metres, 14.0f * metres);
    float crust = tiledFractal(uv, 16.0f * cells, 2, canvas.seed + 81u) * resolvable(canvas, 16.0f * cells.x);
    float field = 0.75f * tiledFractal(uv, cells, 3, canvas.seed + 82u) +
                  0.45f * tiledNoise(uv, vec2(3.0f, 2.0f), canvas.seed + 83u);
    float cover =
        patches(field + 0.25f * crust + 0.5f * (under.height - 0.7f), amount, 0.06f) * saturate(0.8f + 0.6f * crust);
    return solidTexel(mix(under.albedo, colour * (0.85f + 0.5f * crust), cover),
                      under.height + cover * (0.015f + 0.015f * crust), mix(under.roughness, 0.9f, cover),
                      under.thickness);
}

END_SHARED
#endif
