// Everything in this folder compiles both as GLSL and as C++. docs/architecture.md lists the subset.
#ifndef SHARED_PRELUDE
#define SHARED_PRELUDE

#ifdef __cplusplus

#include "shaders/shared/vector_math.h"

#define BEGIN_SHARED namespace understory::shared {
#define END_SHARED }
#define FORMULA inline
#define UNROLLED _Pragma("GCC unroll 32")
#define IN(Type) const Type&
#define DEFAULT(...) {__VA_ARGS__}
#define TYPE_NAME(name) static constexpr const char* typeName = name;

namespace understory::shared {
using glm::abs, glm::clamp, glm::cross, glm::dot, glm::floor, glm::length, glm::max, glm::min, glm::mix, glm::normalize,
    glm::sqrt;
using glm::ivec2, glm::ivec4, glm::mat4, glm::uint, glm::vec2, glm::vec3, glm::vec4;
} // namespace understory::shared

#else

#define BEGIN_SHARED
#define END_SHARED
#define FORMULA
#define UNROLLED
#define IN(Type) Type
// The shader loader removes the defaults.
#define TYPE_NAME(name)

#endif

BEGIN_SHARED

const float PI = 3.14159265f;

FORMULA float saturate(float x) { return clamp(x, 0.0f, 1.0f); }
FORMULA float square(float x) { return x * x; }

/// Rises smoothly from 0 at `from` to 1 at `to`. Unlike smoothstep, it allows `to` below `from`.
FORMULA float ramp(float from, float to, float x) {
    float t = saturate((x - from) * (1.0f / (to - from)));
    return t * t * (3.0f - 2.0f * t);
}

FORMULA float luminance(vec3 colour) { return dot(colour, vec3(0.2126f, 0.7152f, 0.0722f)); }

END_SHARED
#endif
