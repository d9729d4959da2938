#include "app/export/gltf.h"

#include "textures/game/game_asset.h"

#include <QUrl>
#include <tiny_gltf.h>

#include <cstring>
#include <sstream>

namespace understory {
namespace {

using tinygltf::Value;

int lastIndexOf(const auto& list) { return static_cast<int>(list.size()) - 1; }

/// glTF's v runs down the image.
vec2 flipped(vec2 uv) { return {uv.x, 1.0f - uv.y}; }

class GltfBuilder {
public:
    GltfBuilder(const Model& model, bool embedsImages) : model_(&model), embedsImages_(embedsImages) {
        gltf_.asset.generator = "Understory";
        gltf_.buffers.emplace_back();
        gltf_.samplers.emplace_back().minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        for (const auto& [index, material] : model.materials) {
            addMaterial(material);
        }
        addNodes();
    }

    tinygltf::Model& gltf() { return gltf_; }

private:
    void extend(tinygltf::ExtensionMap& extensions, const std::string& name, Value::Object values) {
        extensions[name] = Value(std::move(values));
        if (std::ranges::count(gltf_.extensionsUsed, name) == 0) {
            gltf_.extensionsUsed.push_back(name);
        }
    }

    int addView(std::span<const std::byte> bytes, int target) {
        std::vector<unsigned char>& data = gltf_.buffers.front().data;
        tinygltf::BufferView& view = gltf_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = (data.size() + 3) / 4 * 4;
        view.byteLength = bytes.size();
        view.target = target;
        data.resize(view.byteOffset + bytes.size());
        std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
        return lastIndexOf(gltf_.bufferViews);
    }

