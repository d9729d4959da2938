// What lies behind everything: the sky, and woods on the horizon.
#include "shaders/lib/sky.glsl"
#include "shaders/shared/noise.glsl"

// A layer of fair-weather cloud, lit by comparing its density with that a little nearer the sun.
vec3 withClouds(vec3 sky, vec3 direction) {
    vec2 place = direction.xz * (2.3 / (direction.y + 0.24)) + 7.3;
    vec2 sunward = 0.1 * frame.toSun.xz - 0.16 * direction.xz;
    float broad = fractal(place, 2, 21u);
    float billows = fractal(4.3 * place + 0.6 * broad, 5, 23u);
    float density = broad + 0.3 * billows + 1.2 * frame.clouds - 0.6;
    float lit = ramp(-0.4, 0.25, broad + 0.3 * billows - fractal(place + sunward, 2, 21u) - 0.7 * density);
    vec3 cloud = meanSky() * 1.5 +
                 frame.sunlight.rgb * (0.05 + lit * (0.17 + henyeyGreenstein(dot(direction, frame.toSun.xyz), 0.6)));
    // Ice cloud lies higher, drawn out by the wind.
    float veil = ramp(-0.2, 1.0, fractal(place * vec2(0.3, 1.1) + 0.5 * broad + 0.12 * billows, 3, 29u));
    sky = mix(sky, vec3(luminance(frame.sunlight.rgb) * 0.25), veil * frame.clouds);
    return mix(sky, cloud, square(ramp(-0.12, 0.36, density)) * ramp(-0.02, 0.16, direction.y));
}

vec3 stars(vec3 direction) {
    vec2 place = 220.0 * direction.xz / (1.0 + direction.y);
    uint star = hashCell(int(floor(place.x)), int(floor(place.y)), 9u);
    float away = distance(fract(place), 0.2 + 0.6 * vec2(highUnit(star), lowUnit(star)));
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.85, 0.7), randomUnit(star, 2u)) *
           (0.5 * pow(randomUnit(star, 1u), 90.0) * ramp(0.17, 0.05, away) * ramp(0.02, 0.3, direction.y));
}

// The radiance of the woods, and how much they cover.
vec4 distantWoods(vec3 direction) {
    float height = direction.y / frame.treeline;
    float crowns = floor(1.6 / frame.treeline) + 14.0;
    vec2 place = vec2(atan(direction.x, direction.z) / (2.0 * PI), direction.y / (2.0 * PI));
    float mass = tiledFractal(place, vec2(crowns * 3.0), 2, 3u);
    float clumps = tiledFractal(place, vec2(crowns * 16.0), 2, 5u);
    float skyline = 0.85 + 0.5 * tiledNoise(vec2(place.x, 0.0), vec2(crowns), 7u) + 0.45 * mass + 0.24 * clumps;
    float lit = ramp(-0.3, 0.9, 0.8 * mass + 0.6 * clumps + 0.3 * min(height, 1.0));
    vec3 leaves = mix(vec3(0.045, 0.085, 0.02), vec3(0.1, 0.12, 0.02), saturate(0.5 + clumps)) *
                  (meanSky() * (0.5 + lit) + frame.sunlight.rgb * (0.015 + 0.13 * lit));
    return vec4(leaves, max(ramp(0.06, -0.06, height - skyline), ramp(0.2, 0.1, height)));
}

vec3 backdrop(vec3 direction) {
    vec3 sky = skyToward(direction);
#ifndef ENVIRONMENT
    // The disc is far dimmer than the real one, whose edge no number of samples would smooth.
    vec3 offSun = direction - frame.toSun.xyz;
    sky += frame.sunlight.rgb * (12.0 * ramp(9e-5, 4e-5, dot(offSun, offSun)) +
                                 3.0 * frame.sunlight.w / (1.0 + 9000.0 * dot(offSun, offSun)));
#ifdef NIGHT
    sky += frame.night * frame.sunlight.w * stars(direction);
#endif
#ifdef CLOUDS
    sky = direction.y > 0.0 ? withClouds(sky, direction) : sky;
#endif

#ifdef TREELINE
    vec4 woods = distantWoods(direction);
    sky = mix(sky, woods.rgb, woods.a);
#endif
    // From under the ground, where a cap's gills are best seen, the earth is not drawn.
    sky = direction.y < 0.0 && frame.eye.y <= 0.0 ? 0.3 * frame.groundLight.rgb : sky;
#endif
    return sky;
}
