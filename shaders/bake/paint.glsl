// Paints one band of rows. The including file defines paintTexel.
#include "shaders/bake/kernel.glsl"
#include "shaders/shared/texel.glsl"

layout(std140, binding = 0) uniform Settings {
    Canvas canvas;
    int firstRow;
};

Texel paintTexel(int column, int row);

void main() {
    if (pastEdge() || firstRow + here().y >= canvas.size) {
        return;
    }
    Texel texel = paintTexel(here().x, firstRow + here().y);
    for (int channel = 0; channel < imageSize(result).z; ++channel) {
        store(channel, channelOf(texel, channel));
    }
}
