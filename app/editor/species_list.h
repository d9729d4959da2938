#pragma once

#include "app/editor/file_commands.h"

#include <QListWidget>

namespace understory {

/// The built-in species. Clicking one opens it.
class SpeciesList : public QListWidget {
    Q_OBJECT
public:
    SpeciesList(OpenDocument& open, FileCommands& files);

    [[nodiscard]] QSize sizeHint() const override { return {200, 110}; }

private:
    void markOpenSpecies();

    OpenDocument* open_;
};

} // namespace understory
