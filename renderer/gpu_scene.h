#pragma once

#include "renderer/gpu_mesh.h"
#include "renderer/material_table.h"

#include <map>

namespace understory {

/// A scene's copy on the GPU. Setting another scene uploads only what differs.
class GpuScene {
public:
    void set(std::shared_ptr<const Scene> scene);
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    /// Uploads it the first time.
    GpuMesh& meshOf(const Detail& detail);
    /// The plant's materials come first, then the ground's, then those of the props.
    [[nodiscard]] const SceneMaterial& material(std::size_t index) const { return materials_[index]; }
    [[nodiscard]] std::size_t materialCount() const { return materials_.size(); }
    [[nodiscard]] std::size_t firstMaterialOf(std::size_t prop) const { return firstMaterials_[prop]; }
    [[nodiscard]] std::size_t groundMaterial() const { return scene_->materials.size(); }
    [[nodiscard]] const gl::Texture& skyOcclusion() const { return skyOcclusion_; }
    [[nodiscard]] vec3 groundColour() const { return groundColour_; }
    /// What the plant's surfaces send on, on average, of the light that falls on them.
    [[nodiscard]] vec3 foliageColour() const { return foliageColour_; }

    /// Binds the material's maps and index as shaders/lib/material.glsl expects them.
    void bindMaterial(std::size_t material) const;
    void bindMaterialTable() const { table_.bind(); }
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

    static std::vector<Packing> packingsOf(const SceneMaterial& material);
    static gl::Texture pack(const Packing& packing, Edge edge);
    void uploadMaps();

    std::shared_ptr<const Scene> scene_;
    std::map<const Mesh*, GpuMesh> meshes_;
    std::vector<std::size_t> firstMaterials_;
    std::vector<SceneMaterial> materials_;
    MaterialTable table_;
    gl::Buffer current_;
    gl::VertexArray noVertices_;
    gl::Texture skyOcclusion_;
    Packed packed_;
    std::vector<std::vector<std::shared_ptr<const gl::Texture>>> maps_;
    vec3 groundColour_{0.0f};
    vec3 foliageColour_{0.0f};
};

} // namespace understory
