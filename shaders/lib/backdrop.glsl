// What lies behind everything: the sky, and woods on the horizon.
#include "shaders/lib/frame.glsl"
#include "shaders/shared/atmosphere.glsl"
#include "shaders/shared/noise.glsl"

vec3 skyToward(vec3 direction) { return frame.sunlight.w * skyRadiance(direction, frame.toSun.xyz, frame.toSun.w); }

// A layer of fair-weather cloud, lit by comparing its density with that a little nearer the sun.
vec3 withClouds(vec3 sky, vec3 direction) {
    vec2 place = direction.xz * (2.3 / (direction.y + 0.24)) + 7.3;
    vec2 sunward = 0.1 * frame.toSun.xz - 0.16 * direction.xz;
    float broad = fractal(place, 2, 21u);
    float billows = fractal(4.3 * place + 0.6 * broad, 5, 23u);
    float density = broad + 0.3 * billows + 1.2 * frame.clouds - 0.6;
    float lit = ramp(-0.4, 0.25, broad + 0.3 * billows - fractal(place + sunward, 2, 21u) - 0.7 * density);
    vec3 cloud = vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w) * 1.5 +
                 frame.sunlight.rgb * (0.05 + lit * (0.17 + henyeyGreenstein(dot(direction, frame.toSun.xyz), 0.6)));
    // Ice cloud lies higher, drawn out by the wind.
    float veil = ramp(-0.2, 1.0, fractal(place * vec2(0.3, 1.1) + 0.5 * broad + 0.12 * billows, 3, 29u));
    sky = mix(sky, vec3(luminance(frame.sunlight.rgb) * 0.25), veil * frame.clouds);
    return mix(sky, cloud, square(ramp(-0.12, 0.36, density)) * ramp(-0.02, 0.16, direction.y));
}

// The leaves overhead that dapple the ground, seen against the light.
vec3 withCanopy(vec3 sky, vec3 direction) {
    vec2 place = direction.xz * (7.0 / (direction.y + 0.5));
    float boughs = fractal(place, 2, 31u);
    float leaves = fractal(7.0 * place, 3, 33u);
    vec3 light = vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w) +
                 frame.sunlight.rgb * 0.3 * ramp(0.6, -0.4, boughs - 0.6 * leaves);
    return mix(sky, vec3(0.06, 0.115, 0.018) * light,
               ramp(-0.05, 0.05, boughs + 0.7 * leaves + 2.4 * frame.canopy - 0.8));
}

vec3 skyWithSun(vec3 direction) {
    // The disc is far dimmer than the real one, whose edge no number of samples would smooth.
    float disc = ramp(0.99994, 0.99998, dot(direction, frame.toSun.xyz));
    // From under the ground, where a cap's gills are best seen, the earth is not drawn.
    vec3 sky = direction.y < 0.0 && frame.eye.y <= 0.0 ? 0.3 * frame.groundLight.rgb : skyToward(direction);
#ifdef CLOUDS
    sky = direction.y > 0.0 ? withClouds(sky, direction) : sky;
#endif
#ifdef CANOPY
    sky = direction.y > 0.0 ? withCanopy(sky, direction) : sky;
#endif
    return sky + frame.sunlight.rgb * (12.0 * disc);
}

// How far behind the plant the woods stand.
float woodsSetBack() {
    return max(frame.subjectRadius * (12.0 + 0.5 / (frame.treeline + 0.005)), 1.4 * frame.propReach);
}

// How much of the way to them a ray gets in `span`. It is below zero short of the plant.
float shareOfWayToWoods(vec3 direction, float span) {
    return dot(frame.eye.xz + direction.xz * span, normalize(direction.xz + 1e-9)) / woodsSetBack();
}

// The radiance of the woods, and how much they cover of what lies that share of the way to them.
vec4 distantWoods(vec3 direction, float shareOfWay) {
    float height = direction.y / max(frame.treeline, 1e-6);
    if (height > 1.6 || (frame.eye.y <= 0.0 && height < 0.0) || frame.treeline == 0.0) {
        return vec4(0.0);
    }
    float crowns = floor(1.6 / frame.treeline) + 14.0;
    vec2 place = vec2(atan(direction.x, direction.z) / (2.0 * PI), direction.y / (2.0 * PI));
    float mass = tiledFractal(place, vec2(crowns * 3.0), 2, 3u);
    float clumps = tiledFractal(place, vec2(crowns * 13.0), 2, 5u);
    float skyline = 0.85 + 0.5 * tiledNoise(vec2(place.x, 0.0), vec2(crowns), 7u) + 0.4 * mass + 0.2 * clumps;
    float cover = ramp(0.06, -0.06, height - skyline) * ramp(0.4, 1.0, shareOfWay);

    float lit = ramp(-0.3, 0.9, 0.8 * mass + 0.6 * clumps + 0.3 * min(height, 1.0));
    vec3 sky = vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w);
    vec3 leaves = mix(vec3(0.045, 0.085, 0.02), vec3(0.1, 0.12, 0.02), saturate(0.5 + clumps)) *
                  (sky * (0.5 + lit) + frame.sunlight.rgb * (0.015 + 0.2 * lit));
    // Low woods are far ones, and the air pales them.
    return vec4(mix(leaves, skyToward(vec3(direction.x, 0.05, direction.z)), 0.003 / (frame.treeline + 0.02) - 0.003),
                cover);
}
