#include "renderer/gpu_mesh.h"

namespace understory {

GpuMesh::GpuMesh(const Mesh& mesh, std::span<const float> openSky) {
    const GLuint layout = layout_.name();
    GLuint attribute = 0;
    const auto add = [&](const gl::Buffer& buffer, GLint floats, std::size_t offset, std::size_t stride) {
        glEnableVertexArrayAttrib(layout, attribute);
        glVertexArrayAttribFormat(layout, attribute, floats, GL_FLOAT, GL_FALSE, offset);
        glVertexArrayVertexBuffer(layout, attribute++, buffer.name(), 0, static_cast<GLsizei>(stride));
    };
    vertices_.upload(std::as_bytes(std::span(mesh.vertices)));
    indices_.upload(std::as_bytes(std::span(mesh.indices)));
    glVertexArrayElementBuffer(layout, indices_.name());
    add(vertices_, 3, offsetof(Vertex, position), sizeof(Vertex));
    add(vertices_, 3, offsetof(Vertex, normal), sizeof(Vertex));
    add(vertices_, 3, offsetof(Vertex, tangent), sizeof(Vertex));
    add(vertices_, 2, offsetof(Vertex, uv), sizeof(Vertex));
    if (!openSky.empty()) {
        openSky_.upload(std::as_bytes(openSky));
        glVertexArrayBindingDivisor(layout, attribute, 1);
        add(copies_, 4, 0, sizeof(Copy));
        add(openSky_, 1, 0, sizeof(float));
    }
}

void GpuMesh::draw(const Submesh& submesh, std::span<const Copy> copies) const {
    copies_.upload(std::as_bytes(copies));
    drawTimes(submesh, copies.size());
}

void GpuMesh::drawTimes(const Submesh& submesh, std::size_t times) const {
    glBindVertexArray(layout_.name());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    const auto* offset = reinterpret_cast<const void*>(submesh.firstIndex * sizeof(std::uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(submesh.indexCount), GL_UNSIGNED_INT, offset,
                            static_cast<GLsizei>(times));
}

} // namespace understory
