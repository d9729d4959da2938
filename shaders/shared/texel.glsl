#ifndef SHARED_TEXEL
#define SHARED_TEXEL
#include "shaders/shared/noise.glsl"
BEGIN_SHARED

/// What a recipe knows of the texture that it paints.
struct Canvas {
    int size DEFAULT(1);
    uint seed DEFAULT(0u);
    int cellsPerSide DEFAULT(1); // Of an atlas of unrolled parts.
    float gutter DEFAULT(0.0f);
    float bladeLength DEFAULT(1.0f);    // Of the leaves in an atlas, in UV units.
    float thicknessRange DEFAULT(1.0f); // The millimetres that a white thickness texel stands for.
    float padding0 DEFAULT(0.0f);
    float padding1 DEFAULT(0.0f);
};

/// What a recipe paints. Colours are linear and everything lies between 0 and 1.
struct Texel {
    vec3 albedo;
    float height;
    float roughness;
    float thickness;
    float opacity;
    vec3 underside;
    vec3 transmitted;
};

const int TEXEL_CHANNELS = 13;

FORMULA float channelOf(IN(Texel) texel, int channel) {
    float channels[TEXEL_CHANNELS] = {texel.albedo.x,     texel.albedo.y,    texel.albedo.z,      texel.height,
                                      texel.roughness,    texel.thickness,   texel.opacity,       texel.underside.x,
                                      texel.underside.y,  texel.underside.z, texel.transmitted.x, texel.transmitted.y,
                                      texel.transmitted.z};
    return channels[channel];
}

FORMULA Texel solidTexel(vec3 albedo, float height, float roughness, float thickness) {
    Texel texel = {albedo, height, roughness, thickness, 1.0f, albedo, albedo};
    return texel;
}

/// The UV of a texel's centre. Row 0 is the top of the image.
FORMULA vec2 texelUv(IN(Canvas) canvas, int column, int row) {
    return vec2(float(2 * column + 1), float(2 * (canvas.size - row) - 1)) / float(2 * canvas.size);
}

/// A whole number of cells, at least one, so that a pattern tiles.
FORMULA vec2 wholeCells(float across, float along) {
    return vec2(max(floor(across + 0.4871f), 1.0f), max(floor(along + 0.4871f), 1.0f));
}

/// How much of a pattern with this many cells across the texture can be drawn without aliasing.
FORMULA float resolvable(IN(Canvas) canvas, float cells) { return ramp(1.2f, 3.0f, float(canvas.size) / cells); }

/// Covers about `amount` of a noise field, in patches with edges `softness` wide.
FORMULA float patches(float field, float amount, float softness) {
    float level = 0.6f - 1.2f * amount;
    return ramp(level - softness, level + softness, field) * min(10.0f * amount, 1.0f);
}

END_SHARED
#endif
