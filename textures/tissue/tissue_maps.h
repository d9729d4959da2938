#pragma once

#include "textures/texture_set.h"
#include "textures/tissue/profile.h"

// The maps that follow from a tissue. Both devices make them here, since they are mere look-ups.
namespace understory {

/// The colour of light that has gone one diffusion length through the tissue and its pigment, as bright as the tissue.
Image subdermalOf(const Profile& profile, const Image& albedo);

/// What crosses each texel's thickness of the tissue, under the albedo's pigment.
Image transmissionThrough(const Profile& profile, const TextureSet& set);

/// Kelemen and Szirmay-Kalos's m and ρs.
Image specularMap(const Image& roughness, float shine);

} // namespace understory
