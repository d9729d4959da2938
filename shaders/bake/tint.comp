#include "shaders/bake/kernel.glsl"
#include "shaders/shared/tissue.glsl"

layout(std140, binding = 0) uniform Settings { Tint tint; };
layout(binding = 0) uniform sampler2DArray colour;

void main() {
    if (!pastEdge()) {
        storeColour(tinted(colourHere(colour), tint));
    }
}
