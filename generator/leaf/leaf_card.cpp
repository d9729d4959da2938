#include "generator/leaf/leaf_card.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <vector>

namespace understory {
namespace {

std::vector<vec2> fitRows(std::span<const vec2> points, int rows, float halfWidth) {
    std::vector<vec2> reach(rows, vec2(LeafCard::rim));
    // A broad blade is painted running a little way down its stalk, outside its outline.
    const float slack = 0.4f * LeafCard::rim + std::min(0.025f * halfWidth, 0.8f * LeafCard::rim);
    // Early rounds take only part of each shortfall, so that the order of the points hardly matters.
    for (const float rate : {0.02f, 0.1f, 1.0f, 1.0f}) {
        for (const vec2& point : points) {
            const float place = glm::clamp(point.y, 0.0f, 1.0f) * static_cast<float>(rows - 1);
            const int row = std::min(static_cast<int>(place), rows - 2);
            const vec2 weights(static_cast<float>(row + 1) - place, place - static_cast<float>(row));
            const int side = point.x < 0.0f ? 0 : 1;
            float& below = reach[row][side];
            float& above = reach[row + 1][side];
            const float shortfall = std::abs(point.x) + slack - glm::dot(weights, vec2(below, above));
            if (shortfall <= 0.0f) {
                continue;
            }
            // A row that is already as wide as the card leaves the whole shortfall to the other.
            const vec2 free(below < halfWidth ? weights.x : 0.0f, above < halfWidth ? weights.y : 0.0f);
            const vec2 raise = free * (rate * shortfall / std::max(glm::dot(free, free), 1e-6f));
            below = std::min(below + raise.x, halfWidth);
            above = std::min(above + raise.y, halfWidth);
        }
    }
    return reach;
}

} // namespace

/// Each number of rows is fitted when it is first asked for, since a plant uses one or two.
struct LeafCard::Fits {
    std::vector<vec2> outermost;
    std::array<std::vector<vec2>, maxFittedRows + 1> reaches;
    std::array<std::atomic<bool>, maxFittedRows + 1> isFitted{};
    std::mutex fitting;
};

LeafCard::LeafCard(std::span<const vec2> points, float halfWidth, float attachment)
    : halfWidth_(halfWidth), attachment_(attachment), fits_(std::make_shared<Fits>()) {
    // Only the outermost point of each thin strip can matter.
    constexpr int strips = 192;
    std::vector<vec2>& outermost = fits_->outermost;
    outermost.assign(2 * static_cast<std::size_t>(strips), vec2(0.0f));
    for (const vec2& point : points) {
        vec2& kept =
            outermost[2 * std::clamp(static_cast<int>(point.y * strips), 0, strips - 1) + (point.x < 0.0f ? 0 : 1)];
        kept = std::abs(point.x) > std::abs(kept.x) ? point : kept;
    }
    // It stands for the whole height of its strip.
    for (int strip = 0; strip < 2 * strips; ++strip) {
        outermost[strip].y = fractionOf(strip / 2, strips + 1);
        outermost.emplace_back(outermost[strip].x, fractionOf(strip / 2 + 1, strips + 1));
    }
}

std::span<const vec2> LeafCard::reachFor(int rows) const {
    if (!fits_) {
        static const std::array<vec2, 2> rectangle{vec2(halfWidth_), vec2(halfWidth_)};
        return rectangle;
    }
    rows = std::min(rows, maxFittedRows);
    if (!fits_->isFitted[rows]) {
        const std::scoped_lock lock(fits_->fitting);
        if (!fits_->isFitted[rows]) {
            fits_->reaches[rows] = fitRows(fits_->outermost, rows, halfWidth_);
            fits_->isFitted[rows] = true;
        }
    }
    return fits_->reaches[rows];
}

} // namespace understory
