// Bloom, exposure, tone mapping and sRGB encoding.
#include "shaders/lib/frame.glsl"
#include "shaders/lib/tone_map.glsl"

layout(binding = 0) uniform sampler2D radiance;
layout(binding = 1) uniform sampler2D blurRadius;
layout(binding = 2) uniform sampler2D bloom;
out vec4 result;

// Each sample leaves a sharp copy of what is out of focus. This fills the gaps between the copies, and fades as they
// close up.
vec4 withoutGhosts(ivec2 pixel) {
    const int taps = 28;
    float gapShare = frame.sampleIndex == 0 ? 0.0 : 2.1 * inversesqrt(float(frame.sampleIndex + 1));
    float gap = gapShare * texelFetch(blurRadius, pixel, 0).r;
    vec4 sum = texelFetch(radiance, pixel, 0);
    float total = 1.0;
    for (int tap = 0; tap < taps && gap > 0.8; ++tap) {
        float away = gap * sqrt((float(tap) + 0.5) / float(taps));
        vec2 offset = away * vec2(cos(2.399963 * float(tap)), sin(2.399963 * float(tap)));
        ivec2 other = clamp(pixel + ivec2(round(offset)), ivec2(0), ivec2(frame.screen.xy) - 1);
        // What is sharper than this must not bleed into it.
        float weight = ramp(0.6, 1.0, gapShare * texelFetch(blurRadius, other, 0).r / away);
        sum += texelFetch(radiance, other, 0) * weight;
        total += weight;
    }
    return sum / total;
}

vec3 encodeSrgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

vec3 picture(vec3 colour) {
#ifdef ATMOSPHERE
    colour = mix(colour, textureLod(bloom, gl_FragCoord.xy / frame.screen.xy, 0.0).rgb, frame.bloom);
#endif
    colour *= frame.exposure;
    bool isDivider = frame.view == VIEW_SPLIT && abs(gl_FragCoord.x - 0.5 * frame.screen.x) < 1.0;
    colour = isDivider ? vec3(0.8) : frame.toneMap == AGX ? agx(colour, frame.contrast) : neutral(colour);
    // Up to half a level of dither keeps bands out of the sky.
    return encodeSrgb(clamp(colour, 0.0, 1.0)) + (orderedDither(ivec2(gl_FragCoord.xy)) - 0.5) / 255.0;
}

vec3 channel(vec3 value) {
    value = frame.view == VIEW_TRACE ? value / (value + 20.0) : frame.view == VIEW_IRRADIANCE ? value / 4.0 : value;
    bool isData = frame.view == VIEW_NORMAL || frame.view == VIEW_ROUGHNESS || frame.view == VIEW_OCCLUSION ||
                  frame.view == VIEW_THICKNESS || frame.view == VIEW_TRACE || frame.view == VIEW_STRETCH;
    return isData ? value : encodeSrgb(clamp(value, 0.0, 1.0));
}

void main() {
    vec4 mean = withoutGhosts(ivec2(gl_FragCoord.xy));
#ifdef TRANSPARENT
    mean.rgb /= max(mean.a, 1e-6);
#else
    mean.a = 1.0;
#endif
#ifdef CHANNEL_VIEW
    result = vec4(channel(mean.rgb), mean.a);
#else
    result = vec4(picture(mean.rgb), mean.a);
#endif
}
