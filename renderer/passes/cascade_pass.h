#pragma once

#include "renderer/frame.h"

namespace understory {

/// The depth of the scattered plants as the sun sees it. The subject has finer maps of its own.
/// It draws only what has changed, and leaves the maps bound for shaders/lib/surroundings.glsl.
class CascadePass {
public:
    void run(const Frame& frame, shared::CascadeUniforms cascades);

    void invalidate() { drawn_ = {}; }

private:
    /// What the maps depend on, beside their places.
    struct Casters {
        vec3 toSun;
        vec3 subject;
        vec4 wind;
        vec4 depthScale;
        std::uint64_t revision;

        bool operator==(const Casters&) const = default;
    };

    void draw(const Frame& frame, int index, const vec4& map);

    gl::Target atlas_{GL_DEPTH_COMPONENT32F};
    gl::Buffer block_;
    std::optional<Casters> casters_;
    std::array<vec4, shared::CASCADES> drawn_{};
};

} // namespace understory
