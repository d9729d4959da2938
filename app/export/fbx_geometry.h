#pragma once

#include "app/export/fbx_tree.h"
#include "app/export/model.h"

namespace understory {

/// The records of a Geometry object. Wind goes into a second UV set and the vertex colours.
std::vector<FbxNode> geometryOf(const ModelObject& object);

} // namespace understory
