#include "textures/tissue/scattering.h"

#include <algorithm>
#include <cmath>

namespace understory {
namespace {

double reducedAlbedo(const Scattering& medium) { return medium.scattering * medium.meanFreePath(); }

/// How far outside the surface the diffuse light would fall to nothing. Internal reflection pushes it out.
double extrapolation(const Scattering& medium) {
    const double index = medium.index;
    const double internal = -1.44 / (index * index) + 0.71 / index + 0.668 + 0.0636 * index;
    return 2.0 / 3.0 * (1.0 + internal) / (1.0 - internal) * medium.meanFreePath();
}

} // namespace

Scattering Scattering::withLook(double reflectance, double distance) {
    // The reflectance rises with the albedo, whatever the scale.
    double low = 1e-3;
    double high = 1.0 - 1e-6;
    for (int step = 0; step < 40; ++step) {
        const double albedo = 0.5 * (low + high);
        (reflectedBeyond({albedo, 1.0 - albedo}, 0.0) < reflectance ? low : high) = albedo;
    }
    const double extinction = 1.0 / (distance * Scattering{low, 1.0 - low}.attenuation());
    return {low * extinction, (1.0 - low) * extinction};
}

double Scattering::attenuation() const { return std::sqrt(3.0 * absorption / meanFreePath()); }

double reflectedBeyond(const Scattering& medium, double radius) {
    const auto pole = [&](double depth) {
        const double away = std::hypot(radius, depth);
        return depth / away * std::exp(-medium.attenuation() * away);
    };
    return 0.5 * reducedAlbedo(medium) *
           (pole(medium.meanFreePath()) + pole(medium.meanFreePath() + 2.0 * extrapolation(medium)));
}

SlabResponse multipole(const Scattering& medium, double thickness) {
    const double attenuation = medium.attenuation();
    const double beyond = extrapolation(medium);
    const double period = 2.0 * (thickness + 2.0 * beyond);
    // The images of a pole lie one period apart, so those on each side of a face sum to a geometric series.
    const auto images = [&](double depth) {
        const double nearest = depth - period * std::floor(depth / period);
        return (std::exp(-attenuation * nearest) - std::exp(-attenuation * (period - nearest))) /
               -std::expm1(-attenuation * period);
    };
    const double real = medium.meanFreePath();
    const double mirrored = -real - 2.0 * beyond;
    const double weight = 0.5 * reducedAlbedo(medium);
    return {weight * (images(real) - images(mirrored)),
            weight * (images(thickness - real) - images(thickness - mirrored))};
}

SlabResponse slabResponse(const Scattering& medium, double thickness) {
    const double thinnest = 2.0 * medium.meanFreePath();
    const SlabResponse diffuse = multipole(medium, std::max(thickness, thinnest));
    if (thickness >= thinnest) {
        return diffuse;
    }
    const double absorbed = std::min(medium.absorption * thinnest, -std::log(diffuse.transmitted));
    const double scattered = std::exp(-absorbed) / diffuse.transmitted - 1.0;
    const double share = thickness / thinnest;
    const double transmitted = std::exp(-absorbed * share) / (1.0 + scattered * share);
    return {diffuse.reflected * (1.0 - transmitted) / (1.0 - diffuse.transmitted), transmitted};
}

} // namespace understory
