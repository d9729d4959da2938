#include "app/export/fbx_geometry.h"

namespace understory {
namespace {

FbxNode record(std::string name, std::string property) {
    FbxNode node{std::move(name)};
    node.properties.push_back(std::move(property));
    return node;
}

template <class Item, class Vector>
std::string doublesOf(std::span<const Item> items, Vector Item::* member) {
    Buffer<double> values(items.size() * Vector::length());
    auto out = values.begin();
    for (const Item& item : items) {
        out = std::copy_n(&(item.*member).x, Vector::length(), out);
    }
    return fbxArray(values);
}

/// Collects layer elements, and the layers that list them.
class Layers {
public:
    explicit Layers(std::vector<FbxNode>& records) : records_(&records) {}

    FbxNode& add(const std::string& kind, int layer, std::string_view name, std::string_view mapping,
                 std::string_view reference) {
        layers_.try_emplace(layer, FbxNode{"Layer", {fbxInt(layer)}, {record("Version", fbxInt(100))}})
            .first->second.children.push_back(
                {"LayerElement", {}, {record("Type", fbxString(kind)), record("TypedIndex", fbxInt(layer))}});
        return records_->emplace_back(FbxNode{kind,
                                              {fbxInt(layer)},
                                              {record("Version", fbxInt(101)), record("Name", fbxString(name)),
                                               record("MappingInformationType", fbxString(mapping)),
                                               record("ReferenceInformationType", fbxString(reference))}});
    }
    void finish() {
        for (auto& [index, layer] : layers_) {
            records_->push_back(std::move(layer));
        }
    }

private:
    std::vector<FbxNode>* records_;
    std::map<int, FbxNode> layers_;
};

std::vector<std::int32_t> slotOfEachTriangle(const ModelObject& object) {
    const std::vector<std::size_t> materials = object.slotMaterials();
    std::vector<std::int32_t> slots;
    for (const Submesh& submesh : object.mesh->submeshes) {
        slots.insert(slots.end(), submesh.indexCount / 3,
                     static_cast<std::int32_t>(std::ranges::find(materials, submesh.material) - materials.begin()));
    }
    return slots;
}

} // namespace

std::vector<FbxNode> geometryOf(const ModelObject& object) {
    const std::span<const Vertex> vertices = object.mesh->vertices;
    std::vector<std::int32_t> corners(object.mesh->indices.begin(), object.mesh->indices.end());
    const std::string vertexOfCorner = fbxArray(corners);
    // A polygon's last corner is marked by its complement.
    for (std::size_t last = 2; last < corners.size(); last += 3) {
        corners[last] = ~corners[last];
    }
    std::vector<FbxNode> records;
    records.push_back(record("Vertices", doublesOf(vertices, &Vertex::position)));
    records.push_back(record("PolygonVertexIndex", fbxArray(corners)));
    records.push_back(record("GeometryVersion", fbxInt(124)));

    Layers layers(records);
    layers.add("LayerElementNormal", 0, "", "ByVertice", "Direct")
        .children.push_back(record("Normals", doublesOf(vertices, &Vertex::normal)));
    // Unreal warns of a mesh without smoothing groups.
    layers.add("LayerElementSmoothing", 0, "", "ByPolygon", "Direct")
        .children.push_back(record("Smoothing", fbxArray(std::vector<std::int32_t>(corners.size() / 3, 1))));
    const auto addIndexed = [&](FbxNode& element, const char* valuesName, std::string values, const char* indexName) {
        element.children.push_back(record(valuesName, std::move(values)));
        element.children.push_back(record(indexName, vertexOfCorner));
    };
    addIndexed(layers.add("LayerElementUV", 0, "UVMap", "ByPolygonVertex", "IndexToDirect"), "UV",
               doublesOf(vertices, &Vertex::uv), "UVIndex");
    if (const std::span<const WindVertex> wind = object.wind; !wind.empty()) {
        addIndexed(layers.add("LayerElementUV", 1, "Pivots", "ByPolygonVertex", "IndexToDirect"), "UV",
                   doublesOf(wind, &WindVertex::pivotUv), "UVIndex");
        addIndexed(layers.add("LayerElementColor", 0, "Wind", "ByPolygonVertex", "IndexToDirect"), "Colors",
                   doublesOf(wind, &WindVertex::colour), "ColorIndex");
    }
    if (object.hasMaterials) {
        layers.add("LayerElementMaterial", 0, "", "ByPolygon", "IndexToDirect")
            .children.push_back(record("Materials", fbxArray(slotOfEachTriangle(object))));
    }
    layers.finish();
    return records;
}

} // namespace understory
