#include "renderer/stage/terrain.h"

#include "renderer/stage/stage.h"
#include "textures/photo/image_reader.h"

namespace understory {

Params paramsOf(Terrain& terrain) {
    using enum Unit;
    const bool hasLake = terrain.water && terrain.lakeSize > 0.0f;
    return {
        {"roll", &terrain.roll, "Roll", Metres, {0, 50}, {0, 5}, "The height of the swells in the ground nearby."},
        {"hills",
         &terrain.hills,
         "Hills",
         Metres,
         {0, 5000},
         {0, 500},
         "The height of the hills, or of the heightmap from its lowest point to its highest. With a heightmap, 0 is a sixth of its width."},
        {"hillSize",
         &terrain.hillSize,
         "Hill size",
         Metres,
         {1, 10000},
         {100, 3000},
         "The width of a hill, or of the whole heightmap."},
        {"seed", &terrain.seed, "Seed", None, {0, maxSeed}, {1, 100}, "Another number gives other land."},
        {"heightmap",
         &terrain.heightmap,
         "Heightmap",
         None,
         {},
         {},
         "An image to use for the hills. The plant stands in its middle."},
        {"woods", &terrain.woods, "Woods", None, {}, {}, "The share of the distant land that is dark with trees."},
        {"bareColour",
         &terrain.bareColour,
         "Bare colour",
         None,
         {},
         {},
         "Of steep slopes, of the shore and of the lake's bed."},
        {"water", &terrain.water, "Water", None, {}, {}, "Floods what lies a little below the plant's foot."},
        {"waterLevel",
         &terrain.waterLevel,
         "Water level",
         Metres,
         {-5000, 0},
         {-10, 0},
         "Lowers the water further.",
         terrain.water},
        {"lakeSize",
         &terrain.lakeSize,
         "Lake size",
         Metres,
         {0, 10000},
         {0, 2000},
         "The width of a hollow that is dug beside the plant.",
         terrain.water},
        {"lakeAzimuth",
         &terrain.lakeAzimuth,
         "Lake azimuth",
         Degrees,
         {-360, 360},
         {-180, 180},
         "Where it lies: 0 is on +Z and 90 on +X.",
         hasLake},
        {"lakeDepth",
         &terrain.lakeDepth,
         "Lake depth",
         Metres,
         {0.01f, 500},
         {0.1f, 20},
         "Far from the shore.",
         hasLake},
        {"waves", &terrain.waves, "Waves", None, {}, {}, "At 0 the water is a mirror.", terrain.water},
        {"murk",
         &terrain.murk,
         "Murk",
         None,
         {0, 20},
         {0, 2},
         "The optical depth of the silt in a metre of water.",
         terrain.water},
    };
}

Result<Heightmap> loadHeightmap(const FilePath& file) {
    const Result<FloatImage> image = readFloatImage(file, ImageContent::Data, 4096);
    RETURN_IF_FAILED(image);
    const auto [lowest, highest] = std::ranges::minmax(image->pixels, {}, [](const vec4& pixel) { return pixel.x; });
    const float low = lowest.x;
    const float range = std::max(highest.x - low, 1e-20f);
    Heightmap map{image->size, std::vector<float>(image->pixels.size())};
    std::ranges::transform(image->pixels, map.heights.begin(),
                           [=](const vec4& pixel) { return (pixel.x - low) / range; });
    return map;
}

Landform::Landform(const Terrain& terrain, std::shared_ptr<const Heightmap> heightmap, float subjectRadius)
    : land_{.bareColour = terrain.bareColour,
            .hills = terrain.hillHeight(),
            .hillSize = terrain.hillSize,
            .roll = terrain.roll,
            .levelRadius = 1.2f * subjectRadius,
            .waterLevel = terrain.water ? terrain.waterLevel - 0.02f - 0.04f * subjectRadius : noWater,
            .shore = 0.2f + 1.3f * subjectRadius,
            .woods = terrain.woods,
            .seed = 16U * terrain.seed},
      heightmap_(std::move(heightmap)) {
    Terrain hashed = terrain;
    key_ = mixHash(hashOf(paramsOf(hashed)), std::bit_cast<std::uint32_t>(subjectRadius));
    if (const float radius = 0.5f * terrain.lakeSize; terrain.water && radius > 0.0f) {
        const vec3 centre = directionAt(terrain.lakeAzimuth, 0.0f) * (radius + land_.shore);
        land_.lake = {centre.x, centre.z, radius, terrain.lakeDepth};
    }
    if (heightmap_) {
        land_.map = {0.5f * vec2(heightmap_->size - 1), static_cast<float>(heightmap_->size.x) / terrain.hillSize,
                     0.0f};
        land_.map.w = mappedAt(vec2(0.0f));
    }
}

float Landform::mappedAt(vec2 place) const {
    const vec2 inMap = shared::inHeightmap(land_, place);
    mat4 texels;
    for (int index = 0; index < 16; ++index) {
        const ivec2 texel =
            glm::clamp(ivec2(glm::floor(inMap)) + ivec2(index % 4, index / 4) - 1, ivec2(0), heightmap_->size - 1);
        texels[index / 4][index % 4] = heightmap_->heights[texel.y * heightmap_->size.x + texel.x];
    }
    return shared::betweenTexels(texels, inMap);
}

float Landform::heightAt(vec2 place) const {
    return shared::landHeight(land_, place, heightmap_ ? mappedAt(place) : 0.0f);
}

vec2 Landform::heightsWithin(float distance) const {
    const float hills = land_.hills * shared::hillShare(land_, distance);
    const float roll = land_.roll * shared::rollShare(land_, distance);
    const float bed = land_.lake.z > 0.0f ? land_.waterLevel - std::min(land_.lake.w, 0.3f * distance) : 0.0f;
    return {bed - land_.map.w * hills - 0.2f * roll, 1.05f * hills + 1.2f * roll};
}

} // namespace understory
