#include "shaders/bake/paint.glsl"
#include "shaders/shared/bark.glsl"

layout(std140, binding = 1) uniform Recipe { BarkPaint recipe; };

Texel paintTexel(int column, int row) { return paint(recipe, canvas, texelUv(canvas, column, row)); }
