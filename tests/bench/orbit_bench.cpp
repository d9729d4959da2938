#include "app/editor/main_window.h"
#include "app/editor/theme.h"
#include "app/editor/viewport.h"
#include "app/pipeline/library.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTest>

namespace understory::bench {
namespace {

/// Drags the camera once round, a step for each frame that reaches the screen, and returns each frame's time.
std::vector<double> orbit(Viewport& viewport) {
    constexpr int frames = 90;
    std::vector<double> times;
    QTest::mousePress(&viewport, Qt::LeftButton, {}, QPoint(0, 100));
    for (int frame = 1; frame <= frames; ++frame) {
        const Stopwatch stopwatch;
        const QPointF place(1.8 * viewport.height() * frame / frames, 100.0);
        QMouseEvent move(QEvent::MouseMove, place, viewport.mapToGlobal(place), Qt::NoButton, Qt::LeftButton, {});
        QEventLoop untilShown;
        QObject::connect(&viewport, &QOpenGLWidget::frameSwapped, &untilShown, &QEventLoop::quit);
        QApplication::sendEvent(&viewport, &move);
        untilShown.exec();
        times.push_back(stopwatch.milliseconds());
    }
    QTest::mouseRelease(&viewport, Qt::LeftButton);
    return times;
}

} // namespace

void benchOrbits() {
    int argc = 0;
    const QApplication application(argc, nullptr);
    applyTheme();
    fmt::print("\nOrbiting in the editor, on each species' own stage\n");
    for (const std::string id : unlikeSpecies) {
        MainWindow window(must(loadSpecies(id)), {.species = id});
        window.show();
        auto& viewport = *window.findChild<Viewport*>();
        while (window.previewer().isBusy() || viewport.samples() == 0) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // The first time round compiles the shaders.
        orbit(viewport);
        const Stopwatch stopwatch;
        std::vector<double> times = orbit(viewport);
        const double rate = 1000.0 * static_cast<double>(times.size()) / stopwatch.milliseconds();
        std::ranges::sort(times);
        fmt::print("{:<14}{:>5.1f} frames a second, nine in ten within {:.0f} ms; {}x{} drawn for {}x{}\n", id, rate,
                   times[times.size() * 9 / 10], viewport.drawnSize().x, viewport.drawnSize().y, viewport.shot().size.x,
                   viewport.shot().size.y);
    }
}

} // namespace understory::bench
