#include "shaders/lib/ambient.glsl"
#include "shaders/lib/backdrop.glsl"
#include "shaders/lib/brdf.glsl"
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/fog.glsl"
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/surroundings.glsl"

layout(binding = 8) uniform sampler2D nearOcclusion;
layout(binding = 9) uniform sampler2D sunlitFog;

layout(location = 0) out vec4 result;
layout(location = 1) out vec4 blurRadius;

// The light that crosses the tissue.
struct Crossing {
    vec3 sun; // The share of the sun's irradiance.
    vec3 sky; // The share of the ambient light on the far side.
};

Crossing crossTissue(Surface surface, vec3 position, float sunVisible) {
    MaterialUniforms material = materials[surface.material];
    Crossing crossing = Crossing(vec3(0.0), vec3(0.0));
    if (material.translucency == OPAQUE) {
        return crossing;
    }
    // What the surface reflects cannot also pass through it.
    vec3 radius = subsurfaceRadius(surface.thickness, surface.scatter, material.reach);
    float thickness = surface.thickness * material.thicknessRange;
    if (material.translucency == SHEET) {
        crossing.sky = min(surface.subdermal * gaussianFalloff(thickness, radius), 1.0 - surface.albedo);
        float backlit = -dot(normalize(surface.normal + surface.smoothNormal), frame.toSun.xyz);
        crossing.sun = crossing.sky * (max(backlit, 0.0) * sunVisible);
        return crossing;
    }
    vec3 colour = 0.6 * surface.subdermal;
    // Light that enters at a slant also comes out a little way round the terminator.
    float backlit = saturate(0.45 - 0.55 * dot(surface.smoothNormal, frame.toSun.xyz));
    crossing.sky = min(colour * exponentialFalloff(thickness, radius), 1.0 - surface.albedo);
    crossing.sun =
        colour * backlit * traceFlesh(position, surface.smoothNormal, radius, tapOffset(ivec2(gl_FragCoord.xy)));
    return crossing;
}

vec3 channelView(Surface surface, Crossing crossing, float occlusion) {
    switch (frame.view) {
    case VIEW_ALBEDO: return surface.albedo;
    case VIEW_NORMAL: return 0.5 + 0.5 * surface.normal;
    case VIEW_ROUGHNESS: return vec3(surface.roughness);
    case VIEW_OCCLUSION: return vec3(occlusion);
    case VIEW_SUBDERMAL: return surface.subdermal;
    case VIEW_THICKNESS: return vec3(surface.thickness);
    case VIEW_SCATTER: return surface.scatter;
    default: return crossing.sun;
    }
}

vec3 shade(vec3 position, vec3 toEye, float depth) {
    Surface surface = surfaceAt(ivec2(gl_FragCoord.xy));
    vec3 toSun = frame.toSun.xyz;
    bool isSheet = materials[surface.material].translucency == SHEET;
    float facesSun = dot(surface.smoothNormal, toSun);
    vec3 towardSun = isSheet && facesSun < 0.0 ? -surface.smoothNormal : surface.smoothNormal;
    float sunVisible = sunVisibility(position, towardSun);
    Crossing crossing = crossTissue(surface, position, sunVisible);
    // A solid looks up its surroundings a little way out, or it would shade itself.
    vec4 hiddenSky = hiddenSkyAt(position + surface.smoothNormal * (isSheet ? 0.0 : frame.volumeLow.w));
    float occlusion = min(surface.occlusion, upsample(nearOcclusion, gl_FragCoord.xy, depth));
#ifdef CHANNEL_VIEW
    return channelView(surface, crossing, occlusion * (1.0 - saturate(2.0 * hiddenSky.w)));
#endif

    vec3 sunlight = frame.sunlight.rgb * sunPastSurroundings(position, towardSun, tapOffset(ivec2(gl_FragCoord.xy)));
    vec3 sun = sunlight * (sunVisible * ramp(-0.05, 0.1, facesSun) *
                           mix(1.0, surface.occlusion, materials[surface.material].translucency == OPAQUE ? 0.6 : 0.0));
    // Pale surfaces light their own hollows: the series of bounces, summed.
    vec3 bounced = occlusion / (1.0 - surface.albedo * (1.0 - occlusion));
    vec3 ambient = ambientLight(surface.normal, hiddenSky);
    vec3 diffuse = surface.albedo * (sun * (saturate(dot(surface.normal, toSun)) / PI) + ambient * bounced);

    vec3 mirrored = reflect(-toEye, surface.normal);
    float seesSky = ramp(-0.05, 0.15, mirrored.y) * (1.0 - saturate(2.0 * dot(hiddenSky, vec4(mirrored, 1.0)))) *
                    square(1.0 - surface.roughness);
    float matt = ramp(1.0, 0.85, surface.roughness);
    vec3 specular = matt * (sun * specularLobe(surface.normal, toEye, toSun, surface.roughness) +
                            mix(0.6 * ambient, skyToward(mirrored), seesSky) *
                                (occlusion * mirroredShare(dot(surface.normal, toEye), surface.roughness)));

    // Some of the light keeps its direction, so tissue glows most with the sun straight behind it.
    float forward = 1.0 + 1.2 * square(square(square(saturate(dot(-toEye, toSun)))));
    vec3 transmitted = sunlight * crossing.sun * (forward / PI) +
                       ambientLight(-surface.smoothNormal, hiddenSky) * crossing.sky * sqrt(occlusion);
    return diffuse + specular + transmitted;
}

void main() {
    float depth = depthAt(ivec2(gl_FragCoord.xy));
    vec3 ray = rayThrough(gl_FragCoord.xy);
    vec3 direction = normalize(ray);
    blurRadius = vec4(frame.lensBlur * abs(1.0 - frame.focus / depth));
    bool isSky = depth == SKY_DISTANCE;
#ifdef CHANNEL_VIEW
    result = isSky ? vec4(0.0) : vec4(shade(frame.eye.xyz + ray * depth, -direction, depth), 1.0);
#else
    vec3 radiance = isSky ? skyWithSun(direction) : min(shade(frame.eye.xyz + ray * depth, -direction, depth), 40.0);
    float span = depth * length(ray);
    float sunlit = upsample(sunlitFog, gl_FragCoord.xy, depth);
    vec3 seen = throughFog(radiance, direction, span, sunlit);
    float shareOfWay = shareOfWayToWoods(direction, span);
    if (shareOfWay > 0.4) {
        vec4 woods = distantWoods(direction, shareOfWay);
        seen = mix(seen, throughFog(woods.rgb, direction, min(span, length(frame.eye.xz) + woodsSetBack()), sunlit),
                   woods.a);
    }
    result = vec4(seen, 1.0);
#endif
}
