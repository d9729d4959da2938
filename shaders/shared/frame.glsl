// What every pass knows of the frame.
#ifndef SHARED_FRAME
#define SHARED_FRAME
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

const int MAX_MATERIALS = 128; // Half are kept for the ground and the props.
const int MAX_LAMPS = 8;
const int SHADOW_MAP_SIZE = 2048;

// In the order of the C++ enums Translucency, Diffusion and View.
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

struct FrameUniforms {
    mat4 worldToClip;       // Depth is near / distance: 1 at the near plane and 0 at infinity.
    mat4 screenToRay;       // From (x, y, 1), with x and y from -1 to 1, to a ray that advances one metre in depth.
    mat4 worldToPropShadow; // Orthographic, with the plant at the origin. `inPropShadowMap` finishes the job.
    vec4 eye;               // w: the near plane.
    vec4 toSun;             // w: the haze.
    vec4 sunlight;          // Irradiance. w: the sun's irradiance above the air.
    vec4 skyRed;            // The sky's irradiance / π is dot(these, (normal, 1)).
    vec4 skyGreen;
    vec4 skyBlue;
    vec4 groundLight;  // The radiance of open ground.
    vec4 foliageLight; // The radiance of the foliage that hides the sky.
    vec4 volumeLow;    // The corner of the sky-occlusion volume. w: the side of a voxel.
    vec4 volumeScale;  // From metres to its texture coordinates.
    vec4 fog;          // Extinction at the ground, falloff with height, anisotropy.
    vec4 screen;       // Width and height in pixels, and the pixels that a metre covers at a depth of one metre.
    vec4 lampPlaces[MAX_LAMPS];
    vec4 lampColours[MAX_LAMPS];
    float subjectRadius;
    float exposure;
    float alphaCutoff;
    float mipBias;
    int sampleIndex;
    int view;
    float treeline; // The sine of its height.
    float canopy;
    float clouds;
    float propShadowUnit; // The metres that `worldToPropShadow` makes 1.
    float propReach;      // How far out the props stand.
    float focus;          // The depth that is sharp.
    float lensBlur;       // The radius, in pixels, that a point at infinity is spread over.
    int lampCount;
    int padding0;
    int padding1;
};

/// Squeezes the whole plane across the light into the map, from 0 to 1.
FORMULA vec3 inPropShadowMap(vec3 inLight) {
    return 0.5f + 0.5f * vec3(vec2(inLight) / (1.0f + length(vec2(inLight))), 0.002f * inLight.z);
}

/// The metres across a texel of that map.
FORMULA float propShadowTexel(IN(FrameUniforms) uniforms, vec3 inLight) {
    return 2.0f * uniforms.propShadowUnit / float(SHADOW_MAP_SIZE) * square(1.0f + length(vec2(inLight)));
}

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
    float uvSide; // What one unit of UV spans, on average.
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
    int padding0;
    int padding1;
};

// The part of the scene that a beam lights.
const int WHOLE_SCENE = 0;
const int CLOSE_UP = 1;
const int BEYOND_CLOSE_UP = 2;
const int CUBE_FACE = 3;

// What a pixel shows. A pass can keep to some kinds by the depth test, which unlike a branch costs the others nothing.
const int TISSUE_PIXELS = 0; // Solids, and whatever else diffuses.
const int NEAR_PIXELS = 1;
const int FAR_PIXELS = 2; // Which the woods on the horizon may cover.
const int SKY_PIXELS = 3;

FORMULA float pixelKindDepth(int kind) { return 0.125f + 0.25f * float(kind); }

const int PEELED_LAYERS = 12;

END_SHARED
#endif
