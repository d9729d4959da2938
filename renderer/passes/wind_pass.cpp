#include "renderer/passes/wind_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

void WindPass::run(const Frame& frame) {
    GpuMesh& subject = frame.subject();
    const auto& bones = frame.scene.scene().mesh->bones;
    if (frame.shot.wind() == 0.0f || bones.empty()) {
        subject.relax();
        invalidate();
    } else if (bent_ != &subject || wind_ != frame.uniforms.wind) {
        const gl::TimedScope scope("wind", frame.times);
        frame.programs.use({{"passes/wind.comp"}});
        subject.bend(bones);
        bent_ = &subject;
        wind_ = frame.uniforms.wind;
    }
}

} // namespace understory
