#pragma once

#include <span>
#include <string>

namespace understory::gl {

/// An embedded shader, ready to compile: with its version and `defines` in front and its includes pasted in.
std::string shaderSource(const std::string& file, std::span<const std::string> defines);

} // namespace understory::gl
