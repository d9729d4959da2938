#include "textures/cpu_baker.h"

#include "generator/core/parallel.h"
#include "textures/filters/blur.h"
#include "textures/paint/paint_row.h"
#include "textures/vectorised.h"

namespace understory {
namespace {

using Sample = Image::Sample;
constexpr std::size_t rowsPerTask = 8;

/// The three planes of a colour image, at one row.
template <class T>
struct ColourRow {
    T* red;
    T* green;
    T* blue;

    [[nodiscard]] vec3 at(int x) const { return {toUnit(red[x]), toUnit(green[x]), toUnit(blue[x])}; }
    void set(int x, const vec3& colour) const {
        red[x] = toSample(colour.x);
        green[x] = toSample(colour.y);
        blue[x] = toSample(colour.z);
    }
};

ColourRow<const Sample> colourRow(const Image& image, int y) {
    return {image.row(0, y), image.row(1, y), image.row(2, y)};
}
ColourRow<Sample> colourRow(Image& image, int y) { return {image.row(0, y), image.row(1, y), image.row(2, y)}; }

VECTORISED void tintRow(ColourRow<const Sample> in, Tint tint, ColourRow<Sample> out, int width) {
    if (tint.hueShift == 0.0f) {
#pragma GCC ivdep
        for (int x = 0; x < width; ++x) {
            out.set(x, shared::saturated(in.at(x), tint.saturation));
        }
        return;
    }
#pragma GCC ivdep
    for (int x = 0; x < width; ++x) {
        out.set(x, shared::tinted(in.at(x), tint));
    }
}

VECTORISED void reliefRow(const Image& height, ReliefScale scale, int y, Image& normal, Sample* surroundings) {
    const Edge edge = scale.wraps != 0 ? Edge::Wrap : Edge::Clamp;
    const int width = height.size().x;
    const Sample* row = height.row(0, y);
    const Sample* above = height.row(0, indexWithin(y - 1, height.size().y, edge));
    const Sample* below = height.row(0, indexWithin(y + 1, height.size().y, edge));
    Sample* normalX = normal.row(0, y);
    Sample* normalY = normal.row(1, y);
    const auto shade = [=](int x, int left, int right) {
        const vec2 tilt =
            shared::reliefNormal(toUnit(row[left]), toUnit(row[right]), toUnit(below[x]), toUnit(above[x]), scale);
        normalX[x] = toSample(tilt.x);
        normalY[x] = toSample(tilt.y);
        surroundings[x] = toSample(shared::reliefOcclusion(toUnit(row[x]), toUnit(surroundings[x]), scale));
    };
#pragma GCC ivdep
    for (int x = 1; x < width - 1; ++x) {
        shade(x, x - 1, x + 1);
    }
    for (int x = 0; x < width; x += std::max(width - 1, 1)) {
        shade(x, indexWithin(x - 1, width, edge), indexWithin(x + 1, width, edge));
    }
}

VECTORISED void transmitRow(const TextureSet& set, TissueScale scale, int y, ColourRow<Sample> out) {
    const auto subdermal = colourRow(*set[Map::Subdermal], y);
    const auto scatter = colourRow(*set[Map::Scatter], y);
    const Sample* thickness = set[Map::Thickness]->row(0, y);
    const int width = set.size().x;
#pragma GCC ivdep
    for (int x = 0; x < width; ++x) {
        out.set(x, shared::transmission(subdermal.at(x), toUnit(thickness[x]), scatter.at(x), scale));
    }
}

} // namespace

Status CpuBaker::paint(const PaintJob& job, PaintTargets targets) {
    parallelFor(job.canvas.size, 2, [&](int y) {
        if (!job.stop.stop_requested()) {
            std::visit([&](const auto& recipe) { paintRow(recipe, job, targets, y); }, job.paint);
        }
    });
    return {};
}

Status CpuBaker::tint(const Image& colour, Tint tint, Image& tinted) {
    parallelFor(colour.size().y, rowsPerTask,
                [&](int y) { tintRow(colourRow(colour, y), tint, colourRow(tinted, y), colour.size().x); });
    return {};
}

Status CpuBaker::blur(Image& image, const Blur& blur) {
    gaussianBlur(image, blur.sigma, blur.edge, blur.opacity);
    return {};
}

Status CpuBaker::relief(const Image& height, ReliefScale scale, Image& normal, Image& surroundings) {
    parallelFor(height.size().y, rowsPerTask,
                [&](int y) { reliefRow(height, scale, y, normal, surroundings.row(0, y)); });
    return {};
}

Status CpuBaker::transmit(const TextureSet& set, TissueScale scale, Image& transmission) {
    parallelFor(set.size().y, rowsPerTask, [&](int y) { transmitRow(set, scale, y, colourRow(transmission, y)); });
    return {};
}

} // namespace understory
