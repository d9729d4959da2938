#pragma once

#include "app/pipeline/document.h"
#include "app/pipeline/files.h"

// Where documents come from: the built-in species and stages, and `.plant` files.
namespace understory {

std::vector<std::string> speciesIds();
std::vector<std::string> stageIds();
/// What the editor opens with.
std::string firstSpecies();

Result<Document> loadSpecies(const std::string& id);
Result<Document> loadPlantFile(const FilePath& path);
/// Whether a user who typed `plant` means a file rather than a species.
bool isPlantFile(const std::string& plant);
Result<Document> loadPlant(const std::string& plant);

Status savePlantFile(const Document& document, const FilePath& path);

/// Sets the light and air of a built-in stage, and its ground if it has one of its own.
Status applyStage(Document& document, const std::string& id);

} // namespace understory
