#include "shaders/lib/frame.glsl"
#include "shaders/shared/atmosphere.glsl"

layout(binding = 14) uniform sampler2D skyMap;

vec3 skyToward(vec3 direction) {
    vec2 turned = direction.xz * frame.sunTurn.x + vec2(-direction.z, direction.x) * frame.sunTurn.y;
    return frame.sunlight.w * textureLod(skyMap, inSkyMap(vec3(turned.x, direction.y, turned.y)), 0.0).rgb;
}

// Half the mean radiance of the sky, which is what a wall gets.
vec3 meanSky() { return vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w); }

// Irradiance / π.
vec3 skyLight(vec3 normal) {
    vec4 n = vec4(normal, 1.0);
    return max(vec3(dot(frame.skyRed, n), dot(frame.skyGreen, n), dot(frame.skyBlue, n)), 0.0);
}
