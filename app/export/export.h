#pragma once

#include "app/export/exportable.h"
#include "app/export/progress.h"
#include "app/export/target.h"

#include <set>

namespace understory {

struct ExportOptions {
    FilePath folder;
    std::string name; ///< Goes into every file's name, after `fileSafeName`.
    Target target;
    std::set<MeshFormat> formats; ///< With none, only maps are written.
    MapEncoding maps{};
    ExportDetail detail = ExportDetail::Game;
    bool hasThumbnail = false;
};

/// Keeps letters, digits, '-' and '_', which are safe in a file name, a script and a material file. The rest becomes
/// '_'.
std::string fileSafeName(const std::string& name);

inline FilePath thumbnailFileOf(const ExportOptions& options) {
    return options.folder / (fileSafeName(options.name) + "_thumbnail.png");
}

/// Writes the meshes, their maps, the target's set-up files and a manifest. Nothing in the folder changes unless all
/// of them are written.
Result<std::vector<FilePath>> exportPlant(Pipeline& pipeline, const Document& document, const ExportOptions& options,
                                          const Progress& progress, const std::stop_token& stop = {});

/// Whether the folder holds every file of an export of this document with these options.
bool isUpToDate(const Document& document, const ExportOptions& options);

/// Writes one material's maps, as `<name>_albedo.png` and so on, and a manifest, in the same way.
Result<std::vector<FilePath>> exportMaterial(Pipeline& pipeline, const Material& material, ExportOptions options);

} // namespace understory
