#pragma once

#include "renderer/gl/program.h"
#include "renderer/gpu_scene.h"
#include "renderer/landscape.h"
#include "renderer/pass_times.h"
#include "renderer/stage/daylight.h"
#include "shaders/shared/frame.glsl"

namespace understory {

/// Whose view is being drawn. The two side views are what the water shows.
enum class Lookout : std::uint8_t { Camera, Reflection, Refraction };

/// What every pass is given.
struct Frame {
    const Shot& shot;
    GpuScene& scene;
    const Landscape& landscape;
    Daylight daylight;
    gl::Programs& programs;
    PassTimes* times;
    Lookout lookout = Lookout::Camera;
    shared::FrameUniforms uniforms{};

    [[nodiscard]] ivec2 size() const { return lookout == Lookout::Camera ? shot.size : (shot.size + 1) / 2; }
    [[nodiscard]] const Effort& effort() const { return effortOf(shot.quality); }
    /// Whether scattered plants and water are seen. The other views are for checking the plant.
    [[nodiscard]] bool showsWorld() const { return isPicture(shot.view) && !shot.isTransparent; }
    [[nodiscard]] bool showsWater() const {
        return showsWorld() && lookout == Lookout::Camera && landscape.land().hasWater();
    }
    /// Whether the sky, the air and the fog are.
    [[nodiscard]] bool showsAtmosphere() const { return showsWorld() && lookout != Lookout::Refraction; }
    [[nodiscard]] bool followsLightInside() const;
    /// The plant, as coarse as this quality draws it.
    [[nodiscard]] GpuMesh& subject() const;

    /// Defines for what the scene and the shot call for, so that a shader leaves out the rest.
    [[nodiscard]] std::vector<std::string> features() const;
    [[nodiscard]] std::vector<std::string> featuresWith(std::string define) const;
    /// The same for a pass that keeps to one kind of pixel.
    [[nodiscard]] std::vector<std::string> featuresFor(int pixelKind) const;

    /// Makes current a fragment shader that runs once for each pixel.
    void useFullScreen(const std::string& fragment, std::vector<std::string> defines = {}) const {
        programs.use({{"passes/fullscreen.vert", fragment}, std::move(defines)});
    }
    /// The part of the picture that holds the plant and any other tissue, as a corner and a size.
    [[nodiscard]] glm::ivec4 plantRegion() const;
    /// The same for all that is not plain, unless scattered plants put that anywhere.
    [[nodiscard]] std::optional<glm::ivec4> regionOfTranslucent() const {
        return scene.scene().props.empty() ? std::optional(plantRegion()) : std::nullopt;
    }
    /// Whether a box reaches inside the four sides of the frustum.
    [[nodiscard]] bool sees(const Box& box) const;
};

} // namespace understory
