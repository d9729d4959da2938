#include "textures/game/sight.h"

#include "textures/trace/raster.h"

namespace understory {

Sight::Sight(const Sources& sources, const Card& card, std::span<const std::uint32_t> parts, ivec2 size)
    : card_(card), size_(size), density_(vec2(size) / card.frame.size()),
      pixels_(static_cast<std::size_t>(size.x) * size.y) {
    const Mesh& mesh = *sources.survey->mesh;
    std::vector<vec3> places;
    for (const std::uint32_t index : parts) {
        const MeshPart& part = mesh.parts[index];
        const PartFacts& facts = sources.survey->parts[index];
        const std::optional<Swatch>& swatch = sources.swatches[facts.material];
        const auto vertices = mesh.verticesOf(part);
        places.resize(vertices.size());
        std::ranges::transform(vertices, places.begin(),
                               [&](const Vertex& vertex) { return placeOf(vertex.position); });
        const std::size_t end = facts.firstTriangle + part.grid.triangleCount();
        for (std::uint32_t triangle = facts.firstTriangle; triangle < end; ++triangle) {
            const glm::uvec3 corners =
                glm::uvec3(mesh.indices[3 * triangle], mesh.indices[3 * triangle + 1], mesh.indices[3 * triangle + 2]) -
                part.firstVertex;
            const vec3 a = places[corners.x];
            const vec3 b = places[corners.y];
            const vec3 c = places[corners.z];
            const bool isFront = cross(vec2(b - a), vec2(c - a)) > 0.0f;
            if (part.grid.wraps && !isFront) {
                continue;
            }
            rasterise({a, b, c}, size, [&](std::size_t place, const vec3& weights) {
                const vec2 uv =
                    glm::mat3x2(vertices[corners.x].uv, vertices[corners.y].uv, vertices[corners.z].uv) * weights;
                if (!swatch || !swatch->isOpaqueAt(uv)) {
                    return;
                }
                Pixel& pixel = pixels_[place];
                pixel.blades += !part.grid.wraps && pixel.blades < 255 ? 1 : 0;
                if (const float height = glm::dot(weights, {a.z, b.z, c.z}); height > pixel.height) {
                    top_ = std::max(top_, height);
                    pixel = {height,       triangle, {weights.y, weights.z}, static_cast<std::uint16_t>(facts.material),
                             pixel.blades, isFront};
                }
            });
        }
    }
}

vec3 Sight::placeOf(const vec3& point) const {
    const vec3 local = (point - card_.origin) * card_.axes;
    return {(vec2(local) - card_.frame.low) * density_ - 0.5f, local.z};
}

bool Sight::sees(const vec3& point, float slack) const {
    const vec3 place = placeOf(point);
    return at(glm::clamp(ivec2(vec2(place) + 0.5f), ivec2(0), size_ - 1)).height < place.z + slack;
}

} // namespace understory
