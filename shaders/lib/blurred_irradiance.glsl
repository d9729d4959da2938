// The hero's irradiance in texture space, blurred once for each Gaussian. The levels lie side by side in one texture,
// each weighted by w, which is the share of it that the mesh covers.
#include "shaders/shared/tissue.glsl"

layout(binding = 13) uniform sampler2D irradianceLevels;

// The first column and the side of the unblurred level, then of each Gaussian's. One that is finer than a texel names
// the unblurred level.
layout(std140, binding = 4) uniform LevelBlock { ivec4 levels[GAUSSIAN_COUNT + 1]; };

vec4 levelAt(int level, vec2 uv) {
    float side = float(levels[level].y);
    vec2 texel = vec2(levels[level].x, 0.0) + clamp(uv * side, 0.5, side - 0.5);
    return textureLod(irradianceLevels, texel / vec2(textureSize(irradianceLevels, 0)), 0.0);
}

vec3 unweighted(vec4 level) { return level.rgb / max(level.w, 1e-3); }
