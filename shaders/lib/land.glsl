#include "shaders/shared/land.glsl"

layout(std140, binding = 5) uniform LandBlock { Land land; };

#ifdef HEIGHTMAP
layout(binding = 0) uniform sampler2D heightmap;
#endif

float heightAt(vec2 place) {
    float mapped = 0.0;
#ifdef HEIGHTMAP
    vec2 inMap = inHeightmap(land, place);
    mat4 texels;
    for (int index = 0; index < 16; ++index) {
        ivec2 texel = ivec2(floor(inMap)) + ivec2(index & 3, index >> 2) - 1;
        texels[index >> 2][index & 3] =
            texelFetch(heightmap, clamp(texel, ivec2(0), textureSize(heightmap, 0) - 1), 0).r;
    }
    mapped = betweenTexels(texels, inMap);
#endif
    return landHeight(land, place, mapped);
}
