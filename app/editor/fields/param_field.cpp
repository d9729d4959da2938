#include "app/editor/fields/param_field.h"

#include "app/editor/fields/choice_field.h"
#include "app/editor/fields/colour_field.h"
#include "app/editor/fields/file_field.h"
#include "app/editor/fields/varying_field.h"
#include "generator/core/overloaded.h"

namespace understory {
namespace {

template <class T, class Widget>
ParamField bound(Widget* field) {
    using Shown = std::remove_cvref_t<decltype(field->value())>;
    return {field, [field](const Param& param) { field->setValue(static_cast<Shown>(*std::get<T*>(param.member))); },
            [field](const Param& param) { *std::get<T*>(param.member) = static_cast<T>(field->value()); }};
}

template <class T>
ParamField boundToPoints(CurveField* field) {
    return {field, [field](const Param& param) { field->setValue(std::get<T*>(param.member)->points); },
            [field](const Param& param) { std::get<T*>(param.member)->points = field->value(); }};
}

ParamField boundToChoice(ChoiceField* field) {
    return {field, [field](const Param& param) { field->setValue(std::get<Choice>(param.member).get()); },
            [field](const Param& param) { std::get<Choice>(param.member).set(field->value()); }};
}

} // namespace

ParamField makeField(const Param& param, QWidget* parent) {
    const NumberField::Spec number{param.hard, param.slider, param.unit, std::holds_alternative<int*>(param.member)};
    const auto curve = [&](CurveField::Kind kind) {
        return makeChild<CurveField>(parent, kind, param.hard, param.slider);
    };
    return std::visit(
        Overloaded{
            [&](bool*) {
                return bound<bool>(makeChild<ChoiceField>(parent, std::array<std::string_view, 2>{"off", "on"}));
            },
            [&](int*) { return bound<int>(makeChild<NumberField>(parent, number)); },
            [&](float*) { return bound<float>(makeChild<NumberField>(parent, number)); },
            [&](Varying*) { return bound<Varying>(makeChild<VaryingField>(parent, number)); },
            [&](Curve*) { return boundToPoints<Curve>(curve(CurveField::Kind::Function)); },
            [&](Path*) { return boundToPoints<Path>(curve(CurveField::Kind::FreePath)); },
            [&](Colour*) { return bound<Colour>(makeChild<ColourField>(parent)); },
            [&](Gradient*) { return bound<Gradient>(makeChild<GradientField>(parent)); },
            [&](FilePath*) { return bound<FilePath>(makeChild<FileField>(parent)); },
            [&](const Choice& choice) { return boundToChoice(makeChild<ChoiceField>(parent, choice.names)); },
        },
        param.member);
}

} // namespace understory
