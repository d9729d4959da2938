#pragma once

#include "app/pipeline/files.h"
#include "app/pipeline/pipeline.h"

namespace understory {

struct PlantSize {
    std::size_t triangles;
    float height; ///< In metres, with the part below the ground.
    float width;
};

/// The names of a batch's plants.
struct BatchOutcome {
    std::vector<std::string> exported;
    std::vector<std::string> skipped;
    std::vector<std::string> failed;
};

/// What a subcommand has to tell. Empty parts are not printed.
struct Report {
    std::vector<std::string> species;
    std::vector<std::string> materials;
    std::vector<FilePath> files;
    std::optional<PlantSize> size;
    Timings timings;
    std::optional<BatchOutcome> batch;
};

std::string asText(const Report& report);
std::string asJson(const Report& report);

} // namespace understory
