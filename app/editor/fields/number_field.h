#pragma once

#include "app/editor/fields/field.h"
#include "generator/core/param.h"

class QLineEdit;

namespace understory {

/// A slider that shows its number. Drag to change it, with Shift for fine steps; click or press Enter to type.
class NumberField : public Field {
    Q_OBJECT
public:
    struct Spec {
        Range hard;
        Range slider;
        Unit unit = Unit::None;
        bool isWhole = false;
        QString prefix{};
    };

    explicit NumberField(Spec spec);

    [[nodiscard]] float value() const { return value_; }
    void setValue(float value);
    [[nodiscard]] QSize sizeHint() const override { return {70, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The slider's range, widened to hold the value.
    [[nodiscard]] Range span() const;
    void change(float value);
    void startTyping();
    void finishTyping();

    Spec spec_;
    float value_ = 0.0f;
    QLineEdit* typing_;

    struct Drag {
        float startValue;
        float unrounded;
        Range span;
        qreal lastX;
        bool hasMoved = false;
    };
    std::optional<Drag> drag_;
};

} // namespace understory
