#pragma once

#include "generator/lod/card.h"

#include <map>

namespace understory {

/// Puts the mesh of one level together, material by material.
class LevelBuilder {
public:
    explicit LevelBuilder(const Survey& survey) : survey_(&survey) {}

    void addPart(std::size_t material, const KeptPart& kept, std::span<const Vertex> vertices);
    /// `placing` moves the card, which must keep its shape. `rounding` bends its normals out of the crown.
    void addCard(std::size_t material, const Card& card, const Rect& uvs, const mat4& placing, float rounding,
                 std::uint32_t bone);
    /// Its parts name the bones of the full mesh.
    [[nodiscard]] Mesh finish() const;

private:
    Mesh& open(std::size_t material, std::uint32_t bone, const Grid& grid);

    const Survey* survey_;
    std::map<std::size_t, Mesh> byMaterial_;
};

/// Gives every level the bones that any of them hangs from, and no others.
void shareBones(std::span<const shared::Bone> bones, std::span<Mesh> levels);

} // namespace understory
