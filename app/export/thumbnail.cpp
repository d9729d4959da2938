#include "app/export/thumbnail.h"

#include "textures/game/sources.h"
#include "textures/photo/image_reader.h"
#include "textures/trace/raster.h"

#include <opencv2/imgproc.hpp>

namespace understory {
namespace {

constexpr int side = 256;
const glm::u8vec4 backdrop(52, 56, 62, 255);

glm::u8vec4 displayed(const vec3& linear) {
    const auto byte = [](float value) { return toByte(srgbEncoded(toSample(value))); };
    return {byte(linear.x), byte(linear.y), byte(linear.z), 255};
}

Picture<glm::u8vec4> blank(ivec2 size) {
    return {size, std::vector(static_cast<std::size_t>(size.x) * size.y, backdrop)};
}

cv::Mat matOf(Picture<glm::u8vec4>& picture) {
    return {picture.size.y, picture.size.x, CV_8UC4, picture.pixels.data()};
}

} // namespace

Result<Picture<glm::u8vec4>> thumbnailOf(const Exportable& plant) {
    const Mesh& mesh = *plant.levels.front();
    Picture<glm::u8vec4> large = blank(ivec2(3 * side));
    std::vector<float> depths(large.pixels.size(), std::numeric_limits<float>::lowest());
    const glm::mat3 view = glm::mat3_cast(glm::angleAxis(0.2f, axisX));
    const vec3 extent = mesh.bounds.size();
    const float scale = 0.92f * static_cast<float>(large.size.x) / std::max(extent.x, extent.y + 0.2f * extent.z);
    for (const Submesh& submesh : mesh.submeshes) {
        const Result<AssetMaterial> material = plant.material(submesh.material);
        RETURN_IF_FAILED(material);
        const TextureSet& maps = material->maps;
        for (std::size_t triangle = submesh.firstIndex / 3; 3 * triangle < submesh.firstIndex + submesh.indexCount;
             ++triangle) {
            std::array<vec2, 3> corners{};
            for (int corner = 0; corner < 3; ++corner) {
                corners.at(corner) =
                    vec2(view * (mesh.cornersOf(triangle)[corner] - mesh.bounds.centre())) * vec2(scale, -scale) +
                    0.5f * vec2(large.size);
            }
            rasterise(corners, large.size, [&](std::size_t pixel, const vec3& weights) {
                const Vertex point = pointOn(mesh, triangle, weights);
                const ivec2 texel = texelAt(point.uv, maps.size(), maps.edge);
                const float depth = (view * point.position).z;
                if (depth > depths[pixel] && maps.isOpaqueAt(point.uv)) {
                    depths[pixel] = depth;
                    const float lit =
                        glm::dot(glm::faceforward(point.normal, -axisZ, point.normal), vec3(0.45f, 0.65f, 0.6f));
                    large.pixels[pixel] =
                        displayed(maps[Map::Albedo]->colourAt(texel.x, texel.y) * (0.45f + 1.2f * std::max(lit, 0.0f)));
                }
            });
        }
    }
    Picture<glm::u8vec4> picture = blank(ivec2(side));
    cv::resize(matOf(large), matOf(picture), {side, side}, 0.0, 0.0, cv::INTER_AREA);
    return picture;
}

Status writeContactSheet(std::span<const SheetEntry> entries, const FilePath& file) {
    const ivec2 cell(side, side + 20);
    const int count = static_cast<int>(entries.size());
    const int columns = cellsPerSide(entries.size());
    Picture<glm::u8vec4> sheet = blank(cell * ivec2(columns, (count + columns - 1) / columns));
    for (int index = 0; index < count; ++index) {
        const ivec2 corner = cell * ivec2(index % columns, index / columns);
        const Result<LoadedImage> thumbnail = readImage(entries[index].thumbnail, ImageContent::Colours);
        for (int pixel = 0; thumbnail && thumbnail->colour.size() == ivec2(side) && pixel < side * side; ++pixel) {
            const ivec2 place = corner + ivec2(pixel % side, pixel / side);
            sheet.pixels[static_cast<std::size_t>(place.y) * sheet.size.x + place.x] =
                displayed(thumbnail->colour.colourAt(pixel % side, pixel / side));
        }
        cv::putText(matOf(sheet)(cv::Rect(corner.x, corner.y, cell.x, cell.y)), entries[index].caption, {8, side + 12},
                    cv::FONT_HERSHEY_SIMPLEX, 0.45, cv::Scalar::all(255), 1, cv::LINE_AA);
    }
    StagedFiles files;
    const Result<QSaveFile*> opened = files.open(file);
    RETURN_IF_FAILED(opened);
    RETURN_IF_FAILED(writePicture(sheet, ImageFormat::Png, false, **opened));
    RETURN_IF_FAILED(files.commit());
    return {};
}

} // namespace understory
