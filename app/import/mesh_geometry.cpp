#include "app/import/mesh_geometry.h"

#include "generator/limits.h"

#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include <map>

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

/// One use of a mesh by an object.
struct Instance {
    const aiMesh* part;
    mat4 toWorld;
};

std::vector<Instance> instancesOf(const aiScene& scene) {
    std::vector<Instance> instances;
    std::vector<std::pair<const aiNode*, mat4>> waiting{{scene.mRootNode, glm::mat4_cast(uprightTurn(scene))}};
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        const mat4 toWorld = parent * glm::transpose(glm::make_mat4(node->mTransformation[0]));
        for (const unsigned part : std::span(node->mMeshes, node->mNumMeshes)) {
            instances.push_back({scene.mMeshes[part], toWorld});
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            waiting.emplace_back(child, toWorld);
        }
    }
    return instances;
}

void append(const Instance& instance, Mesh& mesh) {
    const aiMesh& part = *instance.part;
    const glm::mat3 linear(instance.toWorld);
    const glm::mat3 forNormals = glm::transpose(glm::inverse(linear));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (unsigned index = 0; index < part.mNumVertices; ++index) {
        const auto read = [&](const aiVector3D* all) { return all != nullptr ? toVec(all[index]) : vec3(0.0f); };
        const vec3 normal = normalizeOr(forNormals * read(part.mNormals), axisY);
        const vec3 along = linear * read(part.mTangents);
        mesh.vertices.push_back({instance.toWorld * vec4(read(part.mVertices), 1.0f), normal,
                                 normalizeOr(along - normal * glm::dot(along, normal), anyPerpendicular(normal)),
                                 read(part.mTextureCoords[0])});
        mesh.bounds.add(mesh.vertices.back().position);
    }
    // Mirroring an object reverses its winding.
    const std::array corners = glm::determinant(linear) < 0.0f ? std::array{1, 0, 2} : std::array{0, 1, 2};
    for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
        for (const int corner : std::span(corners).first(face.mNumIndices == 3 ? 3 : 0)) {
            mesh.indices.push_back(first + face.mIndices[corner]);
        }
    }
}

/// For a mesh that was saved inside out. Its normals may or may not be so too.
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

} // namespace

Result<std::vector<unsigned>> readGeometry(const aiScene& scene, MeshFile& file) {
    std::map<std::pair<std::string, unsigned>, std::vector<Instance>> byMaterial;
    std::size_t triangles = 0;
    for (const Instance& instance : instancesOf(scene)) {
        const unsigned material = instance.part->mMaterialIndex;
        if ((instance.part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) {
            byMaterial[{scene.mMaterials[material]->GetName().C_Str(), material}].push_back(instance);
            triangles += instance.part->mNumFaces;
        }
    }
    if (triangles > maxTriangles) {
        return Error{fmt::format("has {} triangles; the limit is {}", triangles, maxTriangles)};
    }
    Mesh& mesh = file.mesh;
    std::vector<unsigned> materials;
    for (const auto& [material, instances] : byMaterial) {
        Submesh& submesh = mesh.submeshes.emplace_back(Submesh{
            .material = materials.size(), .firstVertex = mesh.vertices.size(), .firstIndex = mesh.indices.size()});
        for (const Instance& instance : instances) {
            append(instance, mesh);
        }
        submesh.vertexCount = mesh.vertices.size() - submesh.firstVertex;
        submesh.indexCount = mesh.indices.size() - submesh.firstIndex;
        materials.push_back(material.second);
    }
    RETURN_IF_FAILED(settle(file));
    return materials;
}

} // namespace understory
