// Scattering in air and fog. `mu` is the cosine between the view ray and the direction to the light.
#ifndef SHARED_ATMOSPHERE
#define SHARED_ATMOSPHERE
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

FORMULA float henyeyGreenstein(float mu, float g) {
    float base = 1.0f + g * g - 2.0f * g * mu;
    return (1.0f - g * g) / (4.0f * PI * base * sqrt(base));
}

/// Cornette and Shanks 1992. At g = 0 it is Rayleigh's.
FORMULA float miePhase(float mu, float g) { return henyeyGreenstein(mu, g) * 1.5f * (1.0f + mu * mu) / (2.0f + g * g); }

/// The optical depth of `span` metres of fog that has `extinction` at the ground and thins by `falloff` per metre.
FORMULA float fogDepth(float extinction, float falloff, float startY, float directionY, float span) {
    float climb = max(falloff * directionY * span, -20.0f);
    float share = abs(climb) < 1e-2f ? 1.0f - 0.5f * climb : (1.0f - exp(-climb)) / climb;
    // It grows no thicker below the plant's foot.
    return extinction * span * min(exp(-falloff * max(startY, 0.0f)) * share, 1.0f);
}

/// Where a direction lies in the sky map, from 0 to 1. The map is an octahedron, stretched round the horizon.
FORMULA vec2 inSkyMap(vec3 direction) {
    vec2 level = vec2(direction.x, direction.z);
    vec2 place = level / (abs(level.x) + abs(level.y) + sqrt(abs(direction.y)));
    vec2 folded = vec2((place.x < 0.0f ? -1.0f : 1.0f) * (1.0f - abs(place.y)),
                       (place.y < 0.0f ? -1.0f : 1.0f) * (1.0f - abs(place.x)));
    return 0.5f + 0.5f * (direction.y < 0.0f ? folded : place);
}

END_SHARED
#endif
