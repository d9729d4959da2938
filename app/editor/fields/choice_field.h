#pragma once

#include "app/editor/fields/field.h"
#include "app/editor/theme.h"
#include "app/editor/widgets.h"

#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>

namespace understory {

class ChoiceField : public Field {
    Q_OBJECT
public:
    explicit ChoiceField(std::span<const std::string_view> names) : box_(makeChild<QComboBox>(this)) {
        for (const std::string_view name : names) {
            box_->addItem(toQString(name));
        }
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->installEventFilter(this);
        makeLayout<QHBoxLayout>(this, 0, 0)->addWidget(box_);
        connect(box_, &QComboBox::activated, this, &Field::edited);
    }

    [[nodiscard]] int value() const { return box_->currentIndex(); }
    void setValue(int index) { box_->setCurrentIndex(index); }

protected:
    /// Scrolling the inspector must not change the choices that pass under the pointer.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }

private:
    QComboBox* box_;
};

} // namespace understory
