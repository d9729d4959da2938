// A coarse buffer holds one value for each block of `divisor` pixels a side, and beside it the depth that it belongs
// to.
#include "shaders/lib/frame.glsl"

// Each sample takes another pixel of the block, so that together they see them all.
ivec2 finePixel(ivec2 coarse, int divisor) {
    vec2 within = fract(0.5 + vec2(0.754878, 0.569840) * float(frame.sampleIndex));
    return min(divisor * coarse + ivec2(within * float(divisor)), ivec2(frame.screen.xy) - 1);
}

// Of the four texels round a pixel, the one that lies nearest to it in depth, or else in place.
ivec2 likestTexel(sampler2D depths, int divisor, float depth) {
    vec2 place = gl_FragCoord.xy / float(divisor) - 0.5;
    vec2 corner = floor(place);
    vec4 near = bilinearWeights(place - corner);
    vec4 apart = abs(textureGather(depths, (corner + 1.0) / vec2(textureSize(depths, 0))) / depth - 1.0) - 0.05 * near;
    float least = min(min(apart.x, apart.y), min(apart.z, apart.w));
    ivec2 offset = ivec2(apart.y == least || apart.z == least, apart.x == least || apart.y == least);
    return clamp(ivec2(corner) + offset, ivec2(0), textureSize(depths, 0) - 1);
}
