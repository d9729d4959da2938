#include "renderer/gpu_baker.h"

#include "renderer/gl/context.h"
#include "renderer/gl/objects.h"
#include "renderer/gl/program.h"
#include "textures/filters/blur_plan.h"

namespace understory {
namespace {

// These agree with shaders/bake/kernel.glsl.
constexpr int groupSide = 8;
constexpr GLuint settingsBinding = 0;

/// Each channel is a layer.
gl::Texture planes(ivec2 size, int channels, GLenum format = GL_R16) {
    return {ivec3(size, channels), {.format = format, .target = GL_TEXTURE_2D_ARRAY}};
}

gl::Texture uploaded(const Image& image) {
    gl::Texture texture = planes(image.size(), image.channels());
    texture.upload(GL_RED, GL_UNSIGNED_SHORT, image.samples().data());
    return texture;
}

void bindOutput(GLuint unit, const gl::Texture& texture, GLenum format = GL_R16) {
    glBindImageTexture(unit, texture.name(), 0, GL_TRUE, 0, GL_WRITE_ONLY, format);
}

void download(const gl::Texture& texture, Image& image) {
    texture.download(GL_RED, GL_UNSIGNED_SHORT, std::as_writable_bytes(image.samples()));
}

class GpuBaker final : public Baker {
public:
    Status paint(const PaintJob& job, PaintTargets targets) override {
        storage_[0].bindStorage(2, job.guide.bins);
        storage_[1].bindStorage(3, job.guide.lines);
        std::visit([this](const auto& recipe) { usePaint(recipe); }, job.paint);

        // Bands keep each dispatch short enough for a driver's watchdog, and the GPU's memory small.
        constexpr int bandRows = 128;
        const int size = job.canvas.size;
        const gl::Texture band = planes({size, bandRows}, static_cast<int>(targets.size()));
        bindOutput(0, band);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        for (int row = 0; row < size && !job.stop.stop_requested(); row += bandRows) {
            const int rows = std::min(bandRows, size - row);
            settings_.bindUniforms(settingsBinding, PaintSettings{job.canvas, row});
            RETURN_IF_FAILED(dispatch({size, rows}));
            for (std::size_t channel = 0; channel < targets.size(); ++channel) {
                glGetTextureSubImage(band.name(), 0, 0, 0, static_cast<GLint>(channel), size, rows, 1, GL_RED,
                                     GL_UNSIGNED_SHORT, 2 * size * rows,
                                     targets[channel] + static_cast<std::size_t>(row) * size);
            }
        }
        return gl::checkErrors();
    }

    Status tint(const Image& colour, Tint tint, Image& tinted) override {
        return runKernel("bake/tint.comp", tint, {&colour}, {&tinted});
    }

    Status relief(const Image& height, ReliefScale scale, Image& normal, Image& surroundings) override {
        return runKernel("bake/relief.comp", scale, {&height, &surroundings}, {&normal, &surroundings});
    }

    Status transmit(const TextureSet& set, TissueScale scale, Image& transmission) override {
        return runKernel("bake/transmit.comp", scale,
                         {set[Map::Subdermal].get(), set[Map::Thickness].get(), set[Map::Scatter].get()},
                         {&transmission});
    }

    Status blur(Image& image, const Blur& blur) override {
        const BlurPlan across = planBlur(image.size().x, blur.sigma, blur.edge);
        const BlurPlan down = planBlur(image.size().y, blur.sigma, blur.edge);
        const gl::Texture opacity = blur.opacity != nullptr ? uploaded(*blur.opacity) : gl::Texture();
        opacity.bind(1);
        // The weights travel as one more layer, and the last step divides by them.
        const bool weighted = blur.opacity != nullptr;
        const int layers = image.channels() + int{weighted};
        gl::Texture texture = uploaded(image);
        for (const Resampling* step : {&down.shrink, &across.shrink, &across.grow, &down.grow}) {
            const bool isLast = step == &down.grow;
            const int axis = step == &down.shrink || isLast ? 1 : 0;
            ivec2 size = texture.size();
            size[axis] = step->count;
            const GLenum format = isLast ? GL_R16 : GL_R32F;
            gl::Texture output = planes(size, isLast ? image.channels() : layers, format);
            programs_.use({{"bake/resample.comp"}});
            texture.bind(0);
            bindOutput(0, output, format);
            storage_[0].bindStorage(2, step->sources);
            storage_[1].bindStorage(3, step->weights);
            settings_.bindUniforms(settingsBinding,
                                   ResampleSettings{axis, step->taps, int{weighted && step == &down.shrink},
                                                    int{weighted && isLast}, backgroundWeight});
            RETURN_IF_FAILED(dispatch(size));
            texture = std::move(output);
        }
        download(texture, image);
        return gl::checkErrors();
    }

private:
    struct alignas(16) PaintSettings {
        Canvas canvas;
        int firstRow;
    };
    struct alignas(16) ResampleSettings {
        int axis;
        int taps;
        int weighs;
        int divides;
        float backgroundWeight;
    };

    template <class Kind>
    void usePaint(const Kind& paint) {
        static_assert(sizeof(Kind) % 16 == 0, "a shared struct is padded to 16 bytes");
        programs_.use({{std::string("bake/paint_") + Kind::typeName + ".comp"}});
        recipe_.bindUniforms(1, paint);
    }

    Status dispatch(ivec2 size) {
        RETURN_IF_FAILED(programs_.status());
        const ivec2 groups = (size + groupSide - 1) / groupSide;
        glDispatchCompute(groups.x, groups.y, 1);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
        return gl::checkErrors();
    }

    /// Runs a shader once for each texel of images that are all one size.
    Status runKernel(const std::string& file, const auto& settings, const std::vector<const Image*>& inputs,
                     const std::vector<Image*>& outputs) {
        programs_.use({{file}});
        settings_.bindUniforms(settingsBinding, settings);
        std::vector<gl::Texture> written;
        for (const Image* output : outputs) {
            const auto unit = static_cast<GLuint>(written.size());
            bindOutput(unit, written.emplace_back(planes(output->size(), output->channels())));
        }
        std::vector<gl::Texture> read;
        for (const Image* input : inputs) {
            const auto unit = static_cast<GLuint>(read.size());
            read.emplace_back(uploaded(*input)).bind(unit);
        }
        RETURN_IF_FAILED(dispatch(outputs.front()->size()));
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            download(written[index], *outputs[index]);
        }
        return gl::checkErrors();
    }

    gl::Programs programs_;
    gl::Buffer settings_;
    gl::Buffer recipe_;
    std::array<gl::Buffer, 2> storage_;
};

} // namespace

std::unique_ptr<Baker> makeGpuBaker() { return std::make_unique<GpuBaker>(); }

} // namespace understory
