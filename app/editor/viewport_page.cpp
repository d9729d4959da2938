#include "app/editor/viewport_page.h"

#include "app/editor/fields/choice_field.h"
#include "app/pipeline/library.h"
#include "shaders/shared/frame.glsl"

#include <QToolBar>

namespace understory {

ViewportPage::ViewportPage(OpenDocument& open, Previewer& previewer)
    : viewport_(makeChild<Viewport>(this, open, previewer)) {
    auto* bar = makeChild<QToolBar>(this);
    bar->addAction(tr("New seed"), Qt::Key_N, this,
                   [&open] {
                       open.edit(tr("Change seed"),
                                 [](Document& document) { document.plant.seed = document.plant.seed % maxSeed + 1; });
                   })
        ->setToolTip(tr("Grow another individual (N)"));
    bar->addAction(tr("Frame"), Qt::Key_F, viewport_, &Viewport::frameSubject)
        ->setToolTip(tr("Fit the plant into the picture (F)"));
    bar->addWidget(makeMenuButton(bar, tr("Stage"), stageIds(), [&open](const std::string& id) {
        open.edit(tr("Change the stage"), [&](Document& document) { std::ignore = applyStage(document, id); });
    }));
    QWidget* lamps = makeMenuButton(bar, tr("Add lamp"), {"point", "spot"}, [&open](const std::string& id) {
        open.edit(tr("Add a lamp"), [&](Document& document) {
            // It starts behind the plant and to one side, where it is in view and shines through.
            document.stage.lamps.push_back(
                {.type = id == "spot" ? LampType::Spot : LampType::Point,
                 .azimuth = std::remainder(document.camera.azimuth + 140.0f +
                                               35.0f * static_cast<float>(document.stage.lamps.size()),
                                           360.0f)});
        });
    });
    lamps->setObjectName("add lamp");
    QAction* addLamp = bar->addWidget(lamps);
    connect(&open, &OpenDocument::changed, addLamp,
            [&open, addLamp] { addLamp->setEnabled(open.document().stage.lamps.size() < shared::MAX_LAMPS); });
    addLamp->setEnabled(open.document().stage.lamps.size() < shared::MAX_LAMPS);
    auto* views = makeChild<ChoiceField>(bar, viewNames);
    views->setToolTip(tr("What the viewport shows"));
    connect(views, &Field::edited, viewport_, [this, views] { viewport_->setView(static_cast<View>(views->value())); });
    bar->addWidget(views);

    auto* layout = makeLayout<QVBoxLayout>(this, 0, 0);
    layout->addWidget(bar);
    layout->addWidget(viewport_, 1);
}

} // namespace understory
