// One step of a blur plan (textures/filters/blur_plan.h) along one axis.
#include "shaders/bake/kernel.glsl"

layout(std140, binding = 0) uniform Settings {
    int axis;
    int taps;
    bool weighs;  // Multiplies by the opacity, and adds the opacity as a last layer.
    bool divides; // Divides by that layer.
    float backgroundWeight;
};
layout(std430, binding = 2) readonly buffer Sources { int sources[]; };
layout(std430, binding = 3) readonly buffer Weights { float weights[]; };
layout(binding = 0) uniform sampler2DArray image;
layout(binding = 1) uniform sampler2DArray opacity;

float sumTaps(int layer) {
    float sum = 0.0;
    int first = (axis == 0 ? here().x : here().y) * taps;
    for (int tap = first; tap < first + taps; ++tap) {
        ivec2 texel = axis == 0 ? ivec2(sources[tap], here().y) : ivec2(here().x, sources[tap]);
        float value = layer < textureSize(image, 0).z ? valueAt(image, texel, layer) : 1.0;
        sum += weights[tap] * (weighs ? value * (valueAt(opacity, texel, 0) + backgroundWeight) : value);
    }
    return sum;
}

void main() {
    if (pastEdge()) {
        return;
    }
    int layers = imageSize(result).z;
    float total = divides ? sumTaps(layers) : 1.0;
    for (int layer = 0; layer < layers; ++layer) {
        store(layer, sumTaps(layer) / total);
    }
}
