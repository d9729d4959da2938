#pragma once

#include "generator/core/math.h"
#include "renderer/gl/handle.h"

#include <span>
#include <vector>

namespace understory::gl {

void deleteTexture(GLuint name);
void deleteBuffer(GLuint name);
void deleteFramebuffer(GLuint name);
void deleteVertexArray(GLuint name);

struct TextureSpec {
    GLenum format;
    GLenum filter = GL_NEAREST; ///< A mipmap filter allocates the whole chain.
    GLenum wrap = GL_CLAMP_TO_EDGE;
    GLenum target = GL_TEXTURE_2D;
};

class Texture : public Handle<deleteTexture> {
public:
    Texture() = default;
    Texture(ivec3 size, const TextureSpec& spec);
    Texture(ivec2 size, const TextureSpec& spec) : Texture(ivec3(size, 1), spec) {}

    [[nodiscard]] ivec2 size() const { return size_; }
    void bind(GLuint unit) const { glBindTextureUnit(unit, name()); }
    /// Fills the top level from tightly packed pixels, and makes the mip levels if there are any.
    void upload(GLenum layout, GLenum type, const void* pixels) const;
    void download(GLenum layout, GLenum type, std::span<std::byte> pixels) const;

private:
    ivec3 size_{0};
    TextureSpec spec_{};
};

class Buffer : public Handle<deleteBuffer> {
public:
    Buffer();

    void upload(std::span<const std::byte> bytes) const;
    template <class Block>
    void bindUniforms(GLuint binding, const Block& block) const {
        upload(std::as_bytes(std::span(&block, 1)));
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, name());
    }
    void bindStorage(GLuint binding, const auto& elements) const {
        upload(std::as_bytes(std::span(elements)));
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, name());
    }
};

enum class Rate : std::uint8_t { PerVertex, PerInstance };

class VertexArray : public Handle<deleteVertexArray> {
public:
    VertexArray();

    /// Gives the buffer the next binding, and the next attributes, each of so many floats.
    void add(const Buffer& buffer, std::initializer_list<int> floats, Rate rate = Rate::PerVertex);
    void bind(GLuint binding, const Buffer& buffer, GLsizei stride) const {
        glVertexArrayVertexBuffer(name(), binding, buffer.name(), 0, stride);
    }

private:
    GLuint bindings_ = 0;
    GLuint attributes_ = 0;
};

/// Somewhere to draw.
struct Destination {
    GLuint framebuffer;
    ivec2 size;
    int colourCount = 1;
};

/// A framebuffer with textures of its own.
class Target {
public:
    /// One texture for each format. A depth format becomes the depth attachment.
    Target(std::initializer_list<GLenum> formats) : formats_(formats) {}

    /// The same, with textures that are read between their texels.
    static Target filtered(std::initializer_list<GLenum> formats);

    /// Makes the textures anew if their size differs.
    Destination sized(ivec2 size);
    const Texture& operator[](std::size_t index) const { return textures_[index]; }

private:
    std::vector<GLenum> formats_;
    GLenum filter_ = GL_NEAREST;
    std::vector<Texture> textures_;
    Handle<deleteFramebuffer> framebuffer_;
};

} // namespace understory::gl
