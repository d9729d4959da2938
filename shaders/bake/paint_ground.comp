#include "shaders/bake/paint.glsl"
#include "shaders/shared/ground.glsl"

layout(std140, binding = 1) uniform Recipe { GroundPaint recipe; };

Texel paintTexel(int column, int row) { return paint(recipe, canvas, texelUv(canvas, column, row)); }
