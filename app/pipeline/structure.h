#pragma once

#include "app/pipeline/document.h"

// Changes to which organs and materials a plant has. One that fails leaves the document as it was.
namespace understory {

/// Grows all of `part`'s organs on `parent`, or on the ground, with copies of their materials. They come last.
Status graft(Document& document, const Document& part, std::optional<std::size_t> parent);
/// Copies an organ with all that grows on it, or a material. The copies come last.
Status duplicate(Document& document, Section owner);
/// Removes an organ with all that grows on it and the materials that only they wore, or an unworn material.
Status remove(Document& document, Section owner);
/// Renames an organ or a material, or gives the plant its title.
Status rename(Document& document, Section owner, const std::string& name);

} // namespace understory
