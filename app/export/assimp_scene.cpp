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
    // Without it, Blender gives an OBJ no highlights.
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

/// The submeshes must follow one another in the mesh.
std::unique_ptr<aiMesh> convert(const Model& model, std::span<const Submesh> submeshes, std::size_t slot) {
    const Submesh& first = submeshes.front();
    const Submesh& last = submeshes.back();
    auto converted = std::make_unique<aiMesh>();
    converted->mName = model.name;
    converted->mMaterialIndex = slot;
    converted->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    converted->mNumUVComponents[0] = 2;
    converted->mNumVertices = last.firstVertex + last.vertexCount - first.firstVertex;
    converted->mVertices = arrayOf<aiVector3D>(converted->mNumVertices);
    converted->mNormals = arrayOf<aiVector3D>(converted->mNumVertices);
    converted->mTextureCoords[0] = arrayOf<aiVector3D>(converted->mNumVertices);
    for (std::size_t index = 0; index < converted->mNumVertices; ++index) {
        const Vertex& vertex = model.mesh->vertices[first.firstVertex + index];
        converted->mVertices[index] = {vertex.position.x, vertex.position.y, vertex.position.z};
        converted->mNormals[index] = {vertex.normal.x, vertex.normal.y, vertex.normal.z};
        converted->mTextureCoords[0][index] = {vertex.uv.x, vertex.uv.y, 0.0f};
    }
    converted->mNumFaces = (last.firstIndex + last.indexCount - first.firstIndex) / 3;
    converted->mFaces = arrayOf<aiFace>(converted->mNumFaces);
    auto index = model.mesh->indices.begin() + static_cast<std::ptrdiff_t>(first.firstIndex);
    for (aiFace& face : std::span(converted->mFaces, converted->mNumFaces)) {
        face.mNumIndices = 3;
        face.mIndices = arrayOf<unsigned>(3);
        for (unsigned& corner : std::span(face.mIndices, 3)) {
            corner = *index++ - first.firstVertex;
        }
    }
    return converted;
}

std::unique_ptr<aiScene> sceneOf(const Model& model, std::vector<std::unique_ptr<aiMesh>> meshes) {
    auto scene = std::make_unique<aiScene>();
    scene->mMaterials = arrayOf<aiMaterial*>(model.materials.size());
    for (const FileMaterial& material : model.materials) {
        scene->mMaterials[scene->mNumMaterials++] = convert(material).release();
    }
    auto node = std::make_unique<aiNode>(model.name);
    node->mMeshes = arrayOf<unsigned>(meshes.size());
    scene->mMeshes = arrayOf<aiMesh*>(meshes.size());
    for (auto& mesh : meshes) {
        node->mMeshes[node->mNumMeshes++] = scene->mNumMeshes;
        scene->mMeshes[scene->mNumMeshes++] = mesh.release();
    }
    scene->mRootNode = std::make_unique<aiNode>("root").release();
    aiNode* child = node.release();
    scene->mRootNode->addChildren(1, &child);
    // FBX counts in centimetres. It must be a double.
    scene->mMetaData = std::make_unique<aiMetadata>().release();
    scene->mMetaData->Add("UnitScaleFactor", 100.0);
    return scene;
}

/// Encodes to memory, because assimp aborts or reports success when a disk is full.
Result<EncodedFiles> encode(const aiScene& scene, const std::string& name, const char* format) {
    const std::string mainFile = name + "." + format;
    Assimp::ExportProperties properties;
    properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, mainFile);
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, format, 0, &properties);
    if (blob == nullptr) {
        return Error{mainFile + ": cannot encode: " + exporter.GetErrorString()};
    }
    EncodedFiles files;
    for (; blob != nullptr; blob = blob->next) {
        files[blob->name.C_Str()] = {static_cast<const char*>(blob->data), blob->size};
    }
    return files;
}

} // namespace

Result<EncodedFiles> encodeObj(const Model& model) {
    std::vector<std::unique_ptr<aiMesh>> meshes;
    for (std::size_t index = 0; index < model.slots.size(); ++index) {
        meshes.push_back(convert(model, std::span(model.mesh->submeshes).subspan(index, 1), model.slots[index]));
    }
    Result<EncodedFiles> files = encode(*sceneOf(model, std::move(meshes)), model.name, "obj");
    RETURN_IF_FAILED(files);
    // assimp writes a material's emissive colour but not its map.
    std::string& library = (*files)[model.name + ".mtl"];
    for (const FileMaterial& material : model.materials) {
        const std::string heading = "newmtl " + material.name + "\n";
        if (const std::size_t place = library.find(heading); place != std::string::npos && !material.emissive.empty()) {
            library.insert(place + heading.size(), "map_Ke " + material.emissive + "\n");
        }
    }
    return files;
}

Result<std::string> encodeRawFbx(const Model& model) {
    std::vector<std::unique_ptr<aiMesh>> meshes;
    meshes.push_back(convert(model, model.mesh->submeshes, 0));
    Result<EncodedFiles> files = encode(*sceneOf(model, std::move(meshes)), model.name, "fbx");
    RETURN_IF_FAILED(files);
    return std::move(files->begin()->second);
}

} // namespace understory
