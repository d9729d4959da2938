#pragma once

#include "generator/core/math.h"

namespace understory {

/// Learns from the time that frames take whether a moving picture needs drafts, and how large they can be.
class DraftPace {
public:
    [[nodiscard]] bool needsDrafts() const;
    [[nodiscard]] ivec2 draftSize(ivec2 full) const;
    void noteSample(double milliseconds) { sampleMs_ = milliseconds; }
    void noteDraft(double milliseconds, ivec2 full);

private:
    double sampleMs_ = 1e9;
    float height_ = 300.0f;
    double lastDraftMs_ = 0.0; ///< Zero until one has been drawn at this height.
};

} // namespace understory
