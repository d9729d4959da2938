#include "shaders/lib/frame.glsl"

#ifdef CUT_OUT
layout(binding = 0) uniform sampler2D albedoMap;
in vec2 texturePlace;
#endif

void main() {
#ifdef CUT_OUT
    if (texture(albedoMap, texturePlace).a < alphaCutoff(gl_FragCoord.z)) {
        discard;
    }
#endif
}
