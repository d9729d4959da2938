#include "app/editor/level_choice.h"

namespace understory {

LevelChoice::LevelChoice(Previewer& previewer) {
    setToolTip(tr("The plant as it grew, or a level of detail as it is exported"));
    setSizeAdjustPolicy(AdjustToContents);
    list({}, std::nullopt);
    connect(this, &QComboBox::activated, &previewer, [&previewer](int index) {
        previewer.setGameLevel(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
    });
    connect(&previewer, &Previewer::sceneChanged, this,
            [this, &previewer] { list(previewer.scene()->levelTriangles, previewer.gameLevel()); });
}

void LevelChoice::list(const std::vector<std::size_t>& triangles, std::optional<std::size_t> chosen) {
    clear();
    addItem(tr("as grown"));
    // Until the asset has been made, nobody knows how many triangles its levels have.
    const GameSettings usual;
    for (int level = 0; level < (triangles.empty() ? usual.levels + 1 : std::ssize(triangles)); ++level) {
        addItem(triangles.empty() ? tr("LOD%1").arg(level) : tr("LOD%1 · %L2").arg(level).arg(triangles[level]));
    }
    setCurrentIndex(chosen ? std::min(static_cast<int>(*chosen) + 1, count() - 1) : 0);
}

} // namespace understory
