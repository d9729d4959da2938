// Half-resolution buffers hold a value and the linear depth that it belongs to, in subject radii.
#include "shaders/lib/frame.glsl"

// Each sample takes another pixel of the 2 × 2 block, so that together they see all four.
ivec2 finePixel(ivec2 coarse) {
    return min(2 * coarse + (ivec2(frame.sampleIndex, frame.sampleIndex >> 1) & 1), ivec2(frame.screen.xy) - 1);
}

float coarseDepth(float depth) { return min(depth / frame.subjectRadius, 1000.0); }

float depthLikeness(float depth, float other) { return 1.0 / (1e-4 + square((depth - other) / depth * 4.0)); }

float upsample(sampler2D coarse, vec2 pixel, float depth) {
    vec2 uv = pixel / (2.0 * vec2(textureSize(coarse, 0)));
    vec4 depths = textureGather(coarse, uv, 1);
    float own = coarseDepth(depth);
    vec4 weights = vec4(depthLikeness(own, depths.x), depthLikeness(own, depths.y), depthLikeness(own, depths.z),
                        depthLikeness(own, depths.w));
    return dot(textureGather(coarse, uv, 0), weights) / dot(weights, vec4(1.0));
}
