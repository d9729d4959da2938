#include "app/export/wind_data.h"

#include <glm/gtc/packing.hpp>

#include <bit>

namespace understory {
namespace {

using shared::Bone;

ivec2 textureSizeFor(std::size_t boneCount) {
    return ivec2(
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::sqrt(static_cast<double>(boneCount))) + 1U)));
}

int texelOf(std::uint32_t bone) { return bone == shared::NO_BONE ? 0 : static_cast<int>(bone) + 1; }

vec3 inUnreal(const vec4& vector) { return {vector.x, vector.z, vector.y}; }

/// The metres that a full wind moves a point by, summed over the bones as shaders/passes/wind.comp turns it.
float swayAt(const vec3& position, std::uint32_t bone, std::span<const Bone> bones) {
    float sway = 0.0f;
    for (; bone != shared::NO_BONE; bone = bones[bone].parent) {
        const float distance = glm::distance(position, vec3(bones[bone].pivot));
        sway += bones[bone].axis.w * std::min(distance / bones[bone].pivot.w, 1.0f) * distance;
    }
    return sway;
}

} // namespace

std::vector<WindVertex> windOf(const Mesh& mesh, std::span<const float> openSky) {
    const ivec2 size = textureSizeFor(mesh.bones.size());
    // A limb that sways by this much is as limp as any.
    const float mostSway = 0.15f * mesh.bounds.radius();
    std::vector<WindVertex> wind;
    for (const MeshPart& part : mesh.parts) {
        const int texel = texelOf(part.bone);
        const Bone own = part.bone == shared::NO_BONE ? Bone{.pivot = vec4(1.0f)} : mesh.bones[part.bone];
        for (const Vertex& vertex : mesh.verticesOf(part)) {
            const float out = std::min(glm::distance(vertex.position, vec3(own.pivot)) / own.pivot.w, 1.0f);
            wind.push_back({{slotCentre(texel % size.x, size.x), 1.0f - slotCentre(texel / size.x, size.y)},
                            {part.grid.wraps || texel == 0 ? 0.0f : out, own.phase / twoPi,
                             1.0f - std::exp(-2.0f * swayAt(vertex.position, part.bone, mesh.bones) / mostSway),
                             openSky[wind.size()]}});
        }
    }
    return wind;
}

Picture<vec4> pivotPicture(std::span<const Bone> bones) {
    const auto packed = [](int texel) { return glm::unpackHalf1x16(static_cast<std::uint16_t>(texel + 1024)); };
    const ivec2 size = textureSizeFor(bones.size());
    Picture<vec4> picture{size,
                          std::vector(static_cast<std::size_t>(size.x) * size.y, vec4(0.0f, 0.0f, 0.0f, packed(0)))};
    for (std::uint32_t index = 0; index < bones.size(); ++index) {
        const std::uint32_t parent = bones[index].parent == shared::NO_BONE ? index : bones[index].parent;
        picture.pixels[texelOf(index)] = {100.0f * inUnreal(bones[index].pivot), packed(texelOf(parent))};
    }
    return picture;
}

MapFile axisMap(std::span<const Bone> bones) {
    const ivec2 size = textureSizeFor(bones.size());
    std::vector<vec4> texels(static_cast<std::size_t>(size.x) * size.y, vec4(0.5f, 0.5f, 1.0f, 1.0f));
    for (std::uint32_t index = 0; index < bones.size(); ++index) {
        // A length is never 0, because the shader divides by it.
        texels[texelOf(index)] = {0.5f + 0.5f * inUnreal(bones[index].axis),
                                  std::max(bones[index].pivot.w / 20.48f, 1.0f / 255.0f)};
    }
    return {size, 4, false, false, [texels](int y, bool /*encodeSrgb*/, std::span<Image::Sample> row) {
                for (std::size_t index = 0; index < row.size(); ++index) {
                    row[index] = toSample(texels[(y * row.size() + index) / 4][static_cast<int>(index % 4)]);
                }
            }};
}

} // namespace understory
