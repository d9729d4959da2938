#include "shaders/shared/flesh.glsl"
#include "textures/paint/batch.h"

namespace understory {

void paintRow(const FleshPaint& recipe, const PaintJob& job, PaintTargets targets, int y) {
    paintWholeRow(recipe, job.canvas, targets, y);
}

} // namespace understory
