// One step of the bloom's pyramid: four filtered taps, `spread` texels of the source from the middle.
layout(binding = 0) uniform sampler2D source;
layout(location = 0) uniform vec2 size;
layout(location = 1) uniform float spread;
out vec4 result;

void main() {
    vec2 place = gl_FragCoord.xy / size;
    vec2 offset = spread / vec2(textureSize(source, 0));
    result = 0.25 * (textureLod(source, place + offset, 0.0) + textureLod(source, place - offset, 0.0) +
                     textureLod(source, place + vec2(offset.x, -offset.y), 0.0) +
                     textureLod(source, place - vec2(offset.x, -offset.y), 0.0));
}
