#include "renderer/gl/objects.h"

#include <algorithm>
#include <bit>

namespace understory::gl {
namespace {

GLuint created(const auto& create) {
    GLuint name = 0;
    create(1, &name);
    return name;
}

bool hasMips(const TextureSpec& spec) { return spec.filter != GL_NEAREST && spec.filter != GL_LINEAR; }

} // namespace

void deleteTexture(GLuint name) { glDeleteTextures(1, &name); }
void deleteBuffer(GLuint name) { glDeleteBuffers(1, &name); }
void deleteFramebuffer(GLuint name) { glDeleteFramebuffers(1, &name); }
void deleteVertexArray(GLuint name) { glDeleteVertexArrays(1, &name); }

Texture::Texture(ivec3 size, const TextureSpec& spec)
    : Handle(created([&](GLsizei count, GLuint* names) { glCreateTextures(spec.target, count, names); })), size_(size),
      spec_(spec) {
    const auto levels =
        hasMips(spec) ? static_cast<GLsizei>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)))) : 1;
    if (spec.target == GL_TEXTURE_2D) {
        glTextureStorage2D(name(), levels, spec.format, size.x, size.y);
    } else {
        glTextureStorage3D(name(), levels, spec.format, size.x, size.y, size.z);
    }
    glTextureParameteri(name(), GL_TEXTURE_MIN_FILTER, static_cast<GLint>(spec.filter));
    glTextureParameteri(name(), GL_TEXTURE_MAG_FILTER, spec.filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTextureParameteri(name(), axis, static_cast<GLint>(spec.wrap));
    }
}

void Texture::upload(GLenum layout, GLenum type, const void* pixels) const {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (spec_.target == GL_TEXTURE_2D) {
        glTextureSubImage2D(name(), 0, 0, 0, size_.x, size_.y, layout, type, pixels);
    } else {
        glTextureSubImage3D(name(), 0, 0, 0, 0, size_.x, size_.y, size_.z, layout, type, pixels);
    }
    if (hasMips(spec_)) {
        glGenerateTextureMipmap(name());
    }
}

void Texture::download(GLenum layout, GLenum type, std::span<std::byte> pixels) const {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glGetTextureImage(name(), 0, layout, type, static_cast<GLsizei>(pixels.size()), pixels.data());
}

Buffer::Buffer() : Handle(created(glCreateBuffers)) {}

void Buffer::upload(std::span<const std::byte> bytes) const {
    glNamedBufferData(name(), static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
}

VertexArray::VertexArray() : Handle(created(glCreateVertexArrays)) {}

void VertexArray::add(const Buffer& buffer, std::initializer_list<int> floats, Rate rate) {
    GLuint offset = 0;
    for (const int count : floats) {
        glEnableVertexArrayAttrib(name(), attributes_);
        glVertexArrayAttribFormat(name(), attributes_, count, GL_FLOAT, GL_FALSE, offset);
        glVertexArrayAttribBinding(name(), attributes_++, bindings_);
        offset += count * sizeof(float);
    }
    glVertexArrayBindingDivisor(name(), bindings_, rate == Rate::PerInstance ? 1 : 0);
    bind(bindings_++, buffer, static_cast<GLsizei>(offset));
}

Target Target::filtered(std::initializer_list<GLenum> formats) {
    Target target(formats);
    target.filter_ = GL_LINEAR;
    return target;
}

Destination Target::sized(ivec2 size) {
    if (textures_.empty() || textures_.front().size() != size) {
        textures_.clear();
        framebuffer_ = Handle<deleteFramebuffer>(created(glCreateFramebuffers));
        std::vector<GLenum> colours;
        for (const GLenum format : formats_) {
            const bool isDepth = format == GL_DEPTH_COMPONENT32F;
            if (!isDepth) {
                colours.push_back(GL_COLOR_ATTACHMENT0 + colours.size());
            }
            glNamedFramebufferTexture(framebuffer_.name(), isDepth ? GL_DEPTH_ATTACHMENT : colours.back(),
                                      textures_.emplace_back(size, TextureSpec{format, filter_}).name(), 0);
        }
        glNamedFramebufferDrawBuffers(framebuffer_.name(), static_cast<GLsizei>(colours.size()), colours.data());
    }
    return {framebuffer_.name(), size,
            static_cast<int>(std::ssize(formats_) - std::ranges::count(formats_, GLenum{GL_DEPTH_COMPONENT32F}))};
}

} // namespace understory::gl
