#include "renderer/passes/shadow_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

const gl::Texture& ShadowPass::run(const Frame& frame) {
    // While the camera moves, every frame is a first sample, and they all share one map.
    if (std::exchange(drawnWith_, frame.uniforms.worldToShadow) == frame.uniforms.worldToShadow &&
        frame.uniforms.sampleIndex == 0) {
        return target_[0];
    }
    const gl::PassScope scope("shadow", frame.times, target_.sized(ivec2(shadowMapSize)), {.clearDepth = 1.0f});
    const Scene& scene = frame.scene.scene();
    for (const Submesh& submesh : scene.mesh->submeshes) {
        gl::ProgramSpec program{{"passes/shadow.vert", "passes/shadow.frag"}};
        if (scene.materials[submesh.material].textures.opacity) {
            program.defines.emplace_back("CUT_OUT");
        }
        frame.programs.use(program);
        frame.scene.bindMaps(submesh.material);
        frame.scene.draw(submesh);
    }
    return target_[0];
}

} // namespace understory
