#pragma once

#include "app/import/mesh_file.h"
#include "app/pipeline/document.h"

// A document whose subject is the artist's own mesh.
namespace understory {

/// A mesh file at the size that a document asks for.
struct Scan {
    std::shared_ptr<const MeshFile> file;
    std::shared_ptr<const Mesh> mesh;
    float meanThickness; ///< In millimetres.
};

Result<Scan> loadScan(const MeshSource& source);

/// Gives each of the file's materials a solid tissue.
Result<Document> documentForScan(const MeshSource& source);

/// Fills in the maps and thickness ranges that the document leaves to the file, and the colours that it leaves to the
/// tissues.
Result<Document> withScanMaps(Document document, const Scan& scan);

/// Gives the material of a plant's main support the maps of the mesh that replaces it.
Result<Document> withSupportMaps(Document document, const Scan& scan);

/// Says why a material's maps cannot be baked for this mesh, if they cannot.
Status checkBakeable(const Document& document, const Scan& scan, std::size_t material);

/// Puts live values in place of the maps that cannot be baked, so that any mesh can be shown.
void makePreviewable(Document& document, const Scan& scan);

/// Every file that the document reads, with all that its mesh names.
std::vector<FilePath> inputsOf(const Document& document);

/// What to tell the artist of maps that the file names but that are not there, if anything.
std::optional<Error> missingMapsOf(const Document& document);

} // namespace understory
