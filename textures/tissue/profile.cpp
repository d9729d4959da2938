#include "textures/tissue/profile.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace understory {
namespace {

using shared::GAUSSIAN_COUNT;
using shared::SLAB_SLOTS;
using Weights = Eigen::Matrix<double, GAUSSIAN_COUNT, 1>;

/// Matches the light that comes out beyond each radius, so that the faint, wide tail counts by its energy.
Weights fitWeights(const Scattering& medium, const std::array<vec4, GAUSSIAN_COUNT>& gaussians) {
    constexpr int radii = 48;
    const double nearest = 0.1 * std::sqrt(gaussians.front().w);
    const double furthest = 4.0 * std::sqrt(gaussians.back().w);
    Eigen::Matrix<double, GAUSSIAN_COUNT, GAUSSIAN_COUNT> normal = decltype(normal)::Identity() * 1e-9;
    Weights wanted = Weights::Zero();
    for (int index = 0; index < radii; ++index) {
        const double radius = nearest * std::pow(furthest / nearest, fractionOf(index, radii));
        Weights beyond;
        for (int gaussian = 0; gaussian < GAUSSIAN_COUNT; ++gaussian) {
            beyond[gaussian] = std::exp(-0.5 * radius * radius / gaussians.at(gaussian).w);
        }
        normal += beyond * beyond.transpose();
        wanted += beyond * (reflectedBeyond(medium, radius) / reflectedBeyond(medium, 0.0));
    }
    // A negative weight would darken beside a highlight, so the worst is held at zero until none is left.
    while (true) {
        const Weights weights = normal.ldlt().solve(wanted);
        Eigen::Index worst = 0;
        if (weights.minCoeff(&worst) >= 0.0) {
            return weights / weights.sum();
        }
        normal.row(worst).setZero();
        normal.col(worst).setZero();
        normal(worst, worst) = 1.0;
        wanted[worst] = 0.0;
    }
}

/// `respond` gives a slab's response from a band and a thickness.
void tabulateSlabs(Profile& profile, const auto& respond) {
    for (int slot = 0; slot < SLAB_SLOTS; ++slot) {
        for (int band = 0; band < 3; ++band) {
            // Nothing gets deeper than this, and doubles would overflow.
            const double attenuation = profile.attenuation[band];
            const double thickness = std::min(double{shared::slabThickness(slot)}, 200.0 / attenuation);
            const SlabResponse slab = respond(band, thickness);
            profile.transmitted.at(slot)[band] =
                static_cast<float>(slab.transmitted * std::exp(attenuation * thickness));
            profile.reflected.at(slot)[band] =
                std::min(static_cast<float>(slab.reflected) / profile.reflectance[band], 1.0f);
        }
    }
}

} // namespace

vec3 Profile::spreadAt(float radius) const {
    vec3 sum(0.0f);
    for (const vec4& gaussian : gaussians) {
        sum += vec3(gaussian) * shared::gaussian(radius, gaussian.w);
    }
    return reflectance * sum;
}

vec3 Profile::transmittance(float thickness) const {
    const float slot = shared::slabSlot(thickness);
    const int below = std::min(static_cast<int>(slot), SLAB_SLOTS - 2);
    return shared::slabTransmittance(
        glm::mix(transmitted.at(below), transmitted.at(below + 1), slot - static_cast<float>(below)), attenuation,
        thickness);
}

Profile profileOf(const std::array<Scattering, 3>& bands) {
    Profile profile{};
    double narrowest = std::numeric_limits<double>::max();
    double widest = 0.0;
    for (int band = 0; band < 3; ++band) {
        const Scattering& medium = bands.at(band);
        profile.reflectance[band] = static_cast<float>(reflectedBeyond(medium, 0.0));
        profile.attenuation[band] = static_cast<float>(medium.attenuation());
        narrowest = std::min(narrowest, 0.45 * medium.meanFreePath());
        widest = std::max({widest, 1.3 / medium.attenuation(), 2.0 * medium.meanFreePath()});
    }
    for (int index = 0; index < GAUSSIAN_COUNT; ++index) {
        profile.gaussians.at(index).w = static_cast<float>(
            std::pow(narrowest * std::pow(widest / narrowest, fractionOf(index, GAUSSIAN_COUNT)), 2.0));
    }
    for (int band = 0; band < 3; ++band) {
        const Weights weights = fitWeights(bands.at(band), profile.gaussians);
        for (int index = 0; index < GAUSSIAN_COUNT; ++index) {
            profile.gaussians.at(index)[band] = static_cast<float>(weights[index]);
        }
    }
    tabulateSlabs(profile, [&](int band, double thickness) { return slabResponse(bands.at(band), thickness); });
    return profile;
}

Profile skinProfile(float scale) {
    Profile profile{.reflectance{0.63f, 0.44f, 0.34f},
                    .attenuation = vec3(0.65f, 2.2f, 4.0f) / scale,
                    .gaussians{{{0.233f, 0.455f, 0.649f, 0.0064f},
                                {0.1f, 0.336f, 0.344f, 0.0484f},
                                {0.118f, 0.198f, 0.0f, 0.187f},
                                {0.113f, 0.007f, 0.007f, 0.567f},
                                {0.358f, 0.004f, 0.0f, 1.99f},
                                {0.078f, 0.0f, 0.0f, 7.41f}}},
                    .transmitted{},
                    .reflected{}};
    for (vec4& gaussian : profile.gaussians) {
        gaussian.w *= scale * scale;
    }
    // What would have come out further off than the slab is thick leaves by its far side.
    tabulateSlabs(profile, [&](int band, double thickness) {
        double beyond = 0.0;
        for (const vec4& gaussian : profile.gaussians) {
            beyond += gaussian[band] * std::exp(-0.5 * thickness * thickness / gaussian.w);
        }
        return SlabResponse{profile.reflectance[band] * std::max(1.0 - beyond, 0.0),
                            profile.reflectance[band] * beyond};
    });
    return profile;
}

} // namespace understory
