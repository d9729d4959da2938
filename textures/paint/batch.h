#pragma once

#include "textures/paint/paint_row.h"
#include "textures/vectorised.h"

// Texels are painted in batches, each texel in one lane of a vector. The compiler can do that only while a recipe has
// no branches and its loops are UNROLLED. One `if`, even on a parameter, makes it about five times slower.
namespace understory {

inline constexpr int batchSize = 64;

template <class T>
using Lanes = std::array<T, batchSize>;
using Batch = std::array<Lanes<Image::Sample>, shared::TEXEL_CHANNELS>;

inline void store(const shared::Texel& texel, Batch& batch, int lane) {
    UNROLLED
    for (int channel = 0; channel < shared::TEXEL_CHANNELS; ++channel) {
        batch[channel][lane] = toSample(shared::channelOf(texel, channel));
    }
}

/// `paintLane(batch, lane)` stores that lane's texel.
inline void paintBatch(Batch& batch, const auto& paintLane) {
#pragma omp simd
    for (int lane = 0; lane < batchSize; ++lane) {
        paintLane(batch, lane);
    }
}

/// The recipe and canvas are copies, which tells the compiler that no store can change them.
template <class Recipe>
VECTORISED void paintWholeRow(const Recipe recipe, const Canvas canvas, PaintTargets targets,
                              int y) { // NOLINT(performance-unnecessary-value-param)
    Batch batch{};
    for (int x = 0; x < canvas.size; x += batchSize) {
        paintBatch(batch, [&](Batch& out, int lane) {
            store(paint(recipe, canvas, texelUv(canvas, x + lane, y)), out, lane);
        });
        for (std::size_t channel = 0; channel < targets.size(); ++channel) {
            std::copy_n(batch[channel].begin(), std::min(batchSize, canvas.size - x),
                        targets[channel] + static_cast<std::size_t>(y) * canvas.size + x);
        }
    }
}

} // namespace understory
