#include "generator/grow/envelope.h"

#include "shaders/shared/noise.glsl"

namespace understory {

Envelope::Envelope(const Crown& crown, const Socket& socket, const Site& site, float maturity)
    : crown_(&crown), seed_(socket.who.dice.seed("lobes")) {
    // A tree gains its height early and its spread late.
    static const Curve tallness{
        {{0.0f, 0.03f}, {0.25f, 0.36f}, {0.5f, 0.66f}, {0.75f, 0.87f}, {1.0f, 1.0f}, {1.43f, 1.05f}}};
    static const Curve breadth{
        {{0.0f, 0.02f}, {0.25f, 0.2f}, {0.5f, 0.48f}, {0.75f, 0.77f}, {1.0f, 1.0f}, {1.43f, 1.17f}}};
    const float grownHeight = crown.height.drawMetres(socket.who, "height") * (1.0f + 0.1f * site.crowding);
    height_ = grownHeight * tallness(maturity);
    radius_ = 0.5f * crown.width.drawMetres(socket.who, "width") * breadth(maturity) * (1.0f - 0.58f * site.crowding);
    base_ = height_ * glm::mix(crown.skirt, std::max(crown.skirt, 0.55f), site.crowding);
    bole_ = height_ * glm::mix(crown.bole, std::max(crown.bole, 0.45f), site.crowding);
    heart_ = glm::mix(base_, height_, 0.25f);
    const vec3 up = socket.rotation * axisY;
    shear_ = vec3(up.x, 0.0f, up.z) / std::max(up.y, 0.5f) + site.downwind() * (0.5f * site.prevailingWind);
}

vec3 Envelope::fromHeart(const vec3& point) const { return point - shear_ * point.y - axisY * heart_; }

float Envelope::bulgeToward(const vec3& point) const {
    const vec3 way = normalizeOr(placeOf(point), axisY);
    // Rounded masses with creases between them, on a few broad lobes. The top keeps the height that was asked for.
    const float lobes = shared::solidNoise(1.3f * way + 0.5f, seed_);
    const float masses = 2.2f * std::min(std::abs(shared::solidNoise(2.6f * way, seed_ + 1)), 0.4f) - 0.6f;
    return 1.0f + crown_->irregularity * (lobes * (1.0f - 0.85f * shared::square(std::max(way.y, 0.0f))) + masses);
}

bool Envelope::holds(const vec3& point, float bulge) const {
    const vec3 place = fromHeart(point) / std::max(bulge, 0.2f);
    const float rise = (place.y + heart_ - base_) / (height_ - base_);
    return rise <= 1.0f && glm::length(vec2(place.x, place.z)) <= radius_ * crown_->outline(std::max(rise, 0.0f));
}

} // namespace understory
