// How a surface shares out the light that falls on it, going by the thickness that its map gives.
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/profile.glsl"

float millimetresThick(Surface surface) {
    return slabFor(surface.thickness, materials[surface.material].thicknessRange);
}

// What the highlights leave for the body.
float bodyShare(Surface surface) { return 1.0 - 0.13 * surface.shine; }

vec3 reflectedShare(Surface surface) {
    vec3 albedo = min(surface.albedo, bodyShare(surface));
#ifdef PROFILES
    // A solid's albedo is that of deep flesh. Where it is thin, the light leaves by the far side instead.
    if (translucencyOf(surface.material) == SOLID && hasProfile(surface.material)) {
        albedo = min(albedo * slabReflects(surface.material, millimetresThick(surface)),
                     bodyShare(surface) * (1.0 - slabTransmits(surface.material, millimetresThick(surface))));
    }
#endif
    return albedo;
}

// What is not reflected: no more than this can cross.
vec3 roomToCross(Surface surface) { return bodyShare(surface) - reflectedShare(surface); }

// The radius model: what the three maps let through `depth` millimetres.
vec3 throughMaps(Surface surface, float depth) {
    vec3 radius = subsurfaceRadius(surface.thickness, surface.scatter, materials[surface.material].reach);
    return surface.subdermal * falloff(depth, radius, materials[surface.material].exponential);
}

vec3 transmittedShare(Surface surface) {
    vec3 share = throughMaps(surface, millimetresThick(surface));
    // Capping each channel by itself would turn a pale petal to its opposite colour.
    vec3 fitting = max(roomToCross(surface), 1e-4) / max(share, 1e-4);
    share *= min(min(fitting.x, fitting.y), min(fitting.z, 1.0));
#ifdef PROFILES
    if (hasProfile(surface.material)) {
        share =
            slabTransmits(surface.material, millimetresThick(surface)) * pigmentOf(surface.material, surface.albedo);
    }
#endif
    return translucencyOf(surface.material) == OPAQUE ? vec3(0.0) : min(share, roomToCross(surface));
}

// From irradiance to what the view shows of it.
vec3 leavingShare(Surface surface) {
    return frame.view == VIEW_IRRADIANCE ? vec3(1.0) : showsShares() ? vec3(0.0) : reflectedShare(surface) / PI;
}
