#include "renderer/gl/shader_source.h"

#include <map>
#include <set>
#include <string_view>

namespace understory::gl {
namespace {

std::string_view embedded(std::string_view path) {
    static const std::map<std::string_view, std::string_view> files{
#include "embedded_shaders.inc"
    };
    return files.at(path);
}

/// Pastes each file of the project once. C++'s own headers are dropped.
void paste(std::string_view path, std::set<std::string_view>& pasted, std::string& source) {
    if (!pasted.insert(path).second) {
        return;
    }
    constexpr std::string_view directive = "#include ";
    std::string_view rest = embedded(path);
    for (std::size_t at = rest.find(directive); at != std::string_view::npos; at = rest.find(directive)) {
        source += rest.substr(0, at);
        const std::size_t end = rest.find('\n', at);
        const std::string_view quoted = rest.substr(at + directive.size(), end - at - directive.size());
        if (quoted.starts_with('"')) {
            paste(quoted.substr(1, quoted.size() - 2), pasted, source);
        }
        rest.remove_prefix(end);
    }
    source += rest;
}

/// A default may hold commas and GLSL has no variadic macros, so the preprocessor cannot do this.
void removeDefaults(std::string& source) {
    constexpr std::string_view opening = " DEFAULT(";
    for (std::size_t at = source.find(opening); at != std::string::npos; at = source.find(opening, at)) {
        std::size_t end = at + opening.size();
        for (int depth = 1; depth > 0; ++end) {
            depth += int{source[end] == '('} - int{source[end] == ')'};
        }
        source.erase(at, end - at);
    }
}

} // namespace

std::string shaderSource(const std::string& file, std::span<const std::string> defines) {
    std::string source = "#version 450 core\n";
    for (const std::string& define : defines) {
        source += "#define " + define + "\n";
    }
    const std::string path = "shaders/" + file;
    std::set<std::string_view> pasted;
    paste(path, pasted, source);
    removeDefaults(source);
    return source;
}

} // namespace understory::gl
