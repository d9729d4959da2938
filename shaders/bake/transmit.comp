#include "shaders/bake/kernel.glsl"
#include "shaders/shared/tissue.glsl"

layout(std140, binding = 0) uniform Settings { TissueScale scale; };
layout(binding = 0) uniform sampler2DArray subdermal;
layout(binding = 1) uniform sampler2DArray thickness;
layout(binding = 2) uniform sampler2DArray scatter;

void main() {
    if (!pastEdge()) {
        storeColour(transmission(colourHere(subdermal), valueAt(thickness, here(), 0), colourHere(scatter), scale));
    }
}
