#include "shaders/lib/copy.glsl"
#include "shaders/lib/frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;

// UVs ride in the spare components: a software rasteriser pays for every vector that it interpolates.
out vec4 normalAndU;
out vec4 tangentAndV;

void main() {
    vec3 world = placed(position);
    gl_Position = frame.worldToClip * vec4(world, 1.0);
#ifdef CLIPPED
    gl_ClipDistance[0] = keptSideOfWater(world);
#endif
#ifdef PROP
    // So do the copy's tone and the open sky, as the lengths of the normal and the tangent.
    normalAndU = vec4(normalize(turned(normal)) * footAndTone.w, uv.x);
    tangentAndV = vec4(normalize(turned(tangent)) * openSky, 1.0 - uv.y);
#else
    normalAndU = vec4(normal, uv.x);
    tangentAndV = vec4(tangent, 1.0 - uv.y);
#endif
}
