#include "shaders/shared/prelude.glsl"

const float SURFACE_REFLECTANCE = 0.04;

// Wax and hair, finer than any map, keep plants from ever being a full mirror.
const float GRAZING_REFLECTANCE = 0.22;

// Schlick 1994.
float fresnel(float cosine) {
    float rest = 1.0 - saturate(cosine);
    return SURFACE_REFLECTANCE + (GRAZING_REFLECTANCE - SURFACE_REFLECTANCE) * square(square(rest)) * rest;
}

// GGX (Walter et al. 2007) with Hammon's 2017 fit of the height-correlated Smith term, times N·L.
float specularLobe(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
    vec3 halfway = normalize(toEye + toLight);
    float alpha = max(roughness * roughness, 0.01);
    float lit = saturate(dot(normal, toLight));
    float seen = max(dot(normal, toEye), 0.02);
    float distribution = square(alpha / (square(dot(normal, halfway)) * (alpha * alpha - 1.0) + 1.0)) / PI;
    float visibility = 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    return distribution * visibility * fresnel(dot(toEye, halfway)) * lit;
}

// Kelemen and Szirmay-Kalos 2001, with Beckmann's distribution of slope `m` and the Fresnel term of skin, times N·L.
float moistLobe(vec3 normal, vec3 toEye, vec3 toLight, float m) {
    vec3 sum = toEye + toLight;
    float squared = max(dot(sum, sum), 1e-3);
    vec3 halfway = sum * inversesqrt(squared);
    float cosineSquared = max(square(saturate(dot(normal, halfway))), 1e-3);
    float mSquared = max(m * m, 1e-4);
    float distribution = exp((cosineSquared - 1.0) / (cosineSquared * mSquared)) / (mSquared * square(cosineSquared));
    float rest = 1.0 - saturate(dot(toEye, halfway));
    return saturate(dot(normal, toLight)) * distribution * mix(0.028, 1.0, square(square(rest)) * rest) / squared;
}

// The share of even surroundings that the surface mirrors. Roughness hides the bright grazing rim.
float mirroredShare(float facing, float roughness) {
    return SURFACE_REFLECTANCE + (fresnel(facing) - SURFACE_REFLECTANCE) * square(1.0 - roughness);
}
