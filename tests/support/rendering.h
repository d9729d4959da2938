#pragma once

#include "renderer/renderer.h"
#include "tests/support/support.h"

namespace understory::testing {

/// A real renderer in a context of its own.
class Studio {
public:
    /// Linear radiance, with the document's stage and camera.
    Picture<vec4> render(const Document& document, View view = View::Shaded, ivec2 size = {160, 160}, int samples = 1);
    Picture<vec4> render(const std::shared_ptr<const Scene>& scene, const Shot& shot, int samples = 1);
    Pipeline& pipeline() { return pipeline_; }

private:
    std::unique_ptr<gl::HeadlessContext> context_ = must(gl::HeadlessContext::create());
    Renderer renderer_;
    Pipeline pipeline_;
};

/// The mean over a rectangle given in shares of the picture, from its top left.
vec3 meanIn(const Picture<vec4>& picture, const Rect& region);

} // namespace understory::testing
