#include "tests/support/support.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

/// For each file, a list of its objects.
std::vector<nlohmann::json> importInBlender(const QStringList& files) {
    const Run run = runBlender("app/describe_import.py", files);
    std::vector<nlohmann::json> imported;
    for (const QByteArray& line : run.output.split('\n')) {
        if (line.startsWith("RESULT ")) {
            imported.push_back(nlohmann::json::parse(line.mid(7).toStdString()));
        }
    }
    if (run.status != 0 || std::ssize(imported) != files.size()) {
        qFatal("Blender could not import %s:\n%s\n%s", qPrintable(files.value(std::ssize(imported))),
               run.output.constData(), qPrintable(run.errors));
    }
    return imported;
}

glm::dvec2 meanUv(const Mesh& mesh) {
    glm::dvec2 sum(0.0);
    for (const std::uint32_t index : mesh.indices) {
        sum += mesh.vertices[index].uv;
    }
    return sum / static_cast<double>(mesh.indices.size());
}

void checkGeometry(const nlohmann::json& imported, const Mesh& mesh) {
    QCOMPARE(imported["corners"].get<std::size_t>(), mesh.indices.size());
    // Blender's Z is up, and its Y is our -Z.
    const auto corner = [&](const char* key) {
        return vec3(imported[key][0].get<float>(), imported[key][2].get<float>(), -imported[key][1].get<float>());
    };
    Box box;
    box.add(corner("low"));
    box.add(corner("high"));
    VERIFY_NEAR(glm::distance(box.low, mesh.bounds.low) + glm::distance(box.high, mesh.bounds.high), 0.0f,
                1e-4f * mesh.bounds.radius());
    const nlohmann::json& uv = imported["mean_uvs"][0];
    VERIFY_NEAR(glm::distance(glm::dvec2(uv[0].get<double>(), uv[1].get<double>()), meanUv(mesh)), 0.0, 1e-4);
}

/// `found` is what the script says of an image that is there: its folder, or true if the mesh file holds it.
void checkMaterials(const nlohmann::json& imported, const Mesh& mesh, const Exportable& plant, const std::string& id,
                    const nlohmann::json& found) {
    std::map<std::size_t, std::size_t> triangles;
    for (const Submesh& submesh : mesh.submeshes) {
        triangles[submesh.material] += submesh.indexCount / 3;
    }
    QCOMPARE(imported.size(), triangles.size());
    for (const auto& [index, count] : triangles) {
        const AssetMaterial material = must(plant.material(index));
        const nlohmann::json& arrived = imported.at(id + "_" + material.settings.id);
        QCOMPARE(arrived["triangles"].get<std::size_t>(), count);
        for (const char* input : {"Base Color", "Normal", "Roughness"}) {
            QVERIFY2(arrived[input] == found || arrived[input] == true, input);
        }
        QCOMPARE(arrived["Alpha"].is_null(), material.maps.opacity == nullptr);
    }
}

void checkExport(const std::string& id, ExportDetail detail, std::size_t leastVertices) {
    Document document = species(id, {"game.atlasSize=128"});
    for (Material& material : document.materials) {
        material = resized(material, 128);
    }
    const QTemporaryDir temporary;
    ExportOptions options = exportOptions(temporary.filePath("first"), id,
                                          {MeshFormat::Fbx, MeshFormat::Obj, MeshFormat::Glb, MeshFormat::Gltf});
    options.detail = detail;
    Pipeline pipeline;
    must(exportPlant(pipeline, document, options, [](auto&&...) {}));
    const Exportable plant = must(exportableOf(pipeline, document, detail));
    QVERIFY(plant.levels.front()->vertices.size() > leastVertices);
    QVERIFY(QDir(temporary.path()).rename("first", "moved here"));
    const QString folder = QDir(temporary.filePath("moved here")).canonicalPath();
    const QString stem = folder + "/" + QString::fromStdString(id);

    const Run validated = runProgram("node", {UNDERSTORY_TESTS_FOLDER "/app/validate_gltf.cjs",
                                              UNDERSTORY_VALIDATOR_FOLDER, stem + ".glb", stem + ".gltf"});
    QCOMPARE(validated.output + validated.errors, "checked 2\n");

    QStringList files{stem + ".fbx", stem + ".glb", stem + ".gltf", stem + ".obj"};
    for (std::size_t level = 1; level < plant.levels.size(); ++level) {
        files << QString("%1_LOD%2.obj").arg(stem).arg(level);
    }
    std::vector<nlohmann::json> imported = importInBlender(files);
    for (; imported.size() > meshExtensions.size(); imported.erase(imported.begin() + 4)) {
        imported[3].push_back(imported[4][0]);
    }
    for (std::size_t format = 0; format < imported.size(); ++format) {
        QCOMPARE(imported[format].size(), plant.levels.size());
        for (std::size_t level = 0; level < plant.levels.size(); ++level) {
            checkGeometry(imported[format][level], *plant.levels[level]);
            checkMaterials(imported[format][level]["materials"], *plant.levels[level], plant, id, folder.toStdString());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(files[static_cast<int>(format)]));
        }
    }
}

} // namespace

class BlenderTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aMovedExportIsValidAndImportsWhole_data() {
        addSampleRows({"aloe", "corn-poppy", "english-oak", "fly-agaric", "male-fern", "mycena", "scots-pine"});
    }
    void aMovedExportIsValidAndImportsWhole() {
        QFETCH(const std::string, id);
        checkExport(id, ExportDetail::Game, 0);
    }

    void aMeshOfMoreThan65536VerticesSurvivesEachFormat() { checkExport("lavender", ExportDetail::Grown, 65536); }
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::BlenderTest)
#include "blender_test.moc"
