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
    /// The corner and the size of the only part that is cleared and drawn in.
    std::optional<glm::ivec4> region{};
    bool clips = false; ///< By the vertex shader's first clip distance.
    bool isMirrored = false;
};

/// Labels and times some work for as long as it lives.
class TimedScope {
public:
    /// With `times`, the scope waits for the GPU as it ends.
    TimedScope(std::string_view name, PassTimes* times);
    TimedScope(const TimedScope&) = delete;
    TimedScope& operator=(const TimedScope&) = delete;
    ~TimedScope();

private:
    std::string_view name_;
    PassTimes* times_;
    Stopwatch stopwatch_;
};

/// Also sets all the GL state that a pass depends on.
class PassScope : TimedScope {
public:
    PassScope(std::string_view name, PassTimes* times, const Destination& destination, const PassState& state = {});
    PassScope(const PassScope&) = delete;
    PassScope& operator=(const PassScope&) = delete;
    ~PassScope();

private:
    std::optional<GLuint> maskedFramebuffer_;
};

} // namespace understory::gl
