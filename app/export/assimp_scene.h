#pragma once

#include "app/export/model.h"

namespace understory {

/// The FBX as assimp writes it, with one triangle in place of each object's mesh. `encodeFbx` makes it fit for use.
Result<std::string> encodeRawFbx(const Model& model);

} // namespace understory
