#include "generator/lod/level_builder.h"

#include "generator/mesh/grid_mesh.h"

namespace understory {

Mesh& LevelBuilder::open(std::size_t material, std::uint32_t bone, const Grid& grid) {
    Mesh& mesh = byMaterial_[material];
    mesh.parts.push_back({static_cast<std::uint32_t>(mesh.vertices.size()), bone, grid});
    return mesh;
}

void LevelBuilder::addPart(std::size_t material, const KeptPart& kept, std::span<const Vertex> vertices) {
    Mesh& mesh = open(material, survey_->mesh->parts[kept.part].bone, kept.grid);
    mesh.vertices.insert(mesh.vertices.end(), vertices.begin(), vertices.end());
    mesh.indices.resize(mesh.indices.size() + 3 * kept.grid.triangleCount());
    triangulate(kept.grid, mesh.parts.back().firstVertex, std::span(mesh.indices).last(3 * kept.grid.triangleCount()));
}

void LevelBuilder::addCard(std::size_t material, const Card& card, const Rect& uvs, const mat4& placing, float rounding,
                           std::uint32_t bone) {
    Mesh& mesh = open(material, bone, {1, static_cast<int>(card.outline.size())});
    const glm::mat3 axes = glm::mat3(placing) * card.axes;
    const vec3 origin(placing * vec4(card.origin, 1.0f));
    for (const vec2 corner : card.outline) {
        const vec3 position = origin + axes * vec3(corner, 0.0f);
        const vec3 front = glm::normalize(axes[2]);
        // The normal never goes behind the card, or a renderer that turns it round on the back would light it wrongly.
        vec3 outward = survey_->outwardAt(position);
        outward += front * std::max(0.1f - glm::dot(outward, front), 0.0f);
        const vec3 normal = glm::normalize(glm::mix(front, outward, rounding));
        mesh.vertices.push_back({position, normal, glm::normalize(rotationBetween(front, normal) * axes[0]),
                                 uvs.at((corner - card.frame.low) / card.frame.size())});
    }
    const std::uint32_t first = mesh.parts.back().firstVertex;
    for (std::uint32_t corner = 2; corner < card.outline.size(); ++corner) {
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    }
}

Mesh LevelBuilder::finish() const {
    Mesh level;
    for (const auto& [material, mesh] : byMaterial_) {
        Submesh& added = level.append(
            mesh, {.material = material, .vertexCount = mesh.vertices.size(), .indexCount = mesh.indices.size()});
        added.partCount = mesh.parts.size();
        for (MeshPart part : mesh.parts) {
            part.firstVertex += static_cast<std::uint32_t>(added.firstVertex);
            level.parts.push_back(part);
        }
    }
    return level;
}

void shareBones(std::span<const shared::Bone> bones, std::span<Mesh> levels) {
    std::vector<std::uint32_t> places(bones.size(), shared::NO_BONE);
    Buffer<shared::Bone> used;
    const auto take = [&](const auto& self, std::uint32_t bone) -> std::uint32_t {
        if (bone != shared::NO_BONE && places[bone] == shared::NO_BONE) {
            shared::Bone copy = bones[bone];
            copy.parent = self(self, copy.parent);
            places[bone] = static_cast<std::uint32_t>(used.size());
            used.push_back(copy);
        }
        return bone == shared::NO_BONE ? bone : places[bone];
    };
    for (Mesh& level : levels) {
        for (MeshPart& part : level.parts) {
            part.bone = take(take, part.bone);
        }
    }
    for (Mesh& level : levels) {
        level.bones = used;
    }
}

} // namespace understory
