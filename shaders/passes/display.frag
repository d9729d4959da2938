// Exposure, tone mapping and sRGB encoding.
#include "shaders/lib/frame.glsl"

layout(binding = 0) uniform sampler2D radiance;
out vec4 result;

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
    vec3 colour = texelFetch(radiance, ivec2(gl_FragCoord.xy), 0).rgb;
    if (frame.view == VIEW_SHADED) {
        colour = toneMap(colour * frame.exposure);
    }
    colour = clamp(colour, 0.0, 1.0);
    bool isData = frame.view == VIEW_NORMAL || frame.view == VIEW_ROUGHNESS || frame.view == VIEW_OCCLUSION ||
                  frame.view == VIEW_THICKNESS;
    result = vec4(isData ? colour : encodeSrgb(colour), 1.0);
}
