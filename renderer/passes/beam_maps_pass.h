#pragma once

#include "renderer/beam.h"
#include "renderer/frame.h"

#include <deque>

namespace understory {

/// What one beam sees of the plant.
struct BeamMaps {
    Beam beam{};
    gl::Buffer block;
    gl::Target shadow{GL_DEPTH_COMPONENT32F};
    gl::Target entry{GL_RGBA16, GL_RGBA16, GL_DEPTH_COMPONENT32F}; ///< This and the next only where there are solids.
    gl::Target flesh{GL_RGBA32F, GL_RGBA32F};

    /// For shaders/lib/shadow.glsl.
    void bindShadow() const;
    /// For shaders/lib/flesh_layers.glsl.
    void bindFlesh() const;
};

/// Draws each beam's shadow map, and peels the solids into stretches of flesh along its rays.
class BeamMapsPass {
public:
    const std::deque<BeamMaps>& run(const Frame& frame, std::span<const Beam> beams);
    /// Makes the next run draw, though no light has moved.
    void invalidate() { isCurrent_ = false; }

private:
    void peel(const Frame& frame, BeamMaps& maps);

    std::deque<BeamMaps> maps_;
    std::optional<gl::Buffer> layers_;
    int layerSide_ = 0;
    bool isCurrent_ = false;
    std::pair<const GpuMesh*, vec4> drawn_{}; ///< The plant, and the wind that it stood in.
};

} // namespace understory
