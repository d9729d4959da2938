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

// The sky has its air already.
vec3 sightTransmittance(Sight sight, bool isSky) {
    return exp(-fogDepth(frame.fog.x, frame.fog.y, sight.origin.y, sight.direction.y, sight.span) -
               frame.air.rgb * (isSky ? 0.0 : max(sight.span - frame.air.w, 0.0)));
}

float fogPhase(float mu) {
    return frame.fogPhase == HENYEY_GREENSTEIN ? henyeyGreenstein(mu, frame.fog.z) : miePhase(mu, frame.fog.z);
}
