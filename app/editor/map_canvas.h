#pragma once

#include <QImage>
#include <QWidget>

namespace understory {

/// Shows an image over a chequerboard. The wheel zooms about the pointer, a drag pans, a double click fits it again.
class MapCanvas : public QWidget {
    Q_OBJECT
public:
    void setImage(QImage image);
    [[nodiscard]] const QImage& image() const { return image_; }
    /// Repeats the image three times each way.
    void setTiled(bool tiled);
    /// Shows black behind the image, as a light table masked to it would.
    void setDark(bool dark);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QImage image_;
    QImage reduced_;
    bool tiled_ = false;
    bool dark_ = false;
    qreal zoom_ = 1.0;
    QPointF offset_;
    QPointF lastMouse_;
};

} // namespace understory
