// The parameters of each recipe. textures/recipe.cpp describes them; the formulas that use them are beside this file.
#ifndef SHARED_RECIPES
#define SHARED_RECIPES
#include "shaders/shared/gradient.glsl"
BEGIN_SHARED

const int COLOUR_FROM_PIGMENTS = 0;
const int COLOUR_FROM_GRADIENT = 1;

/// A leaf's height map spans this share of its length.
const float LEAF_RELIEF = 0.11f;

struct LeafPaint {
    TYPE_NAME("leaf")
    Gradient colours DEFAULT({vec4(0.75f, 0.7f, 0.3f, 0.0f), vec4(0.8f, 0.45f, 0.55f, 0.35f)}, 2);
    vec4 undersideColour DEFAULT(0.2f, 0.27f, 0.17f, 1.0f);
    int colouring DEFAULT(COLOUR_FROM_PIGMENTS);
    float chlorophyll DEFAULT(40.0f);
    float carotenoid DEFAULT(8.0f);
    float anthocyanin DEFAULT(0.0f);
    float browning DEFAULT(0.0f);
    float autumnRed DEFAULT(0.0f);
    float season DEFAULT(0.35f);
    float seasonSpread DEFAULT(0.2f);
    float mottle DEFAULT(0.4f);
    float veinContrast DEFAULT(0.6f);
    float netCells DEFAULT(60.0f);
    float net DEFAULT(0.6f);
    float pucker DEFAULT(0.4f);
    float wrinkle DEFAULT(0.4f);
    float undersidePale DEFAULT(0.4f);
    float spots DEFAULT(0.1f);
    float bites DEFAULT(0.0f);
    float dryEdge DEFAULT(0.05f);
    float roughness DEFAULT(0.45f);
    float thickness DEFAULT(0.25f);
    float bladeSize DEFAULT(100.0f);
    float bloom DEFAULT(0.15f);
    float wax DEFAULT(0.0f);
    float paleVeins DEFAULT(0.0f);
    float hairs DEFAULT(0.0f);
    float tramlines DEFAULT(0.0f);
    float padding0 DEFAULT(0.0f);
    float padding1 DEFAULT(0.0f);
};

struct BarkPaint {
    TYPE_NAME("bark")
    vec4 colour DEFAULT(0.15f, 0.125f, 0.095f, 1.0f);
    vec4 innerColour DEFAULT(0.13f, 0.075f, 0.04f, 1.0f);
    vec4 markColour DEFAULT(0.03f, 0.025f, 0.02f, 1.0f);
    vec4 lichenColour DEFAULT(0.3f, 0.34f, 0.27f, 1.0f);
    float tileSize DEFAULT(0.8f);
    float relief DEFAULT(30.0f);
    float furrows DEFAULT(1.0f);
    float ridgeWidth DEFAULT(45.0f);
    float ridgeLength DEFAULT(6.0f);
    float furrowWidth DEFAULT(0.5f);
    float cracks DEFAULT(0.5f);
    float flakes DEFAULT(0.5f);
    float flakeWidth DEFAULT(16.0f);
    float flakeLength DEFAULT(2.5f);
    float shedding DEFAULT(0.15f);
    float fibres DEFAULT(0.3f);
    float peeling DEFAULT(0.0f);
    float lenticels DEFAULT(0.0f);
    float scars DEFAULT(0.0f);
    float rings DEFAULT(0.0f);
    float ringSpacing DEFAULT(70.0f);
    float mottle DEFAULT(0.5f);
    float moss DEFAULT(0.1f);
    float lichen DEFAULT(0.15f);
    float roughness DEFAULT(0.85f);
    float streaks DEFAULT(0.3f);
    float padding1 DEFAULT(0.0f);
    float padding2 DEFAULT(0.0f);
};

const int FLESH_ROUND_A_STEM = 0;
const int FLESH_FROM_A_CENTRE = 1;

struct FleshPaint {
    TYPE_NAME("flesh")
    Gradient colours DEFAULT({vec4(0.82f, 0.72f, 0.58f, 0.0f)}, 1);
    vec4 markColour DEFAULT(0.25f, 0.14f, 0.06f, 1.0f);
    vec4 bruiseColour DEFAULT(0.3f, 0.18f, 0.07f, 1.0f);
    vec4 innerColour DEFAULT(0.72f, 0.62f, 0.42f, 1.0f);
    int spread DEFAULT(FLESH_ROUND_A_STEM);
    float girth DEFAULT(60.0f);
    float span DEFAULT(100.0f);
    float relief DEFAULT(1.5f);
    float mottle DEFAULT(0.3f);
    float fibres DEFAULT(0.2f);
    float grooves DEFAULT(0.0f);
    float grooveCount DEFAULT(90.0f);
    float zones DEFAULT(0.0f);
    float zoneCount DEFAULT(12.0f);
    float scales DEFAULT(0.0f);
    float net DEFAULT(0.0f);
    float pores DEFAULT(0.0f);
    float patternSize DEFAULT(4.0f);
    float patternFrom DEFAULT(0.0f);
    float patternTo DEFAULT(1.0f);
    float slime DEFAULT(0.0f);
    float bruises DEFAULT(0.0f);
    float dirt DEFAULT(0.0f);
    float soilLine DEFAULT(0.0f);
    float roughness DEFAULT(0.6f);
    float thickness DEFAULT(5.0f);
    float zonesTo DEFAULT(1.0f);
    float felt DEFAULT(0.0f);
    float scars DEFAULT(0.0f);
    float spots DEFAULT(0.0f);
    float edges DEFAULT(0.0f);
    float padding2 DEFAULT(0.0f);
};

/// The millimetres that the ground's height map spans.
const float GROUND_RELIEF = 40.0f;

struct GroundPaint {
    TYPE_NAME("ground")
    Gradient litterColours DEFAULT({vec4(0.04f, 0.024f, 0.013f, 0.0f), vec4(0.12f, 0.06f, 0.025f, 0.45f),
                                    vec4(0.22f, 0.115f, 0.045f, 0.8f), vec4(0.33f, 0.23f, 0.11f, 1.0f)},
                                   4);
    vec4 soilColour DEFAULT(0.055f, 0.038f, 0.024f, 1.0f);
    vec4 grassColour DEFAULT(0.09f, 0.15f, 0.028f, 1.0f);
    float tileSize DEFAULT(1.0f);
    float litter DEFAULT(0.6f);
    float leafLength DEFAULT(70.0f);
    float twigs DEFAULT(0.4f);
    float pebbles DEFAULT(0.15f);
    float pebbleSize DEFAULT(22.0f);
    float moss DEFAULT(0.35f);
    float grass DEFAULT(0.0f);
};

END_SHARED
#endif
