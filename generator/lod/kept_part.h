#pragma once

#include "generator/lod/survey.h"

namespace understory {

/// A part that stays geometry, on some of its rows and columns.
struct KeptPart {
    std::uint32_t part;
    std::vector<int> rows;
    std::vector<int> columns;
    Grid grid;
};

KeptPart wholeOf(const Survey& survey, std::uint32_t part);
/// Its surface stays within about `tolerance` metres.
KeptPart keptWithin(const Survey& survey, std::uint32_t part, float tolerance);

/// A body keeps its girth, and a blade still holds its whole outline. The UVs are the part's own.
std::vector<Vertex> verticesOf(const Survey& survey, const KeptPart& kept);

} // namespace understory
