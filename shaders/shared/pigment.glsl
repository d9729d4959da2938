#ifndef SHARED_PIGMENT
#define SHARED_PIGMENT
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

/// The part of a leaf's measured reflection that a renderer adds by itself, as its specular term.
const float LEAF_SHEEN = 0.015f;

struct LeafColours {
    vec3 reflected;
    vec3 transmitted;
};

/// Turns concentrations into optical doses. `amounts` holds chlorophyll, carotenoid and anthocyanin in µg/cm², then
/// browning from 0 to about 2. The power stands in for the saturation of narrow absorption peaks within a broad band.
FORMULA vec4 pigmentDose(vec4 amounts) {
    vec4 share = max(amounts * vec4(1.0f / 40.0f, 1.0f / 8.0f, 1.0f / 25.0f, 0.5f), 0.0f);
    vec4 root = sqrt(share + 1e-4f);
    return root * sqrt(root) - 1e-3f;
}

// Kubelka and Munk 1931: a layer that absorbs `absorption` and scatters `scattering` per unit depth.
FORMULA LeafColours kubelkaMunk(vec3 absorption, float scattering) {
    vec3 a = 1.0f + absorption / scattering;
    vec3 b = sqrt(a * a - 1.0f);
    vec3 once = exp(-b * scattering);
    vec3 twice = once * once;
    vec3 share = 1.0f / (a * (1.0f - twice) + b * (1.0f + twice));
    LeafColours layer = {(1.0f - twice) * share, 2.0f * b * once * share};
    return layer;
}

/// The colours of a blade under white light. The constants are a least-squares fit, in CIELAB, to five PROSPECT-D
/// leaves (green, young, yellow, red and brown). `layers` is that model's structure parameter, from 1 to 2.5.
FORMULA LeafColours leafColours(vec4 dose, float layers) {
    vec3 absorption = 0.02f + dose.x * vec3(2.463f, 1.074f, 0.183f) + dose.y * vec3(0.0f, 0.653f, 6.456f) +
                      dose.z * vec3(0.842f, 3.384f, 0.59f) + dose.w * vec3(1.67f, 2.242f, 1.428f);
    vec3 transmitted = 0.96f * kubelkaMunk(absorption, 0.222f * layers).transmitted;
    // Reflected light meets the pigment-rich upper tissue twice, so it sees a denser layer.
    vec3 a = 1.0f + absorption * vec3(5.6f, 4.4f, 5.0f) / layers;
    vec3 reflected = 1.0f / (a + sqrt(a * a - 1.0f)) + 0.38f * transmitted;
    LeafColours colours = {min(reflected, 1.0f - transmitted), transmitted};
    return colours;
}

/// Summer's pigments at another time: 0 is spring, 0.35 summer, 0.7 autumn and 1 dead.
FORMULA vec4 pigmentsInSeason(vec4 summer, float autumnRed, float season) {
    float grown = ramp(-0.1f, 0.33f, season);
    float autumn = ramp(0.37f, 0.72f, season);
    float dead = ramp(0.7f, 1.0f, season);
    return vec4(summer.x * mix(0.27f, 1.0f, grown) * mix(0.02f, 1.0f, square(1.0f - autumn)) * (1.0f - dead),
                summer.y * mix(0.42f, 1.0f, grown) * (1.0f - 0.75f * dead),
                (summer.z + autumnRed * ramp(0.48f, 0.72f, season)) * (1.0f - dead),
                summer.w + 0.1f * autumn + 1.9f * dead);
}

END_SHARED
#endif
