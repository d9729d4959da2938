#include "renderer/stage/daylight.h"
#include "tests/support/meshes.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

nlohmann::json listOf(const vec3& vector) { return {vector.x, vector.y, vector.z}; }

/// `file` is a set-up script, or a mesh for Blender's own importer.
Picture<vec4> inCycles(const QString& file, const Shot& shot, const vec3& sunlight, int samples) {
    const CameraPose pose = shot.pose();
    const nlohmann::json job{{"script", file.toStdString()},
                             {"output", file.toStdString() + ".raw"},
                             {"sunlight", listOf(sunlight)},
                             {"toSun", listOf(directionAt(shot.stage.sunAzimuth, shot.stage.sunElevation))},
                             {"eye", listOf(pose.eye)},
                             {"backward", listOf(pose.axes[2])},
                             {"fieldOfView", shot.stage.fieldOfView},
                             {"size", shot.size.x},
                             {"samples", samples}};
    const Run run = runBlender("app/render_export.py", {QString::fromStdString(job.dump())});
    if (run.status != 0) {
        qFatal("%s\n%s", run.output.constData(), qPrintable(run.errors));
    }
    const QByteArray bytes = contentsOf(file + ".raw");
    Picture<vec4> picture{shot.size, std::vector<vec4>(bytes.size() / sizeof(vec4))};
    std::ranges::copy(bytes, reinterpret_cast<char*>(picture.pixels.data()));
    return picture;
}

/// Both on black, side by side.
void savePair(const Picture<vec4>& left, const Picture<vec4>& right, float exposure, const FilePath& path) {
    Picture<glm::u8vec4> pair{left.size * ivec2(2, 1)};
    for (int y = 0; y < pair.size.y; ++y) {
        for (int x = 0; x < pair.size.x; ++x) {
            const vec4 light = exposure * (x < left.size.x ? left : right).at(x % left.size.x, y);
            const auto shown = [](float value) { return toByte(srgbEncoded(toSample(value / (1.0f + value)))); };
            pair.pixels.emplace_back(shown(light.x), shown(light.y), shown(light.z), 255);
        }
    }
    StagedFiles files;
    must(writePicture(pair, ImageFormat::Png, false, *must(files.open(path))));
    must(files.commit());
}

} // namespace

class CyclesExportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBacklitExportGlowsAsInTheViewport_data() {
        QTest::addColumn<std::string>("id");
        for (const char* id : {"male-fern", "english-oak", "porcelain-fungus"}) {
            QTest::newRow(id) << std::string(id);
        }
    }
    /// With UNDERSTORY_PAIRS_FOLDER set, it renders larger and saves each pair there.
    void aBacklitExportGlowsAsInTheViewport() {
        QFETCH(const std::string, id);
        const QString pairs = qEnvironmentVariable("UNDERSTORY_PAIRS_FOLDER");
        const Document document = backlit(id, pairs.isEmpty() ? "512" : "2048");
        const QTemporaryDir folder;
        must(exportPlant(studio_.pipeline(), document,
                         exportOptions(folder.path(), "plant", {MeshFormat::Fbx}, "blender"), [](auto&&...) {}));
        const Setup setup = setUp(document, pairs.isEmpty() ? 96 : 420);
        const Picture<vec4> ours = studio_.render(setup, 12);
        const vec3 sunlight = daylightOf(setup.shot.stage).sunlight;
        const Picture<vec4> theirs =
            inCycles(folder.filePath("plant_blender.py"), setup.shot, sunlight, pairs.isEmpty() ? 16 : 160);
        if (!pairs.isEmpty()) {
            savePair(ours, theirs, 25.0f / shared::luminance(sunlight), toPath(pairs) / (id + ".png"));
        }
        const vec3 ourLight = meanIn(ours, {});
        const vec3 theirLight = meanIn(theirs, {});
        const float ratio = shared::luminance(theirLight) / shared::luminance(ourLight);
        qInfo() << "Cycles over the viewport:" << ratio;
        VERIFY_WITHIN(ratio, 1.0f / 1.5f, 1.5f);
        VERIFY_WITHIN(glm::dot(glm::normalize(ourLight), glm::normalize(theirLight)), 0.98f, 1.001f);

        // The same mesh without its set-up lets no light through.
        const Picture<vec4> plain = inCycles(folder.filePath("plant.fbx"), setup.shot, sunlight, 4);
        VERIFY_WITHIN(meanIn(theirs, {}).y - meanIn(theirs, {}).z, 1.3f * (meanIn(plain, {}).y - meanIn(plain, {}).z),
                      1e9f);
    }

    void windDataDoesNotShowAtRest() {
        Document document = backlit("corn-poppy", "128");
        document.stage.sunAzimuth = 20.0f;
        document.game.levels = 1;
        document.game.hasBillboards = false;
        const Shot shot = setUp(document, 48).shot;
        const QTemporaryDir folder;
        for (const bool hasWind : {false, true}) {
            document.game.hasWind = hasWind;
            must(exportPlant(
                studio_.pipeline(), document,
                exportOptions(folder.path(), hasWind ? "windy" : "still", {MeshFormat::Fbx, MeshFormat::Glb}),
                [](auto&&...) {}));
        }
        for (const QString extension : {".fbx", ".glb"}) {
            QVERIFY(contentsOf(folder.filePath("windy" + extension)).size() >
                    contentsOf(folder.filePath("still" + extension)).size() + 50'000);
            const Picture<vec4> still = inCycles(folder.filePath("still" + extension), shot, vec3(10.0f), 4);
            VERIFY_WITHIN(meanIn(still, {}).y, 0.005f, 1.0f);
            QCOMPARE(differingShare(still, inCycles(folder.filePath("windy" + extension), shot, vec3(10.0f), 4), 1e-3f),
                     0.0f);
        }
    }

private:
    /// Under a sun and nothing else.
    static Document backlit(const std::string& id, const std::string& atlasSize) {
        Document document = species(id, {"exportSupport=false", "game.atlasSize=" + atlasSize});
        document.stage = {.sunAzimuth = 155.0f,
                          .sunElevation = 32.0f,
                          .sunSize = 0.0f,
                          .skyStrength = 0.0f,
                          .haze = 0.0f,
                          .fog = 0.0f};
        document.stage.ground.recipe = plain(vec3(0.0f));
        document.camera = {.elevation = 2.0f};
        return document;
    }

    Setup setUp(const Document& document, int side) {
        const auto scene = must(studio_.pipeline().scene(document, {.gameLevel = 0}));
        return {*scene,
                {.stage = document.stage,
                 .camera = document.camera,
                 .subject = visibleBounds(*scene->mesh),
                 .size = ivec2(side),
                 .isTransparent = true}};
    }

    Studio studio_;
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::CyclesExportTest)
#include "cycles_export_test.moc"
