// Nearby occlusion from the depth buffer, over the hemisphere round the normal.
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/gbuffer.glsl"

out vec2 result;

const int TAPS = 6;

void main() {
    ivec2 pixel = finePixel(ivec2(gl_FragCoord.xy));
    float depth = depthAt(pixel);
    result = vec2(1.0, coarseDepth(depth));
    if (depth > 30.0 * frame.subjectRadius) {
        return;
    }
    vec3 position = rayThrough(vec2(pixel) + 0.5) * depth;
    vec3 normal = smoothNormalAt(pixel);
    // It covers what is too small for the sky-occlusion volume.
    float radius = min(2.5 * frame.volumeLow.w, 0.1 * frame.screen.y * depth / frame.screen.z);
    float dither = orderedDither(ivec2(gl_FragCoord.xy));
    float hidden = 0.0;
    for (int tap = 0; tap < TAPS; ++tap) {
        float angle = 2.0 * PI * (dither + 0.381966 * float(tap));
        float reach =
            square((float(tap) + fract(7.0 * dither + 0.3)) / float(TAPS)) * radius * frame.screen.z / depth + 1.5;
        ivec2 other = clamp(pixel + ivec2(reach * vec2(cos(angle), sin(angle))), ivec2(0), ivec2(frame.screen.xy) - 1);
        vec3 toOther = rayThrough(vec2(other) + 0.5) * depthAt(other) - position;
        float away = length(toOther) + 1e-9;
        hidden += saturate(dot(normal, toOther) / away - 0.12) * saturate(2.0 - away / radius);
    }
    result.x = saturate(1.0 - 1.7 * hidden / float(TAPS));
}
