// What every pass knows of the frame.
#ifndef SHARED_FRAME
#define SHARED_FRAME
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

const int MAX_MATERIALS = 128; // Half are kept for the ground and the props.

// In the order of the C++ enums Translucency and View.
const int OPAQUE = 0;
const int SHEET = 1;
const int SOLID = 2;

const int VIEW_SHADED = 0;
const int VIEW_ALBEDO = 1;
const int VIEW_NORMAL = 2;
const int VIEW_ROUGHNESS = 3;
const int VIEW_OCCLUSION = 4;
const int VIEW_SUBDERMAL = 5;
const int VIEW_THICKNESS = 6;
const int VIEW_SCATTER = 7;
const int VIEW_TRANSMITTANCE = 8;

struct FrameUniforms {
    mat4 worldToClip;       // Depth is near / distance: 1 at the near plane and 0 at infinity.
    mat4 screenToRay;       // From (x, y, 1), with x and y from -1 to 1, to a ray that advances one metre in depth.
    mat4 worldToShadow;     // Orthographic; x, y and depth all from 0 to 1.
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
    vec4 shadow;       // The metres across a texel, the metres from depth 0 to 1, and the texels across the map.
    vec4 screen;       // Width and height in pixels, and the pixels that a metre covers at a depth of one metre.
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
    int padding0;
    int padding1;
    int padding2;
};

/// Squeezes the whole plane across the light into the map, from 0 to 1.
FORMULA vec3 inPropShadowMap(vec3 inLight) {
    return 0.5f + 0.5f * vec3(vec2(inLight) / (1.0f + length(vec2(inLight))), 0.002f * inLight.z);
}

/// The metres across a texel of that map.
FORMULA float propShadowTexel(IN(FrameUniforms) uniforms, vec3 inLight) {
    return 2.0f * uniforms.propShadowUnit / uniforms.shadow.z * square(1.0f + length(vec2(inLight)));
}

struct MaterialUniforms {
    float thicknessRange;
    float reach;
    int translucency;
    int padding0;
};

END_SHARED
#endif
