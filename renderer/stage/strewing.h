#pragma once

#include "renderer/stage/terrain.h"

namespace understory {

/// The id by which a strewing names the plant that is being shown.
inline constexpr std::string_view subjectId = "subject";

/// How the copies of one plant are spread over the land round the subject.
struct Strewing {
    std::string plant{subjectId};
    float spacing = 1.0f;
    float clearing = 0.0f;
    float from = 0.0f;
    float to = 10.0f;
    float thinning = 0.0f;
    float patchiness = 0.0f;
    float patchSize = 3.5f;
    float steepest = 35.0f;
    float lowest = -5000.0f;
    float highest = 5000.0f;
    float wading = 0.0f;
    float hug = 0.0f;
    float turning = 180.0f;
    float size = 1.0f;
    float sizeVariance = 0.2f;
    int seed = 1;

    /// The inner and the outer, in metres.
    [[nodiscard]] vec2 edges(float subjectRadius) const { return vec2(from, to) + clearing * subjectRadius; }
    bool operator==(const Strewing&) const = default;
};

/// All but `plant`, whose choices only the library knows.
Params paramsOf(Strewing& strewing);

/// One copy of a plant, laid out as shaders/lib/copy.glsl reads it.
struct Copy {
    vec3 foot;
    float tone;          ///< Multiplies its colour.
    vec2 facing;         ///< The cosine and sine of its turn, times its scale.
    vec2 slope;          ///< Its rise along x and z.
    float squash = 1.0f; ///< Multiplies its height.

    /// The box round the copy, however it is turned.
    [[nodiscard]] Box boundsOf(const Box& plant) const;
};

/// At most this many places are tried, from the inner edge outward.
inline constexpr int maxStrewnPlaces = 60'000;

/// A larger subject only moves the inner and outer edge: the copies between them stay where they are.
std::vector<Copy> strew(const Strewing& strewing, const Landform& land, float subjectRadius);

/// Presses low, wide cover down round a small subject, which it would otherwise bury.
Copy trodden(Copy copy, const Box& plant, const Box& subject);

/// Whether a copy would hide the subject from somebody at `viewer`.
bool hides(const Box& copy, const Box& subject, const vec3& viewer);

} // namespace understory
