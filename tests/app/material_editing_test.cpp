#include "app/editor/fields/choice_field.h"
#include "app/editor/fields/number_field.h"
#include "app/editor/map_canvas.h"
#include "app/editor/map_viewer.h"
#include "app/editor/outliner.h"
#include "app/editor/theme.h"
#include "tests/support/editor_driver.h"
#include "tests/support/pictures.h"

#include <OpenImageIO/imagebufalgo.h>
#include <QApplication>
#include <QCheckBox>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

namespace understory::testing {
namespace {

void drop(QWidget& target, QPoint place, const FilePath& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQString(file))});
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release}) {
        QApplication::sendEvent(&target, event);
    }
}

FilePath saveColour(const QString& file, const vec3& colour) {
    return save(OIIO::ImageBufAlgo::fill({colour.x, colour.y, colour.z}, {0, 40, 0, 40, 0, 1, 0, 3}), file);
}

void toggle(QWidget& parent, const QString& text) {
    for (QCheckBox* box : parent.findChildren<QCheckBox*>()) {
        if (box->text() == text) {
            QTest::keyClick(box, Qt::Key_Space);
        }
    }
}

} // namespace

class MaterialEditingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aDroppedPhotographBecomesTheLeaf() {
        EditorDriver editor("male-fern");
        const QImage before = editor.picture();
        const auto mesh = editor.window().previewer().scene()->mesh;
        auto& tree = editor.find<Outliner>();
        const QPoint row =
            tree.visualItemRect(tree.findItems("pinna", Qt::MatchExactly | Qt::MatchRecursive).at(0)).center();
        drop(*tree.viewport(), row, save(pictureOf(sampleLeaf(200), true, vec3(0.8f)), folder_.filePath("leaf.jpg")));

        VERIFY_WITHIN(changedShare(before, editor.picture()), 0.02, 1.0);
        QVERIFY(std::holds_alternative<PhotoRecipe>(editor.document().materials[1].recipe));
        QVERIFY(editor.window().previewer().scene()->materials[1].textures.opacity);
        QVERIFY(editor.window().previewer().scene()->mesh != mesh);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(std::holds_alternative<LeafRecipe>(editor.document().materials[1].recipe));
    }

    void anOwnMapReloadsWhenItChanges() {
        EditorDriver editor("fly-agaric");
        editor.showPage("Maps");
        editor.selectPart("cap", true);
        const auto shown = [&] { return editor.find<MapCanvas>().image().pixelColor(10, 10); };
        drop(editor.find<Field>("materials.cap.files.albedo"), {5, 5},
             saveColour(folder_.filePath("painted.png"), {0.0f, 0.0f, 1.0f}));
        QTRY_COMPARE_WITH_TIMEOUT(shown(), QColor(Qt::blue), 60000);
        saveColour(folder_.filePath("painted.png"), {0.0f, 1.0f, 0.0f});
        QTRY_COMPARE_WITH_TIMEOUT(shown(), QColor(Qt::green), 60000);
    }

    void theMapControlsAreLive() {
        EditorDriver editor("fly-agaric");
        editor.showPage("Maps");
        editor.selectPart("cap");
        editor.showPage("Scatter");
        QTest::keyClick(editor.find<ChoiceField>("materials.cap.subdermal").findChild<QComboBox*>(), Qt::Key_Down);
        editor.settle();
        const SharedImage albedo = editor.window().previewer().scene()->materials[1].textures[Map::Albedo];
        for (const char* key : {"saturation", "hueShift", "blur"}) {
            const QImage before = editor.find<MapCanvas>().image();
            auto& field = editor.find<NumberField>(QString("materials.cap.") + key);
            QVERIFY(editor.find<MapViewer>().isAncestorOf(&field));
            EditorDriver::drag(field, {10, 8}, {50, 8});
            editor.settle();
            QVERIFY2(editor.find<MapCanvas>().image() != before, key);
        }
        // Only the maps that depend on them were made again.
        QVERIFY(editor.window().previewer().scene()->materials[1].textures[Map::Albedo] == albedo);
    }

    void aPresetIsShownTiledZoomedAndBacklit() {
        EditorDriver editor("male-fern");
        editor.showPage("Maps");
        editor.selectPart("pinna", true);
        for (QAction* action : editor.window().findChildren<QAction*>()) {
            if (action->text() == "petal") {
                action->trigger();
            }
        }
        editor.settle();
        QCOMPARE(editor.document().materials[1].id, "pinna");
        QCOMPARE(hashOf(editor.document().materials[1]), hashOf(must(loadMaterialPreset("petal"))));

        auto& canvas = editor.find<MapCanvas>();
        QImage shown = canvas.grab().toImage();
        const auto change = [&] {
            return changedShare(std::exchange(shown, canvas.grab().toImage()), canvas.grab().toImage());
        };
        toggle(editor.find<MapViewer>(), "Tile");
        QVERIFY(change() > 0.1);
        QWheelEvent wheel(canvas.rect().center(), {}, {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(change() > 0.1);
        toggle(editor.find<MapViewer>(), "Backlit");
        QVERIFY(change() > 0.1);
    }

private:
    QTemporaryDir folder_;
};

} // namespace understory::testing

QTEST_MAIN(understory::testing::MaterialEditingTest)
#include "material_editing_test.moc"
