#include "app/pipeline/param_json.h"

#include "generator/core/overloaded.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

Json write(bool value) { return value; }
Json write(int value) { return value; }
Json write(float value) { return shortestDecimal(value); }
Json write(const Colour& colour) { return Json::array({write(colour.x), write(colour.y), write(colour.z)}); }

Json write(const std::vector<vec2>& points) {
    Json list = Json::array();
    for (const vec2& point : points) {
        list.push_back(Json::array({write(point.x), write(point.y)}));
    }
    return list;
}

Json write(const FilePath& file) { return file.generic_string(); }
Json write(const Curve& curve) { return write(curve.points); }
Json write(const Path& path) { return write(path.points); }

Json write(const Gradient& gradient) {
    Json list = Json::array();
    for (const vec4& stop : std::span(gradient.stops).first(gradient.count)) {
        list.push_back(Json::array({write(stop.w), write(stop)}));
    }
    return list;
}

Json write(const Varying& varying) {
    Json object{{"value", write(varying.value)}};
    if (varying.variance != 0.0f) {
        object["variance"] = write(varying.variance);
    }
    if (!varying.along.points.empty()) {
        object["along"] = write(varying.along);
    }
    if (!varying.overAge.points.empty()) {
        object["overAge"] = write(varying.overAge);
    }
    return object.size() == 1 ? object["value"] : object;
}

Error expected(std::string_view what, const Json& found) {
    return {fmt::format("expected {}, found {:.60}", what, found.dump(-1, ' ', true, Json::error_handler_t::replace))};
}

bool isNumbers(const Json& json, std::size_t count) {
    return json.is_array() && json.size() == count && std::ranges::all_of(json, &Json::is_number);
}

Status read(const Json& json, bool& value) {
    if (!json.is_boolean()) {
        return expected("true or false", json);
    }
    value = json.get<bool>();
    return {};
}

Status read(const Json& json, int& value) {
    const double number = json.is_number() ? json.get<double>() : 0.5;
    if (number != std::floor(number) || std::abs(number) > 2e9) {
        return expected("a whole number below two billion", json);
    }
    value = static_cast<int>(number);
    return {};
}

Status read(const Json& json, float& value) {
    if (!json.is_number()) {
        return expected("a number", json);
    }
    value = json.get<float>();
    return {};
}

Status read(const Json& json, FilePath& file) {
    if (!json.is_string() || json.get_ref<const std::string&>().find('\0') != std::string::npos) {
        return expected("the path of an image", json);
    }
    // A file that was written on Windows must open elsewhere.
    std::string path = json.get<std::string>();
    std::ranges::replace(path, '\\', '/');
    file = path;
    return {};
}

Status read(const Json& json, Colour& colour) {
    if (!isNumbers(json, 3)) {
        return expected("a linear colour as [red, green, blue]", json);
    }
    colour = {json[0].get<float>(), json[1].get<float>(), json[2].get<float>(), 1.0f};
    return {};
}

Status read(const Json& json, std::vector<vec2>& points) {
    if (!json.is_array() || !std::ranges::all_of(json, [](const Json& point) { return isNumbers(point, 2); })) {
        return expected("a list of [x, y] points", json);
    }
    points.clear();
    for (const Json& point : json) {
        points.emplace_back(point[0].get<float>(), point[1].get<float>());
    }
    return {};
}

Status read(const Json& json, Curve& curve) { return read(json, curve.points); }
Status read(const Json& json, Path& path) { return read(json, path.points); }

Status read(const Json& json, Gradient& gradient) {
    const auto isStop = [](const Json& stop) { return stop.is_array() && stop.size() == 2 && stop[0].is_number(); };
    if (!json.is_array() || json.empty() || json.size() > shared::MAX_GRADIENT_STOPS ||
        !std::ranges::all_of(json, isStop)) {
        return expected(fmt::format("1 to {} stops as [position, [red, green, blue]]", shared::MAX_GRADIENT_STOPS),
                        json);
    }
    gradient.count = 0;
    for (const Json& stop : json) {
        vec4& target = std::span(gradient.stops)[gradient.count++];
        RETURN_IF_FAILED(read(stop[1], target));
        target.w = stop[0].get<float>();
    }
    return {};
}

Status readPart(const std::string& key, const Json& json, Varying& varying) {
    if (key == "value" || key == "variance") {
        return read(json, key == "value" ? varying.value : varying.variance);
    }
    if (key == "along" || key == "overAge") {
        return read(json, key == "along" ? varying.along : varying.overAge);
    }
    return unknownWord("key", key, std::array<std::string_view, 4>{"value", "variance", "along", "overAge"});
}

Status read(const Json& json, Varying& varying) {
    if (!json.is_object()) {
        return read(json, varying.value);
    }
    for (const auto& [key, part] : json.items()) {
        RETURN_IF_FAILED(readPart(key, part, varying));
    }
    return {};
}

Status readChoice(const Json& json, const Choice& choice) {
    const std::string name = json.is_string() ? json.get<std::string>() : json.dump();
    const auto found = std::ranges::find(choice.names, name);
    if (found == choice.names.end()) {
        return unknownWord("value", name, choice.names);
    }
    choice.set(static_cast<int>(found - choice.names.begin()));
    return {};
}

} // namespace

Json toJson(const Param& param) {
    return std::visit(Overloaded{[](const Choice& choice) { return Json(choice.names[choice.get()]); },
                                 [](const auto* value) { return write(*value); }},
                      param.member);
}

Status fromJson(const Json& json, const Param& param) {
    RETURN_IF_FAILED(std::visit(Overloaded{[&](const Choice& choice) { return readChoice(json, choice); },
                                           [&](auto* value) { return read(json, *value); }},
                                param.member));
    return validate(param);
}

} // namespace understory
