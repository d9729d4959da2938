// What every pass knows of the frame.
#ifndef SHARED_FRAME
#define SHARED_FRAME
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

const int MAX_MATERIALS = 128; // Half are kept for the ground and the props.
const int WATER_MATERIAL = MAX_MATERIALS - 1;
const int MAX_LAMPS = 8;
const int CASCADES = 4;
const float CASCADE_BLEND = 0.1f; // The last of each cascade that gives way to the next.

// In the order of the C++ enums Translucency, Diffusion, View, FogPhase and ToneMap.
const int OPAQUE = 0;
const int SHEET = 1;
const int SOLID = 2;

const int NO_DIFFUSION = 1;
const int SCREEN_DIFFUSION = 2;
const int TEXTURE_DIFFUSION = 3;

const int VIEW_SHADED = 0;
const int VIEW_ALBEDO = 1;
const int VIEW_NORMAL = 2;
const int VIEW_ROUGHNESS = 3;
const int VIEW_OCCLUSION = 4;
const int VIEW_SUBDERMAL = 5;
const int VIEW_THICKNESS = 6;
const int VIEW_SCATTER = 7;
const int VIEW_TRANSMITTANCE = 8;
const int VIEW_TRACE = 9;
const int VIEW_IRRADIANCE = 10;
const int VIEW_STRETCH = 11;
const int VIEW_SPLIT = 12;
const int VIEW_CASCADES = 13;
const int VIEW_WIREFRAME = 14;
const int VIEW_OVERDRAW = 15;
/// The overdraw view counts up to this many layers.
const float MAX_OVERDRAW = 51.0f;

const int HENYEY_GREENSTEIN = 0;
const int AGX = 0;

struct FrameUniforms {
    mat4 worldToClip; // Depth is near / distance: 1 at the near plane and 0 at infinity.
    mat4 screenToRay; // From (x, y, 1), with x and y from -1 to 1, to a ray that advances one metre in depth.
    mat4 worldToSun;  // Only turns, so that the sun's light travels along z.
    vec4 eye;         // w: the near plane.
    vec4 toSun;
    vec4 sunlight; // Irradiance. w: what multiplies the sky map.
    vec4 sunTurn;  // The cosine and sine of its azimuth, and the slope across its light to this sample's point of it.
    vec4 skyRed;   // The sky's irradiance / π is dot(these, (normal, 1)).
    vec4 skyGreen;
    vec4 skyBlue;
    vec4 groundColour; // Its mean. w: 1 if it is a natural one, whose tone may drift.
    vec4 groundLight;  // The radiance of open ground.
    vec4 foliageLight; // The radiance of the foliage that hides the sky.
    vec4 volumeLow;    // The corner of the sky-occlusion volume. w: the side of a voxel.
    vec4 volumeScale;  // From metres to its texture coordinates.
    vec4 fog;     // Extinction at the ground, falloff with height, anisotropy, and how far its shadows are followed.
    vec4 air;     // Extinction. w: the distance at which it begins.
    vec4 wind;    // The x and z of the way that it blows, its strength, and the time.
    vec4 water;   // Its level, waves and murk. w: 1 where only what is above it is drawn, and -1 for below.
    vec4 subject; // Its centre and radius.
    vec4 screen;  // Width and height in pixels, and the pixels that a metre covers at a depth of one metre.
    vec4 lampPlaces[MAX_LAMPS];
    vec4 lampColours[MAX_LAMPS];
    float alphaPhase;
    float mipBias;
    int sampleIndex;
    int view;
    float treeline; // The sine of its height.
    float woodsSetBack;
    float canopy;
    float clouds;
    float focus;    // The depth that is sharp.
    float lensBlur; // The radius, in pixels, that a point at infinity is spread over.
    int lampCount;
    int fogPhase;
    int fogDivisor;
    int fogSteps;
    int occlusionRays;
    int parallaxSteps;
    float occlusionReach;
    float bounce;
    float parallax;
    float night;
    float exposure;
    int toneMap;
    float contrast;
    float bloom;
};

/// The sun's maps of the scattered plants, in the four quarters of one texture.
struct CascadeUniforms {
    vec4 maps[CASCADES]; // The centre across the light, 1 / width, and the side of a texel.
    vec4 ends;           // Where each ends, by the measure below.
    vec4 depthPlane;     // The measure is the depth before this plane,
    vec4 centre;         // or, where w is 1, the distance from here.
    vec4 drawn;          // The one of `maps` that is being drawn.
    vec4 depthScale;     // The stored depth is z times x, plus y.
};

/// Lengths are millimetres.
struct MaterialUniforms {
    vec4 reflectance; // Of the profile. w: the pre-scatter share.
    vec4 attenuation; // Likewise, or 0 without one.
    float thicknessRange;
    float reach;
    float exponential;
    int translucency;
    float saturation;
    float scatterSaturation;
    float hueShift;
    float liveThickness; // As a share of the range.
    float shine;
    int isMoist;
    int diffusion;
    float uvSide;       // What one unit of UV spans, on average.
    vec4 tiling;        // The metres that a tile spans, and the depth of its relief as a share of that.
    vec4 meanSubdermal; // As a share of the albedo. w: the mean roughness.
    vec4 meanScatter;   // w: the mean thickness.
    vec4 glow;          // The radiance that it gives off, for an albedo of 1.
};

/// One frustum of one light. The sun has a second for close-ups, and a lamp among the branches has six.
struct BeamUniforms {
    mat4 worldToLight; // Keeps lengths, and the light travels along z.
    vec4 source;       // The way to the sun with w = 0, or a lamp's position with w = 1.
    vec4 colour;       // The sun's irradiance or a lamp's intensity. w: the square of a lamp's radius.
    vec4 cone;         // A spot's axis, and the cosine of its half-angle.
    vec4 frustum;      // Its half-width at z = 0, how that grows with z, and the near and far z.
    vec4 closeUp;      // The centre and radius, across the light, of what the close-up beam lights.
    int part;
    int isFirst;
    int layerSide; // Of the peeled layers.
    int padding;
};

// The part of the scene that a beam lights.
const int WHOLE_SCENE = 0;
const int CLOSE_UP = 1;
const int BEYOND_CLOSE_UP = 2;
const int CUBE_FACE = 3;

// What a pixel shows. A pass can keep to some kinds by the depth test, which unlike a branch costs the others nothing.
const int TISSUE_PIXELS = 0; // Solids, and whatever else diffuses.
const int OTHER_PIXELS = 1;
const int PLAIN_PIXELS = 2; // Opaque and dry.
const int WATER_PIXELS = 3;
const int SKY_PIXELS = 4;

FORMULA float pixelKindDepth(int kind) { return 0.125f + 0.125f * float(kind); }

const int PEELED_LAYERS = 12;
const int OCCLUSION_DIVISOR = 2;

END_SHARED
#endif
