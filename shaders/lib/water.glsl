// What a pixel of water shows, from the views above and below its surface. Each has its depth in w.
#include "shaders/lib/brdf.glsl"
#include "shaders/lib/sky.glsl"

layout(binding = 18) uniform sampler2D reflection;
layout(binding = 22) uniform sampler2D refraction;

const vec3 WATER_ABSORPTION = vec3(0.281, 0.059, 0.011);
const vec3 SILT_COLOUR = vec3(0.02, 0.03, 0.018);

float waterFresnel(float cosine) {
    float rest = 1.0 - saturate(cosine);
    return mix(0.02, 1.0, square(square(rest)) * rest);
}

// A ripple turns the ray, which then lands as far aside as it has yet to go.
vec4 seenAside(sampler2D view, vec2 turn, float depth) {
    vec2 place = gl_FragCoord.xy / frame.screen.xy;
    float further = textureLod(view, place, 0.0).w;
    return textureLod(view, place + turn * (saturate(1.0 - depth / further) * frame.screen.z) / frame.screen.xy, 0.0);
}

vec3 waterRadiance(vec3 normal, vec3 toEye, float depth, vec3 sunlight) {
    vec2 forward = normalize(-toEye.xz + 1e-9);
    vec2 tilt = vec2(dot(normal.xz, vec2(-forward.y, forward.x)), dot(normal.xz, forward));
    // At a grazing angle, a tilt moves the reflection up or down far more than sideways.
    vec3 mirrored = seenAside(reflection, vec2(2.0 * toEye.y * tilt.x, min(2.0 * tilt.y, 0.7 * toEye.y)), depth).rgb;

    vec4 bed = seenAside(refraction, -0.25 * tilt, depth);
    float deep = max(bed.w / depth - 1.0, 0.0) * (frame.eye.y - frame.water.x);
    // Light goes down to the bed, and comes back up at the angle that Snell's law gives.
    float path = deep * (1.0 + inversesqrt(1.0 - (1.0 - toEye.y * toEye.y) / 1.78));
    vec3 silt = SILT_COLOUR * (skyLight(vec3(0.0, 1.0, 0.0)) + sunlight / PI);
    vec3 below = mix(silt, bed.rgb * exp(-WATER_ABSORPTION * path), exp(-frame.water.z * path));
    return mix(below, mirrored, waterFresnel(dot(normal, toEye)));
}
