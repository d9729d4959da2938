#pragma once

#include "renderer/gl/objects.h"
#include "renderer/scene.h"

#include <map>

namespace understory {

/// A scene's copy on the GPU. Setting another scene uploads only what differs.
class GpuScene {
public:
    GpuScene();

    void set(std::shared_ptr<const Scene> scene);
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    /// The ground's comes after the plant's.
    [[nodiscard]] std::size_t groundMaterial() const { return scene_->materials.size(); }
    [[nodiscard]] const gl::Texture& skyOcclusion() const { return skyOcclusion_; }
    [[nodiscard]] vec3 groundColour() const { return groundColour_; }
    /// What the plant's surfaces send on, on average, of the light that falls on them.
    [[nodiscard]] vec3 foliageColour() const { return foliageColour_; }

    /// Binds the material's maps as shaders/lib/material.glsl expects them.
    void bindMaps(std::size_t material) const;
    void bindMaterialTable() const;
    void draw(const Submesh& submesh) const;
    void drawFullScreen() const;

private:
    /// One channel of a packed texture. Without an image it is white.
    struct Source {
        SharedImage image;
        int channel = 0;
        bool asRoot = false;

        auto operator<=>(const Source&) const = default;
    };
    using Packing = std::array<Source, 4>;
    using Packed = std::map<Packing, std::shared_ptr<const gl::Texture>>;

    static std::vector<Packing> packingsOf(const TextureSet& set, bool translucent);
    static gl::Texture pack(const Packing& packing, Edge edge);
    void uploadMaps();
    void uploadMesh();

    std::shared_ptr<const Scene> scene_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::Buffer materialTable_;
    gl::VertexArray meshLayout_;
    gl::VertexArray noVertices_;
    gl::Texture skyOcclusion_;
    Packed packed_;
    std::vector<std::vector<std::shared_ptr<const gl::Texture>>> maps_;
    vec3 groundColour_{0.0f};
    vec3 foliageColour_{0.0f};
};

} // namespace understory
