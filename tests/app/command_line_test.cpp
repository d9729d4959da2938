#include "tests/support/support.h"

#include <QImage>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

nlohmann::json jsonFrom(QStringList arguments) {
    const Run run = runUnderstory(arguments << "--json");
    if (run.status != 0) {
        qFatal("%s", qPrintable(run.errors));
    }
    return nlohmann::json::parse(run.output.toStdString());
}

QStringList smallExport(const QString& plant, const QString& folder) {
    return {"export", plant, "-o", folder, "--format", "fbx,obj", "--texture-size", "96"};
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void listsTheSpecies() {
        QVERIFY(jsonFrom({"list"})["species"] == speciesIds());
        VERIFY_CONTAINS(runUnderstory({"list"}).output, "fly-agaric\n");
    }

    void aNewFileGrowsTheSamePlant() {
        const QString file = folder_.filePath("my fern.plant");
        jsonFrom({"new", "male-fern", "-o", file, "--seed", "5", "--set", "organs.fronds.placement.count=4"});
        const auto fromFile = jsonFrom({"info", file});
        const auto fromSpecies =
            jsonFrom({"info", "--set", "organs.fronds.placement.count=4", "male-fern", "--seed", "5"});
        for (const char* key : {"triangles", "height_m", "width_m"}) {
            QVERIFY(fromFile[key] == fromSpecies[key] && fromFile[key] != jsonFrom({"info", "male-fern"})[key]);
        }
        QVERIFY(fromFile["ms"]["generate"] > 0);
    }

    void filesAreTheSameOnOneThreadAndOnTwo_data() {
        addSampleRows({"aloe", "bamboo", "corn-poppy", "english-oak", "fly-agaric", "ivy", "male-fern", "mycena",
                       "scots-pine", "wheat"});
    }
    void filesAreTheSameOnOneThreadAndOnTwo() {
        QFETCH(const std::string, id);
        const QTemporaryDir folder;
        for (const char* threads : {"1", "2"}) {
            jsonFrom(smallExport(QString::fromStdString(id), folder.filePath(threads))
                     << "--format" << "glb"
                     << "--set" << QString::fromStdString(handyAgeOf(id)) << "--threads" << threads);
        }
        QVERIFY(filesIn(folder.filePath("1")).size() > 20);
        QVERIFY(filesIn(folder.filePath("1")) == filesIn(folder.filePath("2")));
    }

    void theSoilAtAFootIsLeftOutAndNotCounted() {
        const int reported = jsonFrom(smallExport("porcini", folder_.filePath("clean")))["triangles"];
        QCOMPARE(filesIn(folder_.filePath("clean"))["porcini.obj"].count("\nf "), reported);
        const auto widthOf = [](const QString& detail, const QString& setting) {
            return jsonFrom({"info", "porcini", "--detail", detail, "--set", setting, "--set",
                             "game.atlasSize=32"})["width_m"]
                .get<float>();
        };
        for (const char* detail : {"game", "usual"}) {
            QVERIFY(widthOf(detail, "exportSupport=true") > 1.05f * widthOf(detail, "exportSupport=false"));
        }
    }

    void seasonAndDetailChooseWhatGrows() {
        const auto triangles = [](const QStringList& options) {
            return jsonFrom(QStringList{"info", "flowering-cherry", "--set", "age=0.3"} + options)["triangles"]
                .get<int>();
        };
        QCOMPARE(triangles({"--season", "Autumn"}), triangles({"--set", "season=0.8"}));
        QVERIFY(triangles({"--season", "bare"}) < triangles({"--season", "leaf"}));
        QVERIFY(triangles({"--detail", "full"}) > triangles({}));
        QCOMPARE(runUnderstory({"info", "flowering-cherry", "--season", "monsoon"}).status, 2);
    }

    void bakeOptionsChangeOnlyTheirOwnMaps() {
        const auto bake = [&](const QString& name, const QStringList& options) {
            jsonFrom(QStringList{"bake", "male-fern", "-o", folder_.filePath(name), "--texture-size", "64"} + options);
            return filesIn(folder_.filePath(name));
        };
        const auto plain = bake("plain", {});
        for (const QStringList& options :
             {QStringList{"--blur", "5"}, {"--hue-shift", "-40"}, {"--saturation", "0.5"}}) {
            const auto changed = bake(options[0].mid(2), options);
            const auto differs = [&](const QString& map) {
                return changed["male-fern_pinna_" + map + ".png"] != plain["male-fern_pinna_" + map + ".png"];
            };
            QVERIFY(differs("scatter") && !differs("albedo"));
            QCOMPARE(differs("subdermal"), options[0] == "--saturation");
        }
        QCOMPARE(bake("gpu", {"--device", "gpu"}).keys(), plain.keys());
    }

    void rendersWithoutADisplay() {
        const QString file = folder_.filePath("picture.png");
        const auto report =
            jsonFrom({"render", "fly-agaric", "-o", file, "--size", "120x90", "--samples", "2", "--texture-size", "64",
                      "--camera", "-30,40", "--sun", "10,50", "--stage", "studio"});
        QVERIFY(report["ms"]["frame"] > 0);
        const QImage picture(file);
        QCOMPARE(picture.size(), QSize(120, 90));
        const QColor cap = picture.scaled(8, 6, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(4, 1);
        QVERIFY2(cap.red() > cap.green() + 40, qPrintable(cap.name()));
    }

    void failuresExplainThemselves_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const QString broken = folder_.filePath("broken.plant");
        must(writeFile(toPath(broken), "{\n\"format\": 1,,"));
        QTest::newRow("broken file") << QStringList{"info", broken} << 1 << broken + ": parse error at line 2";
        QTest::newRow("no file") << QStringList{"info", "absent.plant"} << 1
                                 << "absent.plant: cannot read: No such file";
        QTest::newRow("species") << QStringList{"info", "fly-agric"} << 1 << R"(did you mean "fly-agaric"?)";
        QTest::newRow("range") << QStringList{"info", "fly-agaric", "--set", "age=2"} << 1
                               << "age: 2 is outside the range 0 to 1";
        QTest::newRow("blur") << QStringList{"bake", "fly-agaric", "-o", folder_.path(), "--blur", "-1"} << 1
                              << "blur: -1 is outside";
        QTest::newRow("folder") << smallExport("fly-agaric", broken + "/out") << 1
                                << broken + "/out: cannot make the folder";
        QTest::newRow("picture") << QStringList{"render", "fly-agaric", "-o", "a.gif"} << 1
                                 << "a.gif: unknown image format";
        QTest::newRow("exists") << QStringList{"new", "fly-agaric", "-o", broken} << 1 << broken + ": already exists";
        QTest::newRow("no display") << QStringList{} << 1 << "needs a display";
        QTest::newRow("no output") << QStringList{"export", "fly-agaric"} << 2 << "--output is required";
        QTest::newRow("format") << QStringList{"export", "fly-agaric", "-o", "out", "--format", "stl"} << 2 << "stl";
        QTest::newRow("size") << QStringList{"render", "fly-agaric", "-o", "a.png", "--size", "0x9"} << 2 << "--size";
    }
    void failuresExplainThemselves() {
        QFETCH(const QStringList, arguments);
        const Run run = runUnderstory(arguments);
        QTEST(run.status, "status");
        QFETCH(const QString, message);
        VERIFY_CONTAINS(run.errors, message);
        QVERIFY(run.output.isEmpty());
    }

    void aNameThatIsNotUtf8IsRefused() {
        const Run run =
            runProgram("sh", {"-c", R"sh(exec "$0" info "$(printf 'caf\351.plant')")sh", UNDERSTORY_PROGRAM});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "must be UTF-8");
    }

    void withoutOpenGlOnlyTheGpuWorkFails() {
        const QStringList noDriver{"__EGL_VENDOR_LIBRARY_FILENAMES=" + folder_.filePath("none.json")};
        const Run render = runUnderstory(
            {"render", "fly-agaric", "-o", folder_.filePath("none.png"), "--texture-size", "32"}, noDriver);
        QCOMPARE(render.status, 1);
        VERIFY_CONTAINS(render.errors, "OpenGL 4.5 is not available");
        QCOMPARE(runUnderstory(smallExport("fly-agaric", folder_.filePath("no gl")), noDriver).status, 0);
    }

    void aFailedWriteLeavesTheEarlierFilesWhole() {
        const QTemporaryDir folder;
        jsonFrom(smallExport("fly-agaric", folder.path()));
        const auto before = filesIn(folder.path());
        // A limit on file size fails a write part-way, as a full disk does: the first in a map, the second in the mesh.
        for (const char* blocks : {"4", "2000"}) {
            const QStringList limited{"-c", R"(trap '' XFSZ; ulimit -f "$0"; exec "$@")", blocks, UNDERSTORY_PROGRAM};
            const Run run = runProgram("sh", limited + smallExport("fly-agaric", folder.path())
                                                 << "--seed" << "2" << "--set" << "materials.stem.seed=2");
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.errors, "cannot write: File too large");
            QVERIFY(filesIn(folder.path()) == before);
        }
    }

private:
    QTemporaryDir folder_;
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::CommandLineTest)
#include "command_line_test.moc"
