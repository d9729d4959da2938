#include "generator/core/buffer.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace understory {

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t largePage = 2U << 20U;
    if (std::align(largePage, largePage, block, bytes) != nullptr) {
        madvise(block, bytes - bytes % largePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace understory
