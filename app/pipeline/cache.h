#pragma once

#include "generator/core/random.h"

#include <algorithm>
#include <list>
#include <memory>
#include <typeindex>

namespace understory {

/// Keeps results by type and key, and drops the least recently used once they hold too many bytes.
class Cache {
public:
    explicit Cache(std::size_t byteLimit) : byteLimit_(byteLimit) {}

    template <class T>
    std::shared_ptr<const T> find(std::uint64_t key) {
        const auto found = std::ranges::find_if(
            entries_, [&](const Entry& entry) { return entry.key == key && entry.type == typeid(T); });
        if (found == entries_.end()) {
            return nullptr;
        }
        entries_.splice(entries_.begin(), entries_, found);
        return std::static_pointer_cast<const T>(found->value);
    }

    template <class T>
    std::shared_ptr<const T> keep(std::uint64_t key, T value, std::size_t bytes) {
        auto kept = std::make_shared<const T>(std::move(value));
        entries_.push_front({typeid(T), key, kept, bytes});
        for (bytes_ += bytes; bytes_ > byteLimit_; entries_.pop_back()) {
            bytes_ -= entries_.back().bytes;
        }
        return kept;
    }

private:
    struct Entry {
        std::type_index type;
        std::uint64_t key;
        std::shared_ptr<const void> value;
        std::size_t bytes;
    };

    std::list<Entry> entries_;
    std::size_t byteLimit_;
    std::size_t bytes_ = 0;
};

} // namespace understory
