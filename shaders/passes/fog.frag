// Marches each view ray through the shadow map, and finds the share of its fog that the sun reaches.
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/fog.glsl"
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/shadow.glsl"

out vec2 result;

const int STEPS = 16;

void main() {
    ivec2 pixel = finePixel(ivec2(gl_FragCoord.xy));
    float depth = depthAt(pixel);
    vec3 ray = rayThrough(vec2(pixel) + 0.5);
    vec3 direction = normalize(ray);
    float span = depth * length(ray);
    result = vec2(1.0, coarseDepth(depth));

    // Only the stretch of the ray that crosses the shadow map can be in shadow.
    vec3 scale = vec3(vec2(0.5 / beam.frustum.x), 1.0 / (beam.frustum.w - beam.frustum.z));
    vec3 origin = 0.5 + inLight(frame.eye.xyz) * scale;
    vec3 stride = mat3(beam.worldToLight) * direction * scale + 1e-12;
    vec3 toLow = -origin / stride;
    vec3 toHigh = (vec3(1.0, 1.0, 1e6) - origin) / stride;
    vec3 entries = min(toLow, toHigh);
    vec3 exits = max(toLow, toHigh);
    float from = max(max(entries.x, entries.y), max(entries.z, 0.0));
    float to = min(min(exits.x, exits.y), min(exits.z, span));
    if (from >= to) {
        return;
    }
    // Each step weighs exactly the light that its stretch of fog sends to the eye, however long the stretch is.
    float dither = orderedDither(ivec2(gl_FragCoord.xy));
    float stepLength = (to - from) / float(STEPS);
    float before = fogTransmittance(direction, from);
    float shaded = 0.0;
    for (int index = 0; index < STEPS; ++index) {
        vec3 place = origin + stride * (from + stepLength * (float(index) + dither));
        float after = fogTransmittance(direction, from + stepLength * float(index + 1));
        shaded += textureLod(shadowMap, place.xy, 0.0).r < min(place.z, 1.0) ? before - after : 0.0;
        before = after;
    }
    result.x = saturate(1.0 - shaded / max(1.0 - fogTransmittance(direction, span), 1e-6));
}
