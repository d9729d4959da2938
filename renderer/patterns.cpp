#include "renderer/patterns.h"

#include "generator/core/parallel.h"
#include "shaders/shared/noise.glsl"

#include <glm/gtc/type_precision.hpp>

namespace understory {

gl::Texture makePatterns() {
    constexpr int side = 256;
    const auto ripples = [](vec2 uv) {
        return shared::tiledNoise(uv, vec2(9.0f), 5U) + 0.3f * shared::tiledNoise(uv, vec2(23.0f), 6U);
    };
    std::vector<glm::u8vec4> texels(std::size_t{side} * side);
    parallelFor(side * side, side, [&](int index) {
        const vec2 uv(slotCentre(index % side, side), slotCentre(index / side, side));
        const vec2 slope =
            vec2(ripples(uv + vec2(1.0f / side, 0.0f)), ripples(uv + vec2(0.0f, 1.0f / side))) - ripples(uv);
        const vec4 values(shared::tiledFractal(uv, vec2(7.0f), 4, 1U), shared::tiledFractal(uv, vec2(11.0f), 4, 2U),
                          7.0f * slope);
        texels[index] = glm::clamp(128.5f + values * (255.0f / 2.5f), 0.0f, 255.0f);
    });
    gl::Texture texture(ivec2(side), {GL_RGBA8, GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT});
    texture.upload(GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    return texture;
}

} // namespace understory
