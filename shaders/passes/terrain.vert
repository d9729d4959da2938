// One block of one ring of the geometry clipmap (Asirvatham and Hoppe 2005). With WATER it is level.
#include "shaders/lib/frame.glsl"

layout(location = 0) in vec2 inBlock;
layout(location = 1) in vec4 block; // Its first corner and its last, in cells.
layout(location = 2) in vec2 ring;  // Its level, and the side of its cells.
layout(location = 0) uniform float ringCells;
layout(binding = 17) uniform sampler2DArray levels;

out vec2 slope;

vec3 landAt(ivec2 corner, float level) {
    return texelFetch(levels, ivec3(corner & (textureSize(levels, 0).x - 1), level), 0).xyz;
}

void main() {
    // A block that is cut short folds its spare cells away.
    ivec2 corner = ivec2(min(block.xy + inBlock, block.zw));
    // Over a ring's outer tenth, each corner slides onto one of the next ring's, so the two meet exactly.
    vec2 fromEye = abs(vec2(corner) - frame.eye.xz / ring.y);
    float blend = saturate(1.0 + (max(fromEye.x, fromEye.y) - (0.5 * ringCells - 2.5)) / (0.1 * ringCells - 0.5));
    vec2 place = (vec2(corner & ~1) + vec2(corner & 1) * (1.0 - blend)) * ring.y;
#if defined(WATER)
    vec3 land = vec3(frame.water.x, 0.0, 0.0);
#elif defined(RELIEF)
    vec3 coarse = landAt(corner >> 1, ring.x + 1.0);
    vec3 land = coarse + (landAt(corner, ring.x) - coarse) * (1.0 - blend);
#else
    vec3 land = vec3(0.0);
#endif
    slope = land.yz;
    gl_Position = frame.worldToClip * vec4(place.x, land.x, place.y, 1.0);
#ifdef SIDE_VIEW
    gl_ClipDistance[0] = keptSideOfWater(vec3(place.x, land.x, place.y));
#endif
}
