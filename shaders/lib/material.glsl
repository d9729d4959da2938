// A material's maps, as renderer/gpu_scene.cpp packs them. Colours are stored as square roots.
#include "shaders/lib/frame.glsl"

layout(binding = 0) uniform sampler2D albedoMap; // With opacity, or if it has none with height.
layout(binding = 1) uniform sampler2D reliefMap; // The normal's x and y, roughness, occlusion.
layout(binding = 2) uniform sampler2D
    subdermalMap; // With the specular map's ρs. The root of its m stands in for roughness.
layout(binding = 3) uniform sampler2D scatterMap; // With thickness.
layout(binding = 4) uniform sampler2D undersideMap;
layout(std140, binding = 2) uniform CurrentBlock { int material; };

vec3 mappedNormal(vec2 stored, vec3 normal, vec3 tangent) {
    vec2 tilt = 2.0 * stored - 1.0;
    return normalize(tangent * tilt.x + cross(normal, tangent) * tilt.y +
                     normal * sqrt(max(1.0 - dot(tilt, tilt), 0.01)));
}
