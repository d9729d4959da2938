#pragma once

#include "textures/image.h"

#include <opencv2/imgproc.hpp>

namespace understory {

/// One plane of an image as OpenCV sees it. They share their samples.
inline cv::Mat planeOf(const Image& image, int channel) {
    return {image.size().y, image.size().x, CV_16U, const_cast<Image::Sample*>(image.row(channel, 0))};
}

/// A copy as floats from 0 to 1.
inline cv::Mat1f floatPlaneOf(const Image& image, int channel) {
    cv::Mat1f values;
    planeOf(image, channel).convertTo(values, CV_32F, 1.0 / 65535.0);
    return values;
}

/// The values are clamped to lie from 0 to 1.
inline Image toImage(const cv::Mat1f& values) {
    Image image({values.cols, values.rows}, 1);
    values.convertTo(planeOf(image, 0), CV_16U, 65535.0);
    return image;
}

inline cv::Mat disc(int radius) {
    return cv::getStructuringElement(cv::MORPH_ELLIPSE, cv::Size(1, 1) * (2 * radius + 1));
}

} // namespace understory
