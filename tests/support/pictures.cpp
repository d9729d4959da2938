#include "tests/support/pictures.h"

#include <glm/gtc/color_space.hpp>

namespace understory::testing {

TextureSet sampleLeaf(int size) {
    Material material = resized(must(loadMaterialPreset("leaf-heart")), size);
    std::get<LeafRecipe>(material.recipe).form.variants = 1;
    return bakeOnCpu(material);
}

OIIO::ImageBuf pictureOf(const TextureSet& set, bool inSrgb, std::optional<vec3> paper) {
    OIIO::ImageBuf picture(OIIO::ImageSpec(set.size().x, set.size().y, paper ? 3 : 4, OIIO::TypeFloat));
    for (int y = 0; y < set.size().y; ++y) {
        for (int x = 0; x < set.size().x; ++x) {
            const float alpha = set.opacity ? set.opacity->at(0, x, y) : 1.0f;
            const vec3 albedo = set[Map::Albedo]->colourAt(x, y);
            const vec3 colour = paper ? glm::mix(*paper, albedo, alpha) : albedo;
            const vec4 pixel(inSrgb ? glm::convertLinearToSRGB(colour, 2.4f) : colour, alpha);
            picture.setpixel(x, y, &pixel.x, picture.nchannels());
        }
    }
    return picture;
}

FilePath save(OIIO::ImageBuf picture, const QString& file, const OIIO::TypeDesc& type) {
    picture.specmod()["oiio:UnassociatedAlpha"] = 1;
    if (!picture.write(file.toStdString(), type)) {
        qFatal("%s", picture.geterror().c_str());
    }
    return toPath(file);
}

FilePath saveExr(const FilePath& file, ivec2 size, const std::function<vec3(vec2)>& colourAt) {
    OIIO::ImageBuf picture(OIIO::ImageSpec(size.x, size.y, 3, OIIO::TypeFloat));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const vec3 colour = colourAt({slotCentre(x, size.x), slotCentre(y, size.y)});
            picture.setpixel(x, y, &colour.x, 3);
        }
    }
    return save(picture, toQString(file), OIIO::TypeFloat);
}

float meanDifference(const TextureSet& first, const TextureSet& second, Map map) {
    if (first.size() != second.size() || fileChannels(first, map) != fileChannels(second, map)) {
        return 255.0f;
    }
    const int channels = fileChannels(first, map);
    std::vector<Image::Sample> one(static_cast<std::size_t>(first.size().x) * channels);
    std::vector<Image::Sample> other = one;
    glm::dvec2 sum(0.0);
    for (int y = 0; y < first.size().y; ++y) {
        readFileRow(first, map, y, true, one);
        readFileRow(second, map, y, true, other);
        for (int index = 0; index < std::ssize(one); ++index) {
            sum += glm::dvec2(std::abs(one[index] - other[index]) / 257.0, 1.0) *
                   (first.opacity ? double{first.opacity->at(0, index / channels, y)} : 1.0);
        }
    }
    return static_cast<float>(sum.x / sum.y);
}

} // namespace understory::testing
