#include "tests/support/support.h"
#include "textures/cpu_baker.h"
#include "textures/filters/blur.h"
#include "textures/filters/dilate.h"

#include <QColor>

namespace understory::testing {
namespace {

/// Straight from the definition, in double precision.
double exactBlurAt(const Image& image, ivec2 centre, double sigma, Edge edge) {
    const int reach = static_cast<int>(6.0 * sigma) + 1;
    double sum = 0.0;
    double total = 0.0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const double weight = std::exp(-0.5 * (x * x + y * y) / (sigma * sigma));
            sum += weight * image.at(0, indexWithin(centre.x + x, image.size().x, edge),
                                     indexWithin(centre.y + y, image.size().y, edge));
            total += weight;
        }
    }
    return sum / total;
}

/// Opaque in a disc, in one colour; a very different colour lies under the rest.
std::pair<Image, Image> discOnBackground(ivec2 size) {
    Image colour(size, 1);
    Image opacity(size, 1);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const bool inside = glm::distance(vec2(x, y), vec2(40.0f, 30.0f)) < 18.0f;
            colour.row(0, y)[x] = toSample(inside ? 0.2f : 1.0f);
            opacity.row(0, y)[x] = toSample(inside ? 1.0f : 0.0f);
        }
    }
    return {colour, opacity};
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void blurMatchesAnExactGaussian() {
        // Noise with a hard step in it has detail at every scale.
        Image source = noiseImage({157, 90}, 1, 3);
        for (int y = 0; y < 50; ++y) {
            std::fill_n(source.row(0, y), 70, Image::Sample{0});
        }
        for (const Edge edge : {Edge::Clamp, Edge::Wrap}) {
            for (const float sigma : {0.4f, 1.0f, 1.99f, 2.0f, 4.0f, 16.0f, 64.0f}) {
                Image blurred = source;
                gaussianBlur(blurred, sigma, edge);
                for (const ivec2 texel :
                     {ivec2(0, 0), {156, 89}, {156, 0}, {69, 20}, {72, 51}, {66, 47}, {3, 88}, {120, 44}}) {
                    VERIFY_NEAR(blurred.at(0, texel.x, texel.y), exactBlurAt(source, texel, sigma, edge), 1e-3);
                }
            }
        }
    }

    void noBlurChangesNothing() {
        const Image source = noiseImage({33, 5}, 3, 1);
        Image blurred = source;
        gaussianBlur(blurred, 0.0f, Edge::Clamp);
        QVERIFY(std::ranges::equal(blurred.samples(), source.samples()));
    }

    void blurKeepsTheBackgroundOutOfACutOut() {
        auto [colour, opacity] = discOnBackground({100, 70});
        gaussianBlur(colour, 6.0f, Edge::Clamp, &opacity);
        VERIFY_NEAR(colour.at(0, 57, 30), 0.2f, 1e-3f);
    }

    void dilationFillsEveryEmptyTexel() {
        auto [colour, opacity] = discOnBackground({101, 67});
        dilate(std::array{&colour}, opacity);
        VERIFY_NEAR(toUnit(std::ranges::max(colour.samples())), 0.2f, 1e-3f);
        VERIFY_NEAR(toUnit(std::ranges::min(colour.samples())), 0.2f, 1e-3f);
    }

    void tintAgreesWithQtsHsv() {
        const Image source = noiseImage({67, 9}, 3, 5);
        for (const Tint tint : {Tint{1.32f, 0.0f}, {0.5f, -7.5f}, {3.0f, 180.0f}, {1.0f, -180.0f}, {1.1f, 75.0f}}) {
            Image result(source.size(), 3);
            must(CpuBaker().tint(source, tint, result));
            for (int x = 0; x < source.size().x; ++x) {
                const vec3 before = source.colourAt(x, 4);
                const QColor hsv = QColor::fromRgbF(before.x, before.y, before.z);
                const QColor wanted =
                    QColor::fromHsvF(glm::fract(hsv.hsvHueF() + tint.hueShift / 360.0f),
                                     std::min(hsv.hsvSaturationF() * tint.saturation, 1.0f), hsv.valueF());
                VERIFY_NEAR(glm::distance(result.colourAt(x, 4), vec3(wanted.redF(), wanted.greenF(), wanted.blueF())),
                            0.0f, 1e-3f);
            }
        }
    }

    void normalsLeanAwayFromARise() {
        // The height rises to the right and toward the top of the image, at 45° each way.
        Image height({8, 8}, 1);
        for (int y = 0; y < 8; ++y) {
            for (int x = 0; x < 8; ++x) {
                height.row(0, y)[x] = toSample(static_cast<float>(x + 7 - y) / 16.0f);
            }
        }
        Image normal(height.size(), 2);
        Image occlusion = height;
        must(CpuBaker().relief(height, {16.0f, 16.0f}, normal, occlusion));
        for (const int channel : {0, 1}) {
            VERIFY_NEAR(2.0f * normal.at(channel, 4, 4) - 1.0f, -1.0f / std::sqrt(3.0f), 1e-3f);
        }
        QCOMPARE(occlusion.at(0, 4, 4), 1.0f);
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::FilterTest)
#include "filter_test.moc"
