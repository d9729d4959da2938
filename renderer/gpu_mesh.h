#pragma once

#include "renderer/gl/objects.h"
#include "renderer/scene.h"

namespace understory {

/// A mesh on the GPU, with the attributes that shaders/lib/copy.glsl and the vertex shaders expect.
class GpuMesh {
public:
    explicit GpuMesh(const Detail& detail);

    [[nodiscard]] const Mesh& mesh() const { return *mesh_; }
    void draw(const Submesh& submesh) const { drawTimes(submesh, 1); }
    void setCopies(std::span<const Copy> copies);
    void drawCopies(const Submesh& submesh) const { drawTimes(submesh, copyCount_); }

    /// Runs shaders/passes/wind.comp, which must be current, and draws what it wrote from then on.
    void bend(std::span<const shared::Bone> bones);
    void relax() const { drawFrom(vertices_); }

private:
    struct Bending {
        gl::Buffer vertices;
        gl::Buffer boneOfVertex;
        gl::Buffer bones;
    };

    void drawTimes(const Submesh& submesh, std::size_t times) const;
    void drawFrom(const gl::Buffer& vertices) const { layout_.bind(0, vertices, sizeof(Vertex)); }

    std::shared_ptr<const Mesh> mesh_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::Buffer openSky_;
    gl::Buffer copies_;
    std::size_t copyCount_ = 0;
    std::optional<Bending> bending_;
    gl::VertexArray layout_;
};

} // namespace understory
