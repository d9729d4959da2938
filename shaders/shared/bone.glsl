#ifndef SHARED_BONE
#define SHARED_BONE
#include "shaders/shared/prelude.glsl"
BEGIN_SHARED

/// Trunk, limb, twig and leaf: no chain of bones is longer.
const int BONE_LEVELS = 4;
const uint NO_BONE = 0xffffffffu;

/// A part that the wind bends about its foot, with all that grows on it.
struct Bone {
    vec4 pivot; // w: its length.
    vec4 axis;  // From its foot to its tip. w: the radians that a full wind turns the tip by.
    uint parent;
    float frequency; // In hertz.
    float phase;
    float twist; // How much it also turns about its axis, as a leaf does.
};

END_SHARED
#endif
