#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <vector>

namespace understory {

/// Asks the system to back a large block with large pages, which makes its first touch several times cheaper.
void preferLargePages(void* block, std::size_t bytes);

/// Leaves new elements unset, so that the threads that fill a large array are the first to touch it.
template <class T>
struct BulkAllocator {
    using value_type = T;

    BulkAllocator() = default;
    template <class Other>
    BulkAllocator(const BulkAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        T* block = std::allocator<T>().allocate(count);
        preferLargePages(block, count * sizeof(T));
        return block;
    }
    void deallocate(T* block, std::size_t count) { std::allocator<T>().deallocate(block, count); }
    void construct(T* element) { ::new (element) T; }
    bool operator==(const BulkAllocator&) const = default;
};

/// A vector for bulk data. Elements added by resizing hold no value until written.
template <class T>
using Buffer = std::vector<T, BulkAllocator<T>>;

} // namespace understory
