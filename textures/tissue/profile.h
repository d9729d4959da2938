#pragma once

#include "generator/core/math.h"
#include "shaders/shared/tissue.glsl"
#include "textures/tissue/scattering.h"

#include <array>

namespace understory {

/// How light spreads in a tissue and crosses it, for red, green and blue. Lengths are millimetres.
struct Profile {
    vec3 reflectance; ///< Of a deep body.
    vec3 attenuation; ///< Far from where it entered, light fades by e over the inverse of this.
    /// Weights in x, y and z, which sum to 1 in each band, and the variance in w. The narrowest comes first.
    std::array<vec4, shared::GAUSSIAN_COUNT> gaussians;
    /// By `slabSlot`: a slab's transmittance over exp(-attenuation × thickness), which interpolates well.
    std::array<vec3, shared::SLAB_SLOTS> transmitted;
    /// By `slabSlot`: a slab's reflectance over that of a deep body.
    std::array<vec3, shared::SLAB_SLOTS> reflected;

    /// The light that comes out of each square millimetre, `radius` from where a unit of it went in.
    [[nodiscard]] vec3 spreadAt(float radius) const;
    [[nodiscard]] vec3 transmittance(float thickness) const;
    bool operator==(const Profile&) const = default;
};

/// Fits the dipole with Gaussians, and tabulates slabs.
Profile profileOf(const std::array<Scattering, 3>& bands);

/// Three-layer human skin (d'Eon and Luebke 2007), with every distance times `scale`.
Profile skinProfile(float scale);

} // namespace understory
