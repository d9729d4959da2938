#pragma once

#include "textures/image.h"

#include <vector>

namespace understory {

/// Makes each of `count` output samples a weighted sum of `taps` input samples.
struct Resampling {
    int count = 0;
    int taps = 0;
    std::vector<int> sources;   ///< `taps` for each output.
    std::vector<float> weights; ///< Likewise; each output's sum to 1.
};

/// A Gaussian blur along one axis, at a cost that does not grow with σ.
///
/// Two Gaussians of σ/√2 make one of σ. What the first leaves is so smooth that one sample in every 0.75σ holds it
/// (the aliasing is about 1e-4), so the first shrinks the axis and the second grows it back.
struct BlurPlan {
    Resampling shrink;
    Resampling grow;
};

BlurPlan planBlur(int length, float sigma, Edge edge);

/// What a fully transparent texel weighs in a blur. It is not zero, so that every texel gets a value.
inline constexpr float backgroundWeight = 1.0f / 4096.0f;

} // namespace understory
