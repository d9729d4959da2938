#pragma once

#include "generator/core/result.h"

#include <exception>
#include <new>

namespace understory {

/// Runs work that returns a Result, and turns what a library throws into an error. On a background thread, an
/// exception would end the program and lose the open document.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return Error{"out of memory; try a smaller plant or smaller maps"};
    } catch (const std::exception& exception) {
        return Error{exception.what()};
    }
}

} // namespace understory
