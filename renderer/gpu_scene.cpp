#include "renderer/gpu_scene.h"

#include "generator/core/parallel.h"
#include "textures/vectorised.h"

namespace understory {
namespace {

VECTORISED void packChannel(const Image::Sample* samples, bool asRoot, unsigned shift,
                            std::span<std::uint32_t> texels) {
    for (std::size_t x = 0; x < texels.size(); ++x) {
        const float value = toUnit(samples[x]);
        const auto byte = static_cast<std::uint32_t>(toByte(toSample(asRoot ? std::sqrt(value) : value)));
        texels[x] = (texels[x] & ~(0xffU << shift)) | byte << shift;
    }
}

vec3 meanFoliageColour(const Scene& scene) {
    vec3 sum(0.0f);
    float total = 1e-12f;
    for (std::size_t index = 0; index < scene.materials.size(); ++index) {
        const SceneMaterial& material = scene.materials[index];
        const float area = scene.skyOcclusion->areas[index];
        // A solid's shaded side is what hides the sky, whatever colour its top has.
        const vec3 albedo = meanColour(*material.textures[Map::Albedo]);
        const SharedImage& transmission = material.textures[Map::Transmission];
        const vec3 reflected =
            material.settings.translucency == Translucency::Sheet ? albedo : vec3(0.3f * shared::luminance(albedo));
        const vec3 transmitted = transmission ? meanColour(*transmission) : reflected;
        sum += area * (material.isSolid() ? glm::mix(reflected, transmitted, 0.5f) : reflected + transmitted);
        total += area;
    }
    return sum / total;
}

bool holds(const Scene& scene, const Mesh* mesh) {
    const auto isAmong = [&](const Details& details) {
        return std::ranges::any_of(details, [&](const Detail& detail) { return detail.mesh.get() == mesh; });
    };
    return isAmong(*scene.details) ||
           std::ranges::any_of(scene.props, [&](const Prop& prop) { return isAmong(*prop.details); });
}

} // namespace

GpuMesh& GpuScene::meshOf(const Detail& detail) { return meshes_.try_emplace(detail.mesh.get(), detail).first->second; }

void GpuScene::set(std::shared_ptr<const Scene> scene) {
    scene_ = std::move(scene);
    std::erase_if(meshes_, [&](const auto& entry) { return !holds(*scene_, entry.first); });
    const SkyOcclusion& volume = *scene_->skyOcclusion;
    skyOcclusion_ = gl::Texture(volume.size, {.format = GL_RGBA8, .filter = GL_LINEAR, .target = GL_TEXTURE_3D});
    skyOcclusion_.upload(GL_RGBA, GL_UNSIGNED_BYTE, volume.voxels.data());

    materials_ = scene_->materials;
    materials_.push_back(scene_->ground);
    firstMaterials_.clear();
    std::map<const std::vector<SceneMaterial>*, std::size_t> firsts{{nullptr, 0}};
    for (const Prop& prop : scene_->props) {
        const auto [first, isNew] = firsts.try_emplace(prop.materials.get(), materials_.size());
        firstMaterials_.push_back(first->second);
        if (isNew) {
            materials_.insert(materials_.end(), prop.materials->begin(), prop.materials->end());
        }
    }
    uploadMaps();

    table_.set(materials_);
    groundColour_ = meanColour(*scene_->ground.textures[Map::Albedo]);
    foliageColour_ = meanFoliageColour(*scene_);
}

std::vector<GpuScene::Packing> GpuScene::packingsOf(const SceneMaterial& material) {
    const TextureSet& set = material.textures;
    const auto colour = [&](Map map, const Source& fourth) {
        return Packing{{{set[map], 0, true}, {set[map], 1, true}, {set[map], 2, true}, fourth}};
    };
    std::vector<Packing> packings{
        colour(Map::Albedo, {material.hasParallax() ? set[Map::Height] : set.opacity}),
        {{{set[Map::Normal], 0},
          {set[Map::Normal], 1},
          set[Map::Specular] ? Source{set[Map::Specular], 0, true} : Source{set[Map::Roughness]},
          {set[Map::Ao]}}}};
    if (material.settings.translucency != Translucency::Opaque || set[Map::Underside] || set[Map::Specular]) {
        packings.push_back(colour(Map::Subdermal, {set[Map::Specular], 1}));
        packings.push_back(colour(Map::Scatter, {set[Map::Thickness], 0, true}));
    }
    if (set[Map::Underside]) {
        packings.push_back(colour(Map::Underside, {}));
    }
    return packings;
}

gl::Texture GpuScene::pack(const Packing& packing, Edge edge) {
    const SharedImage& any = packing.front().image ? packing.front().image : packing.back().image;
    const ivec2 size = any ? any->size() : ivec2(1);
    Buffer<std::uint32_t> texels(static_cast<std::size_t>(size.x) * size.y);
    parallelFor(size.y, 32, [&](int y) {
        const auto row = std::span(texels).subspan(static_cast<std::size_t>(y) * size.x, size.x);
        std::ranges::fill(row, 0xffffffffU);
        for (unsigned channel = 0; channel < packing.size(); ++channel) {
            if (const Source& source = packing.at(channel); source.image) {
                packChannel(source.image->row(source.channel, y), source.asRoot, 8 * channel, row);
            }
        }
    });
    gl::Texture texture(size, {GL_RGBA8, GL_LINEAR_MIPMAP_NEAREST,
                               static_cast<GLenum>(edge == Edge::Wrap ? GL_REPEAT : GL_CLAMP_TO_EDGE)});
    texture.upload(GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV, texels.data());
    return texture;
}

void GpuScene::uploadMaps() {
    const Packed previous = std::exchange(packed_, {});
    maps_.clear();
    for (const SceneMaterial& material : materials_) {
        auto& maps = maps_.emplace_back();
        for (const Packing& packing : packingsOf(material)) {
            const auto found = previous.find(packing);
            maps.push_back(found != previous.end()
                               ? found->second
                               : std::make_shared<const gl::Texture>(pack(packing, material.textures.edge)));
            packed_.emplace(packing, maps.back());
        }
    }
}

void GpuScene::bindMaterial(std::size_t material) const {
    GLuint unit = 0;
    for (const auto& texture : maps_[material]) {
        texture->bind(unit++);
    }
    current_.bindUniforms(2, glm::ivec4(static_cast<int>(material)));
}

void GpuScene::drawFullScreen() const {
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace understory
