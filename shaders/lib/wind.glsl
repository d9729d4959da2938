#include "shaders/lib/frame.glsl"
#include "shaders/shared/noise.glsl"

// About 0.2 to 1. Gusts travel with the wind.
float gustAt(vec2 place) { return 0.6 + 0.5 * noise((place - 3.5 * frame.wind.w * frame.wind.xy) / 9.0 + 0.4, 41u); }
