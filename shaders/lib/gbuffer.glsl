// The surface that each pixel sees. Colours are stored as square roots, which spends 8 bits much as sRGB does.
#include "shaders/lib/frame.glsl"

struct Surface {
    vec3 albedo;
    float roughness;
    vec3 normal;
    vec3 smoothNormal; // Without the normal map.
    vec3 subdermal;
    float occlusion;
    vec3 scatter;
    float thickness;
    int material;
};

// Octahedral encoding (Cigolle et al. 2014).
vec2 foldOver(vec2 p) { return (1.0 - abs(p.yx)) * vec2(p.x >= 0.0 ? 1.0 : -1.0, p.y >= 0.0 ? 1.0 : -1.0); }

vec2 packNormal(vec3 n) {
    n /= abs(n.x) + abs(n.y) + abs(n.z);
    return 0.5 + 0.5 * (n.z >= 0.0 ? n.xy : foldOver(n.xy));
}

vec3 unpackNormal(vec2 stored) {
    vec2 p = 2.0 * stored - 1.0;
    float z = 1.0 - abs(p.x) - abs(p.y);
    return normalize(vec3(z >= 0.0 ? p : foldOver(p), z));
}

#ifdef WRITES_GBUFFER

layout(location = 0) out vec4 albedoRoughness;
layout(location = 1) out vec4 normals;
layout(location = 2) out vec4 subdermalOcclusion;
layout(location = 3) out vec4 scatterThickness;
layout(location = 4) out float materialIndex;

void writeSurface(Surface surface) {
    albedoRoughness = vec4(sqrt(surface.albedo), surface.roughness);
    normals = vec4(packNormal(surface.normal), packNormal(surface.smoothNormal));
    subdermalOcclusion = vec4(sqrt(surface.subdermal), surface.occlusion);
    scatterThickness = sqrt(vec4(surface.scatter, surface.thickness));
    materialIndex = float(surface.material) / 255.0;
}

#else

layout(binding = 0) uniform sampler2D albedoRoughness;
layout(binding = 1) uniform sampler2D normals;
layout(binding = 2) uniform sampler2D subdermalOcclusion;
layout(binding = 3) uniform sampler2D scatterThickness;
layout(binding = 4) uniform sampler2D materialIndex;
layout(binding = 5) uniform sampler2D depthBuffer;

float depthAt(ivec2 pixel) { return linearDepth(texelFetch(depthBuffer, pixel, 0).r); }
vec3 smoothNormalAt(ivec2 pixel) { return unpackNormal(texelFetch(normals, pixel, 0).zw); }

Surface surfaceAt(ivec2 pixel) {
    vec4 outer = texelFetch(albedoRoughness, pixel, 0);
    vec4 both = texelFetch(normals, pixel, 0);
    vec4 inner = texelFetch(subdermalOcclusion, pixel, 0);
    vec4 spread = texelFetch(scatterThickness, pixel, 0);
    spread *= spread;
    return Surface(outer.rgb * outer.rgb, outer.a, unpackNormal(both.xy), unpackNormal(both.zw), inner.rgb * inner.rgb,
                   inner.a, spread.rgb, spread.a, int(texelFetch(materialIndex, pixel, 0).r * 255.0 + 0.5));
}

#endif
