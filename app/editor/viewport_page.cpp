#include "app/editor/viewport_page.h"

#include "app/editor/fields/choice_field.h"
#include "app/pipeline/library.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace understory {
namespace {

QToolButton* makeStageButton(OpenDocument& open, QWidget* parent) {
    auto* button = makeChild<QToolButton>(parent);
    auto* menu = std::make_unique<QMenu>(button).release();
    for (const std::string& id : stageIds()) {
        menu->addAction(QString::fromStdString(id), &open, [&open, id] {
            open.edit(ViewportPage::tr("Change the stage"),
                      [&](Document& document) { std::ignore = applyStage(document, id); });
        });
    }
    button->setText(ViewportPage::tr("Stage  "));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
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
    bar->addWidget(makeStageButton(open, bar));
    auto* views = makeChild<ChoiceField>(bar, viewNames);
    views->setToolTip(tr("What the viewport shows"));
    connect(views, &Field::edited, viewport_, [this, views] { viewport_->setView(static_cast<View>(views->value())); });
    bar->addWidget(views);

    auto* layout = makeLayout<QVBoxLayout>(this, 0, 0);
    layout->addWidget(bar);
    layout->addWidget(viewport_, 1);
}

} // namespace understory
