#define WRITES_GBUFFER
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/patterns.glsl"

// The slope of ripples of one size, which travel as fast as deep water carries them.
vec2 ripples(vec2 place, float tile, float heading, float pixelSize) {
    vec2 way = mat2(cos(heading), sin(heading), -sin(heading), cos(heading)) * frame.wind.xy;
    vec2 across = vec2(-way.y, way.x);
    vec2 local = vec2(dot(place, way) - 0.3 * sqrt(tile) * frame.wind.w, 0.55 * dot(place, across)) / tile;
    vec2 slope = patternAt(local, log2(pixelSize * 256.0 / tile)).zw;
    return way * slope.x + across * (0.55 * slope.y);
}

void main() {
    float depth = linearDepth(gl_FragCoord.z);
    vec2 place = frame.eye.xz + rayThrough(gl_FragCoord.xy).xz * depth;
    float pixelSize = depth / frame.screen.z;
    // The wind leaves some stretches calm.
    float ruffled = mix(0.45, 1.3, ramp(-0.2, 0.4, patternAt(place / vec2(400.0, 170.0), 0.0).x));
    vec2 slope = 0.22 * frame.water.y * ruffled *
                 (ripples(place, 1.3, 0.5, pixelSize) + ripples(place, 5.9, -0.4, pixelSize) +
                  0.6 * ripples(place, 23.0, 0.1, pixelSize));
    // Ripples too small to see spread the sun's glitter.
    float roughness = mix(0.1, 0.34, sqrt(frame.water.y) * ramp(0.0, 0.1, pixelSize));
    writeSurface(Surface(vec3(0.0), roughness, normalize(vec3(-slope.x, 1.0, -slope.y)), vec3(0.0, 1.0, 0.0), vec3(0.0),
                         1.0, vec3(0.0), 1.0, WATER_MATERIAL, 0.3, vec2(0.0)));
}
