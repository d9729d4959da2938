// The direct light that comes out of the tissue at each pixel: what has spread under the surface, and what has crossed.
#include "shaders/lib/blurred_irradiance.glsl"
#include "shaders/lib/thickness.glsl"

layout(binding = 6) uniform sampler2D irradiance;
layout(binding = 7) uniform sampler2D crossing;
out vec4 result;

vec3 positionAt(ivec2 pixel) { return frame.eye.xyz + rayThrough(vec2(pixel) + 0.5) * depthAt(pixel); }

// How much more light a neighbour gets than `own`. One that the camera cannot see is taken to get the same.
vec3 gainAt(vec3 wanted, float tolerance, int material, vec3 own) {
    vec4 clip = frame.worldToClip * vec4(wanted, 1.0);
    ivec2 pixel = clamp(ivec2((0.5 + 0.5 * clip.xy / clip.w) * frame.screen.xy), ivec2(0), ivec2(frame.screen.xy) - 1);
    float isThere =
        materialAt(pixel) == material ? ramp(1.0, 0.4, distance(positionAt(pixel), wanted) / tolerance) : 0.0;
    return (texelFetch(irradiance, pixel, 0).rgb - own) * isThere;
}

// Cuts the profile into rings, each twice as wide or so as the last, and gives each ring's exact weight to two taps.
vec3 diffusedOnScreen(Surface surface, ivec2 pixel, vec3 own, int rings) {
    vec4 gaussians[GAUSSIAN_COUNT];
    for (int index = 0; index < GAUSSIAN_COUNT; ++index) {
        gaussians[index] = gaussianOf(surface.material, index);
    }
    vec3 position = positionAt(pixel);
    float pixelSize = 1000.0 * depthAt(pixel) / frame.screen.z;
    float inner = max(0.6 * pixelSize, 0.5 * sqrt(gaussians[0].w));
    float growth = pow(max(3.0 * sqrt(gaussians[GAUSSIAN_COUNT - 1].w) / inner, 1.0), 1.0 / float(max(rings, 1)));
    vec3 tangent =
        normalize(cross(surface.smoothNormal, abs(surface.smoothNormal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 bitangent = cross(surface.smoothNormal, tangent);
    vec2 dither = orderedPair(pixel);
    vec3 sum = own;
    for (int ring = 0; ring < rings; ++ring) {
        float outer = inner * growth;
        vec3 weight = vec3(0.0);
        for (int index = 0; index < GAUSSIAN_COUNT; ++index) {
            vec2 beyond = exp(-0.5 * vec2(inner * inner, outer * outer) / gaussians[index].w);
            weight += gaussians[index].rgb * (beyond.x - (ring + 1 < rings ? beyond.y : 0.0));
        }
        float radius = inner * pow(growth, 0.15 + 0.6 * fract(dither.y + 0.618034 * float(ring)));
        float angle = PI * (dither.x + 0.381966 * float(ring));
        vec3 offset = 0.001 * radius * (tangent * cos(angle) + bitangent * sin(angle));
        float tolerance = 0.001 * (radius + 3.0 * pixelSize);
        sum += 0.5 * weight *
               (gainAt(position + offset, tolerance, surface.material, own) +
                gainAt(position - offset, tolerance, surface.material, own));
        inner = outer;
    }
    return sum;
}

vec3 diffusedInTexture(Surface surface, vec3 own) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < GAUSSIAN_COUNT; ++index) {
        vec3 level = levels[index + 1].x == 0 ? own : unweighted(levelAt(index + 1, surface.uv));
        sum += gaussianOf(surface.material, index).rgb * level;
    }
    return sum;
}

vec3 diffused(Surface surface, ivec2 pixel) {
    vec3 own = texelFetch(irradiance, pixel, 0).rgb;
#ifdef PROFILES
    int diffusion = diffusionOf(surface.material);
    float inTexture = 0.0;
#ifdef HERO
    // The blur cannot cross a seam, so the screen takes over where the widest level runs off the mesh.
    inTexture = diffusion == TEXTURE_DIFFUSION ? ramp(0.8, 0.98, levelAt(GAUSSIAN_COUNT, surface.uv).w) : 0.0;
#endif
    vec3 spread = diffusedOnScreen(surface, pixel, own, diffusion != NO_DIFFUSION && inTexture < 1.0 ? 8 : 0);
#ifdef HERO
    spread = mix(spread, diffusedInTexture(surface, own), inTexture);
#endif
    return diffusion == NO_DIFFUSION ? own : spread / pigmentOnEntry(surface.material, surface.albedo);
#else
    return own;
#endif
}

// The crossing is dithered over 4 × 4 pixels. Until there are samples enough to hide that, the block is averaged.
vec3 smoothCrossing(ivec2 pixel, int material) {
    vec3 position = positionAt(pixel);
    vec3 normal = smoothNormalAt(pixel);
    float tolerance = 6.0 * depthAt(pixel) / frame.screen.z;
    vec4 sum = 1e-3 * vec4(texelFetch(crossing, pixel, 0).rgb, 1.0);
    for (int tap = 0; tap < (frame.sampleIndex < 20 ? 16 : 0); ++tap) {
        ivec2 other =
            clamp(pixel + ivec2(tap & 3, tap >> 2) - 1 - (frame.sampleIndex & 1), ivec2(0), ivec2(frame.screen.xy) - 1);
        float isNear = ramp(1.0, 0.3, abs(dot(positionAt(other) - position, normal)) / tolerance);
        sum += vec4(texelFetch(crossing, other, 0).rgb, 1.0) * (materialAt(other) == material ? isNear : 0.0);
    }
    return sum.rgb / sum.w;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int material = materialAt(pixel);
    bool isSolid = translucencyOf(material) == SOLID;
    Surface surface = surfaceAt(pixel);
    result = vec4(diffused(surface, pixel) * leavingShare(surface), 1.0);
#ifdef SOLIDS
    vec3 crossed = isSolid && frame.view != VIEW_IRRADIANCE ? smoothCrossing(pixel, material) : vec3(0.0);
    if (hasProfile(material) && frame.view != VIEW_TRACE) {
        crossed *= pigmentOf(material, surface.albedo) / pigmentOnEntry(material, surface.albedo);
    }
    result.rgb += showsShares() ? crossed : crossed * (bodyShare(surface) / PI);
#endif
}
