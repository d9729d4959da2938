#include "tests/support/support.h"

#include "app/pipeline/document_json.h"
#include "textures/cpu_baker.h"

#include <QDir>

namespace understory::testing {
namespace {

template <class Item>
std::size_t indexOf(const std::vector<Item>& items, std::string_view id) {
    return std::ranges::find(items, id, &Item::id) - items.begin();
}

} // namespace

Document species(const std::string& id, const std::vector<std::string>& settings) {
    Document document = must(loadSpecies(id));
    for (const std::string& setting : settings) {
        must(applySetting(document, setting));
    }
    return document;
}

void addSpeciesRows() {
    QTest::addColumn<std::string>("id");
    for (const std::string& id : speciesIds()) {
        QTest::newRow(id.c_str()) << id;
    }
}

Organ& organNamed(Document& document, std::string_view id) {
    return document.plant.organs.at(indexOf(document.plant.organs, id));
}

Material& materialNamed(Document& document, std::string_view id) {
    return document.materials.at(indexOf(document.materials, id));
}

std::span<const Vertex> verticesOf(const Mesh& mesh, const Document& document, std::string_view organ) {
    const auto submesh = std::ranges::find(mesh.submeshes, indexOf(document.plant.organs, organ), &Submesh::organ);
    return mesh.verticesOf(mesh.submeshes.at(submesh - mesh.submeshes.begin()));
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
