// The skin of solid, soft parts: caps, stems, gills, fruit. u runs round the part and v along it.
#ifndef SHARED_FLESH
#define SHARED_FLESH
#include "shaders/shared/recipes.glsl"
#include "shaders/shared/texel.glsl"
BEGIN_SHARED

struct FleshPlace {
    vec2 uv;        // On the part.
    vec2 flatUv;    // On the unrolled skin, where round things are round.
    vec2 extent;    // The millimetres that `flatUv` spans.
    float texel;    // In millimetres.
    float fineness; // A small part has finer mottling, fibres and stains than a large one.
    uint seed;
};

FORMULA vec2 fleshCells(IN(FleshPlace) place, float size) {
    return wholeCells(place.extent.x / size, place.extent.y / size);
}

FORMULA float fleshNoise(IN(FleshPlace) place, float size, int octaves, uint purpose) {
    return tiledFractal(place.flatUv, fleshCells(place, size), octaves, place.seed + purpose) *
           ramp(1.0f, 3.0f, size / place.texel);
}

FORMULA FleshPlace locateOnFlesh(IN(FleshPaint) flesh, IN(Canvas) canvas, vec2 uv) {
    vec2 inGrid = uv * float(canvas.cellsPerSide);
    vec2 cell = floor(inGrid + 1e-5f);
    vec2 onPart = (inGrid - cell - canvas.gutter) / (1.0f - 2.0f * canvas.gutter);
    FleshPlace place = {onPart,
                        onPart,
                        vec2(flesh.girth, flesh.span),
                        max(flesh.girth, flesh.span) * float(canvas.cellsPerSide) / float(canvas.size),
                        clamp(sqrt(flesh.girth * flesh.span) / 150.0f, 0.25f, 1.0f),
                        hashCell(int(cell.x), int(cell.y), canvas.seed) >> 8u};
    float fromCentre = float(flesh.spread);
    place.flatUv =
        mix(onPart, 0.5f + 0.5f * onPart.y * vec2(cos(2.0f * PI * onPart.x), sin(2.0f * PI * onPart.x)), fromCentre);
    place.extent = mix(place.extent, vec2(2.0f * flesh.span), fromCentre);
    return place;
}

/// Scales, a raised net, pores, spots and grooves, which all keep to one band of the part.
FORMULA Texel withPattern(IN(Texel) under, IN(FleshPaint) flesh, IN(FleshPlace) place, vec2 warp, float fibre) {
    float v = place.uv.y + 0.015f * warp.x;
    float band = ramp(flesh.patternFrom - 0.04f, flesh.patternFrom + 0.02f, v) *
                 ramp(flesh.patternTo + 0.04f, flesh.patternTo - 0.02f, v);
    vec3 colour = under.albedo;
    float height = 0.0f;
    float roughness = under.roughness;
    vec2 cells = fleshCells(place, flesh.patternSize);
    vec2 uv = place.flatUv + 0.22f * warp / cells;
    float soft = 0.05f + 1.5f * place.texel / flesh.patternSize;
    float count = floor(flesh.grooveCount + 0.5f);
    float groove =
        square(0.5f + 0.5f * cos(2.0f * PI *
                                 (place.uv.x * count +
                                  0.5f * tiledNoise(place.uv, wholeCells(0.4f * count, 3.0f), place.seed + 20u))));
    height -= 0.4f * flesh.grooves * groove;
    colour *= 1.0f + flesh.grooves * (0.12f - groove * vec3(0.3f, 0.5f, 0.5f));
    // The skin tears as the flesh grows, so the pieces shrink and part toward the end of the band.
    Cell scale = tiledCell(uv, cells, 0.95f, place.seed + 21u);
    float torn = saturate((v - flesh.patternFrom) / max(flesh.patternTo - flesh.patternFrom, 0.01f));
    float inset = scale.edge - (0.04f + 0.34f * torn) * (0.6f + 0.9f * randomUnit(scale.id, 1u)) -
                  0.09f * (1.0f + clamp(fibre, -1.0f, 1.0f));
    float cover = flesh.scales * ramp(0.0f, soft, inset);
    colour = mix(colour, vec3(flesh.markColour) * (0.7f + 0.6f * randomUnit(scale.id, 2u) + 0.3f * fibre), cover);
    height += cover * (0.25f + 0.2f * scale.offset.y);
    roughness = mix(roughness, 0.85f, cover);
    Cell mesh = tiledCell(uv, wholeCells(cells.x, 0.55f * cells.y), 0.85f, place.seed + 22u);
    float ridge = flesh.net * ramp(0.2f + soft, 0.0f, mesh.edge) * saturate(0.85f + 0.5f * warp.y);
    colour = mix(colour, vec3(flesh.markColour), ridge);
    height += 0.35f * ridge;
    float fleck = length(mesh.offset) + 0.12f * warp.x + 0.05f * fibre;
    colour = mix(colour, vec3(flesh.markColour),
                 0.85f * ramp(0.1f + soft, 0.0f, fleck - 0.06f - 0.16f * randomUnit(mesh.id, 3u)) *
                     saturate(8.0f * (flesh.spots - randomUnit(mesh.id, 4u))));
    Cell pore = tiledCell(uv, cells, 0.7f, place.seed + 23u);
    float mouth = flesh.pores * ramp(0.12f, 0.3f + soft, pore.edge) * ramp(0.62f, 0.25f, pore.nearest) *
                  (0.75f + 0.25f * randomUnit(pore.id, 1u));
    colour = mix(colour, vec3(flesh.markColour), mouth);
    height -= 0.45f * mouth;
    return solidTexel(mix(under.albedo, colour, band), under.height + band * height,
                      mix(under.roughness, roughness, band), under.thickness);
}

