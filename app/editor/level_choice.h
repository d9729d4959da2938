#pragma once

#include "app/editor/previewer.h"

#include <QComboBox>

namespace understory {

/// Chooses between the plant as it grew and the levels that are exported, and lists their triangles.
class LevelChoice : public QComboBox {
    Q_OBJECT
public:
    explicit LevelChoice(Previewer& previewer);

private:
    void list(const std::vector<std::size_t>& triangles, std::optional<std::size_t> chosen);
};

} // namespace understory
