#pragma once

#include "app/pipeline/cache.h"
#include "app/pipeline/document.h"
#include "generator/skeleton.h"
#include "renderer/gl/context.h"
#include "renderer/scene.h"
#include "textures/living_colour.h"

#include <stop_token>

namespace understory {

class Baker;
struct Finishing;
class RayScene;
struct GameAsset;
struct Scan;
struct TracedMaps;

enum class Device : std::uint8_t { Cpu, Gpu };

/// The milliseconds spent on each kind of work. Kinds that were not done are empty.
struct Timings {
    std::optional<double> generate;
    std::optional<double> crown; ///< The part of `generate` that went on growth by light.
    std::optional<double> bake;
    std::optional<double> translucency;
    std::optional<double> write;
    std::optional<double> frame;
};

inline void addTime(std::optional<double>& total, double milliseconds) { total = total.value_or(0.0) + milliseconds; }

/// The most work that a bake may take.
struct Quality {
    int textureSize = std::numeric_limits<int>::max();
    /// What is not baked already is baked small and traced coarsely.
    bool isDraft = false;
    /// A scene shows this level of the game asset, or the last if there are fewer, in place of the plant as it grew.
    std::optional<std::size_t> gameLevel{};
};

/// Turns documents into meshes, maps and scenes, and does no stage again whose inputs have not changed.
/// It belongs to one thread. On the GPU, it makes an OpenGL context of its own current there.
class Pipeline {
public:
    template <class T>
    using Shared = Result<std::shared_ptr<const T>>;

    explicit Pipeline(Device device = Device::Cpu, std::size_t cacheBytes = std::size_t{1} << 30U);
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline();

    Shared<Mesh> mesh(const Document& document);
    /// A material on its own, with nothing traced.
    Result<TextureSet> textures(const Material& material, Quality quality = {}, const std::stop_token& stop = {});
    /// One of the document's materials, as its mesh wears it.
    Result<TextureSet> textures(const Document& document, std::size_t material, Quality quality = {},
                                const std::stop_token& stop = {});
    Shared<GameAsset> gameAsset(const Document& document, const std::stop_token& stop = {});
    Shared<Scene> scene(const Document& document, Quality quality = {}, const std::stop_token& stop = {});

    Timings& timings() { return timings_; }

private:
    /// What the mesh adds to a material that is traced or that ages.
    struct Geometry {
        Cells cells{};
        std::uint64_t key = 0;
        std::shared_ptr<const TracedMaps> maps{};
    };

    Result<Baker*> baker();
    Result<Mesh> grownMesh(const Document& document);
    Shared<Scan> scan(const Document& document);
    /// The document with its leaves in season, and with what a scan or a support leaves to its file filled in.
    /// Fails if the material `toBake` can only be previewed.
    Result<Document> completed(const Document& document, std::optional<std::size_t> toBake);
    Result<TextureSet> wornTextures(const Document& document, std::size_t material, Quality quality,
                                    const std::stop_token& stop);
    Result<SceneMaterial> sceneMaterial(Document document, std::size_t material, Quality quality,
                                        const std::stop_token& stop);
    Shared<UvLayout> uvLayout(const Material& material);
    Result<Geometry> geometry(const Document& document, std::size_t material, Quality quality,
                              const std::stop_token& stop);
    Result<TextureSet> bake(const Material& material, const Geometry& geometry, Quality quality,
                            const std::stop_token& stop);
    Shared<TextureSet> translucentSet(const Material& material, const Cells& cells, const std::stop_token& stop);
    /// The plant alone, without its stage.
    Result<Scene> plant(const Document& document, Quality quality, const std::stop_token& stop);
    Result<Scene> gamePlant(const Document& document, std::size_t level, const std::stop_token& stop);
    Result<std::vector<Finishing>> finishingsOf(const Document& document, const Mesh& mesh);
    /// Adds the sky occlusion, and the meshes that carry it.
    void addDetails(const Document& document, Quality quality, Scene& scene);
    Shared<Prop> prop(const std::string& id, const std::stop_token& stop);
    Status addStage(const Stage& stage, Quality quality, const std::stop_token& stop, Scene& scene);
    Result<float> tileSizeOf(const Material& material);

    Device device_;
    std::unique_ptr<gl::HeadlessContext> context_;
    std::unique_ptr<Baker> baker_;
    Cache cache_;
    Timings timings_;
};

} // namespace understory
