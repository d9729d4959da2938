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
                           "32", "--set", setting});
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
        const Model model{"fern",
                          mesh.get(),
                          {{"only", "a.png", "n.png", "r.png"}},
                          std::vector<std::size_t>(mesh->submeshes.size(), 0)};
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
            must(exportTo(document, {toPath(folder.path()), "fern", {}, encoding}));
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
        const ExportOptions options{toPath(folder.path()), "fern", {MeshFormat::Fbx, MeshFormat::Obj}};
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

    void aNameCannotLeaveTheFolderOrBreakAMaterialFile() {
        const QTemporaryDir parent;
        const auto files =
            must(exportTo(smallFern(), {toPath(parent.filePath("out")), "../é\"b\nmap_Kd x", {MeshFormat::Obj}}));
        QCOMPARE(QDir(parent.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"out"});
        const auto written = filesIn(parent.filePath("out"));
        QCOMPARE(static_cast<std::size_t>(written.size()), files.size());
        QCOMPARE(written.value("___é_b_map_Kd_x.mtl").count("\nmap_Kd "), std::ssize(smallFern().materials));
    }
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::ExportTest)
#include "export_test.moc"
