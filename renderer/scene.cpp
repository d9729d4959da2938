#include "renderer/scene.h"

namespace understory {

Box visibleBounds(const Mesh& mesh) {
    Box bounds = mesh.bounds;
    if (bounds.empty() || bounds.high.y <= 0.0f) {
        return {vec3(-0.05f, 0.0f, -0.05f), vec3(0.05f, 0.1f, 0.05f)};
    }
    bounds.low.y = std::max(bounds.low.y, 0.0f);
    return bounds;
}

vec3 meanColour(const Image& image) {
    constexpr int count = 1024;
    vec3 sum(0.0f);
    for (int index = 0; index < count; ++index) {
        const ivec2 texel(vec2(slotCentre(index, count), glm::fract(goldenTurn * static_cast<float>(index))) *
                          vec2(image.size()));
        for (int channel = 0; channel < 3; ++channel) {
            sum[channel] += image.at(std::min(channel, image.channels() - 1), texel.x, texel.y);
        }
    }
    return sum / static_cast<float>(count);
}

} // namespace understory
