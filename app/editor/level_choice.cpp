#include "app/editor/level_choice.h"

namespace understory {

LevelChoice::LevelChoice(Previewer& previewer) {
    setToolTip(tr("The plant as it grew, or a level of detail as it is exported"));
    setSizeAdjustPolicy(AdjustToContents);
    list({});
    connect(this, &QComboBox::activated, &previewer, [&previewer](int index) {
        previewer.setGameLevel(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
    });
    connect(&previewer, &Previewer::sceneChanged, this,
            [this, &previewer] { list(previewer.scene()->levelTriangles); });
}

void LevelChoice::list(const std::vector<std::size_t>& triangles) {
    const int chosen = std::max(currentIndex(), 0);
    clear();
    addItem(tr("as grown"));
    // Until the asset has been made, nobody knows how many triangles its levels have.
    const GameSettings usual;
    for (int level = 0; level < (triangles.empty() ? usual.levels + 1 : std::ssize(triangles)); ++level) {
        addItem(triangles.empty() ? tr("LOD%1").arg(level) : tr("LOD%1 · %L2").arg(level).arg(triangles[level]));
    }
    setCurrentIndex(std::min(chosen, count() - 1));
}

} // namespace understory
