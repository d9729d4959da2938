#include "generator/core/param.h"

#include "generator/core/overloaded.h"

#include <fmt/core.h>

#include <bit>

namespace understory {
namespace {

Status checkRange(double value, Range range) {
    if (!range.contains(value)) {
        return Error{fmt::format("{:g} is outside the range {:g} to {:g}", value, range.low, range.high)};
    }
    return {};
}

Status checkPoints(const std::vector<vec2>& points, Range xRange, Range yRange) {
    if (points.size() > maxCurvePoints) {
        return Error{fmt::format("has {} points; the limit is {}", points.size(), maxCurvePoints)};
    }
    for (const vec2& point : points) {
        RETURN_IF_FAILED(checkRange(point.x, xRange));
        RETURN_IF_FAILED(checkRange(point.y, yRange));
    }
    return {};
}

Status checkCurve(const Curve& curve, Range range) {
    const auto crowded = [](const vec2& first, const vec2& second) { return second.x - first.x < 1e-6f; };
    if (std::ranges::adjacent_find(curve.points, crowded) != curve.points.end()) {
        return Error{"a curve's points must come in rising x"};
    }
    return checkPoints(curve.points, {}, range);
}

Status checkVarying(const Varying& varying, Range range) {
    RETURN_IF_FAILED(checkRange(varying.value, range));
    if (const Status status = checkRange(varying.variance, {0.0f, range.high - range.low}); !status) {
        return status.error().in("variance");
    }
    if (const Status status = checkCurve(varying.along, multiplierRange); !status) {
        return status.error().in("along");
    }
    const Status status = checkCurve(varying.overAge, multiplierRange);
    return status ? status : status.error().in("overAge");
}

Status checkPath(const Path& path, Range range) {
    return path.points.size() < 2 ? Error{"a path needs at least two points"} : checkPoints(path.points, range, range);
}

Status checkUnitComponents(const vec4& values) {
    for (int index = 0; index < 4; ++index) {
        RETURN_IF_FAILED(checkRange(values[index], {}));
    }
    return {};
}

std::span<const vec4> stopsOf(const Gradient& gradient) {
    return std::span(gradient.stops).first(static_cast<std::size_t>(gradient.count));
}

Status checkGradient(const Gradient& gradient) {
    const auto stops = stopsOf(gradient);
    if (!std::ranges::is_sorted(stops, {}, [](const vec4& stop) { return stop.w; })) {
        return Error{"a gradient's stops must come in rising position"};
    }
    for (const vec4& stop : stops) {
        RETURN_IF_FAILED(checkUnitComponents(stop));
    }
    return {};
}

struct Hasher {
    std::uint64_t hash = 0;

    void add(int value) { hash = mixHash(hash, static_cast<std::uint32_t>(value)); }
    void add(bool value) { add(value ? 1 : 0); }
    void add(float value) { add(std::bit_cast<int>(value)); }
    template <int Length>
    void add(const glm::vec<Length, float>& vector) {
        for (int index = 0; index < Length; ++index) {
            add(vector[index]);
        }
    }
    void addAll(const auto& values) {
        add(static_cast<int>(values.size()));
        for (const auto& value : values) {
            add(value);
        }
    }
    void add(const FilePath& file) { hash = mixHash(hash, hashText(file.generic_string())); }
    void add(const Curve& curve) { addAll(curve.points); }
    void add(const Path& path) { addAll(path.points); }
    void add(const Gradient& gradient) { addAll(stopsOf(gradient)); }
    void add(const Varying& varying) {
        add(vec2(varying.value, varying.variance));
        add(varying.along);
        add(varying.overAge);
    }
};

} // namespace

std::string_view symbolOf(Unit unit) {
    switch (unit) {
    case Unit::Metres: return "m";
    case Unit::Millimetres: return "mm";
    case Unit::Degrees: return "°";
    case Unit::Pixels: return "px";
    case Unit::Stops: return "EV";
    case Unit::MicrogramsPerCm2: return "µg/cm²";
    case Unit::None: break;
    }
    return "";
}

Status validate(const Param& param) {
    return std::visit(Overloaded{
                          [](bool*) { return Status{}; },
                          [](FilePath*) { return Status{}; },
                          [](const Choice&) { return Status{}; },
                          [&](int* value) { return checkRange(*value, param.hard); },
                          [&](float* value) { return checkRange(*value, param.hard); },
                          [&](Varying* value) { return checkVarying(*value, param.hard); },
                          [&](Curve* value) { return checkCurve(*value, param.hard); },
                          [&](Path* value) { return checkPath(*value, param.hard); },
                          [](Colour* value) { return checkUnitComponents(*value); },
                          [](Gradient* value) { return checkGradient(*value); },
                      },
                      param.member);
}

std::uint64_t hashOf(const Params& params) {
    Hasher hasher;
    for (const Param& param : params) {
        hasher.hash = mixHash(hasher.hash, hashText(param.key));
        std::visit(Overloaded{[&](const Choice& choice) { hasher.add(choice.get()); },
                              [&](const auto* value) { hasher.add(*value); }},
                   param.member);
    }
    return hasher.hash;
}

} // namespace understory
