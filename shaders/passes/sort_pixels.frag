// Writes each pixel's kind as a depth.
#include "shaders/lib/backdrop.glsl"
#include "shaders/lib/gbuffer.glsl"

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(pixel);
    vec3 ray = rayThrough(gl_FragCoord.xy);
    int material = materialAt(pixel);
    int kind = shareOfWayToWoods(normalize(ray), depth * length(ray)) > 0.4 ? FAR_PIXELS : NEAR_PIXELS;
    kind = translucencyOf(material) == SOLID || diffusionOf(material) != NO_DIFFUSION ? TISSUE_PIXELS : kind;
    gl_FragDepth = pixelKindDepth(depth == SKY_DISTANCE ? SKY_PIXELS : kind);
}
