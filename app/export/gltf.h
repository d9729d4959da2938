#pragma once

#include "app/export/model.h"

namespace understory {

/// `<name>.glb` with its images inside, or `<name>.gltf` with its images beside it. Wind goes into further UV sets,
/// because a vertex colour would tint the plant.
Result<EncodedFiles> encodeGltf(const Model& model, MeshFormat format);

} // namespace understory
