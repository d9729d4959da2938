#include "tests/support/editor_driver.h"

#include "app/editor/fields/number_field.h"
#include "app/editor/outliner.h"
#include "app/editor/species_list.h"
#include "app/editor/theme.h"
#include "app/editor/viewport.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>

namespace understory::testing {
namespace {

constexpr int patienceMs = 180000;

Document withSmallMaps(const std::string& id) {
    Document document = species(id, {"stage.ground.size=128", "stage.scatter=[]"});
    for (Material& material : document.materials) {
        material = resized(material, 128);
    }
    return document;
}

void waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patienceMs)) {
        qFatal("the editor did not finish");
    }
}

} // namespace

EditorDriver::EditorDriver(const std::string& id) : window_(withSmallMaps(id), {.species = id}) {
    window_.resize(1100, 640);
    window_.show();
    waitUntil([this] { return QTest::qWaitForWindowExposed(&window_); });
    settle();
}

void EditorDriver::settle() {
    waitUntil([this] { return !window_.previewer().isBusy(); });
}

QImage EditorDriver::picture() {
    settle();
    auto& viewport = find<Viewport>();
    waitUntil([&] { return viewport.samples() >= 4; });
    return viewport.grabFramebuffer();
}

void EditorDriver::pickSpecies(const QString& title) {
    auto& list = find<SpeciesList>();
    QListWidgetItem* item = list.findItems(title, Qt::MatchExactly).at(0);
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

void EditorDriver::selectPart(const QString& text, bool isMaterial) {
    auto& tree = find<Outliner>();
    const auto items = tree.findItems(text, Qt::MatchExactly | Qt::MatchRecursive);
    QTreeWidgetItem* item = isMaterial ? items.constLast() : items.constFirst();
    tree.scrollToItem(item);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    QApplication::processEvents();
}

void EditorDriver::chooseFromMenu(const QString& text) {
    for (QMenu* menu : window_.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text() == text) {
                menu->popup(window_.pos());
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                QApplication::processEvents();
                return;
            }
        }
    }
    qFatal("no menu has '%s'", qPrintable(text));
}

void EditorDriver::showPage(const QString& title) {
    for (QTabBar* bar : window_.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
    }
}

void EditorDriver::type(const QString& field, const QString& text) {
    auto& outer = find<Field>(field);
    QWidget* number = qobject_cast<NumberField*>(&outer) != nullptr ? &outer : outer.findChild<NumberField*>();
    QTest::mouseClick(number, Qt::LeftButton);
    auto* line = number->findChild<QLineEdit*>();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

void EditorDriver::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button,
                        Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 5;
    QTest::mousePress(&widget, button, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPoint place = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, button, modifiers, to);
}

void EditorDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window_.activateWindow();
    waitUntil([this] { return window_.isActiveWindow(); });
    QTest::keyClick(&window_, key, modifiers);
}

void EditorDriver::whenAsked(const std::function<void(QDialog&)>& answer) {
    QTimer::singleShot(20, [answer] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog != nullptr ? answer(*dialog) : whenAsked(answer);
    });
}

void EditorDriver::answerWithFile(const QString& file) {
    whenAsked([file](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

double changedShare(const QImage& first, const QImage& second) {
    const QSize size = first.size() / 8;
    const QImage one = first.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage other = second.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    int changed = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QColor a = one.pixelColor(x, y);
            const QColor b = other.pixelColor(x, y);
            changed += std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                                 std::abs(a.blue() - b.blue())}) > 20
                           ? 1
                           : 0;
        }
    }
    return changed / static_cast<double>(size.width() * size.height());
}

} // namespace understory::testing
