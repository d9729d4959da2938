#include "app/export/export.h"
#include "tests/support/support.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

nlohmann::json importInBlender(const QString& file) {
    const Run run = runBlender("app/describe_import.py", {file});
    const qsizetype start = run.output.indexOf("RESULT ");
    if (run.status != 0 || start < 0) {
        qFatal("Blender could not import %s:\n%s\n%s", qPrintable(file), run.output.constData(),
               qPrintable(run.errors));
    }
    return nlohmann::json::parse(run.output.mid(start + 7).split('\n').front().toStdString());
}

glm::dvec2 meanUv(const Mesh& mesh) {
    glm::dvec2 sum(0.0);
    for (const std::uint32_t index : mesh.indices) {
        sum += mesh.vertices[index].uv;
    }
    return sum / static_cast<double>(mesh.indices.size());
}

void checkGeometry(const nlohmann::json& imported, const Mesh& mesh) {
    QCOMPARE(imported["objects"].get<int>(), 1);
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
    VERIFY_NEAR(glm::distance(glm::dvec2(imported["mean_uv"][0].get<double>(), imported["mean_uv"][1].get<double>()),
                              meanUv(mesh)),
                0.0, 1e-4);
}

void checkMaterials(const nlohmann::json& imported, const Mesh& mesh, const Document& document,
                    const std::string& stem) {
    const std::set<std::size_t> worn = exportedMaterialsOf(document);
    QCOMPARE(imported.size(), worn.size());
    for (const std::size_t index : worn) {
        const Material& material = document.materials[index];
        const std::string prefix = stem + "_" + material.id;
        const nlohmann::json& arrived = imported.at(FilePath(prefix).filename().string());
        std::size_t triangles = 0;
        for (const Submesh& submesh : mesh.submeshes) {
            triangles += submesh.material == index ? submesh.indexCount / 3 : 0;
        }
        QCOMPARE(arrived["triangles"].get<std::size_t>(), triangles);
        QVERIFY(arrived["Base Color"] == prefix + "_albedo.png");
        QVERIFY(arrived["Normal"] == prefix + "_normal.png");
        QVERIFY(arrived["Roughness"] == prefix + "_roughness.png");
        QVERIFY(arrived["Alpha"] ==
                (std::holds_alternative<LeafRecipe>(material.recipe) ? arrived["Base Color"] : nullptr));
    }
}

} // namespace

class BlenderTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aMovedExportImportsWhole_data() { addSpeciesRows(); }
    void aMovedExportImportsWhole() {
        QFETCH(const std::string, id);
        const QTemporaryDir temporary;
        const QString name = QString::fromStdString(id);
        const std::string age = handyAgeOf(id);
        QCOMPARE(runUnderstory({"export", name, "--set", QString::fromStdString(age), "-o", temporary.filePath("first"),
                                "--format", "fbx,obj", "--texture-size", "128"})
                     .status,
                 0);
        QVERIFY(QDir(temporary.path()).rename("first", "moved here"));
        const QString stem = QDir(temporary.filePath("moved here")).canonicalPath() + "/" + name;

        const Document document = species(id, {age});
        Pipeline pipeline;
        const auto mesh = must(exportedMesh(pipeline, document));
        for (const char* extension : {".fbx", ".obj"}) {
            const nlohmann::json imported = importInBlender(stem + extension);
            checkGeometry(imported, *mesh);
            checkMaterials(imported["materials"], *mesh, document, stem.toStdString());
            QVERIFY2(!QTest::currentTestFailed(), extension);
        }
    }
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::BlenderTest)
#include "blender_test.moc"
