#include "shaders/bake/paint.glsl"
#include "shaders/shared/flesh.glsl"

layout(std140, binding = 1) uniform Recipe { FleshPaint recipe; };

Texel paintTexel(int column, int row) { return paint(recipe, canvas, texelUv(canvas, column, row)); }
