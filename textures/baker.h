#pragma once

#include "shaders/shared/relief.glsl"
#include "shaders/shared/tissue.glsl"
#include "textures/leaf_guide.h"
#include "textures/recipe.h"
#include "textures/texture_set.h"

#include <stop_token>

namespace understory {

using shared::Canvas;
using shared::ReliefScale;
using shared::Tint;
using shared::TissueScale;

/// The recipes that are formulas.
using Paint = std::variant<FleshPaint, LeafPaint, BarkPaint, GroundPaint>;

struct PaintJob {
    Paint paint;
    Canvas canvas;
    LeafGuide guide; ///< Empty unless the recipe is a leaf.
    std::stop_token stop;
};

/// The planes that receive a recipe's texels, in the order of `channelOf`. Channels past the end are dropped.
using PaintTargets = std::span<Image::Sample* const>;

struct Blur {
    float sigma; ///< In pixels.
    Edge edge;
    const Image* opacity = nullptr; ///< Weighs the texels, so that the background of a cut-out is not pulled in.
};

/// The steps that a bake is made of. The CPU and the GPU run the same formulas and agree within 1/255.
/// Outputs are allocated by the caller.
class Baker {
public:
    Baker() = default;
    Baker(const Baker&) = delete;
    Baker& operator=(const Baker&) = delete;
    virtual ~Baker() = default;

    /// Leaves the targets unfinished once `job.stop` is requested.
    virtual Status paint(const PaintJob& job, PaintTargets targets) = 0;
    virtual Status tint(const Image& colour, Tint tint, Image& tinted) = 0;
    virtual Status blur(Image& image, const Blur& blur) = 0;
    /// `surroundings` comes in as the blurred height, and goes out as the occlusion.
    virtual Status relief(const Image& height, ReliefScale scale, Image& normal, Image& surroundings) = 0;
    virtual Status transmit(const TextureSet& set, TissueScale scale, Image& transmission) = 0;
};

} // namespace understory
