#include "app/editor/widgets.h"

#include <QMenu>
#include <QToolButton>

namespace understory {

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
