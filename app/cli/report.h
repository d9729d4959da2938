#pragma once

#include "app/pipeline/files.h"
#include "app/pipeline/pipeline.h"

namespace understory {

struct PlantSize {
    std::size_t triangles;
    float height; ///< In metres, with the part below the ground.
    float width;
};

/// What a subcommand has to tell. Empty parts are not printed.
struct Report {
    std::vector<std::string> species;
    std::vector<std::string> materials;
    std::vector<FilePath> files;
    std::optional<PlantSize> size;
    Timings timings;
};

std::string asText(const Report& report);
std::string asJson(const Report& report);

} // namespace understory
