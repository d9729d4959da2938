#include "renderer/passes/beam_maps_pass.h"

#include "renderer/gl/pass_scope.h"
#include "renderer/passes/draw.h"

namespace understory {
namespace {

gl::Buffer emptyLayers(GLsizeiptr side) {
    constexpr GLuint empty = ~0U;
    gl::Buffer layers;
    glNamedBufferData(layers.name(), side * side * shared::PEELED_LAYERS * GLsizeiptr{sizeof(empty)}, nullptr,
                      GL_DYNAMIC_COPY);
    glClearNamedBufferData(layers.name(), GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, &empty);
    return layers;
}

void drawShadow(const Frame& frame, BeamMaps& maps) {
    const gl::PassScope scope("shadow", frame.times, maps.shadow.sized(ivec2(maps.beam.shadowSize)),
                              {.clearDepth = 1.0f});
    drawPlant(frame, {{"passes/shadow.vert", "passes/shadow.frag"}}, std::not_fn(&SceneMaterial::isBillboard));
}

} // namespace

void BeamMaps::bindShadow() const {
    glBindBufferBase(GL_UNIFORM_BUFFER, 3, block.name());
    shadow[0].bind(6);
}

void BeamMaps::bindFlesh() const {
    bindShadow();
    flesh[0].bind(7);
    flesh[1].bind(8);
    entry[0].bind(9);
    entry[1].bind(11);
}

void BeamMapsPass::peel(const Frame& frame, BeamMaps& maps) {
    const ivec2 size(maps.beam.uniforms.layerSide);
    if (!layers_ || layerSide_ < size.x) {
        layerSide_ = size.x;
        layers_ = emptyLayers(size.x);
    }
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, layers_->name());
    maps.bindShadow();

    {
        const gl::PassScope scope("peeling", frame.times, maps.entry.sized(size),
                                  {.clearDepth = 1.0f, .clearColour = vec4(0.0f)});
        drawPlant(frame, {{"passes/flesh.vert", "passes/peel.frag"}}, &SceneMaterial::isSolid);
    }
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    const gl::PassScope scope("peeling", frame.times, maps.flesh.sized(size));
    frame.programs.use({{"passes/fullscreen.vert", "passes/merge_layers.frag"}});
    frame.scene.drawFullScreen();
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

const std::deque<BeamMaps>& BeamMapsPass::run(const Frame& frame, std::span<const Beam> beams) {
    // While the camera moves, every frame is a first sample, and they all share their maps.
    const std::pair plant{static_cast<const GpuMesh*>(&frame.subject()), frame.uniforms.wind};
    const bool isSamePlant = std::exchange(drawn_, plant) == plant;
    const bool mayKeep =
        std::exchange(isCurrent_, frame.uniforms.sampleIndex == 0) && frame.uniforms.sampleIndex == 0 && isSamePlant;
    maps_.resize(beams.size());
    for (std::size_t index = 0; index < beams.size(); ++index) {
        BeamMaps& maps = maps_[index];
        const shared::BeamUniforms& now = beams[index].uniforms;
        const shared::BeamUniforms before = std::exchange(maps.beam, beams[index]).uniforms;
        maps.block.bindUniforms(3, now);
        if (mayKeep && before.worldToLight == now.worldToLight && before.frustum == now.frustum &&
            before.layerSide == now.layerSide) {
            continue;
        }
        drawShadow(frame, maps);
        if (frame.scene.scene().hasSolids()) {
            peel(frame, maps);
        }
    }
    return maps_;
}

} // namespace understory
