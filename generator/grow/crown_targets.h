#pragma once

#include "generator/shape.h"

namespace understory {

/// A place that a crown's limbs must reach: a bough, a spray within it, or a single shoot's tip.
struct CrownTarget {
    vec3 position;
    float radius;
    float shoots; ///< How many shoots end within it.
    bool isBough;
    Dice dice;
};

int countBoughs(const Crown& crown, const Individual& who);

/// Where a crown's foliage goes, with the foot of the trunk at the origin.
class CrownLayout {
public:
    CrownLayout(const Crown& crown, const Individual& who);

    [[nodiscard]] float height() const { return height_; }
    [[nodiscard]] std::vector<CrownTarget> boughs() const;
    /// A bough's sprays, or a spray's shoots.
    [[nodiscard]] std::vector<CrownTarget> divide(const CrownTarget& target) const;

private:
    const Crown* crown_;
    Individual who_;
    float height_;
    float radius_;
};

} // namespace understory
