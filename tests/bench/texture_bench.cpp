#include "app/pipeline/library.h"
#include "tests/bench/bench.h"
#include "textures/bake.h"
#include "textures/cpu_baker.h"

#include <opencv2/imgproc.hpp>

namespace understory::bench {
namespace {

constexpr int side = 4096;

/// The same three steps on float RGBA, with matrices for the colour changes and buffers that are reused.
class OpenCvChain {
public:
    OpenCvChain() { cv::randu(albedo_, 0.0, 1.0); }

    void run(int sigma) {
        const cv::Matx44f matrix = 1.32f * cv::Matx44f::eye() - cv::Matx44f::all(0.08f);
        cv::transform(albedo_, subdermal_, matrix);
        cv::transform(subdermal_, turned_, matrix);
        cv::GaussianBlur(turned_, scatter_, cv::Size(1, 1) * (6 * sigma + 1), sigma);
    }

private:
    cv::Mat albedo_{cv::Size(side, side), CV_32FC4};
    cv::Mat subdermal_;
    cv::Mat turned_;
    cv::Mat scatter_;
};

void benchChain() {
    Image albedo(ivec2(side), 3);
    std::uint64_t index = 0;
    std::ranges::generate(albedo.samples(), [&] { return static_cast<Image::Sample>(mixHash(1, index++)); });
    TextureSet photograph;
    photograph[Map::Albedo] = share(std::move(albedo));
    CpuBaker baker;
    OpenCvChain openCv;

    fmt::print("\nAlbedo to subdermal and scatter at {0}x{0}\n{1:<14}{2:>10}{3:>10}{4:>10}\n", side, "sigma", "ours",
               "OpenCV", "ratio");
    for (const int sigma : {4, 16, 64}) {
        const double ours = bestOf(3, [&] {
            TextureSet set = photograph;
            must(bakeTranslucency(baker, {.blur = static_cast<float>(sigma)}, set));
        });
        const double theirs = bestOf(sigma < 64 ? 3 : 1, [&] { openCv.run(sigma); });
        fmt::print("{:<14}{:>10.0f}{:>10.0f}{:>9.1f}x\n", sigma, ours, theirs, theirs / ours);
    }
}

} // namespace

void benchTextures() {
    benchChain();
    fmt::print("\nA whole set on the CPU\n{:<20}{:>10}{:>10}\n", "material", "512", "2048");
    for (const std::string& id : materialPresetIds()) {
        const Material material = must(loadMaterialPreset(id));
        const auto bakeAt = [&](int size) {
            return bestOf(size < 1024 ? 5 : 2, [&] { must(Pipeline().textures(resized(material, size))); });
        };
        fmt::print("{:<20}{:>10.0f}{:>10.0f}\n", id, bakeAt(512), bakeAt(2048));
    }
}

} // namespace understory::bench
