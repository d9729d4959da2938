#pragma once

#include "generator/core/param.h"
#include "shaders/shared/land.glsl"

#include <memory>

namespace understory {

/// The lie of the land, and the water on it. It is always level where the plant stands.
struct Terrain {
    float roll = 0.0f;
    float hills = 0.0f;
    float hillSize = 600.0f;
    int seed = 1;
    FilePath heightmap{};
    float woods = 0.0f;
    Colour bareColour{0.16f, 0.14f, 0.11f, 1.0f};
    bool water = false;
    float waterLevel = 0.0f;
    float lakeSize = 400.0f;
    float lakeAzimuth = 180.0f;
    float lakeDepth = 6.0f;
    float waves = 0.3f;
    float murk = 0.3f;

    [[nodiscard]] float hillHeight() const { return hills > 0.0f || heightmap.empty() ? hills : hillSize / 6.0f; }
    [[nodiscard]] bool isFlat() const { return roll == 0.0f && hillHeight() == 0.0f && !(water && lakeSize > 0.0f); }
};

Params paramsOf(Terrain& terrain);

/// From 0 at its lowest to 1 at its highest. The first row lies toward -Z.
struct Heightmap {
    ivec2 size;
    std::vector<float> heights;
};

Result<Heightmap> loadHeightmap(const FilePath& file);

/// A terrain fitted round a subject.
class Landform {
public:
    Landform() = default;
    Landform(const Terrain& terrain, std::shared_ptr<const Heightmap> heightmap, float subjectRadius);

    [[nodiscard]] float heightAt(vec2 place) const;
    /// No height within this distance of the plant lies outside the two.
    [[nodiscard]] vec2 heightsWithin(float distance) const;
    [[nodiscard]] const shared::Land& numbers() const { return land_; }
    [[nodiscard]] const Heightmap* heightmap() const { return heightmap_.get(); }
    [[nodiscard]] bool hasWater() const { return land_.waterLevel > noWater; }
    bool operator==(const Landform& other) const { return key_ == other.key_ && heightmap_ == other.heightmap_; }

private:
    static constexpr float noWater = -1e6f;

    [[nodiscard]] float mappedAt(vec2 place) const;

    shared::Land land_{};
    std::shared_ptr<const Heightmap> heightmap_;
    std::uint64_t key_ = 0;
};

} // namespace understory
