#include "renderer/stage/environment.h"

#include "renderer/stage/stage.h"
#include "textures/photo/image_reader.h"

#include <fmt/core.h>

namespace understory {
namespace {

constexpr float sunRadius = 6.0f; // In degrees, with its glare.

class Panorama {
public:
    explicit Panorama(FloatImage image) : image_(std::move(image)) {
        ivec2 brightest(0);
        for (int y = 0; y < image_.size.y / 2; ++y) {
            for (int x = 0; x < image_.size.x; ++x) {
                brightest = shared::luminance(at({x, y})) > shared::luminance(at(brightest)) ? ivec2(x, y) : brightest;
            }
        }
        sunColumn_ = static_cast<float>(brightest.x);
        sunElevation_ = elevationOf(brightest.y);
    }

    [[nodiscard]] float sunElevation() const { return sunElevation_; }

    [[nodiscard]] vec3 toward(const vec3& direction) const {
        const vec2 turns(std::atan2(direction.x, direction.z) / twoPi,
                         std::acos(std::clamp(direction.y, -1.0f, 1.0f)) / pi);
        const vec2 place = vec2(sunColumn_, -0.5f) + vec2(-turns.x, turns.y) * vec2(image_.size);
        const ivec2 corner(glm::floor(place));
        const vec2 within = glm::fract(place);
        return glm::mix(glm::mix(at(corner), at(corner + ivec2(1, 0)), within.x),
                        glm::mix(at(corner + ivec2(0, 1)), at(corner + 1), within.x), within.y);
    }

    /// Calls `body(direction, radiance, steradians)`.
    void forEachPixelOfSky(const auto& body) const {
        const float step = 360.0f / static_cast<float>(image_.size.x);
        for (int y = 0; y < image_.size.y / 2; ++y) {
            const float steradians =
                glm::radians(step) * (pi / static_cast<float>(image_.size.y)) * std::cos(glm::radians(elevationOf(y)));
            for (int x = 0; x < image_.size.x; ++x) {
                body(directionAt((sunColumn_ - static_cast<float>(x)) * step, elevationOf(y)), at({x, y}), steradians);
            }
        }
    }

private:
    [[nodiscard]] float elevationOf(int row) const { return 90.0f - 180.0f * slotCentre(row, image_.size.y); }
    [[nodiscard]] vec3 at(ivec2 pixel) const {
        return glm::max(vec3(image_.at({indexWithin(pixel.x, image_.size.x, Edge::Wrap),
                                        indexWithin(pixel.y, image_.size.y, Edge::Clamp)})),
                        0.0f);
    }

    FloatImage image_;
    float sunColumn_;
    float sunElevation_;
};

/// The mean radiance in a ring just outside the sun.
vec3 besideSun(const Panorama& panorama) {
    constexpr int count = 32;
    const quat toSun = rotationBetween(axisY, directionAt(0.0f, panorama.sunElevation()));
    vec3 sum(0.0f);
    for (int index = 0; index < count; ++index) {
        sum += panorama.toward(toSun * directionAt(360.0f * slotCentre(index, count), 90.0f - 1.2f * sunRadius));
    }
    return sum / static_cast<float>(count);
}

} // namespace

Result<Sky> loadEnvironment(const FilePath& file) {
    Result<FloatImage> image = readFloatImage(file, ImageContent::Colours, 4096);
    RETURN_IF_FAILED(image);
    const ivec2 size = image->size;
    if (size.y < 2 || std::abs(size.x - 2 * size.y) > size.y / 20) {
        return Error{fmt::format(
            "{}: an environment must be a latitude-longitude panorama, twice as wide as it is tall", file.string())};
    }
    const Panorama panorama(std::move(*image));
    Sky sky{.sunElevation = panorama.sunElevation()};
    sky.paint(std::clamp(size.x * 3 / 2, 96, 3072),
              [&](const vec3& direction) { return glm::min(panorama.toward(direction), 6e4f); });

    const vec3 toSun = directionAt(0.0f, sky.sunElevation);
    const vec3 beside = besideSun(panorama);
    const float rim = std::cos(glm::radians(sunRadius));
    panorama.forEachPixelOfSky([&](const vec3& direction, const vec3& radiance, float steradians) {
        const vec3 excess = glm::dot(direction, toSun) > rim ? glm::max(radiance - beside, 0.0f) : vec3(0.0f);
        sky.sunlight += excess * steradians;
        sky.gather(direction, radiance - excess, steradians);
    });
    return sky;
}

} // namespace understory
