// Exposure, tone mapping and sRGB encoding.
#include "shaders/lib/frame.glsl"

layout(binding = 0) uniform sampler2D radiance;
layout(binding = 1) uniform sampler2D blurRadius;
out vec4 result;

// Each sample leaves a sharp copy of what is out of focus. This fills the gaps between the copies, and fades as they
// close up.
vec3 withoutGhosts(ivec2 pixel) {
    const int taps = 14;
    float gapShare = frame.sampleIndex == 0 ? 0.0 : 1.7 * inversesqrt(float(frame.sampleIndex + 1));
    float gap = gapShare * texelFetch(blurRadius, pixel, 0).r;
    vec4 sum = vec4(texelFetch(radiance, pixel, 0).rgb, 1.0);
    for (int tap = 0; tap < taps && gap > 1.2; ++tap) {
        float away = gap * sqrt((float(tap) + 0.5) / float(taps));
        vec2 offset = away * vec2(cos(2.399963 * float(tap)), sin(2.399963 * float(tap)));
        ivec2 other = clamp(pixel + ivec2(round(offset)), ivec2(0), ivec2(frame.screen.xy) - 1);
        // What is sharper than this must not bleed into it.
        sum += vec4(texelFetch(radiance, other, 0).rgb, 1.0) *
               ramp(0.6, 1.0, gapShare * texelFetch(blurRadius, other, 0).r / away);
    }
    return sum.rgb / sum.a;
}

vec3 encodeSrgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

// After Sobotka's AgX: mix the primaries a little, so that very bright colours go to white, apply an S-curve to
// each channel, and unmix. The curve keeps middle grey where it is.
vec3 toneMap(vec3 linear) {
    const float inset = 0.045;
    const float contrast = 1.38;
    const float grey = 0.18;
    vec3 mixed = pow(mix(linear, vec3(dot(linear, vec3(1.0 / 3.0))), inset) / grey + 1e-6, vec3(contrast));
    vec3 curved = mixed / (mixed + (1.0 - grey) / grey);
    return mix(curved, vec3(dot(curved, vec3(1.0 / 3.0))), -0.25 * inset);
}

void main() {
    vec3 colour = withoutGhosts(ivec2(gl_FragCoord.xy));
    if (frame.view == VIEW_SHADED || frame.view == VIEW_SPLIT) {
        bool isDivider = frame.view == VIEW_SPLIT && abs(gl_FragCoord.x - 0.5 * frame.screen.x) < 1.0;
        colour = isDivider ? vec3(0.8) : toneMap(colour * frame.exposure);
    } else if (frame.view == VIEW_TRACE) {
        colour /= colour + 20.0;
    } else if (frame.view == VIEW_IRRADIANCE) {
        colour /= 4.0;
    }
    colour = clamp(colour, 0.0, 1.0);
    bool isData = frame.view == VIEW_NORMAL || frame.view == VIEW_ROUGHNESS || frame.view == VIEW_OCCLUSION ||
                  frame.view == VIEW_THICKNESS || frame.view == VIEW_TRACE || frame.view == VIEW_STRETCH;
    result = vec4(isData ? colour : encodeSrgb(colour), 1.0);
}
