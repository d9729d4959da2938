#pragma once

#include "textures/baker.h"

// Each recipe has a file of its own, because each takes a while to compile.
namespace understory {

void paintRow(const BarkPaint& recipe, const PaintJob& job, PaintTargets targets, int y);
void paintRow(const FleshPaint& recipe, const PaintJob& job, PaintTargets targets, int y);
void paintRow(const GroundPaint& recipe, const PaintJob& job, PaintTargets targets, int y);
void paintRow(const LeafPaint& recipe, const PaintJob& job, PaintTargets targets, int y);

} // namespace understory
