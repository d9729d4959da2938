#include "textures/filters/dilate.h"

#include "generator/core/parallel.h"
#include "textures/vectorised.h"

namespace understory {
namespace {

using Sample = Image::Sample;

struct Level {
    ivec2 size;
    Buffer<float> values;

    explicit Level(ivec2 levelSize) : size(levelSize), values(static_cast<std::size_t>(size.x) * size.y) {}
    float* row(int y) { return &values[static_cast<std::size_t>(std::clamp(y, 0, size.y - 1)) * size.x]; }
    [[nodiscard]] const float* row(int y) const {
        return &values[static_cast<std::size_t>(std::clamp(y, 0, size.y - 1)) * size.x];
    }
};
using Pyramid = std::vector<Level>;

/// From half the image's size down to one texel.
Pyramid emptyPyramid(ivec2 size) {
    Pyramid pyramid;
    while (pyramid.empty() || size != ivec2(1)) {
        size = (size + 1) / 2;
        pyramid.emplace_back(size);
    }
    return pyramid;
}

/// Averages pairs of columns of what `read` gives, which is the sum of a pair of rows.
inline void halveRow(int width, float* out, const auto& read) {
#pragma GCC ivdep
    for (int x = 0; x < width / 2; ++x) {
        out[x] = 0.25f * (read(2 * x) + read(2 * x + 1));
    }
    if (width % 2 != 0) {
        out[width / 2] = 0.5f * read(width - 1);
    }
}

/// Without `values`, pulls the opacity itself.
VECTORISED void pullImageRow(const Sample* values, const Image& opacity, int y, float* out) {
    const int width = opacity.size().x;
    const std::ptrdiff_t upper = std::ptrdiff_t{2} * y * width;
    const std::ptrdiff_t lower = 2 * y + 1 < opacity.size().y ? upper + width : upper;
    const Sample* alpha = opacity.row(0, 0);
    if (values == nullptr) {
        halveRow(width, out, [=](int x) { return toUnit(alpha[upper + x]) + toUnit(alpha[lower + x]); });
    } else {
        halveRow(width, out, [=](int x) {
            return toUnit(values[upper + x]) * toUnit(alpha[upper + x]) +
                   toUnit(values[lower + x]) * toUnit(alpha[lower + x]);
        });
    }
}

VECTORISED void pullLevel(const Level& fine, Level& coarse) {
    for (int y = 0; y < coarse.size.y; ++y) {
        const float* upper = fine.row(2 * y);
        const float* lower = fine.row(2 * y + 1);
        halveRow(fine.size.x, coarse.row(y), [=](int x) { return upper[x] + lower[x]; });
    }
}

void pull(const Sample* values, const Image& opacity, Pyramid& pyramid) {
    parallelFor(pyramid[0].size.y, 32, [&](int y) { pullImageRow(values, opacity, y, pyramid[0].row(y)); });
    for (std::size_t level = 1; level < pyramid.size(); ++level) {
        pullLevel(pyramid[level - 1], pyramid[level]);
    }
}

/// Row `y` of the coarse level at twice its size, bilinearly. `out` holds two more than twice the coarse width.
inline void doubleRow(const Level& coarse, int y, float* out) {
    const float* near = coarse.row(y / 2);
    const float* far = coarse.row(y / 2 + (y % 2 == 0 ? -1 : 1));
    const auto at = [=](int x) { return 0.75f * near[x] + 0.25f * far[x]; };
    const int last = coarse.size.x - 1;
    out[0] = at(0);
#pragma GCC ivdep
    for (int x = 0; x < last; ++x) {
        out[2 * x + 1] = 0.75f * at(x) + 0.25f * at(x + 1);
        out[2 * x + 2] = 0.25f * at(x) + 0.75f * at(x + 1);
    }
    out[2 * last + 1] = at(last);
}

/// Turns a level's weighted sums into colours, taking from the coarser level where there is little weight.
VECTORISED void pushLevelRow(const Level& coarse, int y, const float* weights, float* values, std::span<float> scratch,
                             int width) {
    doubleRow(coarse, y, scratch.data());
#pragma GCC ivdep
    for (int x = 0; x < width; ++x) {
        constexpr float enough = 1.0f / 16.0f;
        const float lacking = glm::max(enough - weights[x], 0.0f);
        values[x] = (values[x] + lacking * scratch[x]) / (weights[x] + lacking);
    }
}

VECTORISED void pushImageRow(const Level& coarse, int y, const Sample* opacity, Sample* values,
                             std::span<float> scratch, int width) {
    doubleRow(coarse, y, scratch.data());
#pragma GCC ivdep
    for (int x = 0; x < width; ++x) {
        values[x] = toSample(glm::mix(scratch[x], toUnit(values[x]), glm::min(4.0f * toUnit(opacity[x]), 1.0f)));
    }
}

void forRows(ivec2 size, const auto& body) {
    parallelRanges(size.y, 64, [&](int first, int end) {
        std::vector<float> scratch(size.x + 2);
        for (int y = first; y < end; ++y) {
            body(y, scratch);
        }
    });
}

} // namespace

void dilate(std::span<Image* const> images, const Image& opacity) {
    const ivec2 size = opacity.size();
    Pyramid weights = emptyPyramid(size);
    pull(nullptr, opacity, weights);
    const float coverage = weights.back().values[0];
    if (coverage <= 0.0f) {
        return;
    }
    Pyramid sums = emptyPyramid(size);
    for (Image* image : images) {
        for (int channel = 0; channel < image->channels(); ++channel) {
            pull(image->row(channel, 0), opacity, sums);
            sums.back().values[0] /= coverage;
            for (std::size_t level = sums.size() - 1; level-- > 0;) {
                forRows(sums[level].size, [&](int y, std::span<float> scratch) {
                    pushLevelRow(sums[level + 1], y, weights[level].row(y), sums[level].row(y), scratch,
                                 sums[level].size.x);
                });
            }
            forRows(size, [&](int y, std::span<float> scratch) {
                pushImageRow(sums[0], y, opacity.row(0, y), image->row(channel, y), scratch, size.x);
            });
        }
    }
}

} // namespace understory
