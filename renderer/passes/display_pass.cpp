#include "renderer/passes/display_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

// The mean of blurs from a hundredth of the picture's height to a quarter of it, whatever its size (Jimenez 2014).
const gl::Texture& DisplayPass::spread(const Frame& frame, const gl::Texture& radiance) {
    const auto draw = [&](const gl::Texture& from, gl::Target& to, ivec2 size, float texels, float share) {
        const gl::PassScope scope("display", frame.times, to.sized(size), {.blendShare = share});
        frame.useFullScreen("passes/bloom.frag");
        from.bind(0);
        glUniform2f(0, static_cast<float>(size.x), static_cast<float>(size.y));
        glUniform1f(1, texels);
        frame.scene.drawFullScreen();
    };
    std::size_t levels = 0;
    for (ivec2 size = (frame.size() + 3) / 4; levels == 0 || size.y >= 4; size = (size + 1) / 2, ++levels) {
        if (levels == pyramid_.size()) {
            pyramid_.push_back(gl::Target::filtered({GL_RGBA16F}));
        }
        draw(levels == 0 ? radiance : pyramid_[levels - 1][0], pyramid_[levels], size, 1.0f, 1.0f);
    }
    for (std::size_t level = levels - 1; level > 0; --level) {
        const auto wider = static_cast<float>(levels - level);
        draw(pyramid_[level][0], pyramid_[level - 1], pyramid_[level - 1][0].size(), 0.5f, wider / (wider + 1.0f));
    }
    return pyramid_.front()[0];
}

void DisplayPass::run(const Frame& frame, const gl::Texture& radiance, const gl::Texture& blurRadius,
                      const gl::Destination& destination) {
    if (frame.showsAtmosphere()) {
        spread(frame, radiance).bind(2);
    }
    const ivec2 size = frame.size();
    const gl::Destination toned = destination.size == size ? destination : unscaled_.sized(size);
    const gl::PassScope scope("display", frame.times, toned);
    frame.useFullScreen("passes/display.frag", frame.features());
    radiance.bind(0);
    blurRadius.bind(1);
    frame.scene.drawFullScreen();
    if (destination.size != size) {
        glBlitNamedFramebuffer(toned.framebuffer, destination.framebuffer, 0, 0, size.x, size.y, 0, 0,
                               destination.size.x, destination.size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
        glBindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
    }
}

} // namespace understory
