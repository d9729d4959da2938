#include "textures/own_maps.h"

#include "textures/filters/dilate.h"
#include "textures/filters/resize.h"
#include "textures/photo/image_reader.h"

namespace understory {
namespace {

Status takeOwnMap(const FilePath& file, const MapInfo& info, TextureSet& set) {
    Result<LoadedImage> loaded = readImage(file, info.isColour() ? ImageContent::Colours : ImageContent::Data);
    RETURN_IF_FAILED(loaded);
    Image image(loaded->colour.size(), info.channels);
    std::ranges::copy(loaded->colour.samples().first(image.samples().size()), image.samples().begin());
    // A data map's alpha is no opacity, but something else that was packed there.
    if (const std::optional<Image>& alpha = loaded->opacity; alpha && info.isColour()) {
        dilate(std::array{&image}, *alpha);
        if (info.map == Map::Albedo) {
            set.opacity = share(resizedImage(*alpha, set.size()));
        }
    }
    image = resizedImage(image, set.size());
    if (set.opacity) {
        dilate(std::array{&image}, *set.opacity);
    }
    set[info.map] = share(std::move(image));
    return {};
}

} // namespace

Status takeOwnMaps(const Material& material, std::initializer_list<Map> maps, TextureSet& set) {
    for (const Map map : maps) {
        if (!material.files[map].empty()) {
            RETURN_IF_FAILED(takeOwnMap(material.files[map], infoOf(map), set));
        }
    }
    return {};
}

} // namespace understory
