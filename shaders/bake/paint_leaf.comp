#include "shaders/bake/paint.glsl"
#include "shaders/shared/leaf.glsl"

layout(std140, binding = 1) uniform Recipe { LeafPaint recipe; };

Texel paintTexel(int column, int row) { return paint(recipe, canvas, locateOnLeaf(canvas, column, row)); }
