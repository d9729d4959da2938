#include "textures/photo/background.h"

#include "textures/filters/opencv.h"
#include "textures/filters/resize.h"

namespace understory {
namespace {

// In CIELAB units.
constexpr float plainSpread = 7.0f;
constexpr float leastContrast = 16.0f;

/// CIELAB with the lightness scaled down, so that shadows and uneven light on the background count for little.
cv::Mat3f shadowTolerantLab(const Image& colour) {
    cv::Mat3f lab;
    cv::merge(std::vector<cv::Mat>{floatPlaneOf(colour, 0), floatPlaneOf(colour, 1), floatPlaneOf(colour, 2)}, lab);
    cv::cvtColor(lab, lab, cv::COLOR_LRGB2Lab);
    cv::multiply(lab, cv::Scalar(0.45, 1.0, 1.0), lab);
    return lab;
}

/// The value that `share` of the border's pixels lie below.
float borderQuantile(const cv::Mat1f& plane, float share) {
    std::vector<float> values;
    for (const cv::Mat1f& side : {plane.row(0), plane.row(plane.rows - 1), plane.col(0), plane.col(plane.cols - 1)}) {
        values.insert(values.end(), side.begin(), side.end());
    }
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

cv::Mat1f differenceFromBorder(const Image& colour) {
    std::vector<cv::Mat1f> planes;
    cv::split(shadowTolerantLab(colour), planes);
    cv::Mat1f squared = cv::Mat1f::zeros(planes[0].size());
    for (cv::Mat1f& plane : planes) {
        plane -= borderQuantile(plane, 0.5f);
        cv::accumulateSquare(plane, squared);
    }
    cv::sqrt(squared, squared);
    return squared;
}

/// The difference that best parts the subject from the background (Otsu 1979), if they do part.
std::optional<float> partingLevel(const cv::Mat1f& difference) {
    cv::Mat1b levels;
    difference.convertTo(levels, CV_8U);
    cv::Mat1b subject;
    cv::threshold(levels, subject, 0, 255, cv::THRESH_OTSU);
    const auto contrast = static_cast<float>(cv::mean(difference, subject)[0]);
    // Low enough to keep the pale parts of a subject.
    const float level = std::clamp(0.4f * contrast, plainSpread + 1.0f, 20.0f);
    const int clear = cv::countNonZero(difference > level);
    const int doubtful = cv::countNonZero((difference > 0.75f * level) & (difference < 1.25f * level));
    const bool parts = borderQuantile(difference, 0.9f) < plainSpread && contrast > leastContrast &&
                       clear > static_cast<int>(difference.total() / 200) && 4 * doubtful < clear;
    return parts ? std::optional(level) : std::nullopt;
}

/// Clears the islands of a mask that are smaller than `area` pixels.
void dropIslands(cv::Mat1b& mask, double area) {
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    cv::connectedComponentsWithStats(mask, labels, stats, centres);
    mask.forEach([&](uchar& value, const int* place) {
        value = stats(labels(place[0], place[1]), cv::CC_STAT_AREA) < area ? 0 : value;
    });
}

} // namespace

std::optional<Image> cutFromBackground(const Image& colour) {
    constexpr int leastSide = 16;
    if (std::min(colour.size().x, colour.size().y) < leastSide) {
        return std::nullopt;
    }
    const std::optional<float> level =
        partingLevel(differenceFromBorder(resizedImage(colour, fittedWithin(colour.size(), 512))));
    if (!level) {
        return std::nullopt;
    }
    cv::Mat1b subject = differenceFromBorder(resizedImage(colour, fittedWithin(colour.size(), 4096))) > *level;
    // Dust on the paper, and glints on the subject.
    const double area = cv::countNonZero(subject);
    dropIslands(subject, area / 1000.0);
    subject = ~subject;
    dropIslands(subject, area / 4000.0);

    cv::Mat1f opacity;
    cv::Mat1b(~subject).convertTo(opacity, CV_32F, 1.0 / 255.0);
    cv::GaussianBlur(opacity, opacity, {5, 5}, 0.8);
    // The level lies nearer the background than the subject, so the edge is drawn in a little.
    return resizedImage(toImage(opacity * 1.7f - 0.6f), colour.size());
}

} // namespace understory
