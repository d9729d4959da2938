#pragma once

#include "renderer/passes/coarse_buffer.h"
#include "renderer/passes/direct_pass.h"

namespace understory {

/// Screen-space ambient occlusion, with one bounce of the direct light. The side views go without.
class OcclusionPass {
public:
    const CoarseBuffer* run(const Frame& frame, const GBuffer& surfaces, const DirectLight& direct);

private:
    CoarseBuffer buffer_;
};

} // namespace understory
