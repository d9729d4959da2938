#include "shaders/lib/beam.glsl"

layout(binding = 6) uniform sampler2D shadowMap;

// Depth is never filtered: across a silhouette that would invent matter.
float shadowTap(sampler2D map, vec2 texel, float depth) {
    vec2 corner = floor(texel - 0.5);
    vec4 stored = textureGather(map, (corner + 1.0) / vec2(textureSize(map, 0)));
    return dot(step(depth, stored), bilinearWeights(texel - 0.5 - corner));
}

vec2 tapOffset(ivec2 pixel) {
    float angle = 2.0 * PI * orderedDither(pixel);
    return vec2(cos(angle), sin(angle));
}

// `towardLight` is the surface's normal on its lit side.
float lightVisibility(vec3 position, vec3 towardLight) {
    float texel = texelAt(inLight(position).z, shadowMap);
    vec3 lit = inLight(position + (1.6 * towardLight + 0.5 * toLightFrom(position)) * texel);
    vec2 place = inMap(lit) * vec2(textureSize(shadowMap, 0));
    const vec2 offset = vec2(0.5, 0.25);
    return 0.5 * (shadowTap(shadowMap, place + offset, storedDepth(lit.z)) +
                  shadowTap(shadowMap, place - offset, storedDepth(lit.z)));
}
