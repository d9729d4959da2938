#pragma once

#include "renderer/frame.h"

namespace understory {

/// Bends the plant's own vertices, so that every pass after it, shadows too, sees the same plant.
class WindPass {
public:
    void run(const Frame& frame);
    void invalidate() { bent_ = nullptr; }

private:
    const GpuMesh* bent_ = nullptr;
    vec4 wind_{0.0f};
};

} // namespace understory
