#include "app/import/mesh_file.h"

#include "app/pipeline/files.h"
#include "generator/limits.h"
#include "textures/material.h"

#include <QUrl>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <mutex>

namespace understory {
namespace {

vec3 toVec(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }

/// assimp 5.2 reports an FBX's up axis and leaves it at that.
quat uprightTurn(const aiScene& scene) {
    int axis = 1;
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get("UpAxis", axis);
    }
    return rotationBetween(axis == 2 ? axisZ : axisY, axisY);
}

void append(const aiMesh& part, const quat& turn, Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (unsigned index = 0; index < part.mNumVertices; ++index) {
        const auto direction = [&](const aiVector3D* all) {
            return all != nullptr ? turn * toVec(all[index]) : vec3(0.0f);
        };
        const vec3 normal = normalizeOr(direction(part.mNormals), axisY);
        const vec3 along = direction(part.mTangents);
        mesh.vertices.push_back({turn * toVec(part.mVertices[index]), normal,
                                 normalizeOr(along - normal * glm::dot(along, normal), anyPerpendicular(normal)),
                                 part.HasTextureCoords(0) ? vec2(toVec(part.mTextureCoords[0][index])) : vec2(0.0f)});
        mesh.bounds.add(mesh.vertices.back().position);
    }
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
        for (const unsigned corner : std::span(face.mIndices, face.mNumIndices == 3 ? 3 : 0)) {
            mesh.indices.push_back(first + corner);
        }
    }
}

/// Files often name their maps by a path on the machine that made them, so the mesh's own folder is tried too.
Result<FilePath> findMap(const aiScene& scene, const aiString& name, const FilePath& folder, MeshFile& file) {
    if (const auto [texture, index] = scene.GetEmbeddedTextureAndIndex(name.C_Str());
        texture != nullptr && texture->mHeight == 0) {
        const FilePath copy = toPath(file.embeddedMaps.filePath(
            QString("map%1.%2").arg(index).arg(texture->CheckFormat("jpg") ? "jpg" : "png")));
        RETURN_IF_FAILED(writeFile(copy, {reinterpret_cast<const char*>(texture->pcData), texture->mWidth}));
        return copy;
    }
    const QString text = QString::fromUtf8(name.C_Str()).replace('\\', '/');
    const FilePath given = toPath(text);
    for (const FilePath& candidate :
         {folder / given, folder / toPath(QUrl::fromPercentEncoding(text.toUtf8())), folder / given.filename()}) {
        if (std::error_code unreadable; std::filesystem::is_regular_file(candidate, unreadable)) {
            return candidate;
        }
    }
    file.missingMaps.push_back(given);
    return FilePath();
}

Status addMaterial(const aiScene& scene, const aiMaterial& source, const FilePath& folder, MeshFile& file) {
    aiColor3D colour(0.8f);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    ImportedMaterial material{source.GetName().C_Str(), {colour.r, colour.g, colour.b}};
    material.uvs = uvKindOf(file.mesh, file.materials.size());
    for (const auto& [map, slot] :
         {std::pair{Map::Albedo, aiTextureType_DIFFUSE}, {Map::Normal, aiTextureType_NORMALS}}) {
        if (aiString name; material.uvs != UvKind::None && source.GetTexture(slot, 0, &name) == aiReturn_SUCCESS) {
            const Result<FilePath> found = findMap(scene, name, folder, file);
            RETURN_IF_FAILED(found);
            material.maps[map] = *found;
        }
    }
    file.materials.push_back(material);
    return {};
}

/// Mirroring an object reverses its winding. Its normals may or may not have followed.
void turnRightSideOut(Mesh& mesh) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        std::swap(mesh.indices[first], mesh.indices[first + 1]);
        const auto corner = [&](std::size_t index) -> Vertex& { return mesh.vertices[mesh.indices[first + index]]; };
        const vec3 face = glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        for (const std::size_t index : {0, 1, 2}) {
            corner(index).normal *= glm::dot(corner(index).normal, face) < -0.5f * glm::length(face) ? -1.0f : 1.0f;
        }
    }
}