    template <class Item>
    int addAccessor(const std::vector<Item>& items) {
        constexpr bool isIndex = std::is_same_v<Item, std::uint32_t>;
        tinygltf::Accessor& accessor = gltf_.accessors.emplace_back();
        accessor.bufferView = addView(std::as_bytes(std::span(items)),
                                      isIndex ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = isIndex ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        // The library's numbers for the vector types are their lengths.
        accessor.type = isIndex ? TINYGLTF_TYPE_SCALAR : sizeof(Item) / sizeof(float);
        accessor.count = items.size();
        return lastIndexOf(gltf_.accessors);
    }

    /// -1 if the material has none.
    int addTexture(const FileMaterial& material, GltfSlot slot) {
        const auto found = material.gltfImages.find(slot);
        if (found == material.gltfImages.end()) {
            return -1;
        }
        tinygltf::Image& image = gltf_.images.emplace_back();
        image.name = FilePath(found->second.file).stem().string();
        if (embedsImages_) {
            image.mimeType = "image/png";
            image.bufferView = addView(std::as_bytes(std::span(found->second.png)), 0);
        } else {
            image.uri = QUrl::toPercentEncoding(QString::fromStdString(found->second.file)).toStdString();
        }
        tinygltf::Texture& texture = gltf_.textures.emplace_back();
        texture.source = lastIndexOf(gltf_.images);
        texture.sampler = 0;
        return lastIndexOf(gltf_.textures);
    }

    void addMaterial(const FileMaterial& from) {
        tinygltf::Material material;
        material.name = from.name;
        material.doubleSided = from.isTwoSided;
        material.alphaMode = from.isCutOut ? "MASK" : "OPAQUE";
        material.pbrMetallicRoughness.metallicFactor = 0.0;
        material.pbrMetallicRoughness.baseColorTexture.index = addTexture(from, GltfSlot::BaseColour);
        material.normalTexture.index = addTexture(from, GltfSlot::Normal);
        material.occlusionTexture.index = material.pbrMetallicRoughness.metallicRoughnessTexture.index =
            addTexture(from, GltfSlot::Orm);
        material.emissiveTexture.index = addTexture(from, GltfSlot::Emissive);
        material.emissiveFactor.assign(3, std::min(from.glow, 1.0f));
        if (from.glow > 1.0f) {
            extend(material.extensions, "KHR_materials_emissive_strength",
                   {{"emissiveStrength", Value(double{from.glow})}});
        }
        const auto reference = [](int texture) { return Value(Value::Object{{"index", Value(texture)}}); };
        if (const int texture = addTexture(from, GltfSlot::Transmission); texture >= 0) {
            extend(material.extensions, "KHR_materials_diffuse_transmission",
                   {{"diffuseTransmissionFactor", Value(1.0)},
                    {"diffuseTransmissionTexture", reference(texture)},
                    {"diffuseTransmissionColorTexture", reference(texture)}});
        }
        if (const int texture = addTexture(from, GltfSlot::Thickness); texture >= 0) {
            extend(material.extensions, "KHR_materials_volume",
                   {{"thicknessFactor", Value(0.001 * from.thicknessRange)}, {"thicknessTexture", reference(texture)}});
        }
        gltf_.materials.push_back(std::move(material));
    }

    /// Of the submeshes that wear one material, or without one of all.
    tinygltf::Primitive primitiveOf(const ModelObject& object, std::optional<std::size_t> material) {
        const Mesh& mesh = *object.mesh;
        std::vector<std::size_t> vertices;
        std::vector<std::uint32_t> indices;
        Box box;
        for (const Submesh& submesh : mesh.submeshes) {
            if (submesh.material == material.value_or(submesh.material)) {
                for (const std::uint32_t index : mesh.indicesOf(submesh)) {
                    indices.push_back(static_cast<std::uint32_t>(index - submesh.firstVertex + vertices.size()));
                }
                for (std::size_t vertex = submesh.firstVertex; vertex < submesh.firstVertex + submesh.vertexCount;
                     ++vertex) {
                    vertices.push_back(vertex);
                    box.add(mesh.vertices[vertex].position);
                }
            }
        }
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.indices = addAccessor(indices);
        const auto add = [&](const char* name, const auto& items, const auto& read) {
            std::vector<decltype(read(items.front()))> values(vertices.size());
            std::ranges::transform(vertices, values.begin(), [&](std::size_t vertex) { return read(items[vertex]); });
            primitive.attributes[name] = addAccessor(values);
        };
        add("POSITION", mesh.vertices, [](const Vertex& vertex) { return vertex.position; });
        gltf_.accessors.back().minValues = {box.low.x, box.low.y, box.low.z};
        gltf_.accessors.back().maxValues = {box.high.x, box.high.y, box.high.z};
        add("NORMAL", mesh.vertices, [](const Vertex& vertex) { return vertex.normal; });
        if (material) {
            primitive.material = static_cast<int>(model_->placeOf(*material));
            add("TANGENT", mesh.vertices, [](const Vertex& vertex) { return vec4(vertex.tangent, 1.0f); });
            add("TEXCOORD_0", mesh.vertices, [](const Vertex& vertex) { return flipped(vertex.uv); });
        }
        if (!object.wind.empty()) {
            add("TEXCOORD_1", object.wind, [](const WindVertex& wind) { return flipped(wind.pivotUv); });
            add("TEXCOORD_2", object.wind, [](const WindVertex& wind) { return vec2(wind.colour); });
            add("TEXCOORD_3", object.wind, [](const WindVertex& wind) { return vec2(wind.colour.z, wind.colour.w); });
        }
        return primitive;
    }

    int addObject(const ModelObject& object) {
        tinygltf::Mesh mesh;
        mesh.name = object.name;
        for (const std::size_t material : object.slotMaterials()) {
            mesh.primitives.push_back(primitiveOf(object, material));
        }
        if (!object.hasMaterials) {
            mesh.primitives.push_back(primitiveOf(object, std::nullopt));
        }
        gltf_.meshes.push_back(std::move(mesh));
        gltf_.nodes.emplace_back().name = object.name;
        gltf_.nodes.back().mesh = lastIndexOf(gltf_.meshes);
        return lastIndexOf(gltf_.nodes);
    }

    void addNodes() {
        std::vector<int> shown;
        Value::Array lower;
        Value::Array shares;
        for (const ModelObject* object : model_->objects()) {
            const int node = addObject(*object);
            if (node > 0 && object->hasMaterials && model_->hasLodGroup) {
                lower.emplace_back(node);
                shares.emplace_back(double{screenShareOf(node)});
            } else {
                shown.push_back(node);
            }
        }
        if (!lower.empty()) {
            shares.emplace_back(0.0);
            extend(gltf_.nodes.front().extensions, "MSFT_lod", {{"ids", Value(lower)}});
            gltf_.nodes.front().extras = Value(Value::Object{{"MSFT_screencoverage", Value(shares)}});
        }
        if (model_->isChain()) {
            gltf_.nodes.emplace_back().name = model_->name;
            gltf_.nodes.back().children = std::exchange(shown, {lastIndexOf(gltf_.nodes)});
        }
        gltf_.scenes.emplace_back().nodes = shown;
        gltf_.defaultScene = 0;
    }

    const Model* model_;
    bool embedsImages_;
    tinygltf::Model gltf_;
};

} // namespace

Result<EncodedFiles> encodeGltf(const Model& model, MeshFormat format) {
    const bool isBinary = format == MeshFormat::Glb;
    const std::string file = model.name + (isBinary ? ".glb" : ".gltf");
    GltfBuilder builder(model, isBinary);
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    std::ostringstream bytes;
    if (!writer.WriteGltfSceneToStream(&builder.gltf(), bytes, !isBinary, isBinary)) {
        return Error{file + ": cannot encode"};
    }
    EncodedFiles files;
    files[file] = std::move(bytes).str();
    return files;
}

} // namespace understory
