#pragma once

#include <string>
#include <utility>
#include <variant>

namespace understory {

/// A failure, in words that tell the user where it happened and why.
struct Error {
    std::string message;

    /// The same failure, with the enclosing place put in front.
    [[nodiscard]] Error in(const std::string& place) const { return {place + ": " + message}; }
};

template <class T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

/// The result of work that yields no value. `return {};` is success.
using Status = Result<std::monostate>;

} // namespace understory

/// Hands a failed result's error to the caller.
#define RETURN_IF_FAILED(expression) \
    if (const auto& checkedResult = (expression); !checkedResult) \
    return checkedResult.error()
