#pragma once

#include "generator/lod/cluster.h"
#include "generator/lod/kept_part.h"

namespace understory {

inline constexpr int maxCardCorners = 6;
/// Two crossed cards, which any plant can be reduced to.
inline constexpr std::size_t leastTriangles = std::size_t{2} * (maxCardCorners - 2);

/// What one level of detail is made of.
struct LevelPlan {
    std::vector<KeptPart> kept;
    std::vector<Cluster> clusters;

    /// A card may come out with fewer.
    [[nodiscard]] std::size_t mostTriangles() const;
};

/// The smallest cards and the finest surfaces that fit in `triangles`, which must be at least `leastTriangles`.
/// What is small with all that it bears goes on cards, unless it is stout. Hair-thin stems and faint cards, a few
/// hundredths of the plant's area in all, may be left out.
LevelPlan planLevel(const Survey& survey, std::size_t triangles);

} // namespace understory