/// Stands the mesh on the ground, measures it, and turns it right side out.
Status settle(MeshFile& file) {
    Mesh& mesh = file.mesh;
    const vec3 foot(mesh.bounds.centre().x, mesh.bounds.low.y, mesh.bounds.centre().z);
    mesh.bounds = {mesh.bounds.low - foot, mesh.bounds.high - foot};
    for (Vertex& vertex : mesh.vertices) {
        vertex.position -= foot;
        if (!std::isfinite(glm::dot(vertex.position, vec3(1.0f)) + vertex.uv.x + vertex.uv.y)) {
            return Error{"a vertex is not a finite number"};
        }
    }
    double volume = 0.0;
    double area = 0.0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return glm::dvec3(mesh.vertices[mesh.indices[first + index]].position - mesh.bounds.centre());
        };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        volume += glm::dot(corner(0), normal) / 6.0;
        area += 0.5 * glm::length(normal);
    }
    if (area == 0.0) {
        return Error{"holds no triangles"};
    }
    file.meanThickness = static_cast<float>(2.0 * std::abs(volume) / area);
    if (volume < 0.0) {
        turnRightSideOut(mesh);
    }
    return {};
}

Status convert(const aiScene& scene, const FilePath& folder, MeshFile& file) {
    Mesh& mesh = file.mesh;
    for (unsigned material = 0; material < scene.mNumMaterials; ++material) {
        Submesh submesh{
            .material = file.materials.size(), .firstVertex = mesh.vertices.size(), .firstIndex = mesh.indices.size()};
        for (const aiMesh* part : std::span(scene.mMeshes, scene.mNumMeshes)) {
            if (part->mMaterialIndex == material) {
                append(*part, uprightTurn(scene), mesh);
            }
        }
        submesh.vertexCount = mesh.vertices.size() - submesh.firstVertex;
        submesh.indexCount = mesh.indices.size() - submesh.firstIndex;
        if (mesh.triangleCount() > maxTriangles) {
            return Error{fmt::format("has more than {} triangles", maxTriangles)};
        }
        if (submesh.indexCount > 0) {
            mesh.submeshes.push_back(submesh);
            RETURN_IF_FAILED(addMaterial(scene, *scene.mMaterials[material], folder, file));
        }
    }
    return settle(file);
}

Status read(const FilePath& path, MeshFile& file) {
    std::error_code problem;
    if (const std::uintmax_t bytes = std::filesystem::file_size(path, problem); problem || bytes > maxMeshFileBytes) {
        return Error{problem ? "cannot read: " + problem.message() : "is larger than 1 GB"};
    }
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 60.0f);
    importer.SetPropertyInteger(AI_CONFIG_PP_SBP_REMOVE, aiPrimitiveType_POINT | aiPrimitiveType_LINE);
    const aiScene* scene = importer.ReadFile(
        path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                           aiProcess_GlobalScale | aiProcess_PreTransformVertices | aiProcess_GenSmoothNormals |
                           aiProcess_CalcTangentSpace | aiProcess_JoinIdenticalVertices);
    if (scene == nullptr) {
        return Error{std::string("cannot be read as a mesh: ") + importer.GetErrorString()};
    }
    return convert(*scene, path.parent_path(), file);
}

} // namespace

bool isMeshFile(const FilePath& file) {
    return QStringList{".fbx", ".obj", ".gltf", ".glb"}.contains(toQString(file.extension()), Qt::CaseInsensitive);
}

Result<std::shared_ptr<const MeshFile>> readMeshFile(const FilePath& file) {
    static std::mutex mutex;
    static std::pair<std::uint64_t, std::shared_ptr<const MeshFile>> last;
    const std::uint64_t key = mixHash(hashText(file.string()), stampOf(std::span(&file, 1)));
    const std::scoped_lock lock(mutex);
    if (!last.second || last.first != key) {
        const auto fresh = std::make_shared<MeshFile>();
        if (const Status status = read(file, *fresh); !status) {
            return status.error().in(file.string());
        }
        last = {key, fresh};
    }
    return last.second;
}

} // namespace understory
