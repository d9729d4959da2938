#pragma once

#include "app/export/export.h"
#include "app/pipeline/json_text.h"

namespace understory {

/// Writes a material's maps as the target packs them, and as glTF does if that is among the formats. Adds the
/// material to the manifest's list.
Result<FileMaterial> writeMaterialFiles(const AssetMaterial& material, const ExportOptions& options, StagedFiles& files,
                                        Json& manifest, const std::stop_token& stop);

} // namespace understory
