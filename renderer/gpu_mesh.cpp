#include "renderer/gpu_mesh.h"

namespace understory {

GpuMesh::GpuMesh(const Detail& detail) : mesh_(detail.mesh) {
    vertices_.upload(std::as_bytes(std::span(mesh_->vertices)));
    indices_.upload(std::as_bytes(std::span(mesh_->indices)));
    openSky_.upload(std::as_bytes(std::span(detail.openSky)));
    setCopies(std::array<Copy, 1>{});
    glVertexArrayElementBuffer(layout_.name(), indices_.name());
    layout_.add(vertices_, {3, 3, 3, 2});
    layout_.add(copies_, {4, 4, 1}, gl::Rate::PerInstance);
    layout_.add(openSky_, {1});
}

void GpuMesh::setCopies(std::span<const Copy> copies) {
    copies_.upload(std::as_bytes(copies));
    copyCount_ = copies.size();
}

void GpuMesh::drawTimes(const Submesh& submesh, std::size_t times) const {
    glBindVertexArray(layout_.name());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    const auto* offset = reinterpret_cast<const void*>(submesh.firstIndex * sizeof(std::uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(submesh.indexCount), GL_UNSIGNED_INT, offset,
                            static_cast<GLsizei>(times));
}

void GpuMesh::bend(std::span<const shared::Bone> bones) {
    if (!bending_) {
        const std::vector<std::uint32_t> boneOfVertex = mesh_->boneOfEachVertex();
        bending_.emplace().vertices.upload(std::as_bytes(std::span(mesh_->vertices)));
        bending_->boneOfVertex.upload(std::as_bytes(std::span(boneOfVertex)));
        bending_->bones.upload(std::as_bytes(bones));
    }
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 3, bending_->bones.name());
    // A driver need not take a storage block of more than 128 MB.
    constexpr GLsizeiptr atOnce = 1 << 20;
    for (GLsizeiptr first = 0; first < std::ssize(mesh_->vertices); first += atOnce) {
        const GLsizeiptr count = std::min(atOnce, std::ssize(mesh_->vertices) - first);
        const auto bind = [&](GLuint binding, const gl::Buffer& buffer, GLsizeiptr bytes) {
            glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding, buffer.name(), first * bytes, count * bytes);
        };
        bind(0, vertices_, sizeof(Vertex));
        bind(1, bending_->vertices, sizeof(Vertex));
        bind(2, bending_->boneOfVertex, sizeof(std::uint32_t));
        glDispatchCompute((count + 63) / 64, 1, 1);
    }
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    drawFrom(bending_->vertices);
}

} // namespace understory
