// Scattering in air and fog. `mu` is the cosine between the view ray and the direction to the sun.
#ifndef SHARED_ATMOSPHERE
#define SHARED_ATMOSPHERE
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

FORMULA float henyeyGreenstein(float mu, float g) {
    float base = 1.0f + g * g - 2.0f * g * mu;
    return (1.0f - g * g) / (4.0f * PI * base * sqrt(base));
}

FORMULA float rayleighPhase(float mu) { return 3.0f * (1.0f + mu * mu) / (16.0f * PI); }

// Rozenberg 1966: 1 overhead, 40 at the horizon.
FORMULA float airMass(float up) { return 1.0f / (max(up, 0.0f) + 0.025f * exp(-11.0f * max(up, 0.0f))); }

// Optical depths straight up.
FORMULA vec3 rayleighDepth() { return vec3(0.05f, 0.108f, 0.245f); }
FORMULA float aerosolDepth(float haze) { return 0.01f + 0.25f * haze; }

/// The share of the sun's light that reaches the ground.
FORMULA vec3 sunlightThrough(float sunUp, float haze) {
    return exp(-(rayleighDepth() + 0.5f * aerosolDepth(haze)) * airMass(sunUp));
}

/// The sky's radiance under a sun of unit irradiance: single scattering in a uniform slab, which has a closed form,
/// plus an even glow for the light that has scattered more than once.
FORMULA vec3 skyRadiance(vec3 direction, vec3 toSun, float haze) {
    float mu = dot(direction, toSun);
    vec3 depth = rayleighDepth() + aerosolDepth(haze);
    vec3 scattered = (rayleighDepth() * rayleighPhase(mu) + aerosolDepth(haze) * henyeyGreenstein(mu, 0.72f)) / depth;
    vec3 opacity = 1.0f - exp(-depth * airMass(direction.y));
    // The sunlight at the height where the ray gathers most of its light, which is lower near the horizon.
    vec3 sunlight = exp(-depth * airMass(toSun.y) * (0.2f + 0.22f * luminance(opacity)));
    return opacity * (scattered * sunlight + vec3(0.036f, 0.05f, 0.072f) * sqrt(max(toSun.y, 0.0f) + 0.02f));
}

/// The optical depth of `span` metres of fog that has `extinction` at the ground and thins by `falloff` per metre.
FORMULA float fogDepth(float extinction, float falloff, float startY, float directionY, float span) {
    float climb = max(falloff * directionY * span, -20.0f);
    float share = abs(climb) < 1e-3f ? 1.0f - 0.5f * climb : (1.0f - exp(-climb)) / climb;
    return extinction * exp(-falloff * max(startY, 0.0f)) * span * share;
}

END_SHARED
#endif
