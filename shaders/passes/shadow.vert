#include "shaders/lib/beam.glsl"
#include "shaders/lib/copy.glsl"

layout(location = 0) in vec3 position;
#ifdef CUT_OUT
layout(location = 3) in vec2 uv;
out vec2 texturePlace;
#endif

void main() {
#ifdef PROP
    vec3 place = inPropShadowMap((frame.worldToPropShadow * vec4(placed(position), 1.0)).xyz);
    gl_Position = vec4(2.0 * place.xy - 1.0, place.z, 1.0);
#else
    gl_Position = lightClip(inLight(position));
#endif
#ifdef CUT_OUT
    texturePlace = vec2(uv.x, 1.0 - uv.y);
#endif
}
