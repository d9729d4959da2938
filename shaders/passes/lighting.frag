// Adds the sky's light to the direct light, and puts fog, sky and lamps round the surfaces. TISSUE, OTHER, PLAIN, WATER
// or SKY says which pixels are being drawn.
#include "shaders/lib/ambient.glsl"
#include "shaders/lib/backdrop.glsl"
#include "shaders/lib/cascades.glsl"
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/fog.glsl"
#include "shaders/lib/thickness.glsl"
#include "shaders/lib/water.glsl"

layout(binding = 6) uniform sampler2D directIrradiance;
layout(binding = 8) uniform sampler2D nearOcclusion;
layout(binding = 9) uniform sampler2D fogGlow;
layout(binding = 19) uniform sampler2D directRadiance;
layout(binding = 11) uniform sampler2D fromInside; // It stands in for the diffuse term.
layout(binding = 20) uniform sampler2D occlusionDepths;
layout(binding = 21) uniform sampler2D fogDepths;

layout(location = 0) out vec4 result;
layout(location = 1) out vec4 blurRadius;

// Red, green, blue and white, and black beyond the last.
vec3 cascadeColour(vec3 position) {
    vec4 passed = cascadesPassed(position, orderedDither(ivec2(gl_FragCoord.xy)));
    vec4 own = vec4(1.0, passed.xyz) - passed;
    return own.xyz + own.w;
}

// Black for no layer, blue for one, green for 4, yellow for 8, red for 16 and white for 32.
vec3 heatOf(float layers) {
    const vec3 stops[7] = {vec3(0.0),
                           vec3(0.0, 0.02, 0.4),
                           vec3(0.0, 0.25, 0.5),
                           vec3(0.0, 0.5, 0.02),
                           vec3(0.8, 0.7, 0.0),
                           vec3(0.8, 0.02, 0.0),
                           vec3(1.0)};
    float place = clamp(log2(2.0 * layers + 1e-3), 0.0, 5.999);
    return mix(stops[int(place)], stops[int(place) + 1], fract(place));
}

vec3 channelView(Surface surface, vec3 position, vec3 direct, float occlusion) {
    switch (frame.view) {
    case VIEW_OVERDRAW: return heatOf(round(MAX_OVERDRAW * sqrt(surface.albedo.r)));
    case VIEW_WIREFRAME:
    case VIEW_STRETCH:
    case VIEW_ALBEDO: return surface.albedo;
    case VIEW_NORMAL: return 0.5 + 0.5 * surface.normal;
    case VIEW_ROUGHNESS: return vec3(surface.roughness);
    case VIEW_OCCLUSION: return vec3(occlusion);
    case VIEW_SUBDERMAL: return surface.subdermal;
    case VIEW_THICKNESS: return vec3(surface.thickness);
    case VIEW_SCATTER: return surface.scatter;
    case VIEW_CASCADES: return cascadeColour(position);
    default: return direct;
    }
}

vec3 directLight(Surface surface, ivec2 pixel) {
#ifdef TISSUE
    vec3 diffuse = texelFetch(fromInside, pixel, 0).rgb;
#else
    vec3 diffuse = texelFetch(directIrradiance, pixel, 0).rgb * leavingShare(surface);
#endif
    return diffuse + texelFetch(directRadiance, pixel, 0).rgb;
}

vec3 mirroredSky(Surface surface, vec3 toEye, vec4 hiddenSky, vec3 ambient) {
    vec3 mirrored = reflect(-toEye, surface.normal);
    float seesSky = ramp(-0.05, 0.15, mirrored.y) * (1.0 - saturate(2.0 * dot(hiddenSky, vec4(mirrored, 1.0)))) *
                    square(1.0 - surface.roughness);
#ifdef TISSUE
    vec3 sky = min(skyToward(mirrored), 12.0 * meanSky());
#else
    vec3 sky = skyLight(mirrored) + 0.5 * meanSky();
#endif
    return mix(0.6 * ambient, sky, seesSky) *
           (PI * surface.shine * mirroredShare(dot(surface.normal, toEye), surface.roughness));
}

