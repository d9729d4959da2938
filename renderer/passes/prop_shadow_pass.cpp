#include "renderer/passes/prop_shadow_pass.h"

#include "renderer/gl/pass_scope.h"
#include "renderer/passes/draw.h"

namespace understory {

void PropShadowPass::draw(const Frame& frame) {
    const gl::PassScope scope("prop shadow", frame.times,
                              target_.sized(ivec2(drawn_.empty() ? 1 : shared::SHADOW_MAP_SIZE)), {.clearDepth = 1.0f});
    const Box& subject = frame.shot.subject;
    const vec3 sun = subject.centre() + 1e4f * vec3(frame.uniforms.toSun);
    drawProps(frame, {{"passes/shadow.vert", "passes/shadow.frag"}}, [&](const Box& copy) {
        const float texel = shared::propShadowTexel(frame.uniforms, vec3(drawnWith_ * vec4(copy.centre(), 1.0f)));
        return copy.size().y > 2.0f * texel && !hides(copy, subject, sun);
    });
}

void PropShadowPass::run(const Frame& frame) {
    if (drawnWith_ != frame.uniforms.worldToPropShadow || drawn_ != frame.scene.scene().props) {
        drawnWith_ = frame.uniforms.worldToPropShadow;
        drawn_ = frame.scene.scene().props;
        draw(frame);
    }
    target_[0].bind(10);
}

} // namespace understory
