#include "shaders/lib/frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;

// UVs ride in the spare components: a software rasteriser pays for every vector that it interpolates.
out vec4 normalAndU;
out vec4 tangentAndV;

void main() {
    gl_Position = frame.worldToClip * vec4(position, 1.0);
    normalAndU = vec4(normal, uv.x);
    tangentAndV = vec4(tangent, 1.0 - uv.y);
}
