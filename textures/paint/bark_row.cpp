#include "shaders/shared/bark.glsl"
#include "textures/paint/batch.h"

namespace understory {

void paintRow(const BarkPaint& recipe, const PaintJob& job, PaintTargets targets, int y) {
    paintWholeRow(recipe, job.canvas, targets, y);
}

} // namespace understory
