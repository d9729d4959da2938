#pragma once

#include "app/cli/commands.h"

namespace understory {

inline constexpr std::size_t maxBatchSeeds = 100'000;

/// Reads a list such as "1-20,35". Each seed is kept once, in rising order.
Result<std::vector<int>> parseSeeds(const std::string& text);

/// Exports each plant at each seed into a folder of its own, and draws contact sheets. What is there already is left
/// alone, and what fails is listed in the report.
Result<Report> runBatch(const Request& request);

} // namespace understory
