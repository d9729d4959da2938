#include "renderer/gpu_scene.h"

#include "generator/core/parallel.h"
#include "shaders/shared/frame.glsl"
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
        sum += area *
               (material.translucency == Translucency::Sheet
                    ? meanColour(*material.textures[Map::Albedo]) + meanColour(*material.textures[Map::Transmission])
                    : vec3(0.3f * shared::luminance(meanColour(*material.textures[Map::Albedo]))));
        total += area;
    }
    return sum / total;
}

} // namespace

GpuScene::GpuScene() {
    const GLuint layout = meshLayout_.name();
    GLuint attribute = 0;
    for (const std::size_t offset :
         {offsetof(Vertex, position), offsetof(Vertex, normal), offsetof(Vertex, tangent), offsetof(Vertex, uv)}) {
        glEnableVertexArrayAttrib(layout, attribute);
        glVertexArrayAttribFormat(layout, attribute, offset == offsetof(Vertex, uv) ? 2 : 3, GL_FLOAT, GL_FALSE,
                                  offset);
        glVertexArrayAttribBinding(layout, attribute++, 0);
    }
    glVertexArrayVertexBuffer(layout, 0, vertices_.name(), 0, sizeof(Vertex));
    glVertexArrayElementBuffer(layout, indices_.name());
}

void GpuScene::set(std::shared_ptr<const Scene> scene) {
    const std::shared_ptr<const Scene> previous = std::exchange(scene_, std::move(scene));
    if (!previous || previous->mesh != scene_->mesh) {
        uploadMesh();
    }
    const SkyOcclusion& volume = *scene_->skyOcclusion;
    skyOcclusion_ = gl::Texture(volume.size, {.format = GL_RGBA8, .filter = GL_LINEAR, .target = GL_TEXTURE_3D});
    skyOcclusion_.upload(GL_RGBA, GL_UNSIGNED_BYTE, volume.voxels.data());
    uploadMaps();

    std::array<shared::MaterialUniforms, shared::MAX_MATERIALS> table{};
    for (std::size_t index = 0; index < scene_->materials.size(); ++index) {
        const SceneMaterial& material = scene_->materials[index];
        table.at(index) = {material.textures.thicknessRange, material.reach, static_cast<int>(material.translucency)};
    }
    materialTable_.upload(std::as_bytes(std::span(table)));
    groundColour_ = meanColour(*scene_->ground[Map::Albedo]);
    foliageColour_ = meanFoliageColour(*scene_);
}

void GpuScene::uploadMesh() {
    vertices_.upload(std::as_bytes(std::span(scene_->mesh->vertices)));
    indices_.upload(std::as_bytes(std::span(scene_->mesh->indices)));
}

std::vector<GpuScene::Packing> GpuScene::packingsOf(const TextureSet& set, bool translucent) {
    const auto colour = [&](Map map, const Source& fourth) {
        return Packing{{{set[map], 0, true}, {set[map], 1, true}, {set[map], 2, true}, fourth}};
    };
    std::vector<Packing> packings{
        colour(Map::Albedo, {set.opacity}),
        {{{set[Map::Normal], 0}, {set[Map::Normal], 1}, {set[Map::Roughness]}, {set[Map::Ao]}}}};
    if (translucent || set[Map::Underside]) {
        packings.push_back(colour(Map::Subdermal, {}));
        packings.push_back(colour(Map::Scatter, {set[Map::Thickness], 0, true}));
    }
    if (set[Map::Underside]) {
        packings.push_back(colour(Map::Underside, {}));
    }
    return packings;
}

gl::Texture GpuScene::pack(const Packing& packing, Edge edge) {
    const ivec2 size = packing[0].image->size();
    Buffer<std::uint32_t> texels(packing[0].image->area());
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
    const auto add = [&](const TextureSet& set, bool translucent) {
        auto& maps = maps_.emplace_back();
        for (const Packing& packing : packingsOf(set, translucent)) {
            const auto found = previous.find(packing);
            maps.push_back(found != previous.end() ? found->second
                                                   : std::make_shared<const gl::Texture>(pack(packing, set.edge)));
            packed_.emplace(packing, maps.back());
        }
    };
    for (const SceneMaterial& material : scene_->materials) {
        add(material.textures, material.translucency != Translucency::Opaque);
    }
    add(scene_->ground, false);
}

void GpuScene::bindMaps(std::size_t material) const {
    GLuint unit = 0;
    for (const auto& texture : maps_[material]) {
        texture->bind(unit++);
    }
}

void GpuScene::bindMaterialTable() const { glBindBufferBase(GL_UNIFORM_BUFFER, 1, materialTable_.name()); }

void GpuScene::draw(const Submesh& submesh) const {
    glBindVertexArray(meshLayout_.name());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    const auto* offset = reinterpret_cast<const void*>(submesh.firstIndex * sizeof(std::uint32_t));
    glDrawRangeElements(GL_TRIANGLES, submesh.firstVertex, submesh.firstVertex + submesh.vertexCount - 1,
                        static_cast<GLsizei>(submesh.indexCount), GL_UNSIGNED_INT, offset);
}

void GpuScene::drawFullScreen() const {
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace understory
