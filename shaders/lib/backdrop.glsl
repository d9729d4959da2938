// What lies behind everything: the sky, and woods on the horizon.
#include "shaders/lib/frame.glsl"
#include "shaders/shared/atmosphere.glsl"
#include "shaders/shared/noise.glsl"

vec3 skyToward(vec3 direction) { return frame.sunlight.w * skyRadiance(direction, frame.toSun.xyz, frame.toSun.w); }

vec3 skyWithSun(vec3 direction) {
    // The disc is far dimmer than the real one, whose edge no number of samples would smooth.
    float disc = ramp(0.99994, 0.99998, dot(direction, frame.toSun.xyz));
    return skyToward(direction) + frame.sunlight.rgb * (12.0 * disc);
}

float woodsDistance() { return length(frame.eye.xz) + frame.subjectRadius * (12.0 + 0.5 / (frame.treeline + 0.005)); }

// The radiance of the woods, and how much they cover of what lies `span` away.
vec4 distantWoods(vec3 direction, float span) {
    float height = direction.y / max(frame.treeline, 1e-6);
    if (height > 1.6 || frame.treeline == 0.0) {
        return vec4(0.0);
    }
    float crowns = floor(1.6 / frame.treeline) + 14.0;
    vec2 place = vec2(atan(direction.x, direction.z) / (2.0 * PI), direction.y / (2.0 * PI));
    float mass = tiledFractal(place, vec2(crowns * 3.0), 2, 3u);
    float clumps = tiledFractal(place, vec2(crowns * 13.0), 2, 5u);
    float skyline = 0.85 + 0.5 * tiledNoise(vec2(place.x, 0.0), vec2(crowns), 7u) + 0.4 * mass + 0.2 * clumps;
    float cover = ramp(0.06, -0.06, height - skyline) * ramp(0.4, 1.0, span / woodsDistance());

    float lit = ramp(-0.3, 0.9, 0.8 * mass + 0.6 * clumps + 0.3 * min(height, 1.0));
    vec3 sky = vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w);
    vec3 leaves = mix(vec3(0.045, 0.085, 0.02), vec3(0.1, 0.12, 0.02), saturate(0.5 + clumps)) *
                  (sky * (0.5 + lit) + frame.sunlight.rgb * (0.015 + 0.2 * lit));
    // Low woods are far ones, and the air pales them.
    return vec4(mix(leaves, skyToward(vec3(direction.x, 0.05, direction.z)), 0.003 / (frame.treeline + 0.02) - 0.003),
                cover);
}
