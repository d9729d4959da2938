#pragma once

#include "app/pipeline/document.h"
#include "app/pipeline/files.h"

#include "renderer/stage/strewing.h"

// Where documents come from: the built-in species, stages and materials, and `.plant` files.
namespace understory {

std::vector<std::string> speciesIds();
std::vector<std::string> stageIds();
/// What the editor opens with.
std::string firstSpecies();

std::vector<std::string> materialPresetIds();

Result<Document> loadSpecies(const std::string& id);
Result<Material> loadMaterialPreset(const std::string& id);
/// A `.plant` file, or a mesh.
Result<Document> loadPlantFile(const FilePath& path);
/// Whether a user who typed `plant` means a file rather than a species.
bool isPlantFile(const std::string& plant);
Result<Document> loadPlant(const std::string& plant);

/// Makes the document's relative paths absolute, from `folder`. An empty one is the working folder.
void resolvePaths(Document& document, const FilePath& folder);

/// Paths are stored relative to the file, so that a plant can be moved along with its images.
Status savePlantFile(const Document& document, const FilePath& path);

/// A plant that only stands round the subject, and where its copies go.
struct PropDocument {
    Document document;
    Strewing strewing{};
};

Result<std::vector<PropDocument>> loadSurroundings(Surroundings surroundings);

/// Sets the light and air of a built-in stage, and its ground if it has one of its own.
Status applyStage(Document& document, const std::string& id);

} // namespace understory
