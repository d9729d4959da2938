#include "app/editor/map_canvas.h"

#include "app/editor/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace understory {
namespace {

QBrush chequerboard() {
    constexpr int side = 10;
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(theme::panel);
    QPainter painter(&tile);
    painter.fillRect(0, 0, side, side, theme::control);
    painter.fillRect(side, side, side, side, theme::control);
    return tile;
}

} // namespace

void MapCanvas::setImage(QImage image) {
    image_ = std::move(image);
    reduced_ = {};
    update();
}

void MapCanvas::setTiled(bool tiled) {
    tiled_ = tiled;
    update();
}

void MapCanvas::setDark(bool dark) {
    dark_ = dark;
    update();
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), dark_ ? Qt::black : theme::well);
    if (image_.isNull()) {
        return;
    }
    const int beside = tiled_ ? 1 : 0;
    const QSize shown = (QSizeF(image_.size()).scaled(size(), Qt::KeepAspectRatio) * (0.96 * zoom_ / (2 * beside + 1)))
                            .toSize()
                            .expandedTo({1, 1});
    // The painter's own filter would skip texels when it shrinks.
    const bool shrinks = shown.width() < image_.width();
    if (shrinks && reduced_.size() != shown) {
        reduced_ = image_.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QRect middle({}, shown);
    middle.moveCenter(rect().center() + offset_.toPoint());
    for (int row = -beside; row <= beside; ++row) {
        for (int column = -beside; column <= beside; ++column) {
            const QRect place = middle.translated(column * shown.width(), row * shown.height());
            if (!dark_) {
                painter.fillRect(place & rect(), chequerboard());
            }
            painter.drawImage(place, shrinks ? reduced_ : image_);
        }
    }
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    const qreal zoom = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 0.25, 32.0);
    const QPointF pointer = event->position() - rect().center();
    offset_ = pointer + (offset_ - pointer) * (zoom / std::exchange(zoom_, zoom));
    update();
}

void MapCanvas::mousePressEvent(QMouseEvent* event) { lastMouse_ = event->position(); }

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    offset_ += event->position() - std::exchange(lastMouse_, event->position());
    update();
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoom_ = 1.0;
    offset_ = {};
    update();
}

} // namespace understory
