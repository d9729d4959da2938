#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace understory::gl {

/// Owns one GL object, and deletes it with `Delete`. Its context must be current when it goes.
template <void (*Delete)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) {
            Delete(name_);
        }
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

} // namespace understory::gl
