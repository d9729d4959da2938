#include "generator/mesh/rig.h"

namespace understory {
namespace {

shared::Bone boneAlong(std::span<const Node> spine, bool isBlade, Dice dice) {
    const float length = std::max(spine.back().distance, 1e-6f);
    const float slenderness = length / std::max(spine.front().radius, 1e-6f);
    return {.pivot{spine.front().position, length},
            .axis{normalizeOr(spine.back().position - spine.front().position, axisY),
                  isBlade ? 0.3f : std::min(slenderness / 700.0f, 0.3f)},
            .phase = twoPi * dice.unit("phase"),
            .twist = isBlade ? 1.0f : 0.0f};
}

} // namespace

void rig(const Plant& plant, const Skeleton& skeleton, Mesh& mesh) {
    std::vector<std::size_t> firstPartOf(plant.organs.size());
    mesh.bones.reserve(mesh.parts.size());
    for (const Submesh& submesh : mesh.submeshes) {
        const Organ& organ = plant.organs[submesh.organ];
        const Growth& growth = skeleton[submesh.organ];
        const bool isBlade = std::holds_alternative<Blade>(organ.shape);
        const bool isStem = std::holds_alternative<Tube>(organ.shape) || std::holds_alternative<Crown>(organ.shape);
        firstPartOf[submesh.organ] = submesh.firstPart;
        for (std::size_t index = 0; index < growth.parts.size(); ++index) {
            const Part& part = growth.parts[index];
            const std::optional<std::size_t> hostOrgan = part.isSideLimb ? submesh.organ : organ.parent;
            std::uint32_t bone = hostOrgan && !skeleton[*hostOrgan].parts.empty()
                                     ? mesh.parts[firstPartOf[*hostOrgan] + part.host].bone
                                     : shared::NO_BONE;
            const int level = bone == shared::NO_BONE ? 0 : mesh.bones[bone].level + 1;
            // The last level is kept for leaves.
            if ((isBlade && level < shared::BONE_LEVELS) || (isStem && level < shared::BONE_LEVELS - 1)) {
                shared::Bone& own = mesh.bones.emplace_back(boneAlong(growth.spineOf(part), isBlade, part.who.dice));
                own.level = level;
                own.parent = std::exchange(bone, mesh.bones.size() - 1);
            }
            mesh.parts[submesh.firstPart + index].bone = bone;
        }
    }
}

} // namespace understory
