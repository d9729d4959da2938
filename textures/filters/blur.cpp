#include "textures/filters/blur.h"

#include "generator/core/parallel.h"
#include "textures/filters/blur_plan.h"
#include "textures/vectorised.h"

#include <array>

namespace understory {
namespace {

using Sample = Image::Sample;

// Rows are filtered this many at a time, turned on their side so that each row is one lane of a vector.
constexpr int lanes = 16;
// Sums run over strips this wide, which stay in the first-level cache.
constexpr int stripWidth = 512;

/// One output of a resampling, for a strip of columns. `read(source, x)` gives an input.
inline void sumTaps(const Resampling& resampling, int output, int first, int count, float* sums, const auto& read) {
    const int* sources = &resampling.sources[static_cast<std::size_t>(output) * resampling.taps];
    const float* weights = &resampling.weights[static_cast<std::size_t>(output) * resampling.taps];
    std::fill_n(sums, count, 0.0f);
    int tap = 0;
    for (; tap + 4 <= resampling.taps; tap += 4) {
        const ivec2 near(sources[tap], sources[tap + 1]);
        const ivec2 far(sources[tap + 2], sources[tap + 3]);
        const vec4 weight(weights[tap], weights[tap + 1], weights[tap + 2], weights[tap + 3]);
#pragma GCC ivdep
        for (int x = 0; x < count; ++x) {
            sums[x] += (weight.x * read(near.x, first + x) + weight.y * read(near.y, first + x)) +
                       (weight.z * read(far.x, first + x) + weight.w * read(far.y, first + x));
        }
    }
    for (; tap < resampling.taps; ++tap) {
        const int source = sources[tap];
        const float weight = weights[tap];
#pragma GCC ivdep
        for (int x = 0; x < count; ++x) {
            sums[x] += weight * read(source, first + x);
        }
    }
}

/// One plane of an image. Without `values` it is all ones, and without `opacity` every texel counts in full.
struct Source {
    const Sample* values;
    const Sample* opacity;
    std::ptrdiff_t width;
};

VECTORISED void shrinkRows(Source source, const Resampling& shrink, int firstRow, int rows, float* out) {
    const auto run = [&](const auto& read) {
        for (int x = 0; x < source.width; x += stripWidth) {
            for (int row = 0; row < rows; ++row) {
                sumTaps(shrink, firstRow + row, x, std::min(stripWidth, static_cast<int>(source.width) - x),
                        out + row * source.width + x, read);
            }
        }
    };
    const auto value = [=](int y, int x) { return static_cast<float>(source.values[y * source.width + x]); };
    const auto weight = [=](int y, int x) { return toUnit(source.opacity[y * source.width + x]) + backgroundWeight; };
    if (source.opacity == nullptr) {
        run(value);
    } else if (source.values == nullptr) {
        run(weight);
    } else {
        run([=](int y, int x) { return value(y, x) * weight(y, x); });
    }
}

using Lanes = std::array<float, lanes>;

inline void resampleLanes(const Resampling& resampling, const Lanes* in, Lanes* out) {
    const int* source = resampling.sources.data();
    const float* weight = resampling.weights.data();
    for (int output = 0; output < resampling.count; ++output) {
        Lanes sum{};
        for (int tap = 0; tap < resampling.taps; ++tap, ++source, ++weight) {
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane) {
                sum[lane] += *weight * in[*source][lane];
            }
        }
        out[output] = sum;
    }
}

/// Blurs `lanes` rows along their length, in place.
VECTORISED void blurAcross(const BlurPlan& plan, float* rows, Lanes* turned, Lanes* coarse) {
    const std::ptrdiff_t width = plan.grow.count;
#pragma GCC ivdep
    for (std::ptrdiff_t x = 0; x < width; ++x) {
#pragma GCC unroll 16
        for (int lane = 0; lane < lanes; ++lane) {
            turned[x][lane] = rows[lane * width + x];
        }
    }
    resampleLanes(plan.shrink, turned, coarse);
    resampleLanes(plan.grow, coarse, turned);
#pragma GCC ivdep
    for (std::ptrdiff_t x = 0; x < width; ++x) {
#pragma GCC unroll 16
        for (int lane = 0; lane < lanes; ++lane) {
            rows[lane * width + x] = turned[x][lane];
        }
    }
}

/// Grows the coarse rows back. `weights` is the blurred opacity to divide by, if there is one.
VECTORISED void growRows(const float* coarse, const float* weights, const Resampling& grow, ivec2 rows, int width,
                         Sample* plane) {
    std::array<float, stripWidth> sums{};
    std::array<float, stripWidth> totals{};
    const std::ptrdiff_t stride = width;
    for (int first = 0; first < width; first += stripWidth) {
        const int count = std::min(stripWidth, width - first);
        for (int y = rows.x; y < rows.y; ++y) {
            sumTaps(grow, y, first, count, sums.data(), [=](int row, int x) { return coarse[row * stride + x]; });
            if (weights != nullptr) {
                sumTaps(grow, y, first, count, totals.data(),
                        [=](int row, int x) { return weights[row * stride + x]; });
                for (int x = 0; x < count; ++x) {
                    sums[x] /= totals[x];
                }
            }
            Sample* out = plane + y * stride + first;
            for (int x = 0; x < count; ++x) {
                out[x] = toSample(sums[x] * (1.0f / 65535.0f));
            }
        }
    }
}

/// Shrinks a plane's height, then blurs what is left along its width.
void blurToCoarseRows(Source source, const BlurPlan& across, const Resampling& down, Buffer<float>& coarse) {
    const int blocks = (down.count + lanes - 1) / lanes;
    coarse.resize(static_cast<std::size_t>(blocks) * lanes * source.width);
    parallelRanges(blocks, 1, [&](int first, int end) {
        Buffer<Lanes> turned(source.width);
        Buffer<Lanes> shrunk(across.shrink.count);
        for (int block = first; block < end; ++block) {
            float* rows = &coarse[static_cast<std::size_t>(block) * lanes * source.width];
            const int count = std::min(lanes, down.count - block * lanes);
            shrinkRows(source, down, block * lanes, count, rows);
            std::fill(rows + count * source.width, rows + lanes * source.width, 0.0f);
            blurAcross(across, rows, turned.data(), shrunk.data());
        }
    });
}

} // namespace

void gaussianBlur(Image& image, float sigma, Edge edge, const Image* opacity) {
    const ivec2 size = image.size();
    const BlurPlan across = planBlur(size.x, sigma, edge);
    const BlurPlan down = planBlur(size.y, sigma, edge);
    const Sample* opacityPlane = opacity != nullptr ? opacity->row(0, 0) : nullptr;
    Buffer<float> weights;
    if (opacity != nullptr) {
        blurToCoarseRows({nullptr, opacityPlane, size.x}, across, down.shrink, weights);
    }
    Buffer<float> coarse;
    for (int channel = 0; channel < image.channels(); ++channel) {
        Sample* plane = image.row(channel, 0);
        blurToCoarseRows({plane, opacityPlane, size.x}, across, down.shrink, coarse);
        parallelRanges(size.y, 32, [&](int first, int end) {
            growRows(coarse.data(), opacity != nullptr ? weights.data() : nullptr, down.grow, {first, end}, size.x,
                     plane);
        });
    }
}

} // namespace understory