vec3 shade(vec3 position, vec3 toEye, float depth) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface surface = surfaceAt(pixel);
#ifdef WATER
    return waterRadiance(surface.normal, toEye, depth, texelFetch(directIrradiance, pixel, 0).rgb) +
           texelFetch(directRadiance, pixel, 0).rgb;
#endif
    vec3 direct = directLight(surface, pixel);
    // A solid looks up its surroundings a little way out, or it would shade itself.
    bool isSheet = translucencyOf(surface.material) == SHEET;
    vec4 hiddenSky = hiddenSkyAt(position + surface.smoothNormal * (isSheet ? 0.0 : frame.volumeLow.w));
#ifdef SIDE_VIEW
    vec4 near = vec4(0.0, 0.0, 0.0, 1.0);
#else
    vec4 near = texelFetch(nearOcclusion, likestTexel(occlusionDepths, OCCLUSION_DIVISOR, depth), 0);
#endif
    float occlusion = min(surface.occlusion, near.w);
#ifdef CHANNEL_VIEW
    return channelView(surface, position, direct, occlusion * (1.0 - saturate(2.0 * hiddenSky.w)));
#endif

    // Pale surfaces light their own hollows: the series of bounces, summed.
    vec3 bounced = occlusion / max(1.0 - surface.albedo * (1.0 - occlusion), 1e-3);
    bool diffuses = diffusionOf(surface.material) != NO_DIFFUSION;
    vec3 ambient =
        ambientLight(diffuses ? normalize(surface.normal + 2.0 * surface.smoothNormal) : surface.normal, hiddenSky);
    vec3 radiance = direct + reflectedShare(surface) * (ambient * bounced + near.rgb) +
                    occlusion * mirroredSky(surface, toEye, hiddenSky, ambient);
#ifndef PLAIN
    radiance += materials[surface.material].glow.rgb * surface.albedo;
    radiance += ambientLight(-surface.smoothNormal, hiddenSky) * transmittedShare(surface) *
                sqrt(max(bounced, 0.3 * surface.occlusion));
#endif
    return radiance;
}

// Each lamp shows as a small ball, so that it can be found and moved.
vec3 lampsIn(Sight sight) {
    vec3 radiance = vec3(0.0);
    for (int lamp = 0; lamp < frame.lampCount; ++lamp) {
        vec3 toLamp = frame.lampPlaces[lamp].xyz - sight.origin;
        float along = clamp(dot(toLamp, sight.direction), 0.0, sight.span);
        float away = length(toLamp - sight.direction * along) / frame.lampPlaces[lamp].w;
        radiance += frame.lampColours[lamp].rgb * (12.0 * ramp(1.0, 0.8, away));
    }
    return radiance;
}

void main() {
    float depth = depthAt(ivec2(gl_FragCoord.xy));
    Sight sight = sightThrough(gl_FragCoord.xy, depth);
    blurRadius = vec4(frame.lensBlur * abs(1.0 - frame.focus / depth));
#ifndef SKY
    result = vec4(shade(frame.eye.xyz + rayThrough(gl_FragCoord.xy) * depth, -sight.direction, depth), 1.0);
#elif defined(ATMOSPHERE)
    result = vec4(backdrop(sight.direction), 1.0);
#else
    result = vec4(0.0);
#endif

#ifdef ATMOSPHERE
    vec3 glow = texelFetch(fogGlow, likestTexel(fogDepths, frame.fogDivisor, depth), 0).rgb;
    result.rgb += lampsIn(sight);
#if defined(SWEEP) && !defined(SKY)
    result.rgb = mix(skyToward(sight.direction), result.rgb, airTransmittance(sight));
#endif
    result.rgb = mix(glow, result.rgb, sightTransmittance(sight, depth == SKY_DISTANCE));
#endif
#ifdef SIDE_VIEW
    result.w = depth;
#endif
}
