#include "renderer/passes/surface_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {
namespace {

gl::ProgramSpec programFor(const SceneMaterial& material) {
    gl::ProgramSpec program{{"passes/surface.vert", "passes/surface.frag"}};
    if (material.textures.opacity) {
        program.defines.emplace_back("CUT_OUT");
    }
    if (material.textures[Map::Underside]) {
        program.defines.emplace_back("UNDERSIDE");
    }
    if (material.translucency != Translucency::Opaque) {
        program.defines.emplace_back("TRANSLUCENT");
    }
    return program;
}

void useMaterial(const Frame& frame, std::size_t material) {
    frame.scene.bindMaps(material);
    glUniform1i(0, static_cast<GLint>(material));
}

} // namespace

GBuffer SurfacePass::run(const Frame& frame) {
    const gl::PassScope scope("surfaces", frame.times, target_.sized(frame.shot.size), {.clearDepth = 0.0f});
    const Scene& scene = frame.scene.scene();
    for (const Submesh& submesh : scene.mesh->submeshes) {
        frame.programs.use(programFor(scene.materials[submesh.material]));
        useMaterial(frame, submesh.material);
        frame.scene.draw(submesh);
    }
    frame.useFullScreen("passes/ground.frag");
    useMaterial(frame, frame.scene.groundMaterial());
    glUniform1f(1, scene.groundTileSize);
    frame.scene.drawFullScreen();
    return {target_};
}

} // namespace understory
