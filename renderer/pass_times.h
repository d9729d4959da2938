#pragma once

#include <string_view>
#include <vector>

namespace understory {

struct PassTime {
    std::string_view name;
    double milliseconds;
};

/// In the order that the passes first ran.
using PassTimes = std::vector<PassTime>;

} // namespace understory
