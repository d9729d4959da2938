#pragma once

#include "app/editor/open_document.h"

#include <optional>

namespace understory {

/// The selection, or what holds it if an edit has taken it away.
Section existing(const Document& document, Section selection);

/// The material that a selected material, organ or stage stands for. The plant stands for its first.
Section materialFor(const Document& document, Section selection);

/// Gives the material a photo recipe with this image, as one undo step.
void usePhotograph(OpenDocument& open, Section material, const FilePath& image);

/// Replaces the material with a built-in one, as one undo step.
void usePreset(OpenDocument& open, Section material, const std::string& preset);

} // namespace understory
