// From radiance to linear display values.
#include "shaders/shared/prelude.glsl"

// An S through the origin, with a slope of 1 there, that reaches `height` at `end`.
vec3 shoulder(vec3 x, float end, float height) {
    float scale = pow(pow(height, -1.5) - pow(end, -1.5), -1.0 / 1.5);
    vec3 t = x / scale;
    return x * pow(1.0 + t * sqrt(t), vec3(-1.0 / 1.5));
}

// Sobotka's AgX: draw the primaries in, so that very bright colours go to white, put each channel's logarithm through
// an S that spans 10 stops below middle grey and 6.5 above, and push the primaries out again.
vec3 agx(vec3 radiance, float contrast) {
    const vec3 toWhite = vec3(0.212, 0.392, 0.396);
    const float inset = 0.2;
    const float grey = 0.45866; // 0.18, for a display with a gamma of 2.2.
    float slope = contrast * 2.4 / 16.5;
    vec3 stops = clamp(log2(mix(radiance, vec3(dot(radiance, toWhite)), inset) / 0.18 + 1e-9), -10.0, 6.5);
    vec3 encoded = grey + shoulder(slope * max(stops, 0.0), 6.5 * slope, 1.0 - grey) -
                   shoulder(slope * max(-stops, 0.0), 10.0 * slope, grey);
    vec3 shown = pow(max(encoded, 0.0), vec3(2.2));
    return (shown - inset * dot(shown, toWhite)) / (1.0 - inset);
}

// Leaves colours as they are up to the knee. Above it they keep their hue, and pale only slowly.
vec3 neutral(vec3 radiance) {
    const float knee = 0.76;
    float peak = max(max(radiance.r, radiance.g), max(radiance.b, knee));
    float shown = 1.0 - square(1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(shown), radiance * (shown / peak), 1.0 / (1.0 + 0.15 * (peak - shown)));
}
