#pragma once

#include "generator/grow/mesh_support.h"
#include "generator/organ.h"

namespace understory {

/// The part that copies grow on.
struct Host {
    const Plant* plant;
    const Shape* shape;
    PartView part;
    Individual who;                    ///< The host's traits, with dice addressed to the organ that is being placed.
    const MeshSupport* mesh = nullptr; ///< If there is one, it stands in for the shape.
    const Foothold* foothold = nullptr;
};

/// Where one copy starts, and which way it points.
struct Socket {
    vec3 position;
    quat rotation;
    Individual who; ///< A scale of zero means that nothing grows here.
    vec2 onHost;    ///< Its (u, v) on the host's surface.
    vec2 end;       ///< Where on the host a fin or a sheath that starts here would end.
    float wander;   ///< How far in u it strays on the way.
    float share;    ///< How much of a full run that is.
    float girth;    ///< Multiplies a stem's radius.
    std::uint32_t host;
};

/// How many places the host offers.
std::size_t countSockets(const Placement& placement, const Host& host);

/// Fills in `countSockets` sockets, turned and scaled as the organ asks.
void placeSockets(const Organ& organ, const Host& host, std::span<Socket> sockets);

} // namespace understory
