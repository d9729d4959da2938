// Writes each pixel's kind as a depth.
#include "shaders/lib/gbuffer.glsl"

layout(location = 0) uniform uvec4 tissues; // A bit for each material.
layout(location = 1) uniform uvec4 plains;

bool isAmong(uvec4 set, int material) {
    uint word = material < 64 ? (material < 32 ? set.x : set.y) : (material < 96 ? set.z : set.w);
    return (word >> uint(material & 31) & 1u) != 0u;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(pixel);
    int material = materialAt(pixel);
    int kind = isAmong(tissues, material)   ? TISSUE_PIXELS
               : isAmong(plains, material)  ? PLAIN_PIXELS
               : material == WATER_MATERIAL ? WATER_PIXELS
                                            : OTHER_PIXELS;
#ifdef TREELINE
    vec3 ray = rayThrough(gl_FragCoord.xy);
    depth = dot(frame.eye.xz + ray.xz * depth, normalize(ray.xz + 1e-9)) > frame.woodsSetBack ? SKY_DISTANCE : depth;
#endif
    gl_FragDepth = pixelKindDepth(depth == SKY_DISTANCE ? SKY_PIXELS : kind);
}
