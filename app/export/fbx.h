#pragma once

#include "app/export/model.h"

namespace understory {

/// `<name>.fbx`: binary, with one object that has a slot for each material, and the same bytes on every run.
Result<EncodedFiles> encodeFbx(const Model& model);

} // namespace understory
