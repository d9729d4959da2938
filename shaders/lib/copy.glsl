// Puts a vertex of a scattered plant in its place. The subject stands where it is.
#include "shaders/lib/wind.glsl"

#ifdef PROP

layout(location = 4) in vec4 footAndTone;
layout(location = 5) in vec4 facingAndSlope;
layout(location = 6) in float squash;
layout(location = 7) in float openSky;

vec3 turned(vec3 v) {
    vec2 facing = facingAndSlope.xy;
    return vec3(facing.x * v.x - facing.y * v.z, length(facing) * v.y, facing.y * v.x + facing.x * v.z);
}

vec3 placed(vec3 position) {
    vec3 offset = turned(position) * vec3(1.0, squash, 1.0);
    vec3 world = footAndTone.xyz + offset + vec3(0.0, dot(offset.xz, facingAndSlope.zw), 0.0);
#ifdef WIND
    float height = max(offset.y, 0.0);
    float swing = sin(frame.wind.w * 5.0 / (1.0 + 0.3 * length(facingAndSlope.xy)) +
                      dot(world.xz, vec2(2.3, 1.7)) / (0.3 + height));
    world.xz += frame.wind.xy * (frame.wind.z * gustAt(world.xz) * (1.0 + 0.4 * swing) * 0.5 * height * height /
                                 (0.1 + height * (1.0 + height)));
#endif
    return world;
}

#else

vec3 placed(vec3 position) { return position; }

#endif
