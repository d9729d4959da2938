#include "app/editor/inspector.h"

#include "app/editor/theme.h"
#include "app/editor/widgets.h"

#include <QFormLayout>
#include <QLabel>

namespace understory {
namespace {

using Kind = Section::Kind;

QString headingOf(Kind kind) {
    switch (kind) {
    case Kind::Plant: return Inspector::tr("Plant");
    case Kind::Organ: return Inspector::tr("Organ");
    case Kind::OrganPlacement: return Inspector::tr("Placement");
    case Kind::OrganShape: return Inspector::tr("Shape");
    case Kind::Material: return Inspector::tr("Maps and translucency");
    case Kind::MaterialRecipe: return Inspector::tr("Recipe");
    case Kind::Stage: return Inspector::tr("Light, air and lens");
    case Kind::Ground: return Inspector::tr("Ground maps");
    case Kind::GroundRecipe: return Inspector::tr("Ground");
    case Kind::Camera: break;
    }
    return Inspector::tr("Camera");
}

} // namespace

Inspector::Inspector(OpenDocument& open) : open_(&open) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(330);
    connect(open_, &OpenDocument::replaced, this, [this] { owner_ = {}; });
    connect(open_, &OpenDocument::changed, this, &Inspector::refresh);
    connect(open_, &OpenDocument::cameraMoved, this, &Inspector::refresh);
    refresh();
}

void Inspector::select(Section owner) {
    owner_ = owner;
    refresh();
}

std::vector<Section> Inspector::shownSections() const {
    switch (owner_.kind) {
    case Kind::Organ: return {{Kind::OrganShape, owner_.index}, {Kind::OrganPlacement, owner_.index}, owner_};
    case Kind::Material: return {owner_, {Kind::MaterialRecipe, owner_.index}};
    case Kind::Stage: return {owner_, {Kind::Camera}, {Kind::GroundRecipe}, {Kind::Ground}};
    default: return {owner_, {Kind::OrganPlacement, 0}, {Kind::OrganShape, 0}};
    }
}

void Inspector::refresh() {
    Document document = open_->document();
    // The fields are made anew only when the rows differ, so that a drag keeps its field.
    std::uint64_t key = 0;
    for (const Section section : shownSections()) {
        key = mixHash(key, hashText(pathOf(document, section)));
        for (const Param& param : paramsOf(document, section)) {
            key = mixHash(key, hashText(param.help));
            if (const auto* choice = std::get_if<Choice>(&param.member)) {
                for (const std::string_view name : choice->names) {
                    key = mixHash(key, hashText(name));
                }
            }
        }
    }
    if (std::exchange(layoutKey_, key) != key) {
        rebuild(document);
    }
    Params params;
    for (const Row& row : rows_) {
        if (row.index == 0) {
            params = paramsOf(document, row.section);
        }
        row.field.show(params[row.index]);
        row.field.field->setEnabled(params[row.index].applies);
        row.label->setEnabled(params[row.index].applies);
    }
}

void Inspector::rebuild(Document& document) {
    // The field whose edit led here is still at work, so the old page goes later.
    if (QWidget* old = takeWidget()) {
        for (const Row& row : rows_) {
            row.field.field->disconnect(this);
        }
        old->deleteLater();
    }
    rows_.clear();
    auto* page = makeChild<QWidget>(this);
    auto* form = makeLayout<QFormLayout>(page, 10, 4);
    form->setHorizontalSpacing(10);
    for (const Section section : shownSections()) {
        auto* heading = makeChild<QLabel>(page, headingOf(section.kind));
        if (owner_.kind == Kind::Plant && section != owner_) {
            heading->setText(
                tr("%1 of the %2").arg(heading->text(), QString::fromStdString(document.plant.organs[0].id)));
        }
        heading->setObjectName("heading");
        form->addRow(heading);
        std::size_t index = 0;
        for (const Param& param : paramsOf(document, section)) {
            addRow(*form, section, index++, param);
        }
    }
    setWidget(page);
}

void Inspector::addRow(QFormLayout& form, Section section, std::size_t index, const Param& param) {
    const ParamField field = makeField(param, form.parentWidget());
    const QString path = toQString(std::string_view(joinPath(pathOf(open_->document(), section), param.key)));
    auto* label = makeChild<QLabel>(form.parentWidget(), toQString(param.label));
    label->setMinimumHeight(fontMetrics().height() + 8);
    label->setToolTip(QString("<p>%1</p><code>%2</code>").arg(toQString(param.help).toHtmlEscaped(), path));
    field.field->setToolTip(label->toolTip());
    field.field->setObjectName(path);
    form.addRow(label, field.field);
    rows_.push_back({section, index, field, label});

    connect(field.field, &Field::gestureBegan, open_, &OpenDocument::beginGesture);
    connect(field.field, &Field::gestureEnded, open_, &OpenDocument::endGesture);
    connect(field.field, &Field::edited, this,
            [this, section, index, field, description = tr("Change %1").arg(label->text().toLower())] {
                open_->edit(description, [&](Document& document) { field.store(paramsOf(document, section)[index]); });
            });
}

} // namespace understory
