#pragma once

#include "generator/core/math.h"

#include <memory>
#include <span>

namespace understory {

/// The sheet that carries a leaf. Lengths are shares of the sheet's own length.
class LeafCard {
public:
    static constexpr int maxFittedRows = 17;
    static constexpr float rim = 0.008f; ///< Keeps the filtered edge of the leaf on the card.

    /// A rectangle, for blades whose material has no outline.
    LeafCard() = default;
    /// Fits a sheet round points that are given in its own units, with x = 0 on the midrib.
    LeafCard(std::span<const vec2> points, float halfWidth, float attachment);

    [[nodiscard]] float halfWidth() const { return halfWidth_; }
    /// How far up the sheet the leaf joins the plant.
    [[nodiscard]] float attachment() const { return attachment_; }
    /// For evenly spaced rows, up to `maxFittedRows`: how far each must reach to the left and to the right, so that
    /// straight edges between the rows hold the whole leaf. Any thread may ask.
    [[nodiscard]] std::span<const vec2> reachFor(int rows) const;

private:
    struct Fits;

    float halfWidth_ = 0.25f;
    float attachment_ = 0.0f;
    std::shared_ptr<Fits> fits_;
};

} // namespace understory
