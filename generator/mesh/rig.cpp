#include "generator/mesh/rig.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

/// `length` is along the part, from the bone's foot to `tip`. A blade has no radius.
void stretchTo(shared::Bone& bone, const vec3& tip, float length, float radius) {
    length = std::max(length, 1e-6f);
    bone.pivot.w = length;
    bone.axis = {normalizeOr(tip - vec3(bone.pivot), axisY), std::min(length / (700.0f * radius + 1e-9f), 0.3f)};
    // A trunk sways as Moore and Maguire (2004) found of conifers, and what grows on it as a pendulum.
    const bool isTrunk = bone.parent == shared::NO_BONE && length > 3.0f;
    bone.frequency = isTrunk ? std::min(0.0948f + 686.0f * radius / (length * length), 2.0f)
                             : 0.875f / std::sqrt(std::max(length, 0.06f));
}

/// Above any flare.
float girthOf(std::span<const Node> spine) { return spine[spine.size() / 12].radius; }

shared::Bone boneAlong(std::span<const Node> spine, std::uint32_t parent, bool isBlade, Dice dice) {
    shared::Bone bone{.pivot{spine.front().position, 0.0f},
                      .parent = parent,
                      .phase = twoPi * dice.unit("phase"),
                      .twist = isBlade ? 1.0f : 0.0f};
    stretchTo(bone, spine.back().position, spine.back().distance, girthOf(spine));
    return bone;
}

class Rigger {
public:
    Rigger(const Plant& plant, const Skeleton& skeleton, Mesh& mesh)
        : plant_(&plant), skeleton_(&skeleton), mesh_(&mesh) {}

    /// Organs must be added in order.
    void add(std::size_t organ) {
        firstParts_.push_back(nextPart_);
        const Growth& growth = (*skeleton_)[organ];
        const auto parts = std::span(mesh_->parts).subspan(nextPart_, growth.parts.size());
        nextPart_ += parts.size();
        const Shape& shape = plant_->organs[organ].shape;
        const bool isBlade = std::holds_alternative<Blade>(shape);
        // The last level is kept for leaves.
        const int levels = isBlade                           ? shared::BONE_LEVELS
                           : isStem(shape) && !clings(shape) ? shared::BONE_LEVELS - 1
                                                             : 0;
        const auto firstBone = static_cast<std::uint32_t>(levels_.size());
        owners_.clear();
        for (std::uint32_t index = 0; index < parts.size(); ++index) {
            const Part& part = growth.parts[index];
            parts[index].host = hostOf(organ, part);
            parts[index].continuesHost = part.joint == Joint::Continuation;
            const std::uint32_t host = hostBoneOf(parts[index]);
            const int level = host == shared::NO_BONE ? 0 : levels_[host] + 1;
            parts[index].bone = host;
            if (level < levels && part.joint != Joint::Continuation) {
                parts[index].bone = static_cast<std::uint32_t>(levels_.size());
                levels_.push_back(static_cast<std::uint8_t>(level));
                owners_.push_back(index);
            }
        }
        mesh_->bones.resize(levels_.size());
        parallelFor(owners_.size(), 2048, [&](std::size_t index) {
            const Part& part = growth.parts[owners_[index]];
            mesh_->bones[firstBone + index] =
                boneAlong(growth.spineOf(part), hostBoneOf(parts[owners_[index]]), isBlade, part.who.dice);
        });
        if (std::holds_alternative<Crown>(shape)) {
            lengthen(growth, parts);
        }
    }

private:
    [[nodiscard]] std::uint32_t hostBoneOf(const MeshPart& part) const {
        return part.host == noPart ? shared::NO_BONE : mesh_->parts[part.host].bone;
    }

    [[nodiscard]] std::uint32_t hostOf(std::size_t organ, const Part& part) const {
        const std::optional<std::size_t> host = part.joint == Joint::OnParent ? plant_->organs[organ].parent : organ;
        return host && !(*skeleton_)[*host].parts.empty() ? static_cast<std::uint32_t>(firstParts_[*host] + part.host)
                                                          : noPart;
    }

    /// One bone serves all the stretches of a limb.
    void lengthen(const Growth& growth, std::span<const MeshPart> parts) {
        std::vector<float> girths(parts.size(), 0.0f);
        for (const std::uint32_t owner : owners_) {
            girths[owner] = girthOf(growth.spineOf(growth.parts[owner]));
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (const Part& part = growth.parts[index]; part.joint == Joint::Continuation && girths[part.host] > 0.0f) {
                girths[index] = girths[part.host];
                shared::Bone& bone = mesh_->bones[parts[index].bone];
                const Node& tip = growth.spineOf(part).back();
                stretchTo(bone, tip.position, bone.pivot.w + tip.distance, girths[index]);
            }
        }
    }

    const Plant* plant_;
    const Skeleton* skeleton_;
    Mesh* mesh_;
    std::size_t nextPart_ = 0;
    std::vector<std::size_t> firstParts_;
    std::vector<std::uint8_t> levels_; ///< Of each bone.
    std::vector<std::uint32_t> owners_;
};

} // namespace

void rig(const Plant& plant, const Skeleton& skeleton, Mesh& mesh) {
    mesh.bones.reserve(mesh.parts.size());
    Rigger rigger(plant, skeleton, mesh);
    for (std::size_t organ = 0; organ < plant.organs.size(); ++organ) {
        rigger.add(organ);
    }
}

} // namespace understory
