#include "app/editor/widgets.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace understory {

QWidget* sideBySide(QWidget* parent, std::initializer_list<QWidget*> widgets) {
    auto* row = makeChild<QWidget>(parent);
    auto* layout = makeLayout<QHBoxLayout>(row, 0, 6);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
    }
}

void complain(QWidget* parent, const QString& title, const Error& error) {
    QMessageBox box(QMessageBox::Warning, title, QString::fromStdString(error.message), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QWidget* makeMenuButton(QWidget* parent, const QString& text, const std::vector<std::string>& ids,
                        const std::function<void(const std::string&)>& choose) {
    auto* button = makeChild<QToolButton>(parent);
    QMenu* menu = std::make_unique<QMenu>(button).release();
    for (const std::string& id : ids) {
        menu->addAction(QString::fromStdString(id), button, [choose, id] { choose(id); });
    }
    button->setText(text + "  ");
    button->setAutoRaise(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace understory
