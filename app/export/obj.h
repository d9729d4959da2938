#pragma once

#include "app/export/model.h"

namespace understory {

/// `<name>.obj`, `<name>.mtl`, and a file for each further object. Vertices in one place are welded, so that closed
/// parts stay closed.
EncodedFiles encodeObj(const Model& model);

} // namespace understory
