#pragma once

#include "app/pipeline/document.h"
#include "app/pipeline/files.h"

// Where documents come from: the built-in species and stages, and `.plant` files.
namespace understory {

std::vector<std::string> speciesIds();
std::vector<std::string> stageIds();

Result<Document> loadSpecies(const std::string& id);
Result<Document> loadPlantFile(const FilePath& path);
/// `plant` is a species id or the path of a file.
Result<Document> loadPlant(const std::string& plant);

Status savePlantFile(const Document& document, const FilePath& path);

/// Sets the light and air of a built-in stage, and its ground if it has one of its own.
Status applyStage(Document& document, const std::string& id);

} // namespace understory
