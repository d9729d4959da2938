#pragma once

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>

namespace understory {

/// Calls `body(first, end)` on ranges that cover 0 to `count`, none much shorter than `grain`.
template <class Index, class Body>
void parallelRanges(Index count, std::size_t grain, const Body& body) {
    tbb::parallel_for(tbb::blocked_range<Index>(0, count, grain),
                      [&](const tbb::blocked_range<Index>& range) { body(range.begin(), range.end()); });
}

template <class Index, class Body>
void parallelFor(Index count, std::size_t grain, const Body& body) {
    parallelRanges(count, grain, [&](Index first, Index end) {
        for (Index index = first; index < end; ++index) {
            body(index);
        }
    });
}

} // namespace understory
