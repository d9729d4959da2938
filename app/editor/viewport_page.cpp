#include "app/editor/viewport_page.h"

#include "app/editor/fields/choice_field.h"
#include "app/editor/level_choice.h"
#include "app/pipeline/library.h"
#include "shaders/shared/frame.glsl"

#include <QToolBar>

namespace understory {
namespace {

void addLamp(Document& document, LampType type) {
    // It starts behind the plant and to one side, where it is in view and shines through.
    const float azimuth = document.camera.azimuth + 140.0f + 35.0f * static_cast<float>(document.stage.lamps.size());
    document.stage.lamps.push_back({.type = type, .azimuth = std::remainder(azimuth, 360.0f)});
}

void addScatter(Document& document, const std::string& id, const Box& subject) {
    const float width = id == subjectId ? 2.0f * subject.radius() : 1.0f;
    document.stage.scatter.push_back({.plant = id,
                                      .spacing = std::clamp(1.4f * width, 0.01f, 1000.0f),
                                      .clearing = 2.2f,
                                      .to = std::min(20.0f * width, 10000.0f),
                                      .patchiness = 0.4f});
}

void addStageMenus(QToolBar* bar, OpenDocument& open, const Viewport& viewport) {
    bar->addWidget(makeMenuButton(bar, ViewportPage::tr("Stage"), stageIds(), [&open](const std::string& id) {
        open.edit(ViewportPage::tr("Change the stage"),
                  [&](Document& document) { std::ignore = applyStage(document, id); });
    }));
    QWidget* lamps =
        makeMenuButton(bar, ViewportPage::tr("Add lamp"), {"point", "spot"}, [&open](const std::string& id) {
            open.edit(ViewportPage::tr("Add a lamp"),
                      [&](Document& document) { addLamp(document, id == "spot" ? LampType::Spot : LampType::Point); });
        });
    lamps->setObjectName("add lamp");
    QWidget* scatter =
        makeMenuButton(bar, ViewportPage::tr("Scatter"), scatterableIds(), [&open, &viewport](const std::string& id) {
            open.edit(ViewportPage::tr("Scatter a plant"),
                      [&](Document& document) { addScatter(document, id, viewport.shot().subject); });
        });
    scatter->setObjectName("add scatter");
    const auto enable = [&open, lampAction = bar->addWidget(lamps), scatterAction = bar->addWidget(scatter)] {
        lampAction->setEnabled(open.document().stage.lamps.size() < shared::MAX_LAMPS);
        scatterAction->setEnabled(open.document().stage.scatter.size() < maxStrewings);
    };
    QObject::connect(&open, &OpenDocument::changed, bar, enable);
    enable();
}

} // namespace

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
    bar->addAction(tr("Close-up"), Qt::Key_Z, this, [&open] { open.moveCamera(open.document().closeUp); })
        ->setToolTip(tr("Look from the plant's close-up camera (Z)"));
    addStageMenus(bar, open, *viewport_);
    QAction* wind = bar->addAction(tr("Wind"), Qt::Key_W, viewport_, &Viewport::setPlaying);
    wind->setObjectName("wind");
    wind->setCheckable(true);
    wind->setToolTip(tr("Let the wind blow and the water move (W)"));

    bar->addWidget(makeChild<LevelChoice>(bar, previewer));
    auto* views = makeChild<ChoiceField>(bar, viewNames);
    views->setToolTip(tr("What the viewport shows"));
    connect(views, &Field::edited, viewport_, [this, views] { viewport_->setView(static_cast<View>(views->value())); });
    bar->addWidget(views);
    auto* quality = makeChild<ChoiceField>(bar, renderQualityNames);
    quality->setToolTip(tr("The viewport's quality"));
    quality->setValue(static_cast<int>(viewport_->shot().quality));
    connect(quality, &Field::edited, viewport_,
            [this, quality] { viewport_->setQuality(static_cast<RenderQuality>(quality->value())); });
    bar->addWidget(quality);

    auto* layout = makeLayout<QVBoxLayout>(this, 0, 0);
    layout->addWidget(bar);
    layout->addWidget(viewport_, 1);
}

} // namespace understory
