#pragma once

#include "app/editor/main_window.h"
#include "tests/support/support.h"

class QDialog;

namespace understory::testing {

/// Works the real window with the mouse and keyboard.
class EditorDriver {
public:
    /// Opens on a species with small maps.
    explicit EditorDriver(const std::string& id);

    MainWindow& window() { return window_; }
    const Document& document() { return window_.openDocument().document(); }
    template <class Widget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : window_.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("no visible %s named '%s'", Widget::staticMetaObject.className(), qPrintable(name));
    }

    /// Waits until the background work is done.
    void settle();
    /// The viewport's pixels, once it has drawn the settled scene.
    QImage picture();

    void pickSpecies(const QString& title);
    /// Clicks a row of the organ tree.
    void selectPart(const QString& text, bool isMaterial = false);
    /// Clicks the first action of that name in any menu.
    void chooseFromMenu(const QString& text);
    void showPage(const QString& title);
    void type(const QString& field, const QString& text);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {});
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Runs `answer` on the next modal dialog, once it is open.
    static void whenAsked(const std::function<void(QDialog&)>& answer);
    static void answerWithFile(const QString& file);

private:
    MainWindow window_;
};

/// The share of the pixels whose 8 × 8 neighbourhood clearly differs, which more samples alone do not cause.
double changedShare(const QImage& first, const QImage& second);

} // namespace understory::testing
