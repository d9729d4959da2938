// Draws the plant as the light sees it or, with UNWRAPPED, laid out by its UVs.
#include "shaders/lib/beam.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;

out vec4 positionAndU;
out vec4 normalAndV;
out vec3 alongU;

void main() {
    positionAndU = vec4(position, uv.x);
    normalAndV = vec4(normal, 1.0 - uv.y);
    alongU = tangent;
#ifdef UNWRAPPED
    gl_Position = vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.5, 1.0);
#else
    gl_Position = lightClip(inLight(position));
#endif
}
