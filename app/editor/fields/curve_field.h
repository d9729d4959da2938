#pragma once

#include "app/editor/fields/field.h"
#include "generator/core/param.h"

namespace understory {

/// Edits the points of a curve or path. Drag a point to move it, click the line's box to add one, right-click to
/// remove.
class CurveField : public Field {
    Q_OBJECT
public:
    enum class Kind : std::uint8_t { Function, FreePath };

    CurveField(Kind kind, Range hard, Range shown);

    [[nodiscard]] const std::vector<vec2>& value() const { return points_; }
    void setValue(const std::vector<vec2>& points);
    [[nodiscard]] QSize sizeHint() const override { return {140, kind_ == Kind::Function ? 64 : 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] vec2 pointAt(const QPointF& position) const;
    [[nodiscard]] std::optional<std::size_t> pointNear(const QPointF& position) const;
    std::optional<std::size_t> insert(vec2 point);

    Kind kind_;
    Range hard_;
    Range shown_;
    Rect window_;
    std::vector<vec2> points_;
    std::optional<std::size_t> dragged_;
};

} // namespace understory
