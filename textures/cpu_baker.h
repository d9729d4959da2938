#pragma once

#include "textures/baker.h"

namespace understory {

/// Bakes on every core. The result does not depend on how many there are, nor on their vector width.
class CpuBaker final : public Baker {
public:
    Status paint(const PaintJob& job, PaintTargets targets) override;
    Status tint(const Image& colour, Tint tint, Image& tinted) override;
    Status blur(Image& image, const Blur& blur) override;
    Status relief(const Image& height, ReliefScale scale, Image& normal, Image& surroundings) override;
    Status transmit(const TextureSet& set, TissueScale scale, Image& transmission) override;
};

} // namespace understory
