#pragma once

#include "generator/core/mesh.h"

namespace understory {

/// A grown mesh for a view in which a pixel is `pixel` metres wide. Each part loses the rows and columns that would not
/// show. Stems that are too thin to see go. Small blades are thinned out and the rest grow to cover as much (Cook et
/// al. 2007), so single leaves are wrong and the mass is right. The parts keep their bones, which stay with the
/// original.
Mesh coarsened(const Mesh& mesh, float pixel);

} // namespace understory
