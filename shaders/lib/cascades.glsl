#include "shaders/lib/frame.glsl"

layout(std140, binding = 6) uniform CascadeBlock { CascadeUniforms cascades; };

vec3 inSun(vec3 position) { return mat3(frame.worldToSun) * position; }
float cascadeDepth(float z) { return clamp(z * cascades.depthScale.x + cascades.depthScale.y, 0.0, 1.0); }

// 1 for each cascade that lies behind. Where two blend, `dither` picks between them.
vec4 cascadesPassed(vec3 position, float dither) {
    float measure = cascades.centre.w > 0.0 ? distance(position, cascades.centre.xyz)
                                            : dot(cascades.depthPlane, vec4(position, 1.0));
    vec4 lengths = cascades.ends - vec4(0.0, cascades.ends.xyz);
    return step(cascades.ends - CASCADE_BLEND * dither * lengths, vec4(measure));
}

vec4 cascadeMap(vec4 passed) {
    return passed.z > 0.0   ? cascades.maps[3]
           : passed.y > 0.0 ? cascades.maps[2]
           : passed.x > 0.0 ? cascades.maps[1]
                            : cascades.maps[0];
}

// The place in the texture, and in z whether the cascade covers it.
vec3 inCascade(vec4 passed, vec4 map, vec2 acrossLight) {
    vec2 place = (acrossLight - map.xy) * map.z;
    vec2 quarter = vec2(passed.x - passed.y + passed.z, passed.y);
    return vec3(0.5 * (place + 0.5 + quarter), step(max(abs(place.x), abs(place.y)), 0.495) * (1.0 - passed.w));
}
