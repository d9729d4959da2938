#pragma once

#include "generator/core/stopwatch.h"
#include "renderer/gl/objects.h"
#include "renderer/pass_times.h"

#include <optional>

namespace understory::gl {

/// Keeps a full-screen pass to the pixels where `depth` compares with a depth texture as `test` says.
struct Mask {
    GLuint texture;
    GLenum test;
    float depth;
};

struct PassState {
    /// Turns the depth test on, and clears the depth to this. 0 keeps the greater depth and 1 the lesser.
    std::optional<float> clearDepth{};
    std::optional<vec4> clearColour{};
    /// Adds what is drawn to what is there.
    bool adds = false;
    /// Blends this share of what is drawn with what is there.
    float blendShare = 1.0f;
    std::optional<Mask> mask{};
};

/// Sets all the GL state that a pass depends on, and labels and times the pass for as long as it lives.
class PassScope {
public:
    /// With `times`, the scope waits for the GPU as it ends.
    PassScope(std::string_view name, PassTimes* times, const Destination& destination, const PassState& state = {});
    PassScope(const PassScope&) = delete;
    PassScope& operator=(const PassScope&) = delete;
    ~PassScope();

private:
    std::string_view name_;
    PassTimes* times_;
    std::optional<GLuint> maskedFramebuffer_;
    Stopwatch stopwatch_;
};

} // namespace understory::gl
