#pragma once

#include "generator/core/result.h"
#include "generator/core/varying.h"
#include "shaders/shared/gradient.glsl"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace understory {

/// Linear sRGB in x, y and z. Four wide, so that shaders can share the structs that hold one.
using Colour = vec4;
using shared::Gradient;
/// Absolute in memory, and empty for no file.
using FilePath = std::filesystem::path;

enum class Unit : std::uint8_t { None, Metres, Millimetres, Degrees, Pixels, Stops, MicrogramsPerCm2 };
std::string_view symbolOf(Unit unit);

struct Range {
    float low = 0.0f;
    float high = 1.0f;

    [[nodiscard]] bool contains(double value) const {
        return static_cast<float>(value) >= low && static_cast<float>(value) <= high;
    }
};

/// A member that holds one of a few named values.
struct Choice {
    std::vector<std::string_view> names;
    std::function<int()> get;
    std::function<void(int)> set;
};

template <class Enum>
Choice choice(Enum& member, std::vector<std::string_view> names) {
    return {std::move(names), [&member] { return static_cast<int>(member); },
            [&member](int index) { member = static_cast<Enum>(index); }};
}

/// Chooses which alternative a variant holds. Each alternative names itself with a static `typeName`.
template <class... Kinds>
Choice typeChoice(std::variant<Kinds...>& member) {
    return {{Kinds::typeName...},
            [&member] { return static_cast<int>(member.index()); },
            [&member](int index) {
                if (index != static_cast<int>(member.index())) {
                    member = std::vector<std::variant<Kinds...>>{Kinds{}...}[index];
                }
            }};
}

using Member = std::variant<bool*, int*, float*, Varying*, Curve*, Path*, Colour*, Gradient*, FilePath*, Choice>;

/// One row of a parameter table. Files, validation, `--set`, cache keys and the inspector all read these rows.
struct Param {
    std::string_view key;
    Member member;
    std::string_view label;
    Unit unit;
    Range hard;   ///< Values outside it are refused. It bounds a curve's y and a path's x and y.
    Range slider; ///< The part of the hard range that is usually wanted.
    std::string_view help;
    bool applies = true; ///< False while another row's value leaves this one without effect.
};

/// The rows point into the struct that they were made from, and last only as long as it does.
using Params = std::vector<Param>;

inline constexpr Range multiplierRange{-8.0f, 8.0f}; ///< Bounds the curves of a Varying.
inline constexpr std::size_t maxCurvePoints = 64;

inline Params joined(Params first, const Params& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The table of whichever alternative a variant holds.
template <class... Kinds>
Params paramsOf(std::variant<Kinds...>& member) {
    return std::visit([](auto& kind) { return paramsOf(kind); }, member);
}

/// Says what is wrong with the parameter's present value, if anything.
Status validate(const Param& param);

/// Changes whenever any of the values does.
std::uint64_t hashOf(const Params& params);

} // namespace understory
