#include "shaders/lib/beam.glsl"
#include "shaders/lib/cascades.glsl"
#include "shaders/lib/copy.glsl"

layout(location = 0) in vec3 position;
#ifdef CUT_OUT
layout(location = 3) in vec2 uv;
out vec2 texturePlace;
#endif

void main() {
#ifdef PROP
    vec3 lit = inSun(placed(position));
    gl_Position = vec4(2.0 * (lit.xy - cascades.drawn.xy) * cascades.drawn.z, cascadeDepth(lit.z), 1.0);
#else
    gl_Position = lightClip(inLight(position));
#endif
#ifdef CUT_OUT
    texturePlace = vec2(uv.x, 1.0 - uv.y);
#endif
}
