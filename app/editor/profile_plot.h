#pragma once

#include "textures/tissue/tissue.h"

#include <QWidget>

namespace understory {

/// Plots how far a tissue spreads each colour, over a strip that shows what slabs of it let through.
class ProfilePlot : public QWidget {
    Q_OBJECT
public:
    ProfilePlot();

    void setTissue(const Tissue& tissue);
    [[nodiscard]] QSize sizeHint() const override { return {300, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Profile profile_{};
};

} // namespace understory
