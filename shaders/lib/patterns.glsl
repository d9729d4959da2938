// Tiling noise from renderer/patterns.cpp: two fractals, then the slope of ripples. Each runs from about -1 to 1.
layout(binding = 15) uniform sampler2D patterns;

vec4 patternAt(vec2 place, float level) { return 2.5 * (textureLod(patterns, place, level) - 128.0 / 255.0); }
