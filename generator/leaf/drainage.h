#pragma once

#include <span>
#include <vector>

namespace understory {

struct Pipe {
    int from;
    int to;
    float resistance;
    float area; ///< Of the blade that lies beside it.
};

struct Outlet {
    int node;
    float resistance; ///< Of the rest of the way out.
};

/// Sends every pipe's area to an outlet by the easiest way. Returns the area that each pipe carries.
std::vector<float> drain(std::span<const Pipe> pipes, std::span<const Outlet> outlets, std::size_t nodeCount);

} // namespace understory
