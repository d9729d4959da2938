#include "app/editor/fields/choice_field.h"
#include "app/editor/profile_plot.h"
#include "app/editor/viewport.h"
#include "tests/support/editor_driver.h"
#include "tests/support/meshes.h"

#include <QApplication>
#include <QMenu>
#include <QToolButton>

namespace understory::testing {

class TissueEditingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        applyTheme();
    }

    void aLampIsAddedDraggedAndRemoved() {
        EditorDriver editor("fly-agaric");
        const float sun = editor.document().stage.sunAzimuth;
        const QImage unlit = editor.picture();
        editor.find<QToolButton>("add lamp").menu()->actions().constFirst()->trigger();
        QApplication::processEvents();
        editor.type("stage.lamps.0.strength", "3");
        const QImage lit = editor.picture();
        VERIFY_WITHIN(changedShare(unlit, lit), 0.1, 1.0);

        const float before = editor.document().stage.lamps.at(0).azimuth;
        EditorDriver::drag(editor.find<Viewport>(), {400, 200}, {100, 200}, Qt::RightButton, Qt::ShiftModifier);
        QVERIFY(editor.document().stage.lamps.at(0).azimuth < before - 60.0f);
        QCOMPARE(editor.document().stage.sunAzimuth, sun);
        VERIFY_WITHIN(changedShare(lit, editor.picture()), 0.1, 1.0);

        QTest::mouseClick(&editor.find<QToolButton>("remove"), Qt::LeftButton);
        VERIFY_WITHIN(changedShare(unlit, editor.picture()), 0.0, 0.01);
        for (const std::size_t lamps : {1, 1, 1, 0}) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(editor.document().stage.lamps.size(), lamps);
        }
        EditorDriver::drag(editor.find<Viewport>(), {400, 200}, {300, 200}, Qt::RightButton, Qt::ShiftModifier);
        QVERIFY(editor.document().stage.sunAzimuth != sun);
    }

    void aMeshIsOpenedGivenATissueAndSavedBesideItself() {
        Workshop workshop;
        const QString mesh = toQString(workshop.ball(0.04f));
        const QByteArray original = contentsOf(mesh);
        EditorDriver editor("fly-agaric");
        EditorDriver::answerWithFile(mesh);
        editor.press(Qt::Key_O, Qt::ControlModifier);
        const QImage pale = editor.picture();
        const QImage plot = editor.find<ProfilePlot>().grab().toImage();

        editor.type("materials.surface.tissue.distance", "15");
        QVERIFY(editor.find<ProfilePlot>().grab().toImage() != plot);
        QTest::keyClicks(editor.find<ChoiceField>("materials.surface.tissue.type").findChild<QComboBox*>(), "k");
        QCOMPARE(editor.document().materials.at(0).tissue.type, TissueType::Ketchup);
        VERIFY_WITHIN(changedShare(pale, editor.picture()), 0.2, 1.0);

        editor.showPage("Maps");
        editor.type("materials.surface.tissue.liveThickness", "3");
        editor.showPage("Thickness");
        editor.settle();

        EditorDriver::answerWithFile(toQString(workshop.path("tomato")));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(mesh), original);
        QCOMPARE(hashOf(must(loadPlantFile(workshop.path("tomato.plant")))), hashOf(editor.document()));
    }
};

} // namespace understory::testing

QTEST_MAIN(understory::testing::TissueEditingTest)
#include "tissue_editing_test.moc"
