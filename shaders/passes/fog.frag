// The light that the fog and the air send along each view ray, divided by how much they hide. Unlike the light itself,
// that changes slowly enough for a coarse buffer. With LAMP it is one beam's, and otherwise that of the sun and the
// sky.
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/fog.glsl"
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/sky.glsl"
#include "shaders/lib/surroundings.glsl"

layout(location = 0) out vec4 glow;
layout(location = 1) out float ownDepth;

// A texel that looks through nothing still holds the air's colour, for a neighbour that looks through some.
const float LEAST_HIDDEN = 1e-5;

float isShaded(vec3 lit) { return textureLod(shadowMap, inMap(lit), 0.0).r < storedDepth(lit.z) ? 1.0 : 0.0; }

// The stretch of the ray that lies within the sun's map of the plant, or behind it.
vec2 behindPlant(Sight sight) {
    vec3 origin = inLight(sight.origin);
    vec3 stride = mat3(beam.worldToLight) * sight.direction + 1e-12;
    vec3 toLow = (vec3(-beam.frustum.xx, beam.frustum.z) - origin) / stride;
    vec3 toHigh = (vec3(beam.frustum.xx, 12.0 * beam.frustum.x) - origin) / stride;
    vec3 entries = min(toLow, toHigh);
    vec3 exits = max(toLow, toHigh);
    return vec2(max(max(entries.x, entries.y), max(entries.z, 0.0)),
                min(min(exits.x, exits.y), min(exits.z, sight.span)));
}

// Each step weighs exactly the light that its stretch of fog sends to the eye, however long the stretch is.
float lostBehindPlant(Sight sight, float dither) {
    vec2 stretch = behindPlant(sight);
    float stride = (stretch.y - stretch.x) / float(frame.fogSteps);
    float before = fogTransmittance(sight, stretch.x);
    float lost = 0.0;
    for (int index = 0; index < (stride > 0.0 ? frame.fogSteps : 0); ++index) {
        float after = fogTransmittance(sight, stretch.x + stride * float(index + 1));
        lost += (before - after) *
                isShaded(inLight(sight.origin + sight.direction * (stretch.x + stride * (float(index) + dither))));
        before = after;
    }
    return lost;
}

// The share that is lit, as far as shadows are followed, stands for all the rest.
float litAmongSurroundings(Sight sight, float dither) {
    float stride = min(sight.span, frame.fog.w) / float(frame.fogSteps);
    float before = 1.0;
    float lit = 0.0;
    for (int index = 0; index < frame.fogSteps; ++index) {
        float after = fogTransmittance(sight, stride * float(index + 1));
        lit +=
            (before - after) * sunlitAir(sight.origin + sight.direction * (stride * (float(index) + dither)), dither);
        before = after;
    }
    return saturate(lit / max(1.0 - before, 1e-7));
}

vec3 daylightIn(Sight sight, float dither) {
    float hidden = 1.0 - fogTransmittance(sight, sight.span);
    float sunlit = max(hidden - lostBehindPlant(sight, dither), 0.0);
#if defined(PROPS) || defined(CANOPY)
    sunlit *= litAmongSurroundings(sight, dither);
#endif
#ifdef HILLS
    sunlit *= pastHills(sight.origin + sight.direction * min(dither * sight.span, frame.fog.w));
#endif
    // The fog dims the sky that lights it, and so do trees.
    vec3 surroundings = 0.7 * exp(-min(frame.fog.x / frame.fog.y, 1.0)) * square(1.0 - frame.canopy) * meanSky() +
                        0.3 * (1.0 - frame.canopy) * frame.groundLight.rgb +
                        frame.canopy * vec3(0.05, 0.1, 0.06) * meanSky();
    return frame.sunlight.rgb * (fogPhase(dot(sight.direction, frame.toSun.xyz)) * sunlit) + surroundings * hidden;
}

// Steps are even in the angle that the lamp sees them at, as its light is (Kulla and Fajardo 2012).
vec3 lampLightIn(Sight sight, float dither) {
    float nearest = dot(beam.source.xyz - sight.origin, sight.direction);
    vec3 aside = sight.origin + sight.direction * nearest - beam.source.xyz;
    float away = sqrt(dot(aside, aside) + beam.colour.w);
    float first = atan(-nearest / away);
    float stride = (atan((sight.span - nearest) / away) - first) / float(frame.fogSteps);
    vec3 sum = vec3(0.0);
    for (int index = 0; index < frame.fogSteps; ++index) {
        float beyond = away * tan(first + stride * (float(index) + dither));
        vec3 position = sight.origin + sight.direction * (nearest + beyond);
        float scattering =
            frame.fog.x * exp(-frame.fog.y * max(position.y, 0.0)) * (away + beyond * beyond / away) * stride;
        sum += beamIrradiance(position) *
               ((1.0 - isShaded(inLight(position))) * scattering * fogTransmittance(sight, nearest + beyond) *
                fogPhase(dot(sight.direction, toLightFrom(position))));
    }
    return sum;
}

void main() {
    ivec2 pixel = finePixel(ivec2(gl_FragCoord.xy), frame.fogDivisor);
    float depth = depthAt(pixel);
    Sight sight = sightThrough(vec2(pixel) + 0.5, depth);
    float dither = orderedDither(ivec2(gl_FragCoord.xy));
    vec3 passing = sightTransmittance(sight, depth == SKY_DISTANCE);
#ifdef LAMP
    vec3 light = lampLightIn(sight, dither);
    ownDepth = 0.0;
#else

    // Far enough off, the air has the colour of the sky behind it.
    vec3 airShare = fogTransmittance(sight, sight.span) - passing + max(LEAST_HIDDEN - (1.0 - passing), 0.0);
    vec3 light = daylightIn(sight, dither) + airShare * min(skyToward(sight.direction), 4.0);
    ownDepth = depth;
#endif
    glow = vec4(min(light / max(1.0 - passing, LEAST_HIDDEN), 6e4), 0.0);
}
