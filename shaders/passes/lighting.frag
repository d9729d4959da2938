// Adds the sky's light to the direct light, and puts fog, sky and lamps round the surfaces.
#include "shaders/lib/ambient.glsl"
#include "shaders/lib/backdrop.glsl"
#include "shaders/lib/brdf.glsl"
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/fog.glsl"
#include "shaders/lib/thickness.glsl"

layout(binding = 8) uniform sampler2D nearOcclusion;
layout(binding = 9) uniform sampler2D sunlitFog;
layout(binding = 6) uniform sampler2D directIrradiance;
layout(binding = 10) uniform sampler2D directRadiance;
layout(binding = 11) uniform sampler2D fromInside; // Where w is 1, it stands in for the diffuse term.

layout(location = 0) out vec4 result;
layout(location = 1) out vec4 blurRadius;

vec3 channelView(Surface surface, vec3 direct, float occlusion) {
    switch (frame.view) {
    case VIEW_STRETCH:
    case VIEW_ALBEDO: return surface.albedo;
    case VIEW_NORMAL: return 0.5 + 0.5 * surface.normal;
    case VIEW_ROUGHNESS: return vec3(surface.roughness);
    case VIEW_OCCLUSION: return vec3(occlusion);
    case VIEW_SUBDERMAL: return surface.subdermal;
    case VIEW_THICKNESS: return vec3(surface.thickness);
    case VIEW_SCATTER: return surface.scatter;
    default: return direct;
    }
}

vec3 directLight(Surface surface, ivec2 pixel) {
    vec3 diffuse = texelFetch(directIrradiance, pixel, 0).rgb * leavingShare(surface);
#ifdef INSIDE
    vec4 inside = texelFetch(fromInside, pixel, 0);
    diffuse = inside.w > 0.0 ? inside.rgb : diffuse;
#endif
    return diffuse + texelFetch(directRadiance, pixel, 0).rgb;
}

vec3 shade(vec3 position, vec3 toEye, float depth) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface surface = surfaceAt(pixel);
    vec3 direct = directLight(surface, pixel);
    // A solid looks up its surroundings a little way out, or it would shade itself.
    bool isSheet = materials[surface.material].translucency == SHEET;
    vec4 hiddenSky = hiddenSkyAt(position + surface.smoothNormal * (isSheet ? 0.0 : frame.volumeLow.w));
    float occlusion = min(surface.occlusion, upsample(nearOcclusion, gl_FragCoord.xy, depth));
#ifdef CHANNEL_VIEW
    return channelView(surface, direct, occlusion * (1.0 - saturate(2.0 * hiddenSky.w)));
#endif

    // Pale surfaces light their own hollows: the series of bounces, summed.
    vec3 bounced = occlusion / (1.0 - surface.albedo * (1.0 - occlusion));
    bool diffuses = diffusionOf(surface.material) != NO_DIFFUSION;
    vec3 ambient =
        ambientLight(diffuses ? normalize(surface.normal + 2.0 * surface.smoothNormal) : surface.normal, hiddenSky);

    vec3 mirrored = reflect(-toEye, surface.normal);
    float seesSky = ramp(-0.05, 0.15, mirrored.y) * (1.0 - saturate(2.0 * dot(hiddenSky, vec4(mirrored, 1.0)))) *
                    square(1.0 - surface.roughness);
    vec3 specular = mix(0.6 * ambient, skyToward(mirrored), seesSky) *
                    (PI * surface.shine * occlusion * mirroredShare(dot(surface.normal, toEye), surface.roughness));
    return direct + reflectedShare(surface) * ambient * bounced + specular +
           ambientLight(-surface.smoothNormal, hiddenSky) * transmittedShare(surface) * sqrt(bounced);
}

// Each lamp shows as a small ball, so that it can be found and moved.
vec3 withLamps(vec3 radiance, vec3 direction, float span) {
    for (int lamp = 0; lamp < frame.lampCount; ++lamp) {
        vec3 toLamp = frame.lampPlaces[lamp].xyz - frame.eye.xyz;
        float along = clamp(dot(toLamp, direction), 0.0, span);
        float away = length(toLamp - direction * along) / frame.lampPlaces[lamp].w;
        radiance += frame.lampColours[lamp].rgb * (6.0 * ramp(1.0, 0.8, away));
    }
    return radiance;
}

// NEAR, FAR or SKY says which pixels are being drawn.
void main() {
    float depth = depthAt(ivec2(gl_FragCoord.xy));
    vec3 ray = rayThrough(gl_FragCoord.xy);
    vec3 direction = normalize(ray);
    float span = depth * length(ray);
    blurRadius = vec4(frame.lensBlur * abs(1.0 - frame.focus / depth));
#ifdef SKY
    result = vec4(skyWithSun(direction), 1.0);
#else
    result = vec4(shade(frame.eye.xyz + ray * depth, -direction, depth), 1.0);
#endif

#if defined(CHANNEL_VIEW) && defined(SKY)
    result = vec4(0.0);
#elif !defined(CHANNEL_VIEW)
    float sunlit = upsample(sunlitFog, gl_FragCoord.xy, depth);
    result.rgb = throughFog(withLamps(result.rgb, direction, span), direction, span, sunlit);
#ifndef NEAR
    vec4 woods = distantWoods(direction, shareOfWayToWoods(direction, span));
    vec3 misted = throughFog(woods.rgb, direction, min(span, length(frame.eye.xz) + woodsSetBack()), sunlit);
    result.rgb = mix(result.rgb, withLamps(misted, direction, span), woods.a);
#endif
#endif
}
