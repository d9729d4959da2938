#include "textures/bake.h"

#include "generator/core/overloaded.h"
#include "textures/filters/dilate.h"
#include "textures/filters/opencv.h"
#include "textures/filters/resize.h"
#include "textures/living_colour.h"
#include "textures/own_maps.h"
#include "textures/photo/photo.h"
#include "textures/photo/photo_surface.h"
#include "textures/tissue/tissue_maps.h"

namespace understory {
namespace {

/// The size of a texture's surface, in millimetres.
struct Dimensions {
    vec2 extent;
    float heightRange;
    float cavityRadius; ///< How far off a rise still shades a hollow.
};

/// Makes the maps that a recipe gives directly, and says what they measure.
class Painter {
public:
    Painter(Baker& baker, const Material& material, int cellsPerSide, const std::stop_token& stop, TextureSet& set)
        : baker_(&baker), material_(&material), set_(&set),
          job_{{},
               {material.size, Dice(material.seed).seed("texture") >> 8U, cellsPerSide, cellGutter, 1.0f,
                material.thicknessRange},
               {},
               stop} {}

    Result<Dimensions> operator()(const LeafRecipe& leaf) {
        const LeafAtlas atlas = layOutLeaves(leaf.form, material_->seed);
        job_.canvas.bladeLength = atlas.bladeLength;
        job_.guide = buildLeafGuide(atlas, material_->size);
        const float length = leaf.paint.bladeSize;
        return paint(leaf.paint, {vec2(length / atlas.bladeLength), shared::LEAF_RELIEF * length, 0.02f * length});
    }

    Result<Dimensions> operator()(const FleshPaint& flesh) {
        return paint(flesh, {vec2(flesh.girth, flesh.span) * static_cast<float>(job_.canvas.cellsPerSide), flesh.relief,
                             flesh.relief});
    }

    Result<Dimensions> operator()(const BarkPaint& bark) {
        set_->edge = Edge::Wrap;
        return paint(bark, {vec2(1000.0f * bark.tileSize), bark.relief, 0.45f * bark.relief});
    }

    Result<Dimensions> operator()(const GroundPaint& ground) {
        set_->edge = Edge::Wrap;
        return paint(ground, {vec2(1000.0f * ground.tileSize), shared::GROUND_RELIEF, 12.0f});
    }

    Result<Dimensions> operator()(const PhotoRecipe& recipe) {
        Result<LoadedImage> photo = loadPhoto(recipe);
        RETURN_IF_FAILED(photo);
        const ivec2 size =
            recipe.ownSize ? photo->colour.size() : withLongerSide(photo->colour.size(), material_->size);
        const auto fitted = [&](Image& image) {
            return share(image.size() == size ? std::move(image) : resizedImage(image, size));
        };
        (*set_)[Map::Albedo] = fitted(photo->colour);
        if (std::optional<Image>& opacity = photo->opacity) {
            set_->opacity = fitted(*opacity);
        }
        set_->edge = recipe.tiles && !set_->opacity ? Edge::Wrap : Edge::Clamp;
        readSurface(recipe, *set_);
        return Dimensions{vec2(size) * (recipe.width / static_cast<float>(longerSide(size))),
                          photoRelief * recipe.relief * recipe.width, 0.01f * recipe.width};
    }

private:
    Result<Dimensions> paint(const Paint& recipe, const Dimensions& dimensions) {
        std::vector<Image*> images;
        std::vector<Image::Sample*> planes;
        const auto add = [&](SharedImage& slot, int channels) {
            const auto image = std::make_shared<Image>(ivec2(material_->size), channels);
            for (int channel = 0; channel < channels; ++channel) {
                planes.push_back(image->row(channel, 0));
            }
            images.push_back(image.get());
            slot = image;
        };
        TextureSet& set = *set_;
        for (const Map map : {Map::Albedo, Map::Height, Map::Roughness, Map::Thickness}) {
            add(set[map], infoOf(map).channels);
        }
        if (std::holds_alternative<LeafPaint>(recipe)) {
            add(set.opacity, 1);
            images.pop_back();
            add(set[Map::Underside], 3);
        }
        if (usesPigments(*material_)) {
            add(set[Map::Subdermal], 3);
        }
        job_.paint = recipe;
        RETURN_IF_FAILED(baker_->paint(job_, planes));
        if (job_.stop.stop_requested()) {
            return cancelled();
        }
        if (set.opacity) {
            dilate(images, *set.opacity);
        }
        return dimensions;
    }

