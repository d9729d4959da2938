// The height of the ground. The plant stands at the origin, where it is zero.
#ifndef SHARED_LAND
#define SHARED_LAND
#include "shaders/shared/noise.glsl"
BEGIN_SHARED

/// Lengths are metres.
struct Land {
    vec4 lake; // Its centre's x and z, its radius and its depth.
    vec4 map;  // The heightmap's middle texel, its texels to the metre, and its value there. Zero without one.
    vec4 bareColour;
    float hills;
    float hillSize;
    float roll;
    float levelRadius;
    float waterLevel; // Far below all else where there is no water.
    float shore;      // From the plant to the lake.
    float woods;
    uint seed;
};

/// The share of the hills' height that they may have at this distance from the plant.
FORMULA float hillShare(IN(Land) land, float away) {
    return land.map.z > 0.0f ? ramp(land.levelRadius, 4.0f * land.levelRadius, away)
                             : ramp(0.0f, 1.6f * land.hillSize, away - 3.0f * land.levelRadius);
}

FORMULA float rollShare(IN(Land) land, float away) {
    return ramp(land.levelRadius, 3.0f * land.levelRadius + 15.0f, away);
}

FORMULA vec2 inHeightmap(IN(Land) land, vec2 place) { return vec2(land.map) + place * land.map.z; }

/// The weights of a cubic B-spline, which has no creases.
FORMULA vec4 splineWeights(float t) {
    float s = 1.0f - t;
    return vec4(s * s * s, 4.0f - t * t * (6.0f - 3.0f * t), 4.0f - s * s * (6.0f - 3.0f * s), t * t * t) / 6.0f;
}

/// From the 4 × 4 texels round a place in the heightmap, with a row in each column.
FORMULA float betweenTexels(mat4 texels, vec2 inMap) {
    return dot(splineWeights(inMap.x - floor(inMap.x)), texels * splineWeights(inMap.y - floor(inMap.y)));
}

/// From 0 to 1: broad masses, cut by valleys.
FORMULA float hillShape(vec2 place, uint seed) {
    float masses = saturate(0.5f + 0.55f * fractal(0.8f * place + 3.7f, 2, seed));
    float valleys = abs(noise(2.1f * place, seed + 1u)) + 0.45f * abs(noise(4.9f * place, seed + 2u)) +
                    0.16f * abs(noise(11.0f * place, seed + 3u));
    return masses * (0.62f + 0.26f * valleys);
}

FORMULA float withLake(IN(Land) land, vec2 place, float height) {
    float away = length(place);
    // The further from the plant, the further the shore strays from a circle.
    float inland = length(place - vec2(land.lake)) - land.lake.z +
                   0.4f * min(away, land.lake.z) * noise(place * (1.3f / land.lake.z), land.seed + 4u) +
                   0.2f * min(away, 60.0f) * noise(place / 37.0f, land.seed + 5u) +
                   0.3f * min(away, land.shore) * fractal(place * (0.9f / land.shore), 2, land.seed + 6u);
    float climbed = 1.0f - square(1.0f - saturate(inland / (0.8f * land.shore + 0.3f * away)));
    float sunk = land.lake.w * (1.0f - exp(0.14f * min(inland, 0.0f) / land.lake.w));
    return mix(land.waterLevel, height, climbed) - sunk;
}

/// `mapped` is the heightmap's value there.
FORMULA float landHeight(IN(Land) land, vec2 place, float mapped) {
    float away = length(place);
    float hill = land.map.z > 0.0f ? mapped - land.map.w : hillShape(place / land.hillSize, land.seed);
    float swell = 0.5f + 0.45f * fractal(place / 31.0f, 3, land.seed + 7u);
    float height = land.hills * hill * hillShare(land, away) + land.roll * swell * rollShare(land, away);
    return land.lake.z > 0.0f ? withLake(land, place, height) : height;
}

/// Squeezes all the land into a square from 0 to 1, with most of it spent near the plant.
FORMULA vec2 inLandMap(IN(Land) land, vec2 place) { return 0.5f + 0.5f * place / (land.hillSize + abs(place)); }

END_SHARED
#endif
