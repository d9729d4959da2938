// How light crosses living tissue. The baker and the viewport both use these formulas.
#ifndef SHARED_TISSUE
#define SHARED_TISSUE
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

/// A change of colour in linear HSV, which keeps the value.
struct Tint {
    float saturation DEFAULT(1.0f); // A factor. Saturation stops at 1.
    float hueShift DEFAULT(0.0f);   // In degrees, from -180 to 180. Below zero, green turns toward yellow.
    float padding0 DEFAULT(0.0f);
    float padding1 DEFAULT(0.0f);
};

FORMULA vec3 saturated(vec3 colour, float factor) {
    float value = max(colour.x, max(colour.y, colour.z));
    float chroma = value - min(colour.x, min(colour.y, colour.z));
    return value - (value - colour) * min(factor, value / max(chroma, 1e-9f));
}

/// How much of the chroma a channel lacks at `sixths` of a turn, from -6 to 12, from its own hue.
FORMULA float hueLack(float sixths) {
    float away = abs(sixths);
    return saturate(min(away, min(abs(away - 6.0f), abs(away - 12.0f))) - 1.0f);
}

FORMULA vec3 hueShifted(vec3 colour, float degrees) {
    float value = max(colour.x, max(colour.y, colour.z));
    float chroma = value - min(colour.x, min(colour.y, colour.z));
    float nearGreenOrBlue =
        colour.y == value ? colour.z - colour.x + 2.0f * chroma : colour.x - colour.y + 4.0f * chroma;
    float hue =
        (colour.x == value ? colour.y - colour.z : nearGreenOrBlue) / max(chroma, 1e-9f) + degrees * (1.0f / 60.0f);
    return value - chroma * vec3(hueLack(hue), hueLack(hue - 2.0f), hueLack(hue - 4.0f));
}

FORMULA vec3 tinted(vec3 colour, Tint tint) { return hueShifted(saturated(colour, tint.saturation), tint.hueShift); }

/// What turns the three maps into transmitted light.
struct TissueScale {
    float thicknessRange DEFAULT(1.0f); // The millimetres that a white thickness texel stands for.
    float reach DEFAULT(1.0f);          // The millimetres that light travels where the scatter map is white.
    float exponential DEFAULT(0.0f);    // 1 for that falloff, and 0 for the Gaussian.
    float padding0 DEFAULT(0.0f);
};

/// How far red, green and blue travel, in millimetres. `thickness` is the map's value, from 0 to 1.
FORMULA vec3 subsurfaceRadius(float thickness, vec3 scatter, float reach) {
    // The floor keeps a fully saturated scatter map from shutting a channel off at any depth.
    return (1.0f - thickness) * (scatter + 0.03f) * reach;
}

FORMULA vec3 falloff(float depth, vec3 radius, float exponential) {
    vec3 ratio = min(depth / max(radius, 1e-4f), 60.0f);
    return exp(-min(ratio * mix(ratio, vec3(1.0f), exponential), 60.0f));
}

/// The share of white light that crosses the thickness that the map gives.
FORMULA vec3 transmission(vec3 subdermal, float thickness, vec3 scatter, TissueScale scale) {
    return subdermal * falloff(thickness * scale.thicknessRange, subsurfaceRadius(thickness, scatter, scale.reach),
                               scale.exponential);
}

// A diffusion profile is a sum of Gaussians, with a table of slabs from 0.01 mm to 10 m.
const int GAUSSIAN_COUNT = 6;
const int SLAB_SLOTS = 128;
const float SLOTS_PER_FOLD = 9.2f;

FORMULA float slabThickness(int slot) { return 0.01f * exp(float(slot) / SLOTS_PER_FOLD); }

FORMULA float slabSlot(float thickness) {
    return min(SLOTS_PER_FOLD * log(max(100.0f * thickness, 1.0f)), float(SLAB_SLOTS - 1));
}

FORMULA vec3 slabTransmittance(vec3 tabulated, vec3 attenuation, float thickness) {
    return min(tabulated * exp(-min(attenuation * max(thickness, 0.01f), 80.0f)), 1.0f);
}

/// The slab that a thickness texel stands for. White is any thickness from the range up, and is taken as deep.
FORMULA float slabFor(float thickness, float range) {
    return thickness * range * exp(8.0f * ramp(0.985f, 1.0f, thickness));
}

/// In the plane, with a volume of 1.
FORMULA float gaussian(float radius, float variance) {
    return exp(-min(0.5f * radius * radius / variance, 80.0f)) / (2.0f * PI * variance);
}

/// An albedo darker than its tissue is a coloured skin, which light passes on its way in and on its way out.
FORMULA vec3 pigmentOver(vec3 albedo, vec3 reflectance) { return min(albedo / reflectance, 1.0f); }

/// ρs. The roughest surfaces are felt or dust, and have no highlight.
FORMULA float shineAt(float roughness, float shine) { return shine * ramp(1.0f, 0.85f, roughness); }

END_SHARED
#endif
