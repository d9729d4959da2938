#include "renderer/renderer.h"

#include "renderer/cascades.h"
#include "renderer/frame_uniforms.h"
#include "renderer/gl/context.h"
#include "renderer/passes/cascade_pass.h"
#include "renderer/passes/display_pass.h"
#include "renderer/passes/fog_pass.h"
#include "renderer/passes/hill_shade_pass.h"
#include "renderer/passes/lighting_pass.h"
#include "renderer/passes/occlusion_pass.h"
#include "renderer/passes/subsurface_pass.h"
#include "renderer/passes/texture_diffusion_pass.h"
#include "renderer/passes/wind_pass.h"
#include "renderer/patterns.h"
#include "renderer/sky_map.h"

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

/// The passes that each lookout has to itself.
struct ViewPasses {
    SurfacePass surfaces;
    DirectPass direct;
    SubsurfacePass subsurface;
    OcclusionPass occlusion;
    FogPass fog;
    LightingPass lighting;

    const gl::Texture& run(const Frame& frame, const Clipmap& clipmap, const std::deque<BeamMaps>& beams,
                           const gl::Texture* reflection = nullptr, const gl::Texture* refraction = nullptr) {
        const GBuffer seen = surfaces.run(frame, clipmap);
        const DirectLight light = direct.run(frame, seen, beams);
        return lighting.run(frame,
                            {seen, light, subsurface.run(frame, seen, beams, light), occlusion.run(frame, seen, light),
                             fog.run(frame, seen, beams), reflection, refraction});
    }
};

} // namespace

struct Renderer::Passes {
    GpuScene scene;
    Landscape landscape;
    SkyMap sky;
    Clipmap clipmap;
    gl::Texture patterns = makePatterns();
    gl::Programs programs;
    gl::Buffer uniformBuffer;
    int sample = 0;

    WindPass wind;
    BeamMapsPass beamMaps;
    CascadePass cascades;
    CascadePass draftCascades;
    HillShadePass hillShade;
    TextureDiffusionPass textureDiffusion;
    ViewPasses reflection;
    ViewPasses refraction;
    ViewPasses camera;
    DisplayPass display;

    Shot onLand(const Shot& wanted) {
        landscape.fit(scene.scene(), wanted);
        return landscape.keptAboveGround(wanted);
    }

    Frame begin(const Shot& shot, PassTimes* times, Lookout lookout = Lookout::Camera) {
        Frame frame{shot, scene, landscape, sky.fit(scene.scene(), shot.stage), programs, times, lookout};
        frame.uniforms = uniformsFor(frame, sample);
        uniformBuffer.bindUniforms(0, frame.uniforms);
        scene.bindMaterialTable();
        patterns.bind(15);
        return frame;
    }

    [[nodiscard]] Status status() const { return programs.status() ? gl::checkErrors() : programs.status(); }
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

void Renderer::setScene(std::shared_ptr<const Scene> scene) {
    passes_->scene.set(std::move(scene));
    passes_->wind.invalidate();
    passes_->beamMaps.invalidate();
    // Copies of the subject wear its maps, which may have changed.
    if (std::ranges::any_of(passes_->scene.scene().props, [](const Prop& prop) { return !prop.materials; })) {
        passes_->cascades.invalidate();
        passes_->draftCascades.invalidate();
    }
}

Status Renderer::addSample(const Shot& wanted, int sample, PassTimes* times) {
    Passes& passes = *passes_;
    const Shot shot = passes.onLand(wanted);
    passes.sample = sample;
    const Frame frame = passes.begin(shot, times);
    passes.wind.run(frame);
    passes.clipmap.update(frame);
    const auto& beams =
        passes.beamMaps.run(frame, beamsFor(shot, frame.daylight, frame.scene.scene().mesh->bounds, sample));
    if (shot.quality == RenderQuality::Draft) {
        passes.draftCascades.run(frame, ringsRoundSubject(shot, frame.daylight.toSun));
    } else {
        passes.cascades.run(frame, slicesOfView(shot, frame.daylight.toSun));
    }
    passes.hillShade.run(frame);
    passes.textureDiffusion.run(frame, beams);
    if (frame.showsWater()) {
        const gl::Texture& above =
            passes.reflection.run(passes.begin(shot, times, Lookout::Reflection), passes.clipmap, beams);
        const gl::Texture& below =
            passes.refraction.run(passes.begin(shot, times, Lookout::Refraction), passes.clipmap, beams);
        passes.camera.run(passes.begin(shot, times), passes.clipmap, beams, &above, &below);
    } else {
        passes.camera.run(frame, passes.clipmap, beams);
    }
    return passes.status();
}

Status Renderer::present(const Shot& shot, unsigned framebuffer, ivec2 size, PassTimes* times) {
    const LightingPass& lighting = passes_->camera.lighting;
    passes_->display.run(passes_->begin(passes_->onLand(shot), times), lighting.radiance(), lighting.blurRadius(),
                         {framebuffer, size});
    return passes_->status();
}

void Renderer::finish() { glFinish(); }

Picture<vec4> Renderer::readRadiance() const {
    return readPicture<vec4>(passes_->camera.lighting.radiance(), GL_FLOAT);
}

Result<Picture<glm::u8vec4>> Renderer::readDisplayed(const Shot& shot) {
    gl::Target target{GL_RGBA8};
    RETURN_IF_FAILED(present(shot, target.sized(shot.size).framebuffer, shot.size));
    return readPicture<glm::u8vec4>(target[0], GL_UNSIGNED_BYTE);
}

} // namespace understory
