// Depth peeling in one pass (Liu et al. 2010): each fragment sinks through its texel's sorted layers by atomic minima.
// The nearest one also wins the depth test, and writes the translucent shadow map.
#include "shaders/lib/material.glsl"
#include "shaders/lib/octahedral.glsl"
#include "shaders/lib/profile.glsl"
#include "shaders/lib/shadow.glsl"

layout(std430, binding = 0) coherent buffer LayerBlock { uint layers[]; };

in vec4 positionAndU;
in vec4 normalAndV;
layout(location = 0) out vec4 entryLight;
layout(location = 1) out vec4 entryPlace;

void main() {
    vec2 uv = vec2(positionAndU.w, normalAndV.w);
    vec4 albedo = texture(albedoMap, uv);
#ifdef CUT_OUT
    if (albedo.a < alphaCutoff(gl_FragCoord.z)) {
        discard;
    }
#endif
    // The light looks along +z, which mirrors the winding: what OpenGL calls a front face is a way out.
    uint key = uint(gl_FragCoord.z * DEPTH_KEYS) << 1u | uint(gl_FrontFacing);
    int first = (int(gl_FragCoord.y) * beam.layerSide + int(gl_FragCoord.x)) * PEELED_LAYERS;
    for (int layer = 0; layer < PEELED_LAYERS && key != EMPTY_LAYER; ++layer) {
        key = max(key, atomicMin(layers[first + layer], key));
    }

    vec3 normal = normalize(normalAndV.xyz) * (gl_FrontFacing ? -1.0 : 1.0);
    entryLight = vec4(pigmentOnEntry(material, albedo.rgb * albedo.rgb) * lightVisibility(positionAndU.xyz, normal),
                      float(material) / 255.0);
    entryPlace = vec4(packNormal(mat3(beam.worldToLight) * normal), uv);
}
