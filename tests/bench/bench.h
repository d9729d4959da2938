#pragma once

#include "app/pipeline/pipeline.h"
#include "generator/core/stopwatch.h"

#include <fmt/core.h>

namespace understory::bench {

/// The value of a result that must be good. A failure ends the program.
template <class T>
T must(Result<T> result) {
    if (!result) {
        fmt::print(stderr, "bench: {}\n", result.error().message);
        std::abort();
    }
    return std::move(*result);
}

/// The milliseconds of the quickest of several runs.
double bestOf(int runs, const auto& work) {
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        const Stopwatch stopwatch;
        work();
        best = std::min(best, stopwatch.milliseconds());
    }
    return best;
}

/// A mushroom, a fern and a tree.
inline constexpr std::array<const char*, 3> unlikeSpecies{"fly-agaric", "male-fern", "english-oak"};

void benchSpecies();
void benchExports();
void benchTrees();
void benchFrames();
void benchOrbits();
void benchTextures();

} // namespace understory::bench
