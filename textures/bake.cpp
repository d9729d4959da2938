#include "textures/bake.h"

#include "generator/core/overloaded.h"
#include "generator/core/stopwatch.h"
#include "textures/filters/dilate.h"

namespace understory {
namespace {

/// The size of a texture's surface, in millimetres.
struct Dimensions {
    vec2 extent;
    float heightRange;
    float cavityRadius; ///< How far off a rise still shades a hollow.
};

Dimensions dimensionsOf(const Recipe& recipe, const Canvas& canvas) {
    return std::visit(Overloaded{
                          [&](const LeafRecipe& leaf) {
                              const float length = leaf.paint.bladeSize;
                              return Dimensions{vec2(length / canvas.bladeLength), shared::LEAF_RELIEF * length,
                                                0.02f * length};
                          },
                          [&](const FleshPaint& flesh) {
                              return Dimensions{vec2(flesh.girth, flesh.span) * static_cast<float>(canvas.cellsPerSide),
                                                flesh.relief, flesh.relief};
                          },
                          [](const BarkPaint& bark) {
                              return Dimensions{vec2(1000.0f * bark.tileSize), bark.relief, 0.45f * bark.relief};
                          },
                          [](const GroundPaint& ground) {
                              return Dimensions{vec2(1000.0f * ground.tileSize), shared::GROUND_RELIEF, 12.0f};
                          },
                      },
                      recipe);
}

PaintJob paintJobFor(const Material& material, const UvLayout& layout, const std::stop_token& stop) {
    PaintJob job{&material.recipe,
                 {.size = material.size,
                  .seed = Dice(material.seed).seed("texture") >> 8U,
                  .gutter = cellGutter,
                  .thicknessRange = material.thicknessRange},
                 {},
                 stop};
    if (const auto* leaves = std::get_if<LeafUvs>(&layout)) {
        job.canvas.bladeLength = leaves->atlas->bladeLength;
        job.guide = buildLeafGuide(*leaves->atlas, material.size);
    }
    return job;
}

Status paintMaps(Baker& baker, const Material& material, const PaintJob& job, TextureSet& set) {
    std::vector<Image*> images;
    std::vector<Image::Sample*> planes;
    const auto add = [&](SharedImage& slot, int channels) {
        const auto image = std::make_shared<Image>(ivec2(material.size), channels);
        for (int channel = 0; channel < channels; ++channel) {
            planes.push_back(image->row(channel, 0));
        }
        images.push_back(image.get());
        slot = image;
    };
    add(set[Map::Albedo], 3);
    add(set[Map::Height], 1);
    add(set[Map::Roughness], 1);
    add(set[Map::Thickness], 1);
    if (std::holds_alternative<LeafRecipe>(material.recipe)) {
        add(set.opacity, 1);
        images.pop_back();
        add(set[Map::Underside], 3);
    }
    if (usesPigments(material)) {
        add(set[Map::Subdermal], 3);
    }
    RETURN_IF_FAILED(baker.paint(job, planes));
    if (job.stop.stop_requested()) {
        return cancelled();
    }
    if (set.opacity) {
        dilate(images, *set.opacity);
    }
    return {};
}

Status bakeRelief(Baker& baker, const Dimensions& dimensions, TextureSet& set) {
    const vec2 texel = dimensions.extent / vec2(set.size());
    const float sigma = glm::clamp(dimensions.cavityRadius / texel.y, 2.0f, 256.0f);
    const ReliefScale scale{dimensions.heightRange / texel.x, dimensions.heightRange / texel.y,
                            dimensions.heightRange / (sigma * texel.y), set.edge == Edge::Wrap ? 1 : 0};
    Image normal(set.size(), 2);
    Image occlusion = *set[Map::Height];
    RETURN_IF_FAILED(baker.blur(occlusion, {sigma, set.edge}));
    RETURN_IF_FAILED(baker.relief(*set[Map::Height], scale, normal, occlusion));
    set[Map::Normal] = share(std::move(normal));
    set[Map::Ao] = share(std::move(occlusion));
    set.heightRange = dimensions.heightRange;
    return {};
}

Status bakeTransmission(Baker& baker, const Material& material, TextureSet& set) {
    const bool opaque = material.translucency == Translucency::Opaque;
    Image transmission(set.size(), 3);
    RETURN_IF_FAILED(baker.transmit(set, {material.thicknessRange, opaque ? 0.0f : material.reach}, transmission));
    set[Map::Transmission] = share(std::move(transmission));
    return {};
}

} // namespace

Status bakeTranslucency(Baker& baker, const Material& material, TextureSet& set) {
    if (!set[Map::Subdermal]) {
        Image subdermal(set.size(), 3);
        RETURN_IF_FAILED(baker.tint(*set[Map::Albedo], {material.saturation}, subdermal));
        set[Map::Subdermal] = share(std::move(subdermal));
    }
    Image scatter(set.size(), 3);
    RETURN_IF_FAILED(baker.tint(*set[Map::Subdermal], {material.scatterSaturation, material.hueShift}, scatter));
    RETURN_IF_FAILED(baker.blur(scatter, {material.blur, set.edge, set.opacity.get()}));
    set[Map::Scatter] = share(std::move(scatter));
    return {};
}

Result<BakedMaterial> bakeMaterial(Baker& baker, const Material& material, const std::stop_token& stop) {
    const UvLayout layout = uvLayoutOf(material);
    const PaintJob job = paintJobFor(material, layout, stop);
    BakedMaterial baked;
    TextureSet& set = baked.textures;
    set.edge = std::holds_alternative<TiledUvs>(layout) ? Edge::Wrap : Edge::Clamp;
    set.thicknessRange = material.thicknessRange;
    RETURN_IF_FAILED(paintMaps(baker, material, job, set));
    RETURN_IF_FAILED(bakeRelief(baker, dimensionsOf(material.recipe, job.canvas), set));

    const Stopwatch translucency;
    RETURN_IF_FAILED(bakeTranslucency(baker, material, set));
    baked.translucencyMs = translucency.milliseconds();
    RETURN_IF_FAILED(bakeTransmission(baker, material, set));
    return baked;
}

} // namespace understory
