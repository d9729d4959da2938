// One direction of a Gaussian blur that does not cross steps in depth.
#include "shaders/lib/coarse.glsl"

layout(binding = 8) uniform sampler2D source;
layout(location = 0) uniform ivec2 direction;
out vec2 result;

void main() {
    // Taps four apart share a dither level. These weights give each of the four levels the same total.
    const float weights[5] = {0.125, 0.25, 0.25, 0.25, 0.125};
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(source, pixel, 0).y;
    vec2 sum = vec2(0.0);
    for (int tap = 0; tap < 5; ++tap) {
        vec2 other =
            texelFetch(source, clamp(pixel + (tap - 2) * direction, ivec2(0), textureSize(source, 0) - 1), 0).xy;
        sum += vec2(other.x, 1.0) * (weights[tap] * exp(-square(25.0 * (other.y - depth) / depth)));
    }
    result = vec2(sum.x / sum.y, depth);
}
