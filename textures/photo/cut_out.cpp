#include "textures/photo/cut_out.h"

#include "textures/filters/opencv.h"
#include "textures/filters/resize.h"

namespace understory {
namespace {

constexpr int tracingSide = 1024;
constexpr std::size_t maxLeaves = 16;

/// In pixels, with y up.
struct Outline {
    std::vector<vec2> points;
    vec2 centre;
    double area;
};

std::vector<Outline> outlinesOf(const Image& opacity) {
    cv::Mat1b mask = planeOf(opacity, 0) > 16384;
    cv::flip(mask, mask, 0);
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    std::vector<Outline> outlines;
    for (const std::vector<cv::Point>& contour : contours) {
        if (const cv::Moments moments = cv::moments(contour); moments.m00 > 0.0) {
            Outline& outline = outlines.emplace_back(
                Outline{{}, vec2(moments.m10 / moments.m00, moments.m01 / moments.m00) + 0.5f, moments.m00});
            std::ranges::transform(contour, std::back_inserter(outline.points),
                                   [](cv::Point point) { return vec2(point.x, point.y) + 0.5f; });
        }
    }
    std::ranges::stable_sort(outlines, std::greater(), &Outline::area);
    const double least = outlines.empty() ? 0.0 : outlines.front().area / 20.0;
    std::erase_if(outlines, [&](const Outline& outline) { return outline.area < least; });
    outlines.resize(std::min(outlines.size(), maxLeaves));
    return outlines;
}

vec2 furthestAlong(const Outline& outline, vec2 direction) {
    // A blunt end has many furthest points, and their middle is wanted.
    const auto reach = [&](vec2 point) { return glm::dot(point, direction); };
    const float furthest = reach(std::ranges::max(outline.points, {}, reach));
    glm::dvec3 sum(0.0);
    for (const vec2& point : outline.points) {
        sum += reach(point) > furthest - 2.0f ? glm::dvec3(point, 1.0) : glm::dvec3(0.0);
    }
    return vec2(sum / sum.z);
}

/// The share of the leaf's length, from its end along `direction`, that is narrow and keeps its width, as a stalk does
/// and a pointed tip does not.
float stalkShare(const Outline& outline, vec2 direction) {
    constexpr int strips = 64;
    const float end = glm::dot(furthestAlong(outline, direction), direction);
    const float length = end - glm::dot(furthestAlong(outline, -direction), direction);
    std::array<Box, strips> spans;
    for (const vec2& point : outline.points) {
        const int strip =
            std::clamp(static_cast<int>(strips * (end - glm::dot(point, direction)) / (length + 1.0f)), 0, strips - 1);
        spans.at(strip).add(vec3(point.x * direction.y - point.y * direction.x));
    }
    const float width = spans[1].size().x + 1.0f;
    const auto* const wider =
        std::find_if(spans.begin() + 1, spans.end(), [&](const Box& span) { return span.size().x > 1.7f * width; });
    return width < 0.12f * std::sqrt(outline.area) ? static_cast<float>(wider - spans.begin()) / strips : 0.0f;
}

/// The unit vector from the leaf's middle toward its base.
vec2 towardBase(const Outline& outline, LeafBase base) {
    constexpr std::array<std::pair<float, float>, 5> sides{{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    if (base != LeafBase::Automatic) {
        const auto [x, y] = sides.at(static_cast<std::size_t>(base));
        return {x, y};
    }
    const vec2 far =
        std::ranges::max(outline.points, {}, [&](vec2 point) { return glm::distance(point, outline.centre); });
    const vec2 axis = glm::normalize(far - outline.centre);
    // Without a stalk, the end that reaches furthest from the middle is the tip.
    constexpr float shortestStalk = 0.08f;
    return stalkShare(outline, axis) > std::max(stalkShare(outline, -axis), shortestStalk) ? axis : -axis;
}

AtlasLeaf cardOf(const Outline& outline, LeafBase base, vec2 imageSize) {
    constexpr float rim = 2.0f;
    const vec2 foot = furthestAlong(outline, towardBase(outline, base));
    const vec2 along = normalizeOr(outline.centre - foot, vec2(0.0f, 1.0f));
    const vec2 across(along.y, -along.x);
    std::vector<vec2> points;
    Box box;
    for (const vec2& point : outline.points) {
        const vec2 local(glm::dot(point - foot, across), glm::dot(point - foot, along));
        points.emplace_back(local.x + std::copysign(rim, local.x), local.y);
        box.add(vec3(std::abs(points.back().x), local.y, 0.0f));
    }
    const float start = box.low.y - rim;
    const float length = box.size().y + 2.0f * rim;
    for (vec2& point : points) {
        point = vec2(point.x, point.y - start) / length;
    }
    const float halfWidth = box.high.x + rim;
    return {.card = LeafCard(points, halfWidth / length, -start / length),
            .uv = {(foot + along * start - across * halfWidth) / imageSize, 2.0f * halfWidth * across / imageSize,
                   along * length / imageSize}};
}

} // namespace

LeafAtlas traceCutOuts(const Image& opacity, LeafBase base) {
    const Image traced = resizedImage(opacity, withLongerSide(opacity.size(), tracingSide));
    LeafAtlas atlas;
    for (const Outline& outline : outlinesOf(traced)) {
        atlas.leaves.push_back(cardOf(outline, base, traced.size()));
    }
    return atlas;
}

} // namespace understory
