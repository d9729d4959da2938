// How much of u and of v a millimetre takes, in texture space.
#include "shaders/lib/material.glsl"
#include "shaders/lib/stretch.glsl"

in vec4 positionAndU;
in vec4 normalAndV;
out vec2 result;

void main() {
    // At a pole there is no limit, and a blur that wide would alias.
    result = 1.0 / max(uvSpan(positionAndU.xyz, vec2(positionAndU.w, normalAndV.w)), 0.2 * materials[material].uvSide);
}
