#pragma once

#include "generator/core/mesh.h"

namespace understory {

/// The first and the last of `count` rows or columns, and as many between as cut them into `spans`.
std::vector<int> evenLines(int count, int spans);

/// Adds, between the rising `rows` and `columns`, those without which the surface would be `tolerance` metres off.
void keepBends(const Grid& grid, std::span<const Vertex> vertices, float tolerance, std::vector<int>& rows,
               std::vector<int>& columns);

} // namespace understory
