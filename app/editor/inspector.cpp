#include "app/editor/inspector.h"

#include "app/editor/material_edits.h"
#include "app/editor/widgets.h"
#include "app/pipeline/library.h"

#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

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
    case Kind::MaterialTissue: return Inspector::tr("Tissue");
    case Kind::Mesh: return Inspector::tr("Mesh");
    case Kind::Game: return Inspector::tr("Game asset");
    case Kind::Lamp: return Inspector::tr("Lamp");
    case Kind::Scatter: return Inspector::tr("Scattered plant");
    case Kind::Terrain: return Inspector::tr("Land and water");
    case Kind::MaterialFiles: return Inspector::tr("Your own maps");
    case Kind::Stage: return Inspector::tr("Light, air and lens");
    case Kind::Ground: return Inspector::tr("Ground maps");
    case Kind::GroundRecipe: return Inspector::tr("Ground");
    case Kind::CloseUp: return Inspector::tr("Close-up");
    case Kind::Camera: break;
    }
    return Inspector::tr("Camera");
}

/// Changes when other fields are needed, and not with their values.
std::uint64_t layoutKeyOf(Document& document, const std::vector<Section>& sections) {
    std::uint64_t key = 0;
    for (const Section section : sections) {
        key = mixHash(mixHash(key, section.index), hashText(pathOf(document, section)));
        for (const Param& param : paramsOf(document, section)) {
            key = mixHash(key, hashText(param.help));
            const auto* choice = std::get_if<Choice>(&param.member);
            for (const std::string_view name :
                 choice != nullptr ? std::span(choice->names) : std::span<const std::string_view>()) {
                key = mixHash(key, hashText(name));
            }
        }
    }
    return key;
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
    const Document& document = open_->document();
    const Section tissue{Kind::MaterialTissue, owner_.index};
    switch (owner_.kind) {
    case Kind::Organ:
        if (mainSupportOf(document.plant) == owner_.index) {
            return {{Kind::Mesh}, {Kind::OrganShape, owner_.index}, {Kind::OrganPlacement, owner_.index}, owner_};
        }
        return {{Kind::OrganShape, owner_.index}, {Kind::OrganPlacement, owner_.index}, owner_};
    case Kind::Material:
        if (document.isScan) {
            return {tissue, owner_, {Kind::MaterialFiles, owner_.index}, {Kind::MaterialRecipe, owner_.index}};
        }
        return {{Kind::MaterialRecipe, owner_.index}, owner_, tissue, {Kind::MaterialFiles, owner_.index}};
    case Kind::Game:
    case Kind::Lamp:
    case Kind::Scatter: return {owner_};
    case Kind::Terrain: return {owner_, {Kind::GroundRecipe}, {Kind::Ground}};
    case Kind::Stage: return {owner_, {Kind::Camera}, {Kind::CloseUp}};
    default:
        return document.isScan ? std::vector<Section>{{Kind::Mesh}, tissue}
                               : std::vector<Section>{owner_, {Kind::OrganPlacement, 0}, {Kind::OrganShape, 0}};
    }
}

void Inspector::refresh() {
    Document document = open_->document();
    owner_ = existing(document, owner_);
    // The fields are made anew only when they must be, so that a drag keeps its field.
    if (const std::uint64_t key = layoutKeyOf(document, shownSections()); std::exchange(layoutKey_, key) != key) {
        rebuild(document);
    }
    for (const Section section : shownSections()) {
        const Params params = paramsOf(document, section);
        for (const BoundField& row : rows_) {
            if (row.section() == section) {
                row.show(params);
            }
        }
    }
    if (plot_ != nullptr) {
        plot_->setTissue(document.materials[owner_.index].tissue);
    }
}

QWidget* Inspector::makeHeading(Section section, QWidget* page) {
    auto* heading = makeChild<QWidget>(page);
    auto* title = makeChild<QLabel>(heading, headingOf(section.kind));
    title->setObjectName("heading");
    if (owner_.kind == Kind::Plant && section.kind != Kind::Plant && section.kind != Kind::Mesh) {
        const Document& document = open_->document();
        const std::string& id = document.isScan ? document.materials[0].id : document.plant.organs[0].id;
        title->setText(tr("%1 of the %2").arg(title->text(), QString::fromStdString(id)));
    }
    auto* layout = makeLayout<QHBoxLayout>(heading, 0, 0);
    layout->addWidget(title, 1);
    if (section.kind == Kind::MaterialRecipe || section.kind == Kind::GroundRecipe) {
        layout->addWidget(makeMenuButton(heading, tr("Presets"), materialPresetIds(),
                                         [this](const std::string& id) {
                                             usePreset(*open_, materialFor(open_->document(), owner_), id);
                                         }),
                          0, Qt::AlignBottom);
    }
    if (section.kind == Kind::Lamp || section.kind == Kind::Scatter) {
        auto* remove = makeChild<QToolButton>(heading);
        remove->setText(tr("Remove"));
        remove->setObjectName("remove");
        connect(remove, &QToolButton::clicked, this, [this, section] {
            open_->edit(tr("Remove from the stage"), [&](Document& document) {
                const auto erase = [&](auto& list) {
                    list.erase(list.begin() + static_cast<std::ptrdiff_t>(section.index));
                };
                section.kind == Kind::Lamp ? erase(document.stage.lamps) : erase(document.stage.scatter);
            });
        });
        layout->addWidget(remove, 0, Qt::AlignBottom);
    }
    return heading;
}

void Inspector::rebuild(Document& document) {
    // The field whose edit led here is still at work, so the old page goes later.
    std::ranges::for_each(std::exchange(rows_, {}), &BoundField::release);
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    auto* page = makeChild<QWidget>(this);
    auto* form = makeLayout<QFormLayout>(page, 10, 4);
    form->setHorizontalSpacing(10);
    plot_ = nullptr;
    for (const Section section : shownSections()) {
        form->addRow(makeHeading(section, page));
        if (section.kind == Kind::MaterialTissue) {
            plot_ = makeChild<ProfilePlot>(page);
            form->addRow(plot_);
        }
        for (const Param& param : paramsOf(document, section)) {
            const BoundField& row = rows_.emplace_back(*open_, section, param, page);
            form->addRow(row.label(), row.field());
        }
    }
    setWidget(page);
}

} // namespace understory
