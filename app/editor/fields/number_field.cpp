#include "app/editor/fields/number_field.h"

#include "app/editor/theme.h"
#include "app/editor/widgets.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace understory {
namespace {

float toFourFigures(float value) { return QString::number(value, 'g', 4).toFloat(); }

} // namespace

NumberField::NumberField(Spec spec) : spec_(std::move(spec)), typing_(makeChild<QLineEdit>(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    typing_->hide();
    typing_->setAlignment(Qt::AlignCenter);
    // Enter is left to `keyPressEvent`, which it reaches next.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* from) {
        if (from == typing_) {
            finishTyping();
        }
    });
}

void NumberField::setValue(float value) {
    value_ = value;
    update();
}

Range NumberField::span() const {
    return drag_ ? drag_->span : Range{std::min(spec_.slider.low, value_), std::max(spec_.slider.high, value_)};
}

void NumberField::change(float value) {
    setValue(std::clamp(spec_.isWhole ? std::round(value) : value, spec_.hard.low, spec_.hard.high));
    Q_EMIT edited();
}

void NumberField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1.0 : 0.4);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(hasFocus() ? QPen(theme::accent) : QPen(Qt::NoPen));
    painter.setBrush(theme::well);
    painter.drawRoundedRect(box, 3, 3);

    const Range range = span();
    painter.setClipRect(
        QRectF(0, 0, width() * static_cast<qreal>((value_ - range.low) / (range.high - range.low)), height()));
    painter.setBrush(spec_.prefix.isEmpty() ? theme::fill : theme::control);
    painter.drawRoundedRect(box, 3, 3);
    painter.setClipping(false);

    const QString unit =
        (spec_.unit == Unit::None || spec_.unit == Unit::Degrees ? "" : " ") + toQString(symbolOf(spec_.unit));
    painter.setPen(spec_.prefix.isEmpty() ? theme::text : theme::quietText);
    painter.drawText(
        box, Qt::AlignCenter,
        spec_.prefix + locale().toString(value_, 'g', spec_.isWhole ? 9 : 4).remove(locale().groupSeparator()) + unit);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_ = Drag{value_, value_, span(), event->position().x()};
        Q_EMIT gestureBegan();
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || (!drag_->hasMoved && std::abs(event->position().x() - drag_->lastX) < 3)) {
        return;
    }
    const auto moved =
        static_cast<float>((event->position().x() - std::exchange(drag_->lastX, event->position().x())) / width());
    const float rate = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1f : 1.0f;
    drag_->hasMoved = true;
    drag_->unrounded += moved * rate * (drag_->span.high - drag_->span.low);
    change(toFourFigures(std::clamp(drag_->unrounded, drag_->span.low, drag_->span.high)));
}

void NumberField::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt)) {
        Q_EMIT gestureEnded();
        if (!drag->hasMoved) {
            startTyping();
        }
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const float step = spec_.isWhole ? 1.0f : (spec_.slider.high - spec_.slider.low) / 50.0f;
    if (event->key() == Qt::Key_Escape && drag_) {
        change(drag_->startValue);
        drag_.reset();
        Q_EMIT gestureEnded();
    } else if (event->key() == Qt::Key_Escape) {
        typing_->setModified(false);
        finishTyping();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const float stepped = value_ + (event->key() == Qt::Key_Left ? -step : step);
        change(spec_.isWhole ? stepped : toFourFigures(stepped));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        typing_->isVisible() ? finishTyping() : startTyping();
    } else {
        Field::keyPressEvent(event);
    }
}

void NumberField::startTyping() {
    typing_->setGeometry(rect());
    typing_->setText(QString::number(value_, 'g', 7));
    typing_->selectAll();
    typing_->show();
    typing_->setFocus();
}

void NumberField::finishTyping() {
    // No field shows a thousands separator, so a comma is a decimal mark.
    bool isNumber = false;
    const float typed = typing_->text().replace(',', '.').remove(toQString(symbolOf(spec_.unit))).toFloat(&isNumber);
    const bool accepted = typing_->isModified() && isNumber && std::isfinite(typed);

    typing_->setModified(false);
    if (typing_->hasFocus()) {
        setFocus();
    }
    typing_->hide();
    if (accepted) {
        change(typed);
    }
}

} // namespace understory
