#pragma once

#include "app/export/model.h"

namespace understory {

/// The FBX as assimp writes it: one object, wearing only the first material. `encodeFbx` makes it fit for use.
Result<std::string> encodeRawFbx(const Model& model);

} // namespace understory
