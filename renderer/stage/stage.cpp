#include "renderer/stage/stage.h"

namespace understory {

Params paramsOf(Stage& stage) {
    using enum Unit;
    return {
        {"sunAzimuth",
         &stage.sunAzimuth,
         "Sun azimuth",
         Degrees,
         {-360, 360},
         {-180, 180},
         "Where the sun stands: 0 is on +Z and 90 on +X."},
        {"sunElevation",
         &stage.sunElevation,
         "Sun elevation",
         Degrees,
         {-90, 90},
         {2, 90},
         "Its height above the horizon."},
        {"sunStrength", &stage.sunStrength, "Sun strength", None, {0, 16}, {0, 2}, "Multiplies the direct sunlight."},
        {"sunSize", &stage.sunSize, "Sun size", Degrees, {0, 90}, {0.5f, 20}, "A wider sun casts softer shadows."},
        {"skyStrength", &stage.skyStrength, "Sky strength", None, {0, 16}, {0, 3}, "Multiplies the light of the sky."},
        {"haze", &stage.haze, "Haze", None, {}, {}, "Whitens the sky and warms the sun."},
        {"fog",
         &stage.fog,
         "Fog",
         None,
         {0, 4},
         {0, 0.2f},
         "The fog's optical depth across the plant's radius, at the ground."},
        {"fogHeight",
         &stage.fogHeight,
         "Fog height",
         None,
         {0.05f, 1e6f},
         {0.2f, 6},
         "The height, in plant radii, over which the fog thins to a third."},
        {"fogAnisotropy",
         &stage.fogAnisotropy,
         "Fog anisotropy",
         None,
         {-0.95f, 0.95f},
         {0, 0.9f},
         "How strongly the fog glows toward the sun."},
        {"treeline",
         &stage.treeline,
         "Treeline",
         Degrees,
         {0, 60},
         {0, 40},
         "How high distant woods stand above the horizon. They cast no shadow."},
        {"exposure", &stage.exposure, "Exposure", Stops, {-10, 10}, {-3, 3}, "Brightens or darkens the picture."},
        {"fieldOfView",
         &stage.fieldOfView,
         "Field of view",
         Degrees,
         {1, 120},
         {10, 70},
         "From the bottom of the picture to the top."},
        {"depthOfField",
         &stage.depthOfField,
         "Depth of field",
         None,
         {},
         {},
         "Blurs what is nearer or further than the point that the camera orbits."},
    };
}

vec3 directionAt(float azimuth, float elevation) {
    const vec2 angles = glm::radians(vec2(azimuth, elevation));
    return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y), std::cos(angles.x) * std::cos(angles.y)};
}

} // namespace understory
