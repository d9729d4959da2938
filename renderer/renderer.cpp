#include "renderer/renderer.h"

#include "renderer/gl/context.h"
#include "renderer/passes/coarse_pass.h"
#include "renderer/passes/display_pass.h"
#include "renderer/passes/lighting_pass.h"
#include "renderer/passes/prop_shadow_pass.h"
#include "renderer/passes/subsurface_pass.h"
#include "renderer/passes/texture_diffusion_pass.h"

namespace understory {
namespace {

template <class Pixel>
Picture<Pixel> readPicture(const gl::Texture& texture, GLenum type) {
    const ivec2 size = texture.size();
    Picture<Pixel> picture{size, std::vector<Pixel>(static_cast<std::size_t>(size.x) * size.y)};
    texture.download(GL_RGBA, type, std::as_writable_bytes(std::span(picture.pixels)));
    const auto row = [&](std::ptrdiff_t y) { return picture.pixels.begin() + y * size.x; };
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    }
    return picture;
}

} // namespace

struct Renderer::Passes {
    GpuScene scene;
    gl::Programs programs;
    gl::Buffer uniformBuffer;
    shared::FrameUniforms uniforms{};

    BeamMapsPass beamMaps;
    PropShadowPass propShadow;
    TextureDiffusionPass textureDiffusion;
    SurfacePass surfaces;
    DirectPass direct;
    SubsurfacePass subsurface;
    CoarsePass occlusion{"occlusion", "passes/occlusion.frag"};
    CoarsePass fog{"fog", "passes/fog.frag"};
    LightingPass lighting;

    Frame begin(const Shot& shot, int sample, PassTimes* times) {
        uniforms = uniformsFor(shot, scene, sample);
        uniformBuffer.bindUniforms(0, uniforms);
        scene.bindMaterialTable();
        return {shot, scene, uniforms, programs, times};
    }

    [[nodiscard]] Status status() const { return programs.status() ? gl::checkErrors() : programs.status(); }
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

void Renderer::setScene(std::shared_ptr<const Scene> scene) {
    passes_->scene.set(std::move(scene));
    passes_->beamMaps.invalidate();
}

Status Renderer::addSample(const Shot& shot, int sample, PassTimes* times) {
    const Frame frame = passes_->begin(shot, sample, times);
    const Box& bounds = frame.scene.scene().mesh->bounds;
    const auto& beams = passes_->beamMaps.run(frame, beamsFor(shot, bounds.empty() ? shot.subject : bounds, sample));
    passes_->propShadow.run(frame);
    passes_->textureDiffusion.run(frame, beams);
    const GBuffer surfaces = passes_->surfaces.run(frame);
    const DirectLight direct = passes_->direct.run(frame, surfaces, beams);
    const gl::Texture& fromInside = passes_->subsurface.run(frame, surfaces, beams, direct);
    const gl::Texture& occlusion = passes_->occlusion.run(frame, surfaces, beams.front());
    const gl::Texture& sunlitFog = passes_->fog.run(frame, surfaces, beams.front());
    passes_->lighting.run(frame, {surfaces, direct, fromInside, occlusion, sunlitFog});
    return passes_->status();
}

Status Renderer::present(const Shot& shot, unsigned framebuffer, PassTimes* times) {
    const Frame frame = passes_->begin(shot, passes_->uniforms.sampleIndex, times);
    display(frame, passes_->lighting.radiance(), passes_->lighting.blurRadius(), framebuffer);
    return passes_->status();
}

void Renderer::finish() { glFinish(); }

Picture<vec4> Renderer::readRadiance() const { return readPicture<vec4>(passes_->lighting.radiance(), GL_FLOAT); }

Result<Picture<glm::u8vec4>> Renderer::readDisplayed(const Shot& shot) {
    gl::Target target{GL_RGBA8};
    RETURN_IF_FAILED(present(shot, target.sized(shot.size).framebuffer));
    return readPicture<glm::u8vec4>(target[0], GL_UNSIGNED_BYTE);
}

} // namespace understory
