#pragma once

#include "app/pipeline/cache.h"
#include "app/pipeline/document.h"
#include "generator/skeleton.h"
#include "renderer/gl/context.h"
#include "renderer/scene.h"
#include "textures/bake.h"

namespace understory {

enum class Device : std::uint8_t { Cpu, Gpu };

/// The milliseconds spent on each kind of work. Kinds that were not done are empty.
struct Timings {
    std::optional<double> generate;
    std::optional<double> bake;
    std::optional<double> translucency;
    std::optional<double> write;
    std::optional<double> frame;
};

inline void addTime(std::optional<double>& total, double milliseconds) { total = total.value_or(0.0) + milliseconds; }

/// The largest maps that a scene may have.
struct SceneQuality {
    int textureSize = maxTextureSize;
    /// Maps that are not already baked at `textureSize` are baked no larger than this.
    int freshTextureSize = maxTextureSize;
};

/// Turns documents into meshes, maps and scenes, and does no stage again whose inputs have not changed.
/// It belongs to one thread. On the GPU, it makes an OpenGL context of its own current there.
class Pipeline {
public:
    template <class T>
    using Shared = Result<std::shared_ptr<const T>>;

    explicit Pipeline(Device device = Device::Cpu, std::size_t cacheBytes = std::size_t{1} << 30U)
        : device_(device), cache_(cacheBytes) {}

    Shared<Mesh> mesh(const Document& document);
    Result<TextureSet> textures(const Material& material, const std::stop_token& stop = {});
    Shared<Scene> scene(const Document& document, SceneQuality quality = {}, const std::stop_token& stop = {});

    Timings& timings() { return timings_; }

private:
    Result<Baker*> baker();
    Shared<Skeleton> skeleton(const Plant& plant);
    UvLayout uvLayout(const Material& material);
    Result<TextureSet> previewTextures(const Material& material, SceneQuality quality, const std::stop_token& stop);
    std::shared_ptr<const SkyOcclusion> skyOcclusion(const Document& document, const Scene& scene);

    Device device_;
    std::unique_ptr<gl::HeadlessContext> context_;
    std::unique_ptr<Baker> baker_;
    Cache cache_;
    Timings timings_;
};

} // namespace understory
