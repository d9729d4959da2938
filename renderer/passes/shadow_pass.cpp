#include "renderer/passes/shadow_pass.h"

#include "renderer/gl/pass_scope.h"
#include "renderer/passes/draw.h"

namespace understory {
namespace {

gl::ProgramSpec depthProgram() { return {{"passes/shadow.vert", "passes/shadow.frag"}}; }

} // namespace

const gl::Texture& ShadowPass::run(const Frame& frame) {
    // While the camera moves, every frame is a first sample, and they all share one map.
    if (std::exchange(drawnWith_, frame.uniforms.worldToShadow) == frame.uniforms.worldToShadow &&
        frame.uniforms.sampleIndex == 0) {
        return target_[0];
    }
    const gl::PassScope scope("shadow", frame.times, target_.sized(ivec2(shadowMapSize)), {.clearDepth = 1.0f});
    drawPlant(frame, depthProgram());
    return target_[0];
}

const gl::Texture& PropShadowPass::run(const Frame& frame) {
    const mat4& toLight = frame.uniforms.worldToPropShadow;
    const auto& props = frame.scene.scene().props;
    if (drawnWith_ == toLight && drawn_ == props) {
        return target_[0];
    }
    drawnWith_ = toLight;
    drawn_ = props;
    const gl::PassScope scope("prop shadow", frame.times, target_.sized(ivec2(props.empty() ? 1 : shadowMapSize)),
                              {.clearDepth = 1.0f});
    const Box& subject = frame.shot.subject;
    const vec3 sun = subject.centre() + 1e4f * vec3(frame.uniforms.toSun);
    drawProps(frame, depthProgram(), [&](const Box& copy) {
        const float texel = shared::propShadowTexel(frame.uniforms, vec3(toLight * vec4(copy.centre(), 1.0f)));
        return copy.size().y > 2.0f * texel && !hides(copy, subject, sun);
    });
    return target_[0];
}

} // namespace understory
