#include "tests/support/support.h"

#include "app/export/export.h"
#include "app/pipeline/document_json.h"
#include "generator/core/overloaded.h"

#include <QDir>

namespace understory::testing {
namespace {

template <class Item>
std::size_t indexOf(const std::vector<Item>& items, std::string_view id) {
    return std::ranges::find(items, id, &Item::id) - items.begin();
}

void addTriangle(const std::array<glm::dvec2, 3>& corners, cv::Mat1i& layers) {
    const auto& [a, b, c] = corners;
    const ivec2 low = glm::max(ivec2(glm::min(a, glm::min(b, c))), 0);
    const ivec2 high = glm::min(ivec2(glm::max(a, glm::max(b, c))), layers.cols - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const auto side = [&](glm::dvec2 from, glm::dvec2 to) {
                return (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
            };
            layers(y, x) += side(a, b) == side(b, c) && side(b, c) == side(c, a) ? 1 : 0;
        }
    }
}

} // namespace

Document species(const std::string& id, const std::vector<std::string>& settings) {
    Document document = must(loadSpecies(id));
    for (const std::string& setting : settings) {
        must(applySetting(document, setting));
    }
    return document;
}

std::string handyAgeOf(const std::string& id) {
    const Document document = species(id);
    const bool isTree = must(Pipeline().mesh(document))->bounds.size().y > 4.0f;
    // One stays full-grown, so that a large file is tried too.
    return "age=" + std::to_string(isTree && id != "english-oak" ? 0.2f : document.plant.age);
}

void addSpeciesRows() {
    QTest::addColumn<std::string>("id");
    for (const std::string& id : speciesIds()) {
        QTest::newRow(id.c_str()) << id;
    }
}

ExportOptions exportOptions(const QString& folder, const std::string& name, const std::set<MeshFormat>& formats,
                            const std::string& target) {
    return {toPath(folder), name, must(loadTarget(target)), formats};
}

void addSampleRows(const std::vector<std::string>& sample) {
    QTest::addColumn<std::string>("id");
    for (const std::string& id : qEnvironmentVariableIsSet("UNDERSTORY_TEST_ALL") ? speciesIds() : sample) {
        QTest::newRow(id.c_str()) << id;
    }
}

std::size_t organIndex(const Document& document, std::string_view id) { return indexOf(document.plant.organs, id); }

Organ& organNamed(Document& document, std::string_view id) {
    return document.plant.organs.at(organIndex(document, id));
}

Material& materialNamed(Document& document, std::string_view id) {
    return document.materials.at(indexOf(document.materials, id));
}

const Submesh& submeshOf(const Mesh& mesh, const Document& document, std::string_view organ) {
    const auto submesh = std::ranges::find(mesh.submeshes, organIndex(document, organ), &Submesh::organ);
    return mesh.submeshes.at(submesh - mesh.submeshes.begin());
}

std::span<const Vertex> verticesOf(const Mesh& mesh, const Document& document, std::string_view organ) {
    return mesh.verticesOf(submeshOf(mesh, document, organ));
}

Image noiseImage(ivec2 size, int channels, int seed) {
    Image image(size, channels);
    std::uint64_t index = 0;
    for (Image::Sample& sample : image.samples()) {
        sample = toSample(Dice(seed).at(index++).unit("value"));
    }
    return image;
}

TextureSet bakeOnCpu(const Material& material) { return must(Pipeline().textures(material)); }

bool pushToEnd(const Param& param, bool high) {
    const float end = high ? param.hard.high : param.hard.low;
    return std::visit(Overloaded{[&](float* value) { return *value = end, true; },
                                 [&](int* value) { return *value = static_cast<int>(end), true; },
                                 [&](Varying* value) { return value->value = end, true; },
                                 [](const auto&) { return false; }},
                      param.member);
}

cv::Mat1i uvCoverage(const Mesh& mesh, std::size_t material, int size) {
    cv::Mat1i layers = cv::Mat1i::zeros(size, size);
    for (const Submesh& submesh : mesh.submeshes) {
        const auto indices = mesh.indicesOf(submesh);
        for (std::size_t first = 0; first < indices.size() && submesh.material == material; first += 3) {
            std::array<glm::dvec2, 3> corners{};
            std::ranges::transform(indices.subspan(first, 3), corners.begin(), [&](std::uint32_t index) {
                // The odd offset keeps texel centres off the edges that triangles share.
                return glm::dvec2(mesh.vertices[index].uv.x, 1.0 - mesh.vertices[index].uv.y) *
                           static_cast<double>(size) -
                       glm::dvec2(0.50013, 0.50031);
            });
            addTriangle(corners, layers);
        }
    }
    return layers;
}

Run runProgram(const QString& program, const QStringList& arguments, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        variables.remove(name);
    }
    for (const QString& entry : environment) {
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run runBlender(const QString& script, const QStringList& arguments) {
    const QString file = UNDERSTORY_TESTS_FOLDER "/" + script;
    // Blender takes the first Python on the path for its own.
    return runProgram(
        "blender",
        QStringList{"--background", "--factory-startup", "--python-exit-code", "1", "--python", file, "--"} + arguments,
        {"PATH=/usr/bin:/bin"});
}

Run runUnderstory(const QStringList& arguments, const QStringList& environment) {
    return runProgram(UNDERSTORY_PROGRAM, arguments, environment);
}

QByteArray contentsOf(const QString& file) { return QByteArray::fromStdString(must(readFile(file, 1 << 30))); }

QMap<QString, QByteArray> filesIn(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden)) {
        files[file.fileName()] = contentsOf(file.filePath());
    }
    return files;
}

} // namespace understory::testing
