#pragma once

#include <functional>
#include <string>

namespace understory {

/// Is told the step that is under way, and the share of the work that is done.
using Progress = std::function<void(const std::string& step, float done)>;

} // namespace understory
