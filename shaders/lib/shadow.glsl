#include "shaders/lib/frame.glsl"
#include "shaders/shared/tissue.glsl"

layout(binding = 6) uniform sampler2D shadowMap;

vec3 inShadowSpace(vec3 position) { return (frame.worldToShadow * vec4(position, 1.0)).xyz; }

// How far, in metres, a point lies behind the four nearest texels of the shadow map, and their bilinear weights.
// Depth is never filtered: across a silhouette that would invent matter.
struct ShadowTaps {
    vec4 behind;
    vec4 weights;
};

ShadowTaps shadowTaps(vec3 place) {
    vec2 texel = place.xy * frame.shadow.z - 0.5;
    vec2 corner = floor(texel);
    vec2 f = texel - corner;
    vec4 stored = textureGather(shadowMap, (corner + 1.0) / frame.shadow.z);
    return ShadowTaps((min(place.z, 1.0) - stored) * frame.shadow.y,
                      vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y));
}

vec2 tapOffset(ivec2 pixel) {
    float angle = 2.0 * PI * orderedDither(pixel);
    return vec2(cos(angle), sin(angle));
}

// `towardSun` is the surface's normal on its sunward side.
float sunVisibility(vec3 position, vec3 towardSun) {
    float texel = frame.shadow.x;
    vec3 place = inShadowSpace(position + (1.6 * towardSun + 0.5 * frame.toSun.xyz) * texel);
    vec2 offset = vec2(0.5, 0.25) / frame.shadow.z;
    ShadowTaps first = shadowTaps(place + vec3(offset, 0.0));
    ShadowTaps second = shadowTaps(place - vec3(offset, 0.0));
    return 0.5 *
           (dot(step(first.behind, vec4(0.0)), first.weights) + dot(step(second.behind, vec4(0.0)), second.weights));
}

// The geometry trace (Hery 2003): the share of the sun's light that survives the flesh between here and the sun.
vec3 traceFlesh(vec3 position, vec3 normal, vec3 radius, vec2 offset) {
    // Starting a little inside keeps the taps off the background at silhouettes.
    float inset = 2.5 * frame.shadow.x;
    vec3 place = inShadowSpace(position - normal * inset);
    float skipped = inset * -dot(normal, frame.toSun.xyz);
    vec3 survives = vec3(0.0);
    for (int side = -1; side <= 1; side += 2) {
        ShadowTaps taps = shadowTaps(place + vec3(offset * float(side) / frame.shadow.z, 0.0));
        vec4 millimetres = 1000.0 * max(taps.behind + max(skipped, 0.0), 0.0);
        for (int tap = 0; tap < 4; ++tap) {
            survives += 0.5 * taps.weights[tap] * exponentialFalloff(millimetres[tap], radius);
        }
    }
    return survives;
}
