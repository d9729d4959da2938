#pragma once

#include "generator/core/result.h"
#include "renderer/gl/handle.h"

#include <map>
#include <string_view>
#include <vector>

namespace understory::gl {

void deleteProgram(GLuint name);

/// Names a program by its embedded sources, each as a path under `shaders/`.
struct ProgramSpec {
    std::vector<std::string> files; ///< The extension gives the stage.
    std::vector<std::string> defines{};

    auto operator<=>(const ProgramSpec&) const = default;
};

/// Those that apply.
std::vector<std::string> definesOf(std::initializer_list<std::pair<const char*, bool>> candidates);

/// Compiles programs when they are first used, and keeps them.
class Programs {
public:
    /// Makes the program current. If it does not compile, nothing is current and `status` says why.
    void use(const ProgramSpec& spec);
    [[nodiscard]] const Status& status() const { return status_; }

private:
    std::map<ProgramSpec, Handle<deleteProgram>> programs_;
    Status status_;
};

} // namespace understory::gl
