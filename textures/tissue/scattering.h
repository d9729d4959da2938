#pragma once

// Diffusion theory for one colour band. Lengths are millimetres.
namespace understory {

struct Scattering {
    double scattering; ///< The reduced coefficient σs′, per millimetre.
    double absorption; ///< σa, per millimetre.
    double index = 1.3;

    /// The medium whose deep reflectance is `reflectance`, and in which light fades by e over `distance`.
    static Scattering withLook(double reflectance, double distance);

    [[nodiscard]] double meanFreePath() const { return 1.0 / (scattering + absorption); }
    /// σtr: how fast diffuse light fades with distance.
    [[nodiscard]] double attenuation() const;
};

/// The share of the light that enters a deep body at one point and comes back out further than `radius` from it, by the
/// dipole (Jensen et al. 2001). At radius 0 it is the diffuse reflectance.
double reflectedBeyond(const Scattering& medium, double radius);

struct SlabResponse {
    double reflected;
    double transmitted;
};

/// The multipole (Donner and Jensen 2005). It fails below one mean free path.
SlabResponse multipole(const Scattering& medium, double thickness);

/// The multipole from two mean free paths up. Below that, the two-stream law that joins it to a clear film.
SlabResponse slabResponse(const Scattering& medium, double thickness);

} // namespace understory
