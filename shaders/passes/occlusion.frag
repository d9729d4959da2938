// Follows a few rays, spread by the cosine round the normal, through the depth buffer. The share that meets nothing
// goes in w, and the direct light of what the others meet in the rest.
#include "shaders/lib/coarse.glsl"
#include "shaders/lib/gbuffer.glsl"

layout(binding = 6) uniform sampler2D directIrradiance;
layout(location = 0) out vec4 result;
layout(location = 1) out float ownDepth;

const int STEPS = 4;

// The pixel in which the ray first passes behind a surface, or -1. Surfaces are taken to be `thickness` deep.
ivec2 hitAlong(vec4 origin, vec4 way, float thickness, float dither) {
    ivec2 hit = ivec2(-1);
    for (int index = STEPS - 1; index >= 0; --index) {
        float share = (float(index) + dither) / float(STEPS);
        vec4 clip = origin + way * (share * (0.4 + 0.6 * share));
        ivec2 pixel =
            clamp(ivec2((0.5 + 0.5 * clip.xy / clip.w) * frame.screen.xy), ivec2(0), ivec2(frame.screen.xy) - 1);
        float behind = clip.w - depthAt(pixel);
        hit = behind > 0.0 && behind < thickness ? pixel : hit;
    }
    return hit;
}

void main() {
    ivec2 pixel = finePixel(ivec2(gl_FragCoord.xy), OCCLUSION_DIVISOR);
    float depth = depthAt(pixel);
    vec3 normal = smoothNormalAt(pixel);
    float pixelSize = depth / frame.screen.z;
    float reach = frame.occlusionReach * frame.screen.y * pixelSize;
    vec4 origin = frame.worldToClip *
                  vec4(frame.eye.xyz + rayThrough(vec2(pixel) + 0.5) * depth + normal * (1.2 * pixelSize), 1.0);
    vec2 dither = orderedPair(ivec2(gl_FragCoord.xy));
    int rays = depth < SKY_DISTANCE && reach > 0.0 ? frame.occlusionRays : 0;
    result = vec4(0.0, 0.0, 0.0, 1.0);
    ownDepth = depth;
    for (int ray = 0; ray < rays; ++ray) {
        // A point on a unit sphere, added to the normal, is spread by the cosine.
        float up = 1.0 - 2.0 * (float(ray) + dither.x) / float(rays);
        float angle = 2.0 * PI * (dither.y + 0.381966 * float(ray));
        vec3 direction = normalize(normal + 0.999 * vec3(vec2(cos(angle), sin(angle)) * sqrt(1.0 - up * up), up).xzy);
        ivec2 hit = hitAlong(origin, frame.worldToClip * vec4(direction * reach, 0.0), 0.45 * reach,
                             fract(5.0 * dither.x + 3.0 * dither.y));
        ivec2 other = max(hit, 0);
        vec3 albedo = texelFetch(albedoRoughness, other, 0).rgb;
        vec3 radiance = albedo * albedo * texelFetch(directIrradiance, other, 0).rgb *
                        (frame.bounce / PI * saturate(-8.0 * dot(smoothNormalAt(other), direction)));
        result += hit.x >= 0 ? vec4(radiance, -1.0) / float(rays) : vec4(0.0);
    }
}
