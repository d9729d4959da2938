// The surface that each pixel sees. Colours are stored as square roots, which spends 8 bits much as sRGB does.
#include "shaders/lib/frame.glsl"
#include "shaders/lib/octahedral.glsl"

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
    float shine;
    vec2 uv;
};

#ifdef WRITES_GBUFFER

layout(location = 0) out vec4 albedoRoughness;
layout(location = 1) out vec4 normals;
layout(location = 2) out vec4 subdermalOcclusion;
layout(location = 3) out vec4 scatterThickness;
layout(location = 4) out vec4 materialShineUv;

void writeSurface(Surface surface) {
    albedoRoughness = vec4(sqrt(surface.albedo), surface.roughness);
    normals = vec4(packNormal(surface.normal), packNormal(surface.smoothNormal));
    subdermalOcclusion = vec4(sqrt(surface.subdermal), surface.occlusion);
    scatterThickness = sqrt(vec4(surface.scatter, surface.thickness));
    materialShineUv = vec4(float(surface.material) / 255.0, surface.shine, surface.uv);
}

#else

layout(binding = 0) uniform sampler2D albedoRoughness;
layout(binding = 1) uniform sampler2D normals;
layout(binding = 2) uniform sampler2D subdermalOcclusion;
layout(binding = 3) uniform sampler2D scatterThickness;
layout(binding = 4) uniform sampler2D materialShineUv;
layout(binding = 5) uniform sampler2D depthBuffer;

float depthAt(ivec2 pixel) { return linearDepth(texelFetch(depthBuffer, pixel, 0).r); }
int materialAt(ivec2 pixel) { return int(texelFetch(materialShineUv, pixel, 0).r * 255.0 + 0.5); }
vec3 smoothNormalAt(ivec2 pixel) { return unpackNormal(texelFetch(normals, pixel, 0).zw); }

Surface surfaceAt(ivec2 pixel) {
    vec4 outer = texelFetch(albedoRoughness, pixel, 0);
    vec4 both = texelFetch(normals, pixel, 0);
    vec4 inner = texelFetch(subdermalOcclusion, pixel, 0);
    vec4 spread = texelFetch(scatterThickness, pixel, 0);
    vec4 rest = texelFetch(materialShineUv, pixel, 0);
    spread *= spread;
    return Surface(outer.rgb * outer.rgb, outer.a, unpackNormal(both.xy), unpackNormal(both.zw), inner.rgb * inner.rgb,
                   inner.a, spread.rgb, spread.a, materialAt(pixel), rest.y, rest.zw);
}

#if defined(PLAIN) || defined(WATER)

int translucencyOf(int material) { return OPAQUE; }
int diffusionOf(int material) { return NO_DIFFUSION; }
bool isMoist(int material) { return false; }

#else

// The split view leaves out what happens under the surface on its left half.
bool showsSubsurface() { return frame.view != VIEW_SPLIT || gl_FragCoord.x > 0.5 * frame.screen.x; }
int translucencyOf(int material) { return showsSubsurface() ? materials[material].translucency : OPAQUE; }
int diffusionOf(int material) { return showsSubsurface() ? materials[material].diffusion : NO_DIFFUSION; }
bool isMoist(int material) { return materials[material].isMoist != 0; }

#endif
#endif
