#include "app/pipeline/document_json.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

std::string plantWith(const std::string& organ) {
    return R"({"format": 1, "organs": [)" + organ + R"(], "materials": [{"id": "skin"}]})";
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void speciesSurviveSaveAndLoad_data() { addSpeciesRows(); }
    void speciesSurviveSaveAndLoad() {
        QFETCH(const std::string, id);
        const QTemporaryDir folder;
        const FilePath file = toPath(folder.filePath("größe/ü.PLANT"));
        const Document saved = species(id);
        must(savePlantFile(saved, file));
        const Document loaded = must(loadPlant(file.string()));
        QCOMPARE(hashOf(loaded), hashOf(saved));
        QCOMPARE(formatJson(toJson(loaded)), contentsOf(toQString(file)).toStdString());
    }

    void anyFloatSurvives() {
        for (int seed = 0; seed < 20000; ++seed) {
            const float value = std::ldexp(Dice(seed).centred("value"), -seed % 20) / 3.0f;
            QCOMPARE(std::bit_cast<int>(Json::parse(Json(shortestDecimal(value)).dump()).get<float>()),
                     std::bit_cast<int>(value));
        }
    }

    void filesFromOtherEditorsReadLikeCleanOnes() {
        const Document clean = species("male-fern");
        QCOMPARE(hashOf(must(parseDocument(
                     "\xef\xbb\xbf" +
                     QByteArray::fromStdString(formatJson(toJson(clean))).replace("\n", "\r\n").toStdString()))),
                 hashOf(clean));
        const std::string sortedKeys = nlohmann::json::parse(toJson(clean).dump()).dump();
        QCOMPARE(hashOf(must(parseDocument(sortedKeys))), hashOf(clean));
    }

    void everyTruncationIsAnError() {
        const std::string text = contentsOf(":/species/fly-agaric.plant").trimmed().toStdString();
        for (std::size_t length = 0; length < text.size(); length += 7) {
            VERIFY_CONTAINS(errorOf(parseDocument(text.substr(0, length))), "line");
        }
    }

    void errorsNameThePlaceAndTheCause_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << std::string("{\n\"format\": 1,\n}") << "line 3";
        QTest::newRow("other json") << std::string("[1]") << "not a plant file";
        QTest::newRow("newer") << std::string(R"({"format": 2})") << "newer Understory";
        QTest::newRow("deep") << std::string(100000, '[') << "nested more than";
        QTest::newRow("misspelt") << plantWith(R"({"id": "a", "shape": {"lenght": 1}})")
                                  << R"(organs.a.shape: unknown key "lenght"; did you mean "length"?)";
        QTest::newRow("range") << plantWith(R"({"id": "a", "shape": {"sides": 2}})")
                               << "organs.a.shape.sides: 2 is outside the range 3 to 256";
        QTest::newRow("huge") << plantWith(R"({"id": "a", "size": 1e300})") << "organs.a.size: inf is outside";
        QTest::newRow("type") << plantWith(R"({"id": "a", "pitch": "steep"})")
                              << R"(organs.a.pitch: expected a number, found "steep")";
        QTest::newRow("fraction") << plantWith(R"({"id": "a", "shape": {"sides": 4.5}})") << "expected a whole number";
        QTest::newRow("shape") << plantWith(R"({"id": "a", "shape": {"type": "tub"}})") << R"(did you mean "tube"?)";
        QTest::newRow("curve") << plantWith(R"({"id": "a", "size": {"along": [[1, 1], [0, 1]]}})")
                               << "organs.a.size: along: a curve's points must come in rising x";
        QTest::newRow("material") << plantWith(R"({"id": "a", "material": "granite"})")
                                  << "organs.a.material: unknown value";
        QTest::newRow("own parent") << plantWith(R"({"id": "abcd", "parent": "abcd"})")
                                    << "organs.abcd.parent: unknown value";
        QTest::newRow("same id") << plantWith(R"({"id": "a"}, {"id": "A"})") << R"(organs[1].id: "A" is already taken)";
        QTest::newRow("unsafe id") << plantWith(R"({"id": "../a"})") << "organs[0].id: expected a name";
        QTest::newRow("same key") << plantWith(R"({"id": "a", "size": 1, "size": 2})") << R"("size" appears twice)";
    }
    void errorsNameThePlaceAndTheCause() {
        QFETCH(const std::string, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf(parseDocument(text)), message);
    }

    void settingsReachEveryKindOfValue() {
        Document document =
            species("fly-agaric", {"age=0.25", "organs.cap.shape.radius=0.1", "organs.cap.shape.height.variance=0.002",
                                   "materials.cap.translucency=opaque", "stage.ground.recipe.soilColour=[0.5, 0.25, 0]",
                                   "organs.ring.shape.type=blade"});
        const Lathe& cap = std::get<Lathe>(organNamed(document, "cap").shape);
        QCOMPARE(document.plant.age, 0.25f);
        QCOMPARE(cap.radius.value, 0.1f);
        QVERIFY(!cap.radius.overAge.points.empty());
        QCOMPARE(cap.height.variance, 0.002f);
        QCOMPARE(materialNamed(document, "cap").translucency, Translucency::Opaque);
        QCOMPARE(std::get<GroundPaint>(document.stage.ground.recipe).soilColour.y, 0.25f);
        QVERIFY(std::holds_alternative<Blade>(organNamed(document, "ring").shape));
        VERIFY_CONTAINS(errorOf(applySetting(document, "organs.cop.size=1")), R"(did you mean "organs.cap"?)");
        VERIFY_CONTAINS(errorOf(applySetting(document, "age")), "KEY=VALUE");
    }

    void everyPropLoadsAndTooManyMaterialsAreRefused() {
        for (const std::string& id : scatterableIds()) {
            QVERIFY2(id == subjectId || loadProp(id), id.c_str());
        }
        Document document = species("male-fern");
        document.materials.resize(maxMaterials, document.materials.back());
        document.stage.scatter.assign(maxStrewings, {.plant = "litter"});
        VERIFY_CONTAINS(errorOf(Pipeline().scene(document, {16})), "the limit is 126");
    }

    void everyStageApplies() {
        for (const std::string& id : stageIds()) {
            Document document = species("male-fern", {"stage.sunElevation=1"});
            QCOMPARE(errorOf(applyStage(document, id)), "(no error)");
            QVERIFY(std::abs(document.stage.sunElevation) > 1.0f);
        }
    }

    void aStageRunsAgainOnlyWhenItsInputsChange() {
        Pipeline pipeline;
        const auto sceneWith = [&](const std::string& setting) {
            return must(pipeline.scene(species("male-fern", {setting}), {64}));
        };
        const auto first = sceneWith("seed=1");
        QVERIFY(*sceneWith("stage.fog=0.1") == *first);

        const auto recoloured = sceneWith("materials.pinna.recipe.season=0.6");
        QVERIFY(recoloured->mesh == first->mesh && recoloured->materials[0] == first->materials[0]);
        QVERIFY(recoloured->materials[1] != first->materials[1]);

        const auto regrown = sceneWith("seed=2");
        QVERIFY(regrown->mesh != first->mesh && regrown->materials == first->materials);
        QVERIFY(sceneWith("materials.pinna.recipe.width=1.5")->mesh != first->mesh);
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::DocumentTest)
#include "document_test.moc"
