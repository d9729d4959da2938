#include "app/import/scan.h"
#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

#include <QDir>
#include <QImage>

namespace understory::testing {
namespace {

/// A head of 0.3 m with its shoulders, close enough that it fills the picture.
Document head(const FilePath& file, TissueType tissue, vec2 sun) {
    Document document = inTheDark(file, tissue, sun);
    document.mesh.height = 0.3f;
    document.camera = {.elevation = 0.0f, .zoom = 1.9f, .pan{0.0f, 0.25f, 0.0f}};
    return document;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anExportedPlantComesBackWithItsSizeAndMaps() {
        const QString folder = toQString(workshop_.path("exported"));
        QCOMPARE(runUnderstory({"export", "fly-agaric", "-o", folder, "--format", "fbx,obj", "--detail", "usual",
                                "--texture-size", "32"})
                     .status,
                 0);
        const auto grown = must(Pipeline().mesh(withoutSupports(species("fly-agaric"))));
        for (const char* name : {"/fly-agaric.fbx", "/fly-agaric.obj"}) {
            Document document = must(loadPlantFile(toPath(folder + name)));
            const auto mesh = must(Pipeline().mesh(document));
            QCOMPARE(mesh->triangleCount(), grown->triangleCount());
            VERIFY_NEAR(glm::distance(mesh->bounds.size(), grown->bounds.size()), 0.0f, 1e-5f);
            const auto cap =
                static_cast<std::size_t>(&materialNamed(document, "fly-agaric_cap") - document.materials.data());
            const vec3 colour = must(Pipeline().textures(document, cap, {32}))[Map::Albedo]->colourAt(16, 27);
            QVERIFY(colour.x > 10.0f * colour.y);
        }
        const QMap<QString, QByteArray> before = filesIn(folder);
        VERIFY_CONTAINS(
            runUnderstory({"export", folder + "/fly-agaric.fbx", "-o", folder, "--texture-size", "16"}).errors,
            "fly-agaric.fbx");
        QCOMPARE(filesIn(folder), before);
    }

    void aMirroredGlbKeepsItsEmbeddedPictureAndItsInside() {
        const FilePath file = workshop_.path("früchte.GLB");
        const Run run = runBlender("app/export_scan.py", {toQString(file)});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        const Document document = inTheDark(file, TissueType::Apple, {180.0f, 0.0f});
        QCOMPARE(document.materials[0].id, "fruit_peel");
        const auto mesh = must(studio_.pipeline().mesh(document));
        VERIFY_NEAR(glm::distance(mesh->bounds.high, vec3(0.1f, 0.1f, 0.0425f)), 0.0f, 1e-5f);
        const TextureSet set = must(studio_.pipeline().textures(document, 0));
        VERIFY_NEAR(glm::distance(set[Map::Albedo]->colourAt(128, 40), vec3(0.0f, 1.0f, 0.0f)), 0.0f, 0.02f);
        VERIFY_NEAR(meanIn(studio_.render(document, View::Trace), {vec2(0.45f), vec2(0.55f)}).x, 60.0f, 0.1f);
    }

    void aBakeGivesTheThicknessOfTheMesh() {
        const QString folder = toQString(workshop_.path("baked"));
        const QString mesh = toQString(workshop_.boxes(std::array{slab(5.0f)}));
        QCOMPARE(runUnderstory({"bake", mesh, "-o", folder, "--tissue", "potato", "--texture-size", "96", "--set",
                                "materials.surface.thicknessRange=10"})
                     .status,
                 0);
        const auto map = [&](const QString& name) {
            return QImage(folder + "/" + QFileInfo(mesh).baseName() + "_surface_" + name + ".png");
        };
        // The slab's front is the sixth of nine cells.
        VERIFY_NEAR(map("thickness").pixelColor(80, 48).redF(), 0.5f, 0.01f);
        for (const char* name : {"subdermal", "scatter", "transmission"}) {
            const QColor colour = map(name).pixelColor(80, 48);
            QVERIFY2(colour.red() > colour.green() && colour.green() > colour.blue(), name);
        }
    }

    void aMeshWithoutUvsIsShownButNotBaked() {
        const QString mesh = toQString(workshop_.boxes(std::array{slab(2.0f)}, false));
        QCOMPARE(runUnderstory({"render", mesh, "-o", toQString(workshop_.path("slab.png")), "--size", "32x32",
                                "--samples", "1", "--tissue", "apple", "--view", "transmittance", "--sun", "180,0",
                                "--set", "stage.ground.size=16"})
                     .status,
                 0);
        // 0.319 in sRGB.
        VERIFY_NEAR(QImage(toQString(workshop_.path("slab.png"))).pixelColor(16, 16).greenF(), 0.6f, 0.02f);
        const Run bake = runUnderstory({"bake", mesh, "-o", toQString(workshop_.path("none"))});
        QCOMPARE(bake.status, 1);
        VERIFY_CONTAINS(bake.errors, mesh + R"(: material "surface" has no UVs)");
        QVERIFY(filesIn(toQString(workshop_.path("none"))).empty());
    }

    void overlappingUvsNeedOneThickness() {
        const QByteArray once = contentsOf(toQString(workshop_.boxes(std::array{slab(2.0f)})));
        const QByteArray again = contentsOf(toQString(workshop_.boxes(std::array{slab(9.0f, -20.0f)})));
        must(writeFile(workshop_.path("twice.obj"), (once + again).toStdString()));
        Document document = inTheDark(workshop_.path("twice.obj"), TissueType::Apple, {});
        VERIFY_CONTAINS(errorOf(Pipeline().textures(document, 0)), "UVs that overlap");
        QCOMPARE(errorOf(Pipeline().scene(document, {16})), "(no error)");
        document.materials[0].tissue.liveThickness = 2.0f;
        QCOMPARE(errorOf(Pipeline().textures(document, 0)), "(no error)");
    }

    void aScanIsSavedWithItsTissueLampsAndARelativePath() {
        const QTemporaryDir first;
        QVERIFY(QFile::copy(toQString(workshop_.boxes(std::array{slab(2.0f)})), first.filePath("slab.obj")));
        QCOMPARE(runUnderstory({"new", first.filePath("slab.obj"), "-o", first.filePath("slab.plant"), "--tissue",
                                "marble", "--set", "mesh.height=0.6", "--set", R"(stage.lamps=[{}, {"type": "spot"}])",
                                "--set", "stage.lamps.1.cone=20"})
                     .status,
                 0);
        const FilePath moved = workshop_.path("moved");
        QVERIFY(QDir().rename(first.path(), toQString(moved)));
        const Document document = must(loadPlantFile(moved / "slab.plant"));
        QCOMPARE(document.materials[0].tissue.type, TissueType::Marble);
        QCOMPARE(document.stage.lamps.at(1).cone, 20.0f);
        VERIFY_NEAR(must(Pipeline().mesh(document))->bounds.size().z, 0.004f, 1e-6f);
        VERIFY_CONTAINS(errorOf(savePlantFile(document, moved / "slab.obj")), "a mesh's name");
    }

    void badFilesAreRefusedByName_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::string>("text");
        QTest::newRow("empty") << "empty.fbx" << std::string();
        QTest::newRow("not a mesh") << "notes.glb" << std::string("remember to water the ferns, and the moss");
        QTest::newRow("points") << "points.obj" << std::string("v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n");
        QTest::newRow("index") << "index.obj" << std::string("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
        QTest::newRow("nan") << "nan.obj" << std::string("v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }
    void badFilesAreRefusedByName() {
        QFETCH(const QString, name);
        QFETCH(const std::string, text);
        must(writeFile(workshop_.path(name), text));
        VERIFY_CONTAINS(errorOf(loadPlantFile(workshop_.path(name))), name + ": ");
    }

    void aMissingMapIsNamedAndTheMeshStillOpens() {
        must(writeFile(workshop_.path("lost.mtl"), "newmtl peel\nmap_Kd C:\\scans\\peel.png\n"));
        must(writeFile(workshop_.path("lost.obj"),
                       "mtllib lost.mtl\nusemtl peel\n" +
                           contentsOf(toQString(workshop_.boxes(std::array{slab(2.0f)}))).toStdString()));
        const Run run = runUnderstory({"info", toQString(workshop_.path("lost.obj"))});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "peel.png");

        // Once it is there it is used, and never written over.
        const FilePath mesh = workshop_.path("lost.obj");
        QVERIFY(missingMapsOf(must(loadPlantFile(mesh))));
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QVERIFY(picture.save(toQString(workshop_.path("peel.png"))));
        Document document = must(loadPlantFile(mesh));
        QVERIFY(!missingMapsOf(document));
        QCOMPARE(must(Pipeline().textures(document, 0, {16}))[Map::Albedo]->at(0, 8, 8), 0.0f);
        document.mesh.ownMaps = false;
        QCOMPARE(std::ranges::count(inputsOf(document), std::filesystem::canonical(workshop_.path("peel.png"))), 1);
    }

    void settingsFollowTheirMaterialAndTheMeshsSize() {
        const std::string box = contentsOf(toQString(workshop_.boxes(std::array{slab(2.0f)}))).toStdString();
        must(writeFile(workshop_.path("two.obj"), "mtllib two.mtl\nusemtl stem\n" + box + "usemtl cap\n" + box));
        const std::string cap = "newmtl cap\nKd 0.8 0.1 0.1\n";
        must(writeFile(workshop_.path("two.mtl"), "newmtl stem\nKd 0.1 0.1 0.8\n" + cap));
        Document document = must(loadPlantFile(workshop_.path("two.obj")));
        QCOMPARE(document.materials[0].id, "cap");
        must(writeFile(workshop_.path("two.mtl"), cap + "newmtl stem\nKd 0.1 0.1 0.80\n"));
        QCOMPARE(hashOf(must(loadPlantFile(workshop_.path("two.obj")))), hashOf(document));

        document.materials[0].tissue.type = TissueType::Maps;
        const TextureSet small = must(Pipeline().textures(document, 0, {16}));
        VERIFY_NEAR(small[Map::Albedo]->at(1, 8, 8), 0.1f, 0.001f);
        document.mesh.height = 3.0f;
        VERIFY_NEAR(must(Pipeline().textures(document, 0, {16})).thicknessRange / small.thicknessRange, 10.0f, 0.5f);

        must(writeFile(workshop_.path("two.obj"), "mtllib two.mtl\nusemtl stem\n" + box));
        VERIFY_CONTAINS(errorOf(Pipeline().scene(document)), "its materials are now stem");
    }

    void aHeadHasRedShadowEdgesGlowingEarsAndNoSeam() {
        const FilePath file = toPath(qEnvironmentVariable("UNDERSTORY_TEST_DATA")) / "head/Head.fbx";
        if (!qEnvironmentVariableIsSet("UNDERSTORY_TEST_DATA")) {
            QSKIP("UNDERSTORY_TEST_DATA is not set");
        }
        const ivec2 size(300, 300);
        const auto backlit =
            studio_.render(head(file, TissueType::Skin2, {180.0f, 5.0f}), View::Transmittance, size, 2);
        const vec3 ear = meanIn(backlit, {{0.8f, 0.47f}, {0.82f, 0.55f}});
        QVERIFY(ear.x > 0.04f && ear.x > 1.5f * ear.y);
        VERIFY_WITHIN(meanIn(backlit, {vec2(0.4f), vec2(0.6f)}).x, 0.0f, 1e-4f);

        // The seam runs down the back of the head, and the terminator crosses it at a slant. The screen has no seam.
        Document document = head(file, TissueType::Skin, {95.0f, 35.0f});
        document.camera.azimuth = 180.0f;
        QVERIFY(must(studio_.pipeline().scene(document, {256}))->materials[0].isHero());
        const auto inTexture = studio_.render(document, View::Irradiance, size, 8);
        document.materials[0].tissue.diffusion = Diffusion::Screen;
        const auto onScreen = studio_.render(document, View::Irradiance, size, 8);
        int redEdge = 0;
        for (int y = 30; y < 250; ++y) {
            for (int x = 110; x < 190; ++x) {
                VERIFY_NEAR(inTexture.at(x, y).x, onScreen.at(x, y).x, 0.03f + 0.05f * onScreen.at(x, y).x);
                redEdge += inTexture.at(x, y).x > 0.004f && inTexture.at(x, y).x > 3.0f * inTexture.at(x, y).y ? 1 : 0;
            }
        }
        QVERIFY(redEdge > 200);
    }

private:
    Workshop workshop_;
    Studio studio_;
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::ScanTest)
#include "scan_test.moc"
