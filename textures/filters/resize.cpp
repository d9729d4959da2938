#include "textures/filters/resize.h"

#include "textures/filters/opencv.h"

namespace understory {

Image resizedImage(const Image& image, ivec2 size) {
    Image result(size, image.channels());
    const bool shrinks = size.x <= image.size().x && size.y <= image.size().y;
    for (int channel = 0; channel < image.channels(); ++channel) {
        cv::resize(planeOf(image, channel), planeOf(result, channel), {size.x, size.y}, 0.0, 0.0,
                   shrinks ? cv::INTER_AREA : cv::INTER_LINEAR);
    }
    return result;
}

ivec2 withLongerSide(ivec2 size, int side) {
    return glm::max((2 * size * side + longerSide(size)) / (2 * longerSide(size)), 1);
}

} // namespace understory
