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

float opaqueShare(const Mesh& mesh, std::size_t material, const TextureSet& textures) {
    const auto submesh = std::ranges::find(mesh.submeshes, material, &Submesh::material);
    if (!textures.opacity || submesh == mesh.submeshes.end()) {
        return 1.0f;
    }
    constexpr int samples = 256;
    const auto indices = mesh.indicesOf(*submesh);
    float sum = 0.0f;
    for (int sample = 0; sample < samples; ++sample) {
        const Dice dice = Dice(0).at(sample);
        const std::size_t first = dice.seed("triangle") % (indices.size() / 3) * 3;
        const auto uv = [&](std::size_t corner) { return mesh.vertices[indices[first + corner]].uv; };
        const vec2 place = glm::mix(uv(0), glm::mix(uv(1), uv(2), dice.unit("across")), std::sqrt(dice.unit("out")));
        const ivec2 texel =
            glm::clamp(ivec2(vec2(place.x, 1.0f - place.y) * vec2(textures.size())), ivec2(0), textures.size() - 1);
        sum += textures.opacity->at(0, texel.x, texel.y);
    }
    return sum / samples;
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
