#pragma once

#include "generator/core/param.h"

namespace understory {

/// How the copies of a prop are spread over the ground round the subject.
struct Strewing {
    float spacing = 1.0f;
    float clearing = 0.0f;
    float from = 0.0f;
    float to = 10.0f;
    float thinning = 0.0f;
    float patchiness = 0.0f;
    float sizeVariance = 0.2f;

    /// The inner and the outer, in metres.
    [[nodiscard]] vec2 edges(float subjectRadius) const { return vec2(from, to) + clearing * subjectRadius; }
    bool operator==(const Strewing&) const = default;
};

Params paramsOf(Strewing& strewing);

/// One copy of a prop, laid out as shaders/lib/copy.glsl reads it.
struct Copy {
    vec2 foot;   ///< x and z.
    vec2 facing; ///< The cosine and sine of its turn, times its scale.

    /// The box round the copy, however it is turned.
    [[nodiscard]] Box boundsOf(const Box& prop) const;
};

/// A larger subject only moves the inner and outer edge: the copies between them stay where they are.
std::vector<Copy> strew(const Strewing& strewing, float subjectRadius, std::uint64_t seed);

/// Whether a copy would hide the subject from somebody at `viewer`.
bool hides(const Box& copy, const Box& subject, const vec3& viewer);

} // namespace understory
