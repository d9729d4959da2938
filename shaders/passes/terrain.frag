#define WRITES_GBUFFER
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/land.glsl"
#include "shaders/lib/parallax.glsl"
#include "shaders/lib/patterns.glsl"

in vec2 slope;

// Rock on steep slopes, mud on the shore, and woods in the distance.
void dressLand(inout Surface surface, vec3 position, float pixelSize, vec2 drift) {
    float level = log2(pixelSize * 256.0 / 900.0);
    vec2 broad = patternAt(position.xz / 900.0, level).xy;
    vec4 crowns = patternAt(position.xz / 110.0, level + 3.6);
    surface.albedo *= 1.0 + broad.y * vec3(0.45, 0.25, 0.2);

    float aboveWater = (position.y - land.waterLevel) / (0.02 + 0.02 * land.shore + 0.001 * length(position.xz));
    float steep = ramp(0.6, 0.95, length(slope) + 0.2 * crowns.x + 0.15 * broad.y);
    float bare = max(steep, ramp(0.9, 0.3, aboveWater + 0.4 * drift.x));
    float grain = luminance(surface.albedo) / (luminance(frame.groundColour.rgb) + 1e-6);
    surface.albedo =
        mix(surface.albedo, land.bareColour.rgb * mix(1.0, grain, 0.7) * (1.0 + 0.5 * steep * crowns.y), bare);
    surface.albedo *= mix(0.55, 1.0, ramp(0.05, 0.4, aboveWater));

    float wooded = ramp(-0.05, 0.05, broad.x + 0.15 * crowns.x + 1.8 * land.woods - 0.9) * step(1e-3, land.woods) *
                   ramp(300.0, 500.0, length(position.xz)) * (1.0 - bare);
    surface.albedo =
        mix(surface.albedo, vec3(0.02, 0.036, 0.011) * (1.0 + 0.8 * crowns.y + broad.y * vec3(0.6, 0.3, 0.0)), wooded);
    surface.normal = normalize(surface.normal + vec3(crowns.z, 0.0, crowns.w) * (0.7 * wooded + 0.5 * steep));
}

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy);
    float depth = linearDepth(gl_FragCoord.z);
    vec3 position = frame.eye.xyz + ray * depth;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 tangent = normalize(vec3(1.0, slope.x, 0.0));
    float tileSize = materials[material].tiling.x;
    // Seen at a slant, a pixel covers a long strip. Choosing the level by its width keeps the ground sharp.
    float pixelSize = depth / frame.screen.z * inversesqrt(sqrt(max(-dot(ray, normal), 0.01)));
    float level = log2(pixelSize / tileSize * float(textureSize(albedoMap, 0).x)) + 0.5 * frame.mipBias;
    // Broad noise changes the tiles' tone, which hides that they repeat.
    vec2 uv = position.xz / tileSize;
    vec2 drift = patternAt(mat2(0.021, 0.013, -0.013, 0.021) * uv, level - 7.0).xy;
    uv = behindSurface(uv + 0.06 * drift, -normalize(ray), tangent, cross(tangent, normal), normal, level);
    vec3 albedo = textureLod(albedoMap, uv, level).rgb;
    albedo *=
        albedo * (1.0 + frame.groundColour.w * (drift.x * vec3(0.3, 0.22, 0.16) + drift.y * vec3(0.35, 0.14, 0.1)));
    vec4 relief = textureLod(reliefMap, uv, level);
    Surface surface =
        Surface(frame.view == VIEW_STRETCH ? vec3(0.0) : albedo, 1.0, mappedNormal(relief.xy, normal, tangent), normal,
                vec3(0.0), relief.w, vec3(0.0), 1.0, material, 0.0, vec2(0.0));
#ifdef RELIEF
    dressLand(surface, position, pixelSize, drift);
#endif
    writeSurface(surface);
}
