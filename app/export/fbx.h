#pragma once

#include "app/export/model.h"

namespace understory {

/// `<name>.fbx`: binary, with an object for each level that has a slot for each of its materials, and the same bytes on
/// every run.
Result<EncodedFiles> encodeFbx(const Model& model);

} // namespace understory
