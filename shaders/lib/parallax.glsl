// Parallax occlusion mapping (Tatarchuk 2006). The mesh is the top of the relief.
#include "shaders/lib/material.glsl"

// Where the view ray meets the relief. The bitangent runs along the texture's rising v, and `level` is its mip level.
vec2 behindSurface(vec2 uv, vec3 toEye, vec3 tangent, vec3 bitangent, vec3 normal, float level) {
    vec2 shift = -vec2(dot(toEye, tangent), dot(toEye, bitangent)) *
                 (frame.parallax * materials[material].tiling.y / max(dot(toEye, normal), 0.25));
    // Relief that moves by less than a pixel or two takes no steps.
    float texels = length(shift) * float(textureSize(albedoMap, 0).x) * exp2(-max(level, 0.0));
    int steps = min(int(0.4 * texels), frame.parallaxSteps);
    float stride = 1.0 / float(max(steps, 1));
    float sunk = 0.0;
    float above = 0.0;
    for (int index = 0; index <= steps && steps > 0; ++index) {
        float here = 1.0 - textureLod(albedoMap, uv + shift * (stride * float(index)), level).a - stride * float(index);
        if (here <= 0.0) {
            sunk = stride * max(float(index) + here / (above - here + 1e-6), 0.0);
            break;
        }
        above = here;
    }
    return uv + shift * (steps > 0 ? sunk : 0.5);
}
