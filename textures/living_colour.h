#pragma once

#include "textures/material.h"
#include "textures/texture_set.h"

// What the season, a part's age, its hollows and its glow do to the maps of its material.
namespace understory {

/// The places that a material's parts have in its maps.
struct Cells {
    int perSide = 1;
    std::vector<float> ages{}; ///< Of the part in each. It is empty if the material does not age.
};

bool ages(const Material& material);

/// Moves a deciduous leaf's pigments from summer's to those of the plant's season.
void followSeason(Material& material, float season);

/// Takes each cell's albedo toward the colour of its age, and keeps its detail.
void applyAges(const Material& material, const Cells& cells, TextureSet& set);
/// Multiplies the albedo by the hollows' colour, as far as `openness` says that they are hidden.
void tintHollows(const Material& material, const Image& openness, TextureSet& set);
void addEmission(const Material& material, TextureSet& set);

} // namespace understory
