#pragma once

#include "generator/core/result.h"

#include <QWidget>

#include <memory>

namespace understory {

/// Makes a widget and hands it to its parent, which owns it from then on.
template <class Widget, class... Arguments>
Widget* makeChild(QWidget* parent, Arguments&&... arguments) {
    auto widget = std::make_unique<Widget>(std::forward<Arguments>(arguments)...);
    widget->setParent(parent);
    return widget.release();
}

/// Gives a widget its layout.
template <class Layout>
Layout* makeLayout(QWidget* owner, int margin, int spacing) {
    auto layout = std::make_unique<Layout>(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout.release();
}

QWidget* sideBySide(QWidget* parent, std::initializer_list<QWidget*> widgets);

/// A number that is still being typed counts once its field loses the focus.
void finishTyping();

void complain(QWidget* parent, const QString& title, const Error& error);

/// A button that drops down a list of ids, and calls `choose` with the one that is picked.
QWidget* makeMenuButton(QWidget* parent, const QString& text, const std::vector<std::string>& ids,
                        const std::function<void(const std::string&)>& choose);

} // namespace understory
