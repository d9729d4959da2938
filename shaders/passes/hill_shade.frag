// For each place, the height below which the land toward the sun hides it.
#include "shaders/lib/frame.glsl"
#include "shaders/lib/land.glsl"

layout(location = 0) uniform float side;
out float result;

void main() {
    vec2 centred = 2.0 * gl_FragCoord.xy / side - 1.0;
    vec2 place = land.hillSize * centred / (1.0 - abs(centred));
    float level = max(length(frame.toSun.xz), 1e-3);
    float away = 0.03 * (land.hillSize + length(place));
    result = -1e4;
    for (int index = 0; index < 12; ++index, away *= 1.5) {
        result = max(result, heightAt(place + frame.toSun.xz * (away / level)) - away * frame.toSun.y / level);
    }
}
