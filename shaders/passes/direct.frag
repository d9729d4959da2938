// One beam's light on every surface: what falls on it, and what it mirrors or, as a sheet, lets through.
#include "shaders/lib/brdf.glsl"
#include "shaders/lib/surroundings.glsl"
#include "shaders/lib/thickness.glsl"

layout(location = 0) out vec4 irradiance;
layout(location = 1) out vec4 radiance;

vec3 throughSheet(Surface surface, vec3 toEye, vec3 toLight) {
    vec3 share = transmittedShare(surface);
    float backlit = max(-dot(normalize(surface.normal + surface.smoothNormal), toLight), 0.0);
    // Some more light keeps its direction. The eighth power of a cosine holds a fifth of what a flat lobe does.
    vec3 forward =
        5.0 * min(0.24 * share, roomToCross(surface) - share) * square(square(square(saturate(dot(-toEye, toLight)))));
    return backlit * (frame.view == VIEW_TRANSMITTANCE ? share : (share + forward) / PI);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(pixel);
    vec3 ray = rayThrough(gl_FragCoord.xy);
    vec3 position = frame.eye.xyz + ray * depth;
    if (beamShare(position) == 0.0) {
        discard;
    }
    Surface surface = surfaceAt(pixel);
    int translucency = translucencyOf(surface.material);
    vec3 toEye = -normalize(ray);
    vec3 toLight = toLightFrom(position);
    float facing = dot(surface.smoothNormal, toLight);
    vec3 towardLight = translucency == SHEET && facing < 0.0 ? -surface.smoothNormal : surface.smoothNormal;
    vec3 light =
        beamIrradiance(position) * lightVisibility(position, towardLight) * pastSurroundings(position, towardLight);
    vec3 onFace = light * ramp(-0.05, 0.1, facing) * mix(1.0, surface.occlusion, translucency == OPAQUE ? 0.6 : 0.0);

    irradiance = vec4(onFace * saturate(dot(surface.normal, toLight)), 0.0);
#ifdef PROFILES
    if (diffusionOf(surface.material) != NO_DIFFUSION) {
        irradiance.rgb *= pigmentOnEntry(surface.material, surface.albedo);
    }
#endif
    bool crosses = translucency == SHEET && frame.view != VIEW_TRACE && frame.view != VIEW_IRRADIANCE;
    radiance = vec4(crosses ? light * throughSheet(surface, toEye, toLight) : vec3(0.0), 0.0);
#ifndef CHANNEL_VIEW
    float lobe = isMoist(surface.material) ? moistLobe(surface.normal, toEye, toLight, square(surface.roughness))
                                           : PI * specularLobe(surface.normal, toEye, toLight, surface.roughness);
    radiance.rgb += min(onFace * (surface.shine * lobe), 40.0);
#endif
}