FORMULA Texel withZones(IN(Texel) under, IN(FleshPaint) flesh, IN(FleshPlace) place, float v, float nap) {
    float zone = fractal(vec2(v * flesh.zoneCount, 0.5f), 3, place.seed + 30u);
    // Hairs lie outward, and fray the edges of their bands.
    float hairy = noise(vec2((v + 0.003f * nap) * flesh.zoneCount * 1.1f, 0.5f), place.seed + 31u);
    float velvet = ramp(-0.03f, 0.05f, hairy);
    vec3 colour = mix(under.albedo, vec3(flesh.markColour), ramp(0.02f, 0.12f, zone));
    colour = mix(colour * (0.8f + 0.5f * velvet), vec3(flesh.innerColour),
                 ramp(0.1f, 0.45f, hairy) * saturate(0.38f + 0.5f * nap));
    float zones = flesh.zones * ramp(flesh.zonesTo + 0.03f, flesh.zonesTo, v);
    return solidTexel(mix(under.albedo, colour, zones),
                      under.height + zones * (velvet * (0.14f + 0.1f * nap) + 0.1f * zone - 0.07f),
                      mix(under.roughness, mix(0.38f, 0.95f, velvet), zones), under.thickness);
}

/// Where slugs have grazed the skin away, and the scratches that it took on its way up through the litter.
FORMULA Texel withScars(IN(Texel) under, IN(FleshPaint) flesh, IN(FleshPlace) place, float broad, float grain) {
    float field = fleshNoise(place, 11.0f * place.fineness, 4, 50u) + 0.1f * grain + 0.25f * broad;
    float depth = field - 0.95f + 0.6f * flesh.scars;
    float present = min(20.0f * flesh.scars, 1.0f);
    float grazed = present * ramp(0.0f, 0.035f, depth);
    float lip = present * ramp(-0.09f, 0.0f, depth) * (1.0f - grazed);
    float scratch = flesh.scars * ramp(0.035f, 0.0f, abs(fleshNoise(place, 17.0f * place.fineness, 3, 51u))) *
                    ramp(0.15f, 0.45f, fleshNoise(place, 7.0f * place.fineness, 2, 52u) + 0.3f * grain);
    vec3 inside = vec3(flesh.innerColour) * (0.9f + 0.35f * grain);
    vec3 colour = mix(under.albedo * (1.0f - lip * vec3(0.3f, 0.42f, 0.5f)), inside, max(grazed, 0.6f * scratch));
    return solidTexel(colour, under.height - grazed * (0.25f + 0.08f * grain) - 0.06f * scratch,
                      mix(under.roughness, 0.9f, grazed), under.thickness);
}

