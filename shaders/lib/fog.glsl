// What the fog and the air do to the light on its way to the eye.
#include "shaders/lib/frame.glsl"
#include "shaders/shared/atmosphere.glsl"

struct Sight {
    vec3 origin;
    vec3 direction;
    float span;
};

Sight sightThrough(vec2 pixel, float depth) {
    vec3 ray = rayThrough(pixel);
    Sight sight = Sight(frame.eye.xyz, normalize(ray), depth * length(ray));
#ifdef TREELINE
    sight.span = min(sight.span, length(frame.eye.xz) + frame.woodsSetBack);
#endif
#ifdef REFLECTION
    // The stretch as far as the water belongs to the camera's own view.
    float skipped = min((frame.water.x - frame.eye.y) / max(sight.direction.y, 1e-6), sight.span);
    sight = Sight(sight.origin + sight.direction * skipped, sight.direction, sight.span - skipped);
#endif
    return sight;
}

float fogTransmittance(Sight sight, float span) {
    return exp(-fogDepth(frame.fog.x, frame.fog.y, sight.origin.y, sight.direction.y, span));
}

vec3 airTransmittance(Sight sight) { return exp(-frame.air.rgb * max(sight.span - frame.air.w, 0.0)); }

// The sky has its air already. So has a sweep, whose panorama must stay sharper than a coarse buffer is.
vec3 sightTransmittance(Sight sight, bool isSky) {
#ifdef SWEEP
    isSky = true;
#endif
    return fogTransmittance(sight, sight.span) * (isSky ? vec3(1.0) : airTransmittance(sight));
}

float fogPhase(float mu) {
    return frame.fogPhase == HENYEY_GREENSTEIN ? henyeyGreenstein(mu, frame.fog.z) : miePhase(mu, frame.fog.z);
}
