// Normals and occlusion from a height map.
#ifndef SHARED_RELIEF
#define SHARED_RELIEF
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

struct ReliefScale {
    float slopeU DEFAULT(1.0f); // The slope when the height rises from 0 to 1 over one texel.
    float slopeV DEFAULT(1.0f);
    float cavity DEFAULT(1.0f); // The height map's range, over the distance that its surroundings were blurred by.
    int wraps DEFAULT(0);
};

/// x and y of the tangent-space normal, each from 0 to 1, with y up the image.
FORMULA vec2 reliefNormal(float left, float right, float below, float above, ReliefScale scale) {
    float x = 0.5f * (left - right) * scale.slopeU;
    float y = 0.5f * (below - above) * scale.slopeV;
    return 0.5f + vec2(x, y) * (0.5f / sqrt(x * x + y * y + 1.0f));
}

/// The open sky at the bottom of a pit whose rim is the height of the surroundings.
FORMULA float reliefOcclusion(float height, float surroundings, ReliefScale scale) {
    float slope = 1.5f * max(surroundings - height, 0.0f) * scale.cavity;
    return 1.0f / (1.0f + slope * (0.6f + slope));
}

END_SHARED
#endif
