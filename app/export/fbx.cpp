#include "app/export/fbx.h"

#include "app/export/assimp_scene.h"
#include "app/export/fbx_tree.h"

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

/// assimp would make an object for each material, where an engine wants one object with slots.
Status assignSlots(FbxNode& root, const Model& model) {
    const auto layer = find(root, {"Objects", "Geometry", "LayerElementMaterial"});
    const auto object = find(root, {"Objects", "Model"});
    const auto connections = find(root, {"Connections"});
    RETURN_IF_FAILED(layer);
    RETURN_IF_FAILED(object);
    RETURN_IF_FAILED(connections);

    std::vector<std::int32_t> slots;
    for (std::size_t index = 0; index < model.slots.size(); ++index) {
        slots.insert(slots.end(), model.mesh->submeshes[index].indexCount / 3,
                     static_cast<std::int32_t>(model.slots[index]));
    }
    for (FbxNode& field : (*layer)->children) {
        if (field.name == "MappingInformationType") {
            field.properties = {fbxString("ByPolygon")};
        } else if (field.name == "Materials") {
            field.properties = {fbxIntArray(slots)};
        }
    }
    // Slots count in the order of the connections, and the first material has its own already.
    int seen = 0;
    for (const FbxNode& node : root.child("Objects")->children) {
        if (node.name == "Material" && seen++ > 0) {
            (*connections)
                ->children.push_back({"C", {fbxString("OO"), node.properties.at(0), (*object)->properties.at(0)}});
        }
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
    RETURN_IF_FAILED(assignSlots(*root, model));
    EncodedFiles files;
    files[model.name + ".fbx"] = writeFbx(*root);
    return files;
}

} // namespace understory
