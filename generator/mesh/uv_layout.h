#pragma once

#include "generator/leaf/leaf_atlas.h"

#include <memory>
#include <variant>

namespace understory {

/// The texture repeats, each repeat covering this many metres.
struct TiledUvs {
    float metres = 1.0f;
};

/// Each part is unrolled into a cell of a square grid.
struct CellUvs {
    bool onePerPart = false; ///< Otherwise all parts share a single cell.
};

/// Each blade takes one of the leaves of an atlas.
struct LeafUvs {
    std::shared_ptr<const LeafAtlas> atlas;
};

/// All that the mesher needs to know of a material.
using UvLayout = std::variant<TiledUvs, CellUvs, LeafUvs>;

/// The share of a cell's side that is left round the part, for filtering.
inline constexpr float cellGutter = 1.0f / 64.0f;

inline int cellsPerSide(std::size_t cellCount) {
    return std::max(static_cast<int>(std::ceil(std::sqrt(static_cast<double>(cellCount)))), 1);
}

inline Rect cellRect(std::size_t cell, int perSide) {
    const vec2 corner(cell % perSide, cell / perSide);
    return {(corner + cellGutter) / static_cast<float>(perSide),
            (corner + 1.0f - cellGutter) / static_cast<float>(perSide)};
}

} // namespace understory
