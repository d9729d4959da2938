#include "app/editor/fields/varying_field.h"

#include "app/editor/theme.h"
#include "app/editor/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace understory {
namespace {

NumberField::Spec varianceOf(const NumberField::Spec& spec) {
    return {{0.0f, spec.hard.high - spec.hard.low},
            {0.0f, 0.25f * (spec.slider.high - spec.slider.low)},
            Unit::None,
            false,
            "± "};
}

CurveField* makeCurve(QWidget* parent) {
    return makeChild<CurveField>(parent, CurveField::Kind::Function, multiplierRange, Range{0.0f, 1.5f});
}

} // namespace

VaryingField::VaryingField(const NumberField::Spec& spec)
    : value_(makeChild<NumberField>(this, spec)), variance_(makeChild<NumberField>(this, varianceOf(spec))),
      unfold_(makeChild<QToolButton>(this)), along_(makeCurve(this)), overAge_(makeCurve(this)) {
    variance_->setToolTip(tr("How far each copy may differ from the value."));
    unfold_->setText("∿");
    unfold_->setToolTip(tr("Curves that multiply the value along the parent and over age."));
    unfold_->setCheckable(true);
    unfold_->setAutoRaise(true);
    unfold_->setFixedSize(QSize(1, 1) * value_->sizeHint().height());

    auto* grid = makeLayout<QGridLayout>(this, 0, 3);
    grid->addWidget(value_, 0, 0);
    grid->addWidget(variance_, 0, 1);
    grid->addWidget(unfold_, 0, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    int row = 1;
    for (QWidget* folded : std::initializer_list<QWidget*>{makeChild<QLabel>(this, tr("Along the parent")), along_,
                                                           makeChild<QLabel>(this, tr("Over age")), overAge_}) {
        grid->addWidget(folded, row++, 0, 1, 3);
        folded->hide();
        connect(unfold_, &QToolButton::toggled, folded, &QWidget::setVisible);
    }
    for (const Field* part : std::initializer_list<Field*>{value_, variance_, along_, overAge_}) {
        connect(part, &Field::edited, this, &Field::edited);
        connect(part, &Field::gestureBegan, this, &Field::gestureBegan);
        connect(part, &Field::gestureEnded, this, &Field::gestureEnded);
    }
}

Varying VaryingField::value() const {
    return {value_->value(), variance_->value(), {along_->value()}, {overAge_->value()}};
}

void VaryingField::setValue(const Varying& varying) {
    value_->setValue(varying.value);
    variance_->setValue(varying.variance);
    along_->setValue(varying.along.points);
    overAge_->setValue(varying.overAge.points);
    QPalette colours = unfold_->palette();
    colours.setColor(QPalette::ButtonText,
                     varying.along.points.empty() && varying.overAge.points.empty() ? theme::quietText : theme::accent);
    colours.setColor(QPalette::WindowText, colours.color(QPalette::ButtonText));
    unfold_->setPalette(colours);
}

} // namespace understory
