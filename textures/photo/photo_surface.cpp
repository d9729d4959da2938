#include "textures/photo/photo_surface.h"

#include "generator/core/parallel.h"
#include "shaders/shared/prelude.glsl"
#include "textures/filters/blur.h"
#include "textures/filters/opencv.h"
#include "textures/filters/resize.h"

namespace understory {
namespace {

// Veins and bumps are looked for at no more than this size, and their maps scaled up.
constexpr int workingSide = 4096;

/// About as the eye sees it, so that dark and pale subjects are read alike.
Image lightnessOf(const Image& albedo) {
    Image lightness(albedo.size(), 1);
    parallelFor(albedo.size().y, 16, [&](int y) {
        for (int x = 0; x < albedo.size().x; ++x) {
            lightness.row(0, y)[x] = toSample(std::sqrt(shared::luminance(albedo.colourAt(x, y)) + 0.003f));
        }
    });
    return resizedImage(lightness, fittedWithin(albedo.size(), workingSide));
}

cv::Mat1f blurred(Image image, float sigma, Edge edge) {
    gaussianBlur(image, sigma, edge);
    return floatPlaneOf(image, 0);
}

/// How much each pixel is the middle of a line about 2σ wide: above zero for a light line and below for a dark one.
/// A line curves strongly across and little along, which tells it from a spot (Frangi et al. 1998).
cv::Mat1f lineResponse(const Image& lightness, float sigma) {
    const int step = std::max(roundToInt(sigma), 1);
    cv::Mat1f smooth;
    cv::copyMakeBorder(blurred(lightness, sigma, Edge::Clamp), smooth, step, step, step, step, cv::BORDER_REPLICATE);
    cv::Mat1f response(lightness.size().y, lightness.size().x);
    parallelFor(response.rows, 16, [&](int y) {
        for (int x = 0; x < response.cols; ++x) {
            const auto at = [&](int right, int down) { return smooth(y + (down + 1) * step, x + (right + 1) * step); };
            const float xx = at(-1, 0) + at(1, 0) - 2.0f * at(0, 0);
            const float yy = at(0, -1) + at(0, 1) - 2.0f * at(0, 0);
            const float xy = 0.25f * (at(1, 1) + at(-1, -1) - at(1, -1) - at(-1, 1));
            const float spread = std::sqrt(shared::square(xx - yy) + 4.0f * xy * xy);
            response(y, x) = glm::clamp(-(xx + yy), -spread, spread) / (at(0, 0) + 0.1f);
        }
    });
    return response;
}

/// From 0 on the blade to about 1 on the midrib. Wider veins count for more.
cv::Mat1f findVeins(const Image& lightness, const Image& opacity) {
    cv::Mat1b blade = planeOf(resizedImage(opacity, lightness.size()), 0) > 32767;
    const auto finest = std::max(static_cast<float>(longerSide(lightness.size())) / 1400.0f, 0.8f);
    cv::erode(blade, blade, disc(roundToInt(2.0f * finest)));
    const std::array<cv::Mat1f, 3> responses{lineResponse(lightness, finest), lineResponse(lightness, 2.0f * finest),
                                             lineResponse(lightness, 4.0f * finest)};

    // Veins are few and strong, so they are the long tail, on whichever side that lies.
    const cv::Mat1f& middle = responses[1];
    const double sign = cv::mean(middle.mul(middle).mul(middle), blade)[0] < -1e-9 ? -1.0 : 1.0;
    const double typical = std::sqrt(cv::mean(middle.mul(middle), blade)[0]) + 0.002;
    cv::Mat1f veins = cv::Mat1f::zeros(middle.size());
    double weight = 0.08;
    for (const cv::Mat1f& response : responses) {
        veins += cv::max(response * (sign / typical) - 0.5, 0.0) * weight;
        weight *= 1.6;
    }
    return cv::min(veins, 1.3);
}

} // namespace

void readSurface(const PhotoRecipe& recipe, TextureSet& set) {
    const Image lightness = lightnessOf(*set[Map::Albedo]);
    const float pixel = std::max(static_cast<float>(longerSide(lightness.size())) / 1024.0f, 0.8f);
    const cv::Mat1f sharp = blurred(lightness, pixel, set.edge);
    const cv::Mat1f soft = blurred(lightness, 5.0f * pixel, set.edge);
    const cv::Mat1f broad = blurred(lightness, 40.0f * pixel, set.edge);
    const cv::Mat1f fine = (sharp - soft) / (broad + 0.1f);
    const cv::Mat1f coarse = (soft - broad) / (broad + 0.1f);
    const auto store = [&](Map map, const cv::Mat1f& values) {
        set[map] = share(resizedImage(toImage(values), set.size()));
    };

    const float blade = recipe.thickness / set.thicknessRange;
    if (set.opacity) {
        const cv::Mat1f veins = findVeins(lightness, *set.opacity);
        // Seen from above, veins lie in grooves.
        store(Map::Height,
              0.55f + 0.5f * coarse + 0.03f * fine - 0.22f * blurred(toImage(veins), 1.5f * pixel, set.edge));
        store(Map::Roughness, recipe.roughness + 0.1f * veins + 0.3f * fine);
        store(Map::Thickness, blade * (1.0f + 4.0f * recipe.veins * veins));
    } else {
        store(Map::Height, 0.5f + 1.3f * coarse + 0.45f * fine);
        store(Map::Roughness, recipe.roughness - 0.4f * (coarse + fine));
        set[Map::Thickness] = share(Image(set.size(), 1, blade));
    }
}

} // namespace understory
