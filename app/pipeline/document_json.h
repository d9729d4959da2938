#pragma once

#include "app/pipeline/document.h"
#include "app/pipeline/json_text.h"

namespace understory {

inline constexpr int plantFormatVersion = 1;
inline constexpr std::size_t maxOrgans = 256;
inline constexpr std::size_t maxMaterials = 63;

/// Every parameter is written, so that a file keeps its look when a default changes.
Json toJson(Document document);

/// What the text leaves out takes its default. An error begins with the path of the value at fault.
Result<Document> parseDocument(std::string_view text);

/// Sets the rows of a section, and of the sections within it, that `json` names.
Status readSection(const Json& json, Document& document, Section section);

/// Applies `KEY=VALUE`, where KEY is a path such as `organs.cap.shape.radius` and VALUE is JSON or a bare word.
Status applySetting(Document& document, std::string_view setting);

} // namespace understory
