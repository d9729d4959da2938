#include "renderer/passes/coarse_buffer.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

void CoarseBuffer::blur(const Frame& frame, std::string_view passName) {
    const auto draw = [&](const gl::Target& from, gl::Target& to, ivec2 direction) {
        const gl::PassScope scope(passName, frame.times, to.sized(from[0].size()));
        frame.useFullScreen("passes/edge_blur.frag");
        from[0].bind(8);
        drawn_[1].bind(9);
        glUniform2i(0, direction.x, direction.y);
        frame.scene.drawFullScreen();
    };
    draw(drawn_, across_, {1, 0});
    draw(across_, smooth_, {0, 1});
}

void CoarseBuffer::bind(GLuint values, GLuint depths) const {
    smooth_[0].bind(values);
    drawn_[1].bind(depths);
}

} // namespace understory
