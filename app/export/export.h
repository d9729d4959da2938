#pragma once

#include "app/export/image_file.h"
#include "app/export/progress.h"
#include "app/pipeline/pipeline.h"

#include <set>

namespace understory {

enum class MeshFormat : std::uint8_t { Fbx, Obj };

struct ExportOptions {
    FilePath folder;
    std::string name;             ///< Begins every file's name, after `fileSafeName`.
    std::set<MeshFormat> formats; ///< With none, only maps are written.
    MapEncoding maps{};
};

/// Keeps letters, digits, '-' and '_', which are safe in a file name and in a material file. The rest becomes '_'.
std::string fileSafeName(const std::string& name);

bool isExported(const Submesh& submesh, const Document& document);
/// The plant's mesh, less its supports unless they are to be exported.
Pipeline::Shared<Mesh> exportedMesh(Pipeline& pipeline, const Document& document);

/// Writes the meshes, every map of every material that they use, and `<name>_maps.json`, which gives the maps' ranges
/// in millimetres. Nothing in the folder changes unless all of them are written.
Result<std::vector<FilePath>> exportPlant(Pipeline& pipeline, const Document& document, const ExportOptions& options,
                                          const Progress& progress, const std::stop_token& stop = {});

/// Writes one material's maps, as `<name>_albedo.png` and so on, and `<name>_maps.json`, in the same way.
Result<std::vector<FilePath>> exportMaterial(Pipeline& pipeline, const Material& material,
                                             const ExportOptions& options);

} // namespace understory
