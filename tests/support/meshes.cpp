#include "tests/support/meshes.h"

#include <fmt/core.h>

namespace understory::testing {
namespace {

std::string lineOf(std::string_view kind, const vec3& value) {
    return fmt::format("{} {} {} {}\n", kind, value.x, value.y, value.z);
}

} // namespace

FilePath Workshop::write(const std::string& text) {
    const FilePath file = path(QString("body%1.obj").arg(++files_));
    must(writeFile(file, text));
    return file;
}

FilePath Workshop::boxes(std::span<const Box> boxes, bool withUvs) {
    std::string text;
    std::size_t cell = 0;
    for (const Box& box : boxes) {
        for (int face = 0; face < 6; ++face) {
            const Rect square = cellRect(cell++, cellsPerSide(6 * boxes.size()));
            for (const vec2 corner : {vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
                const int axis = face / 2;
                vec3 share(static_cast<float>(face % 2));
                share[(axis + 2 - face % 2) % 3] = corner.x;
                share[(axis + 1 + face % 2) % 3] = corner.y;
                text += lineOf("v", glm::mix(box.low, box.high, share));
                text += withUvs ? lineOf("vt", vec3(square.at(corner), 0.0f)) : "";
            }
            text += withUvs ? "f -4/-4 -3/-3 -2/-2 -1/-1\n" : "f -4 -3 -2 -1\n";
        }
    }
    return write(text);
}

FilePath Workshop::ball(float diameter, int sides) {
    Path section;
    for (int point = 0; point < 49; ++point) {
        const vec2 round = onCircle(0.5f * fractionOf(point, 49));
        section.points.emplace_back(std::abs(round.y), 1.0f + round.x);
    }
    const Lathe lathe{.section = section,
                      .youngSection = section,
                      .radius{0.5f * diameter},
                      .height{0.5f * diameter},
                      .sides = sides,
                      .rings = sides / 2};
    return copyOf({.plant{.organs{{.id = "ball", .shape = lathe}}}, .materials{{.id = "skin"}}});
}

FilePath Workshop::copyOf(const Document& document) {
    const auto mesh = must(Pipeline().mesh(document));
    std::string text;
    for (const Vertex& vertex : mesh->vertices) {
        text += lineOf("v", vertex.position) + lineOf("vt", vec3(vertex.uv, 0.0f)) + lineOf("vn", vertex.normal);
    }
    for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
        text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", mesh->indices[first] + 1,
                            mesh->indices[first + 1] + 1, mesh->indices[first + 2] + 1);
    }
    return write(text);
}

Box slab(float millimetres, float front) {
    return {{-0.15f, 0.0f, 0.001f * (front - millimetres)}, {0.15f, 0.3f, 0.001f * front}};
}

Document inTheDark(const FilePath& mesh, TissueType tissue, vec2 sun) {
    Document document = must(loadPlantFile(mesh));
    document.stage = {
        .sunAzimuth = sun.x, .sunElevation = sun.y, .sunSize = 0.0f, .skyStrength = 0.0f, .haze = 0.0f, .fog = 0.0f};
    document.stage.ground.recipe = plain(vec3(0.0f));
    document.camera.elevation = 0.0f;
    for (Material& material : document.materials) {
        material.size = 256;
        material.tissue.type = tissue;
        material.tissue.shine = 0.0f;
    }
    return document;
}

Document opaqueInTheDark(const FilePath& mesh, const vec3& colour, vec2 sun) {
    Document document = inTheDark(mesh, TissueType::Custom, sun);
    for (Material& material : document.materials) {
        material = {.id = material.id, .recipe = plain(colour), .size = 64, .tissue{.shine = 0.0f}};
    }
    return document;
}

FleshPaint plain(const vec3& colour) {
    return {.colours{{vec4(colour, 0.0f)}, 1}, .relief = 0.0f, .mottle = 0.0f, .fibres = 0.0f};
}

} // namespace understory::testing
