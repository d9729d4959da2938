#include "textures/filters/blur_plan.h"

namespace understory {
namespace {

/// Evenly spaced samples, in pixels.
struct Lattice {
    int count;
    double first;
    double spacing;
};

Resampling gaussianBetween(const Lattice& from, const Lattice& to, double sigma, Edge edge) {
    const double reach = std::max(4.0 * sigma / from.spacing, 0.25);
    Resampling resampling{to.count, static_cast<int>(2.0 * reach) + 1, {}, {}};
    std::vector<double> weights(resampling.taps);
    for (int output = 0; output < to.count; ++output) {
        const double centre = (to.first + output * to.spacing - from.first) / from.spacing;
        const auto first = static_cast<int>(std::ceil(centre - reach));
        double sum = 0.0;
        for (int tap = 0; tap < resampling.taps; ++tap) {
            const double away = (first + tap - centre) * from.spacing / std::max(sigma, 1e-3);
            sum += weights[tap] = std::exp(-0.5 * away * away);
            resampling.sources.push_back(indexWithin(first + tap, from.count, edge));
        }
        for (const double weight : weights) {
            resampling.weights.push_back(static_cast<float>(weight / sum));
        }
    }
    return resampling;
}

} // namespace

BlurPlan planBlur(int length, float sigma, Edge edge) {
    const Lattice pixels{length, 0.0, 1.0};
    if (sigma < 2.0f) {
        return {gaussianBetween(pixels, pixels, sigma, edge), gaussianBetween(pixels, pixels, 0.0, edge)};
    }
    const double half = sigma / std::numbers::sqrt2;
    const auto spans = static_cast<int>(std::ceil(length / (0.75 * sigma)));
    const double spacing = edge == Edge::Wrap ? static_cast<double>(length) / spans : 0.75 * sigma;
    // A clamped image goes on past its border, and the coarse samples must cover what the second Gaussian sees of it.
    const int beyond = edge == Edge::Wrap ? 0 : 5;
    const Lattice coarse{spans + 2 * beyond, -beyond * spacing, spacing};
    return {gaussianBetween(pixels, coarse, half, edge), gaussianBetween(coarse, pixels, half, edge)};
}

} // namespace understory
