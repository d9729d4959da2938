#include "textures/photo/colour_space.h"

#include <glm/gtc/color_space.hpp>
#include <lcms2.h>

#include <array>

namespace understory {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

/// x and y of red, green, blue and white.
using Chromaticities = std::array<float, 8>;
constexpr Chromaticities srgbChromaticities{0.64f, 0.33f, 0.3f, 0.6f, 0.15f, 0.06f, 0.3127f, 0.329f};

Profile linearProfile(const Chromaticities& xy) {
    const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> straight(cmsBuildGamma(nullptr, 1.0),
                                                                              cmsFreeToneCurve);
    const std::array curves{straight.get(), straight.get(), straight.get()};
    const cmsCIExyYTRIPLE primaries{{xy[0], xy[1], 1.0}, {xy[2], xy[3], 1.0}, {xy[4], xy[5], 1.0}};
    const cmsCIExyY white{xy[6], xy[7], 1.0};
    return {cmsCreateRGBProfile(&white, &primaries, curves.data()), cmsCloseProfile};
}

Result<ToLinear> conversionFrom(const Profile& profile) {
    const bool isGrey = profile && cmsGetColorSpace(profile.get()) == cmsSigGrayData;
    const cmsUInt32Number layout = isGrey ? TYPE_GRAY_FLT | EXTRA_SH(3) : TYPE_RGBA_FLT;
    cmsHTRANSFORM made = profile ? cmsCreateTransform(profile.get(), layout, linearProfile(srgbChromaticities).get(),
                                                      TYPE_RGBA_FLT, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOCACHE)
                                 : nullptr;
    if (made == nullptr) {
        return Error{"its colour profile is damaged, or is for neither RGB nor grey; convert it to sRGB"};
    }
    return ToLinear([transform = std::shared_ptr<void>(made, cmsDeleteTransform)](std::span<vec4> row) {
        cmsDoTransform(transform.get(), row.data(), row.data(), row.size());
    });
}

/// Integer files have at most 65,536 levels, so a table is exact.
ToLinear conversionByCurve(const auto& curve) {
    std::vector<float> table(65536);
    for (int level = 0; level < std::ssize(table); ++level) {
        table[level] = curve(fractionOf(level, 65536));
    }
    return [table = std::move(table)](std::span<vec4> row) {
        for (vec4& pixel : row) {
            const ivec3 level(glm::clamp(vec3(pixel), 0.0f, 1.0f) * 65535.0f + 0.5f);
            pixel = {table[level.x], table[level.y], table[level.z], pixel.w};
        }
    };
}

} // namespace

Result<ToLinear> conversionToLinear(const OIIO::ImageSpec& spec) {
    if (const OIIO::ParamValue* icc = spec.find_attribute("ICCProfile")) {
        return conversionFrom({cmsOpenProfileFromMem(icc->data(), icc->datasize()), cmsCloseProfile});
    }
    if (Chromaticities xy{}; spec.getattribute("chromaticities", OIIO::TypeDesc(OIIO::TypeDesc::FLOAT, 8), xy.data())) {
        return conversionFrom(linearProfile(xy));
    }
    if (spec.format.is_floating_point()) {
        return ToLinear([](std::span<vec4>) {});
    }
    // Programs write a gamma of 2.2 when they mean sRGB.
    if (const float gamma = spec.get_float_attribute("oiio:Gamma", 2.2f);
        gamma > 0.0f && std::abs(gamma - 2.2f) > 0.05f) {
        return conversionByCurve([gamma](float encoded) { return std::pow(encoded, gamma); });
    }
    return conversionByCurve([](float encoded) { return glm::convertSRGBToLinear(vec3(encoded)).x; });
}

} // namespace understory
