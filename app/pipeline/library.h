#pragma once

#include "app/pipeline/document.h"
#include "app/pipeline/files.h"

// Where documents come from: the built-in species, stages and materials, and `.plant` files.
namespace understory {

std::vector<std::string> speciesIds();
std::vector<std::string> stageIds();
/// Bare plants of each kind, to start a new species from.
std::vector<std::string> templateIds();
/// Organs with their materials, to add to a plant.
std::vector<std::string> partIds();
/// What the editor opens with.
std::string firstSpecies();

std::vector<std::string> materialPresetIds();

Result<Document> loadSpecies(const std::string& id);
Result<Document> loadTemplate(const std::string& id);
Result<Document> loadPart(const std::string& id);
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

/// With no log, soil or grass.
Document withoutSupports(Document document);

/// What a stage can scatter: the subject, and the props.
std::vector<std::string> scatterableIds();
/// A plant that only stands round the subject.
Result<Document> loadProp(const std::string& id);

/// Replaces the document's stage with a built-in one.
Status setStage(Document& document, const std::string& id);
/// The same, and lowers the camera if the stage has a view that it would miss.
Status applyStage(Document& document, const std::string& id);

} // namespace understory
