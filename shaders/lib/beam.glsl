// The light that is being drawn, and the space of its maps.
#include "shaders/lib/frame.glsl"

layout(std140, binding = 3) uniform BeamBlock { BeamUniforms beam; };

vec3 inLight(vec3 position) { return (beam.worldToLight * vec4(position, 1.0)).xyz; }
float halfWidthAt(float z) { return beam.frustum.x + beam.frustum.y * max(z, beam.frustum.z); }
float texelAt(float z, sampler2D map) { return 2.0 * halfWidthAt(z) / float(textureSize(map, 0).x); }
vec2 inMap(vec3 lit) { return 0.5 + 0.5 * lit.xy / halfWidthAt(lit.z); }

// One projection serves the sun and the lamps: it divides by the half-width, which for the sun is constant.
float depthScale() { return halfWidthAt(beam.frustum.w) / (beam.frustum.w - beam.frustum.z); }

vec4 lightClip(vec3 lit) {
    return vec4(lit.xy, depthScale() * (lit.z - beam.frustum.z), beam.frustum.x + beam.frustum.y * lit.z);
}

float storedDepth(float z) { return min(depthScale() * (z - beam.frustum.z) / halfWidthAt(z), 1.0); }

float lightDepth(float stored) {
    return (stored * beam.frustum.x + depthScale() * beam.frustum.z) / (depthScale() - stored * beam.frustum.y);
}

vec3 toLightFrom(vec3 position) { return normalize(beam.source.xyz - beam.source.w * position); }

// How much of its light's work at a point falls to this beam.
float beamShare(vec3 position) {
    vec3 lit = inLight(position);
    if (beam.part == CUBE_FACE) {
        return step(max(abs(lit.x), abs(lit.y)), lit.z);
    }
    float close = ramp(0.95, 0.8, distance(lit.xy, beam.closeUp.xy) / beam.closeUp.z);
    return beam.part == WHOLE_SCENE ? 1.0 : beam.part == CLOSE_UP ? close : 1.0 - close;
}

// On a surface that faces the light, before shadows. The views that show shares of it see a light of 1.
vec3 beamIrradiance(vec3 position) {
    vec3 way = position - beam.source.xyz;
    float spread = ramp(beam.cone.w, mix(beam.cone.w, 1.0, 0.35), dot(normalize(way), beam.cone.xyz)) /
                   (dot(way, way) + beam.colour.w);
    return beamShare(position) * (showsShares() ? vec3(1.0) : beam.colour.rgb * (beam.source.w > 0.0 ? spread : 1.0));
}
