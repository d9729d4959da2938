// What depth peeling found along each of the light's rays.
#include "shaders/lib/octahedral.glsl"
#include "shaders/lib/shadow.glsl"

// The z at which each of four stretches of flesh begins and ends.
layout(binding = 7) uniform sampler2D fleshEntries;
layout(binding = 8) uniform sampler2D fleshExits;
// The modified translucent shadow map. Of the first surface: the light that gets past its shade and its pigment, with
// its material; then its normal in light space, with its UV.
layout(binding = 9) uniform sampler2D entryLight;
layout(binding = 11) uniform sampler2D entryPlace;

ivec2 layerTexel(vec2 place) { return clamp(ivec2(floor(place)), ivec2(0), textureSize(fleshEntries, 0) - 1); }
vec2 inLayers(vec3 lit) { return inMap(lit) * vec2(textureSize(fleshEntries, 0)); }

struct Trace {
    vec4 millimetres; // Of flesh between the light and the point, at the four nearest texels.
    vec4 weights;     // Bilinear, among the texels that hold flesh.
    vec4 lit;         // Whether the light reaches the flesh at all.
    vec2 place;
};

// The geometry trace (Hery 2003), counting only flesh. The point and its normal are in light space.
Trace traceFlesh(vec3 lit, vec3 normal, vec2 offset) {
    float texel = texelAt(lit.z, fleshEntries);
    vec3 ray = beam.source.w > 0.0 ? normalize(lit) : vec3(0.0, 0.0, 1.0);
    float away = dot(normal, ray);
    vec3 across = normal - ray * away;
    // Moving inward keeps the taps off the background. Reaching a little past the surface on the dark side, and
    // stopping short of it on the lit side, takes in the whole of this body or none of it, however coarse the texels.
    vec2 place = inLayers(lit - across * texel) + 0.5 * offset;
    float z = lit.z + texel * (0.3 + 2.6 * length(across) / max(abs(away), 0.25)) * clamp(4.0 * away, -1.0, 1.0);
    vec2 corner = floor(place - 0.5);
    Trace trace = Trace(vec4(0.0), bilinearWeights(place - 0.5 - corner), vec4(0.0), place);
    const vec2 corners[4] = {vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0), vec2(0.0, 0.0)};
    for (int tap = 0; tap < 4; ++tap) {
        ivec2 at = layerTexel(corner + corners[tap]);
        vec4 entries = texelFetch(fleshEntries, at, 0);
        vec4 within = clamp(z - entries, vec4(0.0), texelFetch(fleshExits, at, 0) - entries);
        trace.millimetres[tap] = dot(within, vec4(1000.0 / ray.z));
        trace.weights[tap] *= entries.x < NO_FLESH ? 1.0 : 1e-4;
        trace.lit[tap] = texelFetch(entryLight, at, 0).g;
    }
    trace.weights /= dot(trace.weights, vec4(1.0));
    return trace;
}
