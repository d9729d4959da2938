// The plane y = 0, found by each pixel's ray, so that it reaches the horizon.
#define WRITES_GBUFFER
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/material.glsl"
#include "shaders/shared/noise.glsl"

layout(location = 1) uniform float tileSize;

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy);
    float depth = frame.eye.y / max(-ray.y, 1e-6);
    vec2 uv = (frame.eye.xz + ray.xz * depth) / tileSize;
    // Seen at a slant, a pixel covers a long strip. Choosing the level by its width keeps the ground sharp.
    float width = depth / (frame.screen.z * tileSize) * inversesqrt(sqrt(max(-ray.y, 0.01)));
    float level = log2(width * float(textureSize(albedoMap, 0).x)) + 0.5 * frame.mipBias;
    if (ray.y >= 0.0 || frame.eye.y <= 0.0) {
        discard;
    }
    // Broad noise bends the tiles and changes their tone, which hides that they repeat.
    vec2 drift = vec2(noise(0.23 * uv, 1u), noise(0.071 * uv, 2u)) * ramp(8.0, 1.0, width);
    uv += 0.9 * drift;
    vec3 albedo = textureLod(albedoMap, uv, level).rgb *
                  (1.0 + drift.x * vec3(0.1, 0.08, 0.06) + drift.y * vec3(0.16, 0.08, 0.06));
    vec4 relief = textureLod(reliefMap, uv, level);
    albedo *= frame.view == VIEW_STRETCH ? 0.0 : 1.0;
    const vec3 up = vec3(0.0, 1.0, 0.0);
    writeSurface(Surface(albedo * albedo, 1.0, mappedNormal(relief.xy, up, vec3(1.0, 0.0, 0.0)), up, vec3(0.0),
                         relief.w, vec3(0.0), 1.0, material, 0.0, vec2(0.0)));
    gl_FragDepth = min(frame.eye.w / depth, 1.0);
}
