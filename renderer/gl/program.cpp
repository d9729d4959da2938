#include "renderer/gl/program.h"

#include "renderer/gl/shader_source.h"

namespace understory::gl {
namespace {

void deleteShader(GLuint name) { glDeleteShader(name); }

GLenum stageOf(std::string_view file) {
    if (file.ends_with(".comp")) {
        return GL_COMPUTE_SHADER;
    }
    return file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER;
}

std::string logOf(GLuint name, const auto& getLog) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    getLog(name, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    return log;
}

Status link(GLuint program, const ProgramSpec& spec) {
    GLint succeeded = GL_FALSE;
    for (const std::string& file : spec.files) {
        const std::string source = shaderSource(file, spec.defines);
        const char* text = source.c_str();
        const Handle<deleteShader> shader(glCreateShader(stageOf(file)));
        glShaderSource(shader.name(), 1, &text, nullptr);
        glCompileShader(shader.name());
        glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &succeeded);
        if (succeeded == GL_FALSE) {
            return Error{"the OpenGL driver could not compile " + file + ":\n" +
                         logOf(shader.name(), glGetShaderInfoLog)};
        }
        glAttachShader(program, shader.name());
    }
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &succeeded);
    if (succeeded == GL_FALSE) {
        return Error{"the OpenGL driver could not link " + spec.files.back() + ":\n" +
                     logOf(program, glGetProgramInfoLog)};
    }
    return {};
}

} // namespace

void deleteProgram(GLuint name) { glDeleteProgram(name); }

std::vector<std::string> definesOf(std::initializer_list<std::pair<const char*, bool>> candidates) {
    std::vector<std::string> defines;
    for (const auto& [define, applies] : candidates) {
        if (applies) {
            defines.emplace_back(define);
        }
    }
    return defines;
}

void Programs::use(const ProgramSpec& spec) {
    const auto [entry, isNew] = programs_.try_emplace(spec);
    if (isNew) {
        Handle<deleteProgram> program(glCreateProgram());
        if (Status linked = link(program.name(), spec); linked) {
            entry->second = std::move(program);
        } else {
            status_ = std::move(linked);
        }
    }
    glUseProgram(entry->second.name());
}

} // namespace understory::gl