FORMULA Texel withWear(IN(Texel) under, IN(FleshPaint) flesh, IN(FleshPlace) place, float broad, float grain,
                       float fibre) {
    vec3 colour = under.albedo;
    float height = under.height;
    float roughness = under.roughness;
    float field = fleshNoise(place, 14.0f * place.fineness, 4, 40u) + 0.22f * grain + 0.25f * flesh.fibres * fibre;
    colour = mix(colour, vec3(flesh.bruiseColour), 0.7f * patches(field, 0.6f * flesh.bruises, 0.5f));
    height -= 0.1f * patches(field - 0.2f, 0.6f * flesh.bruises, 0.2f);
    // Slime fills the fine relief and deepens the colour.
    float wet = patches(broad, flesh.slime, 0.35f);
    colour *= mix(vec3(1.0f), 0.7f + 0.3f * colour, 0.6f * wet);
    roughness = mix(roughness, 0.1f, wet);
    height = mix(height, 0.5f + 0.4f * (height - 0.5f), wet);
    // Earth is a smear that catches on the fibres, and crumbs that lie where the smear is.
    float soiled = ramp(flesh.soilLine + 0.001f, 0.0f, place.uv.y + 0.35f * flesh.soilLine * (broad + 0.5f * fibre)) *
                   min(50.0f * flesh.soilLine, 1.0f);
    float drift = fleshNoise(place, 8.0f * place.fineness, 4, 42u) - 0.4f * broad;
    float smear = saturate(soiled * (1.0f + drift) + flesh.dirt * (drift - 0.25f)) * saturate(0.8f + 0.9f * grain);
    float crumb = ramp(0.0f, 0.2f, fleshNoise(place, 0.5f + 0.6f * place.fineness, 3, 41u) - 0.85f + 0.85f * smear);
    colour = mix(colour * mix(vec3(1.0f), vec3(0.3f, 0.21f, 0.13f), smear),
                 vec3(0.07f, 0.047f, 0.027f) * (1.0f + 0.6f * grain), crumb * ramp(0.0f, 0.05f, smear));
    height += 0.15f * crumb;
    roughness = mix(roughness, 0.95f, max(crumb, smear));
    return solidTexel(colour, height, roughness, under.thickness);
}

FORMULA Texel paint(IN(FleshPaint) flesh, IN(Canvas) canvas, vec2 uv) {
    FleshPlace place = locateOnFlesh(flesh, canvas, uv);
    float broad = fleshNoise(place, 22.0f * place.fineness, 4, 1u);
    vec2 warp =
        vec2(fleshNoise(place, 1.2f * flesh.patternSize, 2, 2u), fleshNoise(place, 1.2f * flesh.patternSize, 2, 3u));
    float grain = fleshNoise(place, 0.3f + 0.6f * place.fineness, 2, 4u);
    // Fibres that run to a centre crowd together there, and are lost.
    float room = mix(1.0f, ramp(0.0f, 0.3f, place.uv.y), float(flesh.spread));
    vec2 strands = wholeCells(flesh.girth / (2.2f * place.fineness), flesh.span / (18.0f * place.fineness));
    float fibre = room * tiledFractal(place.uv + vec2(0.5f * broad / strands.x, 0.0f), strands, 3, place.seed + 5u) *
                  ramp(0.7f, 2.0f, 2.2f * place.fineness / place.texel);

    float v = place.uv.y + room * (0.03f * flesh.mottle * broad + 0.012f * flesh.fibres * fibre);
    vec3 colour = max(colourAt(flesh.colours, v), 1e-3f);
    // A flattened tube has its two edges at u = 0 and u = 0.5.
    float edge = ramp(0.5f - 0.35f * v, 0.0f, abs(sin(2.0f * PI * place.uv.x)) + 0.1f * broad);
    colour = mix(colour, max(vec3(flesh.markColour), 1e-3f), flesh.edges * edge * ramp(0.0f, 0.6f, v));
    float felt = flesh.felt * (grain + 0.6f * fleshNoise(place, 2.6f * place.fineness, 2, 6u));
    colour = pow(colour, vec3(max(1.0f + flesh.mottle * (0.32f * broad + 0.12f * warp.x + 0.17f * grain) +
                                      0.45f * flesh.fibres * fibre - 0.3f * felt,
                                  0.2f)));
    Texel texel = solidTexel(colour * (1.0f + 0.2f * felt),
                             0.5f + 0.2f * flesh.fibres * fibre + 0.12f * felt +
                                 flesh.mottle * (0.2f * broad + 0.08f * warp.y + 0.05f * grain),
                             flesh.roughness + 0.14f * broad + 0.12f * grain, flesh.thickness / canvas.thicknessRange);
    texel = withZones(texel, flesh, place, v, grain + fibre);
    texel = withPattern(texel, flesh, place, warp, fibre);
    return withWear(withScars(texel, flesh, place, broad, grain), flesh, place, broad, grain, fibre);
}

END_SHARED
#endif
