#include "app/editor/draft_pace.h"

#include <algorithm>
#include <utility>

namespace understory {
namespace {

constexpr double budgetMs = 39.0;
constexpr float leastHeight = 150.0f;

} // namespace

bool DraftPace::needsDrafts() const { return sampleMs_ > 0.6 * budgetMs; }

ivec2 DraftPace::draftSize(ivec2 full) const {
    return glm::max(ivec2(glm::round(vec2(full) * std::min(height_ / static_cast<float>(full.y), 1.0f))), 1);
}

void DraftPace::noteDraft(double milliseconds, ivec2 full) {
    // One slow frame may only have compiled a shader or made its buffers, so it takes two.
    const double typical = std::min(std::exchange(lastDraftMs_, milliseconds), milliseconds);
    if (typical == 0.0 || (typical < budgetMs && typical > 0.75 * budgetMs)) {
        return;
    }
    const float change = std::clamp(static_cast<float>(std::sqrt(0.9 * budgetMs / typical)), 0.6f, 1.3f);
    height_ = std::max(std::min(height_ * change, static_cast<float>(full.y)), leastHeight);
    lastDraftMs_ = 0.0;
}

} // namespace understory
