#pragma once

#include "app/import/mesh_file.h"

#include <assimp/scene.h>

namespace understory {

/// Puts every object of the scene in its place, in one submesh for each material, and stands the whole on the ground.
/// Returns the index in the scene of each submesh's material. They come in order of name, as exporters keep no other.
Result<std::vector<unsigned>> readGeometry(const aiScene& scene, MeshFile& file);

} // namespace understory
