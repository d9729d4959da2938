#include "app/export/export.h"
#include "app/export/fbx.h"
#include "app/export/fbx_tree.h"
#include "tests/support/support.h"

#include <OpenImageIO/imagebuf.h>
#include <QDir>
#include <QTemporaryDir>

namespace understory::testing {
namespace {

Document smallFern() {
    Document document = species("male-fern", {"organs.fronds.placement.count=2"});
    for (Material& material : document.materials) {
        material = resized(material, 64);
    }
    document.game.atlasSize = 64;
    return document;
}

Result<std::vector<FilePath>> exportTo(
    const Document& document, const ExportOptions& options, const Progress& progress = [](auto&&...) {},
    const std::stop_token& stop = {}) {
    Pipeline pipeline;
    return exportPlant(pipeline, document, options, progress, stop);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theSupportCanBeLeftOutAndAGlowGoesAlong() {
        const QTemporaryDir folder;
        const auto exported = [&](const QString& name, const QString& setting) {
            runUnderstory({"export", "turkey-tail", "-o", folder.filePath(name), "--format", "obj", "--texture-size",
                           "32", "--detail", "usual", "--set", setting});
            return filesIn(folder.filePath(name));
        };
        const auto whole = exported("whole", "materials.cap.glow=1");
        const auto alone = exported("alone", "exportSupport=false");
        QVERIFY(whole.contains("turkey-tail_bark_albedo.png") && !alone.contains("turkey-tail_bark_albedo.png"));
        VERIFY_CONTAINS(whole["turkey-tail.mtl"], "map_Ke turkey-tail_cap_emissive.png");
        QVERIFY(whole.contains("turkey-tail_cap_emissive.png") && !alone.contains("turkey-tail_cap_emissive.png"));
        const Document document = species("turkey-tail");
        QCOMPARE(alone["turkey-tail.obj"].count("\nf "),
                 must(Pipeline().mesh(document))->submeshes.at(2).indexCount / 3);
    }
    void aCorrectFbxPassesThroughUnchanged() {
        const auto mesh = must(Pipeline().mesh(smallFern()));
        Model model{"fern", {{"fern", mesh.get()}}};
        for (const Submesh& submesh : mesh->submeshes) {
            model.materials[submesh.material] = {"material" + std::to_string(submesh.material), "a.png", "n.png",
                                                 "r.png"};
        }
        const std::string bytes = must(encodeFbx(model)).at("fern.fbx");
        QVERIFY(writeFbx(must(readFbx(bytes))) == bytes);
        for (std::size_t length = 0; length + 200 < bytes.size(); length += bytes.size() / 97) {
            QVERIFY(!readFbx(std::string_view(bytes).substr(0, length)));
        }
    }

    void mapsReadBackInEveryFormat() {
        Document document = smallFern();
        materialNamed(document, "pinna").tissue.finish = Finish::Moist;
        materialNamed(document, "pinna").glow = 1.0f;
        const TextureSet set = bakeOnCpu(materialNamed(document, "pinna"));
        for (const auto& [encoding, tolerance] : {std::pair<MapEncoding, float>{{ImageFormat::Png}, 0.51f / 255},
                                                  {{ImageFormat::Png, true}, 1e-5f},
                                                  {{ImageFormat::Tga}, 0.51f / 255},
                                                  {{ImageFormat::Tif}, 0.51f / 255},
                                                  {{ImageFormat::Tif, true}, 1e-5f},
                                                  {{ImageFormat::Exr}, 5e-4f}}) {
            const QTemporaryDir folder;
            ExportOptions options = exportOptions(folder.path(), "fern", {});
            options.maps = encoding;
            options.detail = ExportDetail::Grown;
            must(exportTo(document, options));
            for (const MapInfo& info : allMaps) {
                OIIO::ImageSpec straightAlpha;
                straightAlpha["oiio:UnassociatedAlpha"] = 1;
                const std::string file = folder.filePath("fern_pinna_").toStdString() + std::string(info.name) + "." +
                                         std::string(extensionOf(encoding.format));
                const OIIO::ImageBuf image(file, 0, 0, nullptr, &straightAlpha);
                QCOMPARE(image.nchannels(), fileChannels(set, info.map));
                std::vector<Image::Sample> row(static_cast<std::size_t>(64) * image.nchannels());
                readFileRow(set, info.map, 20, encoding.format != ImageFormat::Exr, row);
                for (int index = 0; index < std::ssize(row); ++index) {
                    const float error = image.getchannel(index / image.nchannels(), 20, 0, index % image.nchannels()) -
                                        toUnit(row[index]);
                    QVERIFY2(std::abs(error) <= tolerance, file.c_str());
                }
            }
        }
    }

    void aCancelledExportLeavesTheEarlierOneWhole() {
        const QTemporaryDir folder;
        const ExportOptions options = exportOptions(folder.path(), "fern", {MeshFormat::Fbx, MeshFormat::Obj});
        Document document = smallFern();
        must(exportTo(document, options));
        const auto before = filesIn(folder.path());

        document.plant.seed = document.materials[0].seed = 9;
        const std::stop_source stop;
        const auto cancelLate = [source = stop](const std::string& /*step*/, float done) mutable {
            std::ignore = done > 0.8f && source.request_stop();
        };
        QCOMPARE(errorOf(exportTo(document, options, cancelLate, stop.get_token())), "cancelled");
        QVERIFY(filesIn(folder.path()) == before);
    }

    void aKilledExportLeavesTheEarlierOneWhole() {
        const QTemporaryDir folder;
        QStringList arguments{"export",  "male-fern",      "-o", folder.path(), "--format",
                              "fbx,glb", "--texture-size", "512"};
        QCOMPARE(runUnderstory(arguments).status, 0);
        must(writeFile(toPath(folder.filePath("male-fern_LOD9.obj")), "the artist's"));
        const auto before = filesIn(folder.path());
        arguments << "--seed" << "2";
        for (const char* step :
             {"Writing the maps of foliage", "Writing the maps of billboard", "Writing male-fern.fbx"}) {
            QProcess process;
            process.setReadChannel(QProcess::StandardError);
            process.start(UNDERSTORY_PROGRAM, arguments);
            for (QByteArray said; !said.contains(step); said += process.readAll()) {
                QVERIFY2(process.waitForReadyRead(120'000), step);
            }
            process.kill();
            process.waitForFinished();
            const auto after = filesIn(folder.path());
            // On a busy machine the signal may come too late, and then the new export must be whole.
            QVERIFY(after == before || (runUnderstory(arguments).status == 0 && filesIn(folder.path()) == after));
        }
        QCOMPARE(runUnderstory(arguments).status, 0);
        QCOMPARE(contentsOf(folder.filePath("male-fern_LOD9.obj")), "the artist's");
    }

    void aNameCannotLeaveTheFolderOrBreakAScript() {
        const std::string name = "../é\"b'\\\n{{x}}; rm $(x).";
        const QString safe = QString::fromStdString(fileSafeName(name));
        QCOMPARE(safe, "___é_b_____x____rm___x__");
        for (const std::string& id : targetIds()) {
            const QTemporaryDir parent;
            const std::set formats{MeshFormat::Obj, MeshFormat::Fbx, MeshFormat::Gltf};
            const auto files = must(exportTo(smallFern(), exportOptions(parent.filePath("out"), name, formats, id)));
            QCOMPARE(QDir(parent.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"out"});
            const auto written = filesIn(parent.filePath("out"));
            QCOMPARE(static_cast<std::size_t>(written.size()), files.size());
            for (const QString& file : written.keys()) {
                QVERIFY2(file.contains(safe) &&
                             (file.endsWith(".png") || file.endsWith(".fbx") || !written[file].contains("rm $")),
                         qPrintable(file));
                if (file.endsWith(".py")) {
                    QCOMPARE(runProgram("python3", {"-c", "import ast, sys; ast.parse(open(sys.argv[1], 'rb').read())",
                                                    parent.filePath("out/" + file)})
                                 .status,
                             0);
                }
            }
        }
    }
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::ExportTest)
#include "export_test.moc"
