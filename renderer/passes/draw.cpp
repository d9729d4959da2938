#include "renderer/passes/draw.h"

namespace understory {
namespace {

void useMaterial(const Frame& frame, gl::ProgramSpec program, std::size_t index) {
    const SceneMaterial& material = frame.scene.material(index);
    const TextureSet& maps = material.textures;
    for (const auto& [define, applies] : {std::pair{"CUT_OUT", maps.opacity != nullptr},
                                          {"UNDERSIDE", maps[Map::Underside] != nullptr},
                                          {"SPECULAR_MAP", maps[Map::Specular] != nullptr},
                                          {"TRANSLUCENT", material.settings.translucency != Translucency::Opaque},
                                          {"LIVE_COLOUR", !maps[Map::Subdermal]},
                                          {"LIVE_THICKNESS", !maps[Map::Thickness]}}) {
        if (applies) {
            program.defines.emplace_back(define);
        }
    }
    frame.programs.use(program);
    frame.scene.bindMaterial(index);
}

} // namespace

void drawPlant(const Frame& frame, const gl::ProgramSpec& program,
               const std::function<bool(const SceneMaterial&)>& wanted) {
    for (const Submesh& submesh : frame.scene.scene().mesh->submeshes) {
        if (!wanted || wanted(frame.scene.material(submesh.material))) {
            useMaterial(frame, program, submesh.material);
            frame.scene.plant().draw(submesh);
        }
    }
}

void drawProps(const Frame& frame, gl::ProgramSpec program, const std::function<bool(const Box&)>& wanted) {
    program.defines.emplace_back("PROP");
    for (const GpuProp& placed : frame.scene.props()) {
        const Mesh& mesh = *placed.prop->mesh;
        std::vector<Copy> copies = strew(placed.prop->strewing, frame.shot.subject.radius(), placed.prop->seed);
        std::erase_if(copies, [&](const Copy& copy) { return !wanted(copy.boundsOf(mesh.bounds)); });
        // Nearest first, so that the depth test saves shading what they hide.
        const vec2 eye(frame.uniforms.eye.x, frame.uniforms.eye.z);
        std::ranges::sort(copies, {}, [&](const Copy& copy) { return glm::distance(copy.foot, eye); });
        for (const Submesh& submesh : mesh.submeshes) {
            useMaterial(frame, program, placed.firstMaterial + submesh.material);
            placed.mesh.draw(submesh, copies);
        }
    }
}

} // namespace understory
