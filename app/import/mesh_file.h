#pragma once

#include "generator/core/mesh.h"
#include "generator/core/param.h"
#include "textures/map.h"
#include "textures/trace/uv_survey.h"

#include <QTemporaryDir>

namespace understory {

inline constexpr std::uintmax_t maxMeshFileBytes = std::uintmax_t{1} << 30U;

struct ImportedMaterial {
    std::string name;
    vec3 colour;
    PerMap<FilePath> maps{};
    UvKind uvs = UvKind::None;
};

/// An FBX, OBJ or glTF file, as one organ with a submesh for each material that is used.
struct MeshFile {
    Mesh mesh; ///< In metres, centred, and standing on the ground.
    std::vector<ImportedMaterial> materials;
    float meanThickness = 0.0f;        ///< Twice the volume over the area, which for a slab is its depth.
    bool hasNormals = true;            ///< Of its own. If not, smooth ones are made for tracing and export.
    std::vector<FilePath> missingMaps; ///< Named by the file, but not found.
    std::vector<FilePath> namedMaps;   ///< All that were found, whether they are used or not.
    std::vector<FilePath> sources;     ///< The files that were read, and those that were looked for in vain.
    std::uint64_t key = 0;             ///< Changes when they do.
    QTemporaryDir embeddedMaps;
};

bool isMeshFile(const FilePath& file);

/// The last file that was read is kept until it changes, since the document and each pipeline all ask for it.
Result<std::shared_ptr<const MeshFile>> readMeshFile(const FilePath& file);

} // namespace understory
