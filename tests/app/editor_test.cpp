#include "app/editor/export_dialog.h"
#include "app/editor/fields/choice_field.h"
#include "app/editor/fields/curve_field.h"
#include "app/editor/fields/number_field.h"
#include "app/editor/level_choice.h"
#include "app/editor/map_canvas.h"
#include "app/editor/viewport.h"
#include "tests/support/editor_driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace understory::testing {
namespace {

void answerQuestion(QMessageBox::StandardButton button) {
    EditorDriver::whenAsked([button](QDialog& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme();
    }

    void picksEditsUndoesSavesAndExports() {
        const QTemporaryDir folder;
        EditorDriver editor("male-fern");
        const QImage fern = editor.picture();

        editor.pickSpecies("Fly agaric");
        const QImage original = editor.picture();
        QCOMPARE(editor.document().title, "Fly agaric");
        VERIFY_WITHIN(changedShare(fern, original), 0.3, 1.0);

        editor.selectPart("cap");
        editor.type("organs.cap.shape.radius", "0,11");
        VERIFY_WITHIN(changedShare(original, editor.picture()), 0.04, 1.0);

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hashOf(editor.document()), hashOf(species("fly-agaric")));
        VERIFY_WITHIN(changedShare(original, editor.picture()), 0.0, 0.01);

        editor.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.window().isWindowModified());
        EditorDriver::answerWithFile(folder.filePath("wide"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window().isWindowModified());
        const Document saved = must(loadPlantFile(toPath(folder.filePath("wide.plant"))));
        QCOMPARE(hashOf(saved), hashOf(species("fly-agaric", {"organs.cap.shape.radius=0.11"})));

        editor.press(Qt::Key_E, Qt::ControlModifier);
        auto& dialog = editor.find<ExportDialog>();
        QSignalSpy exported(&dialog, &JobDialog::wrote);
        dialog.findChild<QLineEdit*>()->setText(folder.filePath("editor"));
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(exported.wait(180000));
        QCOMPARE(runUnderstory({"export", folder.filePath("wide.plant"), "-o", folder.filePath("command line")}).status,
                 0);
        QVERIFY(filesIn(folder.filePath("editor")).contains("wide.fbx"));
        QVERIFY(filesIn(folder.filePath("editor")) == filesIn(folder.filePath("command line")));
    }

    void aLevelOfTheGameAssetIsShownWithItsTriangles() {
        EditorDriver editor("male-fern");
        editor.window().resize(1500, 700);
        editor.selectPart("Game asset");
        editor.type("game.atlasSize", "128");
        editor.type("game.triangles", "2000");
        const QImage grown = editor.picture();
        auto& levels = editor.find<LevelChoice>();
        for (int step = 0; step < 4; ++step) {
            QTest::keyClick(&levels, Qt::Key_Down);
        }
        QVERIFY(changedShare(grown, editor.picture()) > 0.02);
        const auto asset = must(Pipeline().gameAsset(editor.document()));
        QCOMPARE(levels.currentText(), QString("LOD3 · %L1").arg(asset->levels[3]->triangleCount()));
        QCOMPARE(levels.itemText(1), QString("LOD0 · %L1").arg(asset->levels[0]->triangleCount()));
        VERIFY_WITHIN(asset->levels[0]->triangleCount(), 1700U, 2000U);
    }

    void aDragIsOneUndoStep() {
        EditorDriver editor("fly-agaric");
        const std::uint64_t before = hashOf(editor.document());
        const QUndoStack& history = editor.window().openDocument().history();
        EditorDriver::drag(editor.find<NumberField>("age"), {100, 8}, {40, 8});
        QVERIFY(editor.document().plant.age < 0.5f);
        QCOMPARE(history.count(), 1);

        EditorDriver::drag(editor.find<CurveField>("organs.stem.shape.profile"), {90, 12}, {95, 20});
        QCOMPARE(history.count(), 2);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hashOf(editor.document()), before);
    }

