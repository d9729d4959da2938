#include "app/export/assimp_scene.h"

#include <assimp/Exporter.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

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
        converted->AddProperty(&path, AI_MATKEY_TEXTURE(slot, 0));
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

std::unique_ptr<aiMesh> convert(const Model& model) {
    auto converted = std::make_unique<aiMesh>();
    converted->mName = model.name;

    converted->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    converted->mNumUVComponents[0] = 2;
    converted->mNumVertices = model.mesh->vertices.size();
    converted->mVertices = arrayOf<aiVector3D>(converted->mNumVertices);
    converted->mNormals = arrayOf<aiVector3D>(converted->mNumVertices);
    converted->mTextureCoords[0] = arrayOf<aiVector3D>(converted->mNumVertices);
    for (std::size_t index = 0; index < converted->mNumVertices; ++index) {
        const Vertex& vertex = model.mesh->vertices[index];
        converted->mVertices[index] = {vertex.position.x, vertex.position.y, vertex.position.z};
        converted->mNormals[index] = {vertex.normal.x, vertex.normal.y, vertex.normal.z};
        converted->mTextureCoords[0][index] = {vertex.uv.x, vertex.uv.y, 0.0f};
    }
    converted->mNumFaces = model.mesh->triangleCount();
    converted->mFaces = arrayOf<aiFace>(converted->mNumFaces);
    auto index = model.mesh->indices.begin();
    for (aiFace& face : std::span(converted->mFaces, converted->mNumFaces)) {
        face.mNumIndices = 3;
        face.mIndices = arrayOf<unsigned>(3);
        for (unsigned& corner : std::span(face.mIndices, 3)) {
            corner = *index++;
        }
    }
    return converted;
}

std::unique_ptr<aiScene> sceneOf(const Model& model) {
    auto scene = std::make_unique<aiScene>();
    scene->mMaterials = arrayOf<aiMaterial*>(model.materials.size());
    for (const FileMaterial& material : model.materials) {
        scene->mMaterials[scene->mNumMaterials++] = convert(material).release();
    }
    auto node = std::make_unique<aiNode>(model.name);
    node->mMeshes = arrayOf<unsigned>(1);
    scene->mMeshes = arrayOf<aiMesh*>(1);
    scene->mMeshes[0] = convert(model).release();
    node->mNumMeshes = scene->mNumMeshes = 1;
    scene->mRootNode = std::make_unique<aiNode>("root").release();
    aiNode* child = node.release();
    scene->mRootNode->addChildren(1, &child);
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
