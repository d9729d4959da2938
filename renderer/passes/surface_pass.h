#pragma once

#include "renderer/clipmap.h"
#include "renderer/gl/pass_scope.h"

namespace understory {

/// The surface that each pixel sees, laid out as in shaders/lib/gbuffer.glsl.
struct GBuffer {
    const gl::Target& textures;
    const gl::Texture& kinds;

    /// The kinds of pixel are those of shaders/shared/frame.glsl.
    [[nodiscard]] gl::Mask only(int kind) const { return {kinds.name(), GL_EQUAL, shared::pixelKindDepth(kind)}; }
    [[nodiscard]] gl::Mask upTo(int kind) const { return {kinds.name(), GL_GEQUAL, shared::pixelKindDepth(kind)}; }

    void bind() const {
        for (GLuint unit = 0; unit < 6; ++unit) {
            textures[unit].bind(unit);
        }
    }
};

class SurfacePass {
public:
    GBuffer run(const Frame& frame, const Clipmap& clipmap);

private:
    void draw(const Frame& frame, const Clipmap& clipmap);

    gl::Target kinds_{GL_DEPTH_COMPONENT32F};
    gl::Target target_{GL_RGBA8, GL_RGBA16, GL_RGBA8, GL_RGBA8, GL_RGBA16, GL_DEPTH_COMPONENT32F};
};

} // namespace understory