    void anotherTypeBringsItsOwnFields() {
        EditorDriver editor("fly-agaric");
        editor.selectPart("ring");
        QTest::keyClick(editor.find<ChoiceField>("organs.ring.shape.type").findChild<QComboBox*>(), Qt::Key_Up);
        editor.type("organs.ring.shape.fold", "33");
        QCOMPARE(std::get<Blade>(editor.document().plant.organs.at(4).shape).fold.value, 33.0f);
    }

    void theMouseMovesTheCameraAndTheSun() {
        EditorDriver editor("fly-agaric");
        auto& viewport = editor.find<Viewport>();
        const QImage start = editor.picture();
        EditorDriver::drag(viewport, {200, 200}, {320, 240});
        QVERIFY(editor.document().camera.azimuth < -20.0f);
        EditorDriver::drag(viewport, {200, 200}, {260, 200}, Qt::MiddleButton);
        EditorDriver::drag(viewport, {200, 200}, {230, 200}, Qt::RightButton);
        QVERIFY(glm::length(editor.document().camera.pan) > 0.1f && editor.document().camera.zoom > 1.0f);
        VERIFY_WITHIN(changedShare(start, editor.picture()), 0.1, 1.0);
        editor.press(Qt::Key_F);
        QVERIFY(editor.document().camera.pan == vec3(0.0f) && editor.document().camera.zoom == 1.0f);
        QVERIFY(!editor.window().isWindowModified());

        const QImage before = editor.picture();
        EditorDriver::drag(viewport, {100, 200}, {400, 250}, Qt::RightButton, Qt::ShiftModifier);
        VERIFY_WITHIN(changedShare(before, editor.picture()), 0.05, 1.0);
        QCOMPARE(editor.window().openDocument().history().count(), 1);
    }

    void anErrorKeepsTheLastGoodPicture() {
        EditorDriver editor("male-fern");
        const QImage good = editor.picture();
        editor.window().openDocument().edit("Too many", [](Document& document) {
            std::get<Clump>(organNamed(document, "fronds").placement).count = {10000.0f};
            std::get<Pinnate>(organNamed(document, "pinnae").placement).count = {500.0f};
        });
        VERIFY_WITHIN(changedShare(good, editor.picture()), 0.0, 0.02);
        VERIFY_CONTAINS(editor.find<QLabel>("problem").text(), "organs.pinnae");
    }

    void theMapViewerFollowsTheSelection() {
        EditorDriver editor("fly-agaric");
        editor.showPage("Maps");
        editor.selectPart("cap");
        const QColor albedo = editor.find<MapCanvas>().image().pixelColor(64, 110);
        QVERIFY2(albedo.red() > 3 * albedo.green(), qPrintable(albedo.name()));
        editor.showPage("Normal");
        QVERIFY(editor.find<MapCanvas>().image().pixelColor(64, 110).blue() > 240);
    }

    void aNumberThatIsStillBeingTypedIsSaved() {
        const QTemporaryDir folder;
        const FilePath file = toPath(folder.filePath("typed.plant"));
        EditorDriver editor("fly-agaric");
        must(editor.window().openDocument().saveAs(file));
        editor.press(Qt::Key_F);
        auto& field = editor.find<NumberField>("seed");
        QTest::mouseClick(&field, Qt::LeftButton);
        QTest::keyClicks(field.findChild<QLineEdit*>(), "41");
        QTest::keyClick(field.findChild<QLineEdit*>(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(loadPlantFile(file)).plant.seed, 41);
    }

    void changesAreNotLostWithoutAQuestion() {
        const QTemporaryDir folder;
        EditorDriver editor("fly-agaric");
        editor.press(Qt::Key_N);
        answerQuestion(QMessageBox::Cancel);
        editor.pickSpecies("Male fern");
        answerQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        QCOMPARE(editor.document().plant.seed, 2);

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        must(savePlantFile(species("fly-agaric", {"seed=77"}), toPath(folder.filePath("other.plant"))));
        EditorDriver::answerWithFile(folder.filePath("other.plant"));
        editor.press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(editor.document().plant.seed, 77);
    }
};

} // namespace understory::testing

QTEST_MAIN(understory::testing::EditorTest)
#include "editor_test.moc"
