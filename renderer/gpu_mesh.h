#pragma once

#include "renderer/gl/objects.h"
#include "renderer/scene.h"

namespace understory {

/// A mesh on the GPU, with the attributes that shaders/lib/copy.glsl and the vertex shaders expect.
class GpuMesh {
public:
    /// A prop gives `openSky`, and is drawn once for each copy.
    explicit GpuMesh(const Mesh& mesh, std::span<const float> openSky = {});

    void draw(const Submesh& submesh) const { drawTimes(submesh, 1); }
    void draw(const Submesh& submesh, std::span<const Copy> copies) const;

private:
    void drawTimes(const Submesh& submesh, std::size_t times) const;

    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::Buffer openSky_;
    gl::Buffer copies_;
    gl::VertexArray layout_;
};

} // namespace understory
