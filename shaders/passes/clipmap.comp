// Fills a rectangle of one level of the clipmap with the height and the slope at each corner. A corner lies at its
// index modulo the texture's size, so a level that moves keeps all that it still covers.
#include "shaders/lib/land.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba32f) writeonly uniform image2DArray levels;
layout(location = 0) uniform ivec4 rectangle; // Its first corner, and the one after its last.
layout(location = 1) uniform int level;
layout(location = 2) uniform float spacing;

void main() {
    ivec2 corner = rectangle.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(corner, rectangle.zw))) {
        return;
    }
    vec2 place = vec2(corner) * spacing;
    float height = heightAt(place);
    vec2 slope =
        (vec2(heightAt(place + vec2(0.5 * spacing, 0.0)), heightAt(place + vec2(0.0, 0.5 * spacing))) - height) *
        (2.0 / spacing);
    imageStore(levels, ivec3(corner & (imageSize(levels).x - 1), level), vec4(height, slope, 0.0));
}
