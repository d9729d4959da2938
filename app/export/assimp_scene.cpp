#include "app/export/assimp_scene.h"

#include <assimp/Exporter.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <numeric>

namespace understory {
namespace {

// An aiScene deletes its arrays and their items itself, so everything here is released into it.
template <class T>
T* arrayOf(std::size_t count) {
    return std::make_unique<T[]>(count).release(); // NOLINT(*-avoid-c-arrays)
}

std::unique_ptr<aiMaterial> convert(const FileMaterial& material) {
    auto converted = std::make_unique<aiMaterial>();
    const aiString name(material.name);
    const aiColor3D white(1.0f);
    converted->AddProperty(&name, AI_MATKEY_NAME);
    converted->AddProperty(&white, 1, AI_MATKEY_COLOR_DIFFUSE);

    const aiColor3D specular(0.5f);
    converted->AddProperty(&specular, 1, AI_MATKEY_COLOR_SPECULAR);
    const auto addMap = [&](aiTextureType slot, const std::string& file) {
        const aiString path(file);
        if (!file.empty()) {
            converted->AddProperty(&path, AI_MATKEY_TEXTURE(slot, 0));
        }
    };
    addMap(aiTextureType_DIFFUSE, material.albedo);
    addMap(aiTextureType_NORMALS, material.normal);
    addMap(aiTextureType_SHININESS, material.roughness);
    if (!material.emissive.empty()) {
        converted->AddProperty(&white, 1, AI_MATKEY_COLOR_EMISSIVE);
        addMap(aiTextureType_EMISSIVE, material.emissive);
    }
    if (material.isCutOut) {
        addMap(aiTextureType_OPACITY, material.albedo);
    }
    return converted;
}

/// assimp takes seconds over a large mesh, and would drop its further UV sets and materials.
std::unique_ptr<aiMesh> placeholder(const std::string& name) {
    auto mesh = std::make_unique<aiMesh>();
    mesh->mName = name;
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumVertices = 3;
    mesh->mVertices = arrayOf<aiVector3D>(3);
    mesh->mNumFaces = 1;
    mesh->mFaces = arrayOf<aiFace>(1);
    mesh->mFaces->mNumIndices = 3;
    mesh->mFaces->mIndices = arrayOf<unsigned>(3);
    std::iota(mesh->mFaces->mIndices, mesh->mFaces->mIndices + 3, 0U);
    return mesh;
}

aiNode& addNode(aiNode& parent, const std::string& name) {
    aiNode* child = std::make_unique<aiNode>(name).release();
    parent.addChildren(1, &child);
    return *child;
}

std::unique_ptr<aiScene> sceneOf(const Model& model) {
    auto scene = std::make_unique<aiScene>();
    scene->mMaterials = arrayOf<aiMaterial*>(model.materials.size());
    for (const auto& [index, material] : model.materials) {
        scene->mMaterials[scene->mNumMaterials++] = convert(material).release();
    }
    scene->mRootNode = std::make_unique<aiNode>("root").release();
    aiNode& group = model.isChain() ? addNode(*scene->mRootNode, model.name) : *scene->mRootNode;
    scene->mMeshes = arrayOf<aiMesh*>(model.objects().size());
    for (const ModelObject* object : model.objects()) {
        aiNode& node = addNode(object->hasMaterials ? group : *scene->mRootNode, object->name);
        node.mNumMeshes = 1;
        node.mMeshes = arrayOf<unsigned>(1);
        node.mMeshes[0] = scene->mNumMeshes;
        scene->mMeshes[scene->mNumMeshes++] = placeholder(object->name).release();
    }
    // FBX counts in centimetres. It must be a double.
    scene->mMetaData = std::make_unique<aiMetadata>().release();
    scene->mMetaData->Add("UnitScaleFactor", 100.0);
    return scene;
}

} // namespace

// Encodes to memory, because assimp aborts or reports success when a disk is full.
Result<std::string> encodeRawFbx(const Model& model) {
    const std::string file = model.name + ".fbx";
    Assimp::ExportProperties properties;
    properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, file);
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(sceneOf(model).get(), "fbx", 0, &properties);
    if (blob == nullptr) {
        return Error{file + ": cannot encode: " + exporter.GetErrorString()};
    }
    return std::string(static_cast<const char*>(blob->data), blob->size);
}

} // namespace understory
