#pragma once

#include "generator/core/mesh.h"
#include "generator/organ.h"
#include "generator/skeleton.h"

namespace understory {

/// Makes the bones of a mesh that has its parts, and gives each part one, and its host. Stems and blades bend. Whatever
/// else there is, and a stem too far out for a bone of its own, moves with what it grows on.
void rig(const Plant& plant, const Skeleton& skeleton, Mesh& mesh);

} // namespace understory
