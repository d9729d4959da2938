#pragma once

#include "generator/core/result.h"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string_view>

namespace understory {

using Json = nlohmann::ordered_json;

/// Refuses a key that appears twice in one object, and nesting deeper than any plant file needs.
Result<Json> parseJson(std::string_view text);

/// Indented, but with each list of plain values on one line.
std::string formatJson(const Json& json);

/// The shortest decimal that reads back as this float.
double shortestDecimal(float value);

/// Says that `word` is not a known `noun`, and suggests the nearest of `known` or lists them.
Error unknownWord(std::string_view noun, std::string_view word, std::span<const std::string_view> known);

} // namespace understory
