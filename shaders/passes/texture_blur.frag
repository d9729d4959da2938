// One direction of a Gaussian blur in texture space, with its taps spaced evenly on the mesh.
#include "shaders/lib/blurred_irradiance.glsl"

layout(binding = 0) uniform sampler2D stretch;
layout(binding = 1) uniform sampler2D blurredAcross;
layout(location = 0) uniform int level;
layout(location = 1) uniform float deviation; // In millimetres.
out vec4 result;

void main() {
    float side = float(levels[level].y);
#ifdef ACROSS
    vec2 uv = gl_FragCoord.xy / side;
    vec2 stride = vec2(textureLod(stretch, uv, 0.0).x, 0.0);
#else
    vec2 uv = (gl_FragCoord.xy - vec2(levels[level].x, 0.0)) / side;
    vec2 stride = vec2(0.0, textureLod(stretch, uv, 0.0).y);
#endif
    // Seven taps, one standard deviation apart.
    const float weights[4] = {0.39905, 0.24204, 0.05400, 0.00443};
    result = vec4(0.0);
    for (int tap = -3; tap <= 3; ++tap) {
        vec2 place = uv + stride * (deviation * float(tap));
        float weight = place == clamp(place, 0.0, 1.0) ? weights[abs(tap)] : 0.0;
#ifdef ACROSS
        result += weight * levelAt(level - 1, place);
#else
        result += weight * textureLod(blurredAcross,
                                      clamp(place * side, 0.5, side - 0.5) / vec2(textureSize(blurredAcross, 0)), 0.0);
#endif
    }
}
