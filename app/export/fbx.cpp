#include "app/export/fbx.h"

#include "app/export/assimp_scene.h"
#include "app/export/fbx_geometry.h"

namespace understory {
namespace {

Result<FbxNode*> find(FbxNode& root, std::initializer_list<std::string_view> path) {
    FbxNode* node = &root;
    for (const std::string_view name : path) {
        node = node->child(name);
        if (node == nullptr) {
            return Error{"assimp wrote an FBX without a " + std::string(name) + " record"};
        }
    }
    return node;
}

Status fixTimestamp(FbxNode& root) {
    const auto stamp = find(root, {"FBXHeaderExtension", "CreationTimeStamp"});
    RETURN_IF_FAILED(stamp);
    for (FbxNode& field : (*stamp)->children) {
        if (field.name != "Version") {
            field.properties = {
                fbxInt(field.name == "Year" ? 2000 : int{field.name == "Month" || field.name == "Day"})};
        }
    }
    return {};
}

std::vector<FbxNode*> recordsNamed(FbxNode& parent, std::string_view name) {
    std::vector<FbxNode*> found;
    for (FbxNode& node : parent.children) {
        if (node.name == name) {
            found.push_back(&node);
        }
    }
    return found;
}

/// An object's name is stored with its class.
std::string qualified(const std::string& name, std::string_view kind) {
    return fbxString(name + std::string("\0\1", 2).append(kind));
}

Result<FbxNode*> findModel(FbxNode& objects, const std::string& name) {
    for (FbxNode* node : recordsNamed(objects, "Model")) {
        if (node->properties.at(1) == qualified(name, "Model")) {
            return node;
        }
    }
    return Error{"assimp wrote an FBX without the object " + name};
}

FbxNode connection(const std::string& childId, const FbxNode& parent) {
    return {"C", {fbxString("OO"), childId, parent.properties.at(0)}};
}

/// Gives each object its mesh, and its materials, whose slots count in the order of their connections.
Status fillObjects(const Model& model, FbxNode& objects, FbxNode& connections) {
    const std::vector<FbxNode*> materials = recordsNamed(objects, "Material");
    std::erase_if(connections.children, [&](const FbxNode& link) {
        return std::ranges::any_of(
            materials, [&](const FbxNode* material) { return material->properties.at(0) == link.properties.at(1); });
    });
    const std::vector<FbxNode*> geometries = recordsNamed(objects, "Geometry");
    for (std::size_t index = 0; const ModelObject* object : model.objects()) {
        geometries.at(index++)->children = geometryOf(*object);
        const Result<FbxNode*> node = findModel(objects, object->name);
        RETURN_IF_FAILED(node);
        for (const std::size_t material : object->slotMaterials()) {
            connections.children.push_back(connection(materials.at(model.placeOf(material))->properties.at(0), **node));
        }
    }
    return {};
}

/// A LOD group is a node with an attribute of that kind. Its children are the levels, in order.
Status makeLodGroup(const Model& model, FbxNode& objects, FbxNode& connections, FbxNode& definitions) {
    const Result<FbxNode*> group = findModel(objects, model.name);
    RETURN_IF_FAILED(group);
    (*group)->properties.at(2) = fbxString("LodGroup");
    const std::string id = fbxLong(1);
    connections.children.push_back(connection(id, **group));

    FbxNode properties{"Properties70"};
    for (std::size_t level = 1; level < model.levels.size(); ++level) {
        properties.children.push_back(
            {"P",
             {fbxString("Thresholds|Level" + std::to_string(level - 1)), fbxString("Distance"), fbxString(""),
              fbxString(""), fbxDouble(100.0 * model.levels[level].distance), fbxString("cm")}});
    }
    objects.children.push_back(
        {"NodeAttribute", {id, qualified(model.name, "NodeAttribute"), fbxString("LodGroup")}, {properties}});
    definitions.children.push_back({"ObjectType", {fbxString("NodeAttribute")}, {{"Count", {fbxInt(1)}}}});
    if (FbxNode* count = definitions.child("Count")) {
        count->properties = {fbxInt(static_cast<std::int32_t>(objects.children.size() + 1))};
    }
    return {};
}

Result<FbxNode> rawTree(const Model& model) {
    const Result<std::string> raw = encodeRawFbx(model);
    RETURN_IF_FAILED(raw);
    return readFbx(*raw);
}

} // namespace

// Before version 5.3, assimp leaves out the records that close each node, and no importer but its own reads the file.
// Writing the tree again adds them.
Result<EncodedFiles> encodeFbx(const Model& model) {
    Result<FbxNode> root = rawTree(model);
    RETURN_IF_FAILED(root);
    RETURN_IF_FAILED(fixTimestamp(*root));
    const auto objects = find(*root, {"Objects"});
    const auto connections = find(*root, {"Connections"});
    const auto definitions = find(*root, {"Definitions"});
    for (const auto& found : {objects, connections, definitions}) {
        RETURN_IF_FAILED(found);
    }
    RETURN_IF_FAILED(fillObjects(model, **objects, **connections));
    if (model.isChain() && model.hasLodGroup) {
        RETURN_IF_FAILED(makeLodGroup(model, **objects, **connections, **definitions));
    }
    EncodedFiles files;
    files[model.name + ".fbx"] = writeFbx(*root);
    return files;
}

} // namespace understory
