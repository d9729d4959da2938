#include "app/editor/picture_dialog.h"
#include "tests/support/editor_driver.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QOpenGLContext>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>

namespace understory::testing {

/// All of it runs on a screen with one and a half pixels to the point.
class ViewportTest : public QObject {
    Q_OBJECT
public:
    static void initMain() { qputenv("QT_SCALE_FACTOR", "1.5"); }

private Q_SLOTS:
    void thePictureFillsEveryPixelAtAnySize() {
        EditorDriver editor("fly-agaric");
        auto& viewport = editor.find<Viewport>();
        for (const QSize size : {QSize(401, 233), QSize(320, 300)}) {
            viewport.setFixedSize(size);
            const QImage picture = editor.picture();
            QCOMPARE(picture.size(), size * 1.5);
            QCOMPARE(viewport.shot().size, ivec2(picture.width(), picture.height()));
            QVERIFY(picture.pixelColor(picture.width() - 1, 0).value() > 10);
            QVERIFY(!viewport.problem());
        }
    }

    void anIdleViewportDrawsNothingUntilTheWindBlows() {
        EditorDriver editor("male-fern");
        auto& viewport = editor.find<Viewport>();
        viewport.setFixedSize(320, 200);
        viewport.setQuality(RenderQuality::Draft);
        QTRY_COMPARE_WITH_TIMEOUT(viewport.samples(), Viewport::sampleTarget, 180000);
        QTest::qWait(300);
        const QSignalSpy frames(&viewport, &Viewport::statusChanged);
        QTest::qWait(1000);
        QCOMPARE(frames.size(), 0);

        const QImage resting = editor.picture();
        editor.press(Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(viewport.shot().time > 2.0f && frames.size() > 5, 180000);
        VERIFY_WITHIN(changedShare(resting, viewport.grabFramebuffer()), 0.01, 0.6);
        editor.press(Qt::Key_W);
        VERIFY_WITHIN(changedShare(resting, editor.picture()), 0.0, 0.01);
    }

    void slowFramesGetSmallerDrafts() {
        const ivec2 full(1600, 900);
        for (const double millisecondsInFull : {10.0, 150.0, 700.0}) {
            DraftPace pace;
            pace.noteSample(millisecondsInFull);
            QCOMPARE(pace.needsDrafts(), millisecondsInFull > 10.0);
            const auto cost = [&] {
                return millisecondsInFull * shared::square(static_cast<float>(pace.draftSize(full).y) / 900.0f);
            };
            for (int frame = 0; frame < 20; ++frame) {
                pace.noteDraft(frame == 0 ? 3000.0 : cost(), full);
            }
            VERIFY_WITHIN(cost(), std::min(millisecondsInFull, 20.0), 40.0);
        }
    }

    // This is what Qt does to the viewport when the driver reports its context lost.
    void thePictureComesBackInANewContext() {
        EditorDriver editor("fly-agaric");
        auto& viewport = editor.find<Viewport>();
        viewport.setFixedSize(320, 200);
        const QImage before = editor.picture();
        const QPointer<QOpenGLContext> context = viewport.context();
        for (const QEvent::Type type : {QEvent::WindowAboutToChangeInternal, QEvent::WindowChangeInternal}) {
            QEvent event(type);
            QApplication::sendEvent(&viewport, &event);
        }
        QVERIFY(context.isNull());
        VERIFY_WITHIN(changedShare(before, editor.picture()), 0.0, 0.01);
        QVERIFY(!viewport.problem());
    }

    void theStageItsLandAndItsScatteringAreEdited() {
        EditorDriver editor("fly-agaric");
        editor.find<Viewport>().setFixedSize(320, 200);
        const QImage bare = editor.picture();
        editor.find<QToolButton>("add scatter").menu()->actions().constFirst()->trigger();
        QApplication::processEvents();
        editor.type("stage.scatter.0.patchiness", "0");
        VERIFY_WITHIN(changedShare(bare, editor.picture()), 0.05, 1.0);
        QTest::mouseClick(&editor.find<QToolButton>("remove"), Qt::LeftButton);
        VERIFY_WITHIN(changedShare(bare, editor.picture()), 0.0, 0.01);

        editor.selectPart("Ground");
        editor.type("stage.terrain.roll", "30");
        VERIFY_WITHIN(changedShare(bare, editor.picture()), 0.05, 1.0);
    }

    void aBlendIsUndoneAndASurpriseOpens() {
        EditorDriver editor("porcini");
        editor.find<Viewport>().setFixedSize(320, 200);
        const QImage own = editor.picture();
        editor.chooseFromMenu("amethyst-deceiver");
        VERIFY_WITHIN(changedShare(own, editor.picture()), 0.05, 1.0);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_WITHIN(changedShare(own, editor.picture()), 0.0, 0.01);
        QTest::mouseClick(&editor.find<QToolButton>("surprise"), Qt::LeftButton);
        VERIFY_WITHIN(changedShare(own, editor.picture()), 0.05, 1.0);
    }

    void aTurntableIsSavedFromTheWindow() {
        const QTemporaryDir folder;
        EditorDriver editor("fly-agaric");
        editor.find<Viewport>().setFixedSize(320, 200);
        const QImage shown = editor.picture();
        editor.press(Qt::Key_P, Qt::ControlModifier);
        auto& dialog = editor.find<PictureDialog>();
        QSignalSpy wrote(&dialog, &JobDialog::wrote);
        editor.find<QLineEdit>("picture file").setText(folder.filePath("cap.png"));
        for (const auto& [name, value] : {std::pair{"width", 480}, {"height", 300}, {"samples", 4}, {"frames", 2}}) {
            editor.find<QSpinBox>(name).setValue(value);
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(wrote.wait(180000));
        VERIFY_WITHIN(changedShare(shown, QImage(folder.filePath("cap_0001.png"))), 0.0, 0.01);
        VERIFY_WITHIN(changedShare(shown, QImage(folder.filePath("cap_0002.png"))), 0.05, 1.0);
    }
};

} // namespace understory::testing

QTEST_MAIN(understory::testing::ViewportTest)
#include "viewport_test.moc"