    Baker* baker_;
    const Material* material_;
    TextureSet* set_;
    PaintJob job_;
};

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

void takeTracedMaps(const Material& material, const TracedMaps& traced, TextureSet& set) {
    if (material.files[Map::Thickness].empty()) {
        set[Map::Thickness] = share(resizedImage(*traced.thickness, set.size()));
    }
    if (material.files[Map::Ao].empty()) {
        Image occlusion = resizedImage(*traced.occlusion, set.size());
        tintHollows(material, occlusion, set);
        cv::multiply(planeOf(occlusion, 0), planeOf(*set[Map::Ao], 0), planeOf(occlusion, 0), 1.0 / 65535.0);
        set[Map::Ao] = share(std::move(occlusion));
    }
}

} // namespace

Result<TextureSet> bakeSurface(Baker& baker, const Material& material, int cellsPerSide, const std::stop_token& stop) {
    TextureSet set;
    set.thicknessRange = material.thicknessRange;
    const Result<Dimensions> dimensions =
        std::visit(Painter(baker, material, cellsPerSide, stop, set), material.recipe);
    RETURN_IF_FAILED(dimensions);
    if (!material.files[Map::Albedo].empty()) {
        set[Map::Underside].reset();
    }
    RETURN_IF_FAILED(takeOwnMaps(
        material, {Map::Albedo, Map::Height, Map::Roughness, Map::Thickness, Map::Subdermal, Map::Underside}, set));
    if (SharedImage& underside = set[Map::Underside]; underside && longerSide(set.size()) > maxUndersideSize) {
        underside = share(resizedImage(*underside, fittedWithin(set.size(), maxUndersideSize)));
    }
    RETURN_IF_FAILED(bakeRelief(baker, *dimensions, set));
    RETURN_IF_FAILED(takeOwnMaps(material, {Map::Normal, Map::Ao}, set));
    return set;
}

Status bakeTranslucency(Baker& baker, const Material& material, TextureSet& set) {
    if (const std::optional<Profile> profile = profileOf(material.tissue);
        profile && usesProfile(material) && !set[Map::Subdermal]) {
        set[Map::Subdermal] = share(subdermalOf(*profile, *set[Map::Albedo]));
    }
    if (!set[Map::Subdermal]) {
        Image subdermal(set.size(), 3);
        RETURN_IF_FAILED(baker.tint(*set[Map::Albedo], {material.saturation}, subdermal));
        set[Map::Subdermal] = share(std::move(subdermal));
    }
    Image scatter(set.size(), 3);
    RETURN_IF_FAILED(baker.tint(*set[Map::Subdermal], {material.scatterSaturation, material.hueShift}, scatter));
    RETURN_IF_FAILED(baker.blur(scatter, {material.blur, set.edge, set.opacity.get()}));
    set[Map::Scatter] = share(std::move(scatter));
    return takeOwnMaps(material, {Map::Scatter}, set);
}

Status finishBake(Baker& baker, const Material& material, const TracedMaps* traced, TextureSet& set) {
    if (traced != nullptr) {
        takeTracedMaps(material, *traced, set);
    }
    const Tissue& tissue = material.tissue;
    if (tissue.liveThickness > 0.0f) {
        set[Map::Thickness] = share(Image(set.size(), 1, tissue.liveThickness / material.thicknessRange));
    }
    if (const std::optional<Profile> profile = profileOf(tissue);
        profile && material.translucency != Translucency::Opaque) {
        set[Map::Transmission] = share(transmissionThrough(*profile, set));
    } else {
        Image transmission(set.size(), 3);
        RETURN_IF_FAILED(baker.transmit(set, tissueScaleOf(material), transmission));
        set[Map::Transmission] = share(std::move(transmission));
    }
    addEmission(material, set);
    if (tissue.finish == Finish::Moist) {
        set[Map::Specular] = share(specularMap(*set[Map::Roughness], tissue.shine));
    }
    return takeOwnMaps(material, {Map::Transmission, Map::Specular, Map::Emissive}, set);
}

} // namespace understory
