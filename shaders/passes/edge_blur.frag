// One direction of a Gaussian blur that does not cross steps in depth.
#include "shaders/shared/prelude.glsl"

layout(binding = 8) uniform sampler2D source;
layout(binding = 9) uniform sampler2D depths;
layout(location = 0) uniform ivec2 direction;
out vec4 result;

void main() {
    // Taps four apart share a dither level. These weights give each of the four levels the same total.
    const float weights[5] = {0.125, 0.25, 0.25, 0.25, 0.125};
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float nearness = 1.0 / texelFetch(depths, pixel, 0).r;
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int tap = 0; tap < 5; ++tap) {
        ivec2 other = clamp(pixel + (tap - 2) * direction, ivec2(0), textureSize(source, 0) - 1);
        float weight = weights[tap] * max(1.0 - square(12.0 * (texelFetch(depths, other, 0).r * nearness - 1.0)), 0.0);
        sum += texelFetch(source, other, 0) * weight;
        total += weight;
    }
    result = sum / total;
}
