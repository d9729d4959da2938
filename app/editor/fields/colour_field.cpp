#include "app/editor/fields/colour_field.h"

#include "app/editor/theme.h"

#include <QColorDialog>
#include <QMouseEvent>
#include <QPainter>

namespace understory {
namespace {

constexpr qreal stopRadius = 6.0;

/// Changes the colour live while the picker is open, and puts it back on Cancel. Its fourth component is kept.
void pickColour(Field& field, vec4& colour) {
    const vec4 original = colour;
    const auto show = [&](const vec3& chosen) {
        colour = vec4(chosen, original.w);
        Q_EMIT field.edited();
    };
    QColorDialog dialog(toQColor(colour), &field);
    QObject::connect(&dialog, &QColorDialog::currentColorChanged,
                     [&](const QColor& chosen) { show(toLinear(chosen)); });
    Q_EMIT field.gestureBegan();
    if (dialog.exec() != QDialog::Accepted) {
        show(original);
    }
    Q_EMIT field.gestureEnded();
}

} // namespace

ColourField::ColourField() { setCursor(Qt::PointingHandCursor); }

void ColourField::setValue(const Colour& colour) {
    colour_ = colour;
    update();
}

void ColourField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(colour_));
    painter.drawRoundedRect(rect(), 3, 3);
}

void ColourField::mouseReleaseEvent(QMouseEvent* /*event*/) { pickColour(*this, colour_); }

GradientField::GradientField() { setCursor(Qt::PointingHandCursor); }

void GradientField::setValue(const Gradient& gradient) {
    gradient_ = gradient;
    update();
}

float GradientField::positionAt(qreal x) const {
    return std::clamp(static_cast<float>(std::round(1000.0 * (x - stopRadius) / (width() - 2 * stopRadius)) / 1000.0),
                      0.0f, 1.0f);
}

qreal GradientField::xOf(const vec4& stop) const { return stopRadius + stop.w * (width() - 2 * stopRadius); }

std::optional<std::size_t> GradientField::stopNear(qreal x) {
    const auto away = [&](const vec4& stop) { return std::abs(xOf(stop) - x); };
    const auto nearest = std::ranges::min_element(stops(), {}, away);
    return away(*nearest) <= stopRadius ? std::optional<std::size_t>(nearest - stops().begin()) : std::nullopt;
}

void GradientField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1.0 : 0.25);
    for (int x = 0; x < width(); ++x) {
        painter.fillRect(x, 0, 1, height() - 8, toQColor({colourAt(gradient_, positionAt(x)), 1.0f}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::text, 1.5));
    for (const vec4& stop : stops()) {
        painter.setBrush(toQColor(stop));
        painter.drawEllipse(QPointF(xOf(stop), height() - stopRadius), stopRadius - 1, stopRadius - 1);
    }
}

void GradientField::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> near = stopNear(event->position().x());
    if (event->button() == Qt::LeftButton) {
        dragged_ = near;
        Q_EMIT gestureBegan();
    } else if (near && !dragged_ && gradient_.count > 1) {
        std::ranges::copy(stops().subspan(*near + 1), stops().subspan(*near).begin());
        --gradient_.count;
        Q_EMIT edited();
    }
}

void GradientField::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_ && *dragged_ < stops().size()) {
        const std::size_t index = *dragged_;
        stops()[index].w = std::clamp(positionAt(event->position().x()), index > 0 ? stops()[index - 1].w : 0.0f,
                                      index + 1 < stops().size() ? stops()[index + 1].w : 1.0f);
        Q_EMIT edited();
    }
}

void GradientField::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
    Q_EMIT gestureEnded();
}

void GradientField::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> near = stopNear(event->position().x())) {
        pickColour(*this, stops()[*near]);
    } else if (gradient_.count < shared::MAX_GRADIENT_STOPS) {
        const float position = positionAt(event->position().x());
        const vec4 added(colourAt(gradient_, position), position);
        ++gradient_.count;
        stops().back() = added;
        std::ranges::stable_sort(stops(), {}, [](const vec4& stop) { return stop.w; });
        Q_EMIT edited();
    }
}

} // namespace understory
