#include "renderer/stage/lamp.h"

#include "renderer/stage/stage.h"

namespace understory {

Params paramsOf(Lamp& lamp) {
    using enum Unit;
    return {
        {"type", choice(lamp.type, {"point", "spot"}), "Type", None, {}, {}, "A spot aims at the plant's centre."},
        {"azimuth",
         &lamp.azimuth,
         "Azimuth",
         Degrees,
         {-360, 360},
         {-180, 180},
         "Where it stands: 0 is on +Z and 90 on +X."},
        {"elevation",
         &lamp.elevation,
         "Elevation",
         Degrees,
         {-90, 90},
         {-90, 90},
         "Its height above the plant's centre."},
        {"distance", &lamp.distance, "Distance", None, {0, 100}, {0, 4}, "From the plant's centre, in plant radii."},
        {"strength",
         &lamp.strength,
         "Strength",
         None,
         {0, 10000},
         {0, 4},
         "At 1 and two plant radii away, it is about as bright as the sun."},
        {"colour", &lamp.colour, "Colour", None, {}, {}, "The colour of its light."},
        {"size",
         &lamp.size,
         "Size",
         None,
         {0.001f, 1},
         {0.005f, 0.2f},
         "Its radius, in plant radii. A larger lamp casts softer shadows."},
        {"cone",
         &lamp.cone,
         "Cone",
         Degrees,
         {1, 179},
         {5, 120},
         "The whole width of a spot's light.",
         lamp.type == LampType::Spot},
    };
}

vec3 positionOf(const Lamp& lamp, const Box& subject) {
    return subject.centre() + directionAt(lamp.azimuth, lamp.elevation) * (lamp.distance * subject.radius());
}

} // namespace understory
