#include "app/export/obj.h"

#include "generator/core/parallel.h"

#include <fmt/compile.h>
#include <meshoptimizer.h>

namespace understory {
namespace {

/// Appends what `write(out, index)` writes for each index, in order, using every core.
void appendLines(std::string& text, std::size_t count, const auto& write) {
    constexpr std::size_t perChunk = 16384;
    std::vector<fmt::memory_buffer> chunks((count + perChunk - 1) / perChunk);
    parallelFor(chunks.size(), 1, [&](std::size_t chunk) {
        for (std::size_t index = chunk * perChunk; index < std::min((chunk + 1) * perChunk, count); ++index) {
            write(fmt::appender(chunks[chunk]), index);
        }
    });
    for (const fmt::memory_buffer& chunk : chunks) {
        text.append(chunk.data(), chunk.size());
    }
}

/// Writes each value of one attribute once, and returns where each vertex's is, counting from 0.
template <class Value>
std::vector<std::uint32_t> appendDistinct(std::string& text, const Mesh& mesh, Value Vertex::* member,
                                          const auto& write) {
    const std::size_t count = mesh.vertices.size();
    const meshopt_Stream stream{&(mesh.vertices.front().*member), sizeof(Value), sizeof(Vertex)};
    std::vector<std::uint32_t> places(count);
    std::vector<Value> values(
        meshopt_generateVertexRemapMulti(places.data(), mesh.indices.data(), mesh.indices.size(), count, &stream, 1));
    for (const std::uint32_t vertex : mesh.indices) {
        values[places[vertex]] = mesh.vertices[vertex].*member;
    }
    appendLines(text, values.size(), [&](fmt::appender out, std::size_t index) { write(out, values[index]); });
    return places;
}

std::string libraryOf(const Model& model) {
    std::string text;
    for (const auto& [index, material] : model.materials) {
        // Without Ks, Blender gives it no highlights.
        text += "newmtl " + material.name + "\nKd 1 1 1\nKs 0.5 0.5 0.5\nillum 1\n";
        for (const auto& [key, file] : {std::pair{"map_Kd ", material.albedo},
                                        {"map_Ns ", material.roughness},
                                        {"bump ", material.normal},
                                        {"map_bump ", material.normal},
                                        {"map_d ", material.isCutOut ? material.albedo : ""},
                                        {"Ke 1 1 1\nmap_Ke ", material.emissive}}) {
            text += file.empty() ? "" : key + file + "\n";
        }
        text += "\n";
    }
    return text;
}

std::string textOf(const Model& model, const ModelObject& object) {
    const Mesh& mesh = *object.mesh;
    std::string text = fmt::format("mtllib {}.mtl\ng {}\n", model.name, object.name);
    text.reserve(120 * mesh.vertices.size() + 24 * mesh.indices.size());
    const auto positions = appendDistinct(text, mesh, &Vertex::position, [](fmt::appender out, const vec3& position) {
        fmt::format_to(out, FMT_COMPILE("v {} {} {}\n"), position.x, position.y, position.z);
    });
    const auto uvs = appendDistinct(text, mesh, &Vertex::uv, [](fmt::appender out, const vec2& uv) {
        fmt::format_to(out, FMT_COMPILE("vt {} {}\n"), uv.x, uv.y);
    });
    const auto normals = appendDistinct(text, mesh, &Vertex::normal, [](fmt::appender out, const vec3& normal) {
        fmt::format_to(out, FMT_COMPILE("vn {} {} {}\n"), normal.x, normal.y, normal.z);
    });
    for (std::size_t index = 0; index < mesh.submeshes.size(); ++index) {
        text += object.hasMaterials ? "usemtl " + model.materials.at(mesh.submeshes[index].material).name + "\n" : "";
        const auto indices = mesh.indicesOf(mesh.submeshes[index]);
        appendLines(text, indices.size() / 3, [&](fmt::appender out, std::size_t triangle) {
            *out++ = 'f';
            for (const std::uint32_t vertex : indices.subspan(3 * triangle, 3)) {
                fmt::format_to(out, FMT_COMPILE(" {}/{}/{}"), positions[vertex] + 1, uvs[vertex] + 1,
                               normals[vertex] + 1);
            }
            *out++ = '\n';
        });
    }
    return text;
}

} // namespace

EncodedFiles encodeObj(const Model& model) {
    EncodedFiles files{{model.name + ".mtl", libraryOf(model)}};
    for (std::size_t level = 0; level < model.levels.size(); ++level) {
        const std::string stem = level == 0 ? model.name : fmt::format("{}_LOD{}", model.name, level);
        files[stem + ".obj"] = textOf(model, model.levels[level]);
    }
    if (model.collision) {
        files[model.name + "_collision.obj"] = textOf(model, *model.collision);
    }
    return files;
}

} // namespace understory
