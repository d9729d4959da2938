#pragma once

#include "app/export/exportable.h"
#include "app/export/image_file.h"

namespace understory {

/// LOD0 from the front in a plain light, drawn without OpenGL, so that a farm's nodes need none.
Result<Picture<glm::u8vec4>> thumbnailOf(const Exportable& plant);

struct SheetEntry {
    std::string caption;
    FilePath thumbnail;
};

inline constexpr std::size_t maxSheetEntries = 120;

/// An entry whose thumbnail cannot be read shows its caption alone.
Status writeContactSheet(std::span<const SheetEntry> entries, const FilePath& file);

} // namespace understory
