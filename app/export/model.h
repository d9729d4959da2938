#pragma once

#include "generator/core/mesh.h"
#include "generator/core/result.h"

#include <map>

namespace understory {

/// A material as a mesh file knows it. The maps are file names, in the mesh file's folder.
struct FileMaterial {
    std::string name;
    std::string albedo;
    std::string normal;
    std::string roughness;
    std::string emissive;  ///< Empty unless it glows.
    bool isCutOut = false; ///< The albedo's alpha is its opacity.
};

/// What goes into a mesh file. The name must be fit for a file.
struct Model {
    std::string name;
    const Mesh* mesh;
    std::vector<FileMaterial> materials; ///< Only those that the mesh uses.
    std::vector<std::size_t> slots;      ///< For each submesh, its place in `materials`.
};

/// File contents by file name.
using EncodedFiles = std::map<std::string, std::string>;

} // namespace understory
