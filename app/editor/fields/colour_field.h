#pragma once

#include "app/editor/fields/field.h"
#include "generator/core/param.h"

namespace understory {

/// A swatch that opens a colour picker.
class ColourField : public Field {
    Q_OBJECT
public:
    ColourField();

    [[nodiscard]] const Colour& value() const { return colour_; }
    void setValue(const Colour& colour);
    [[nodiscard]] QSize sizeHint() const override { return {70, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Colour colour_{0.0f};
};

/// Drag a stop to move it, double-click to colour it or to add one, right-click to remove it.
class GradientField : public Field {
    Q_OBJECT
public:
    GradientField();

    [[nodiscard]] const Gradient& value() const { return gradient_; }
    void setValue(const Gradient& gradient);
    [[nodiscard]] QSize sizeHint() const override { return {140, 30}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    std::span<vec4> stops() { return std::span(gradient_.stops).first(gradient_.count); }
    [[nodiscard]] float positionAt(qreal x) const;
    [[nodiscard]] qreal xOf(const vec4& stop) const;
    std::optional<std::size_t> stopNear(qreal x);

    Gradient gradient_{};
    std::optional<std::size_t> dragged_;
};

} // namespace understory
