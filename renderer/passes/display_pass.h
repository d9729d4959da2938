#pragma once

#include "renderer/frame.h"
#include "renderer/gl/pass_scope.h"

namespace understory {

/// Tone-maps the radiance into a framebuffer of the same size.
inline void display(const Frame& frame, const gl::Texture& radiance, const gl::Texture& blurRadius,
                    GLuint framebuffer) {
    const gl::PassScope scope("display", frame.times, {framebuffer, frame.shot.size});
    frame.useFullScreen("passes/display.frag");
    radiance.bind(0);
    blurRadius.bind(1);
    frame.scene.drawFullScreen();
}

} // namespace understory
