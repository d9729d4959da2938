#include "app/editor/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <glm/gtc/color_space.hpp>

namespace understory {

void applyTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette(theme::control, theme::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, theme::quietText.darker(130));
    }
    palette.setColor(QPalette::Base, theme::well);
    palette.setColor(QPalette::ToolTipBase, theme::well);
    palette.setColor(QPalette::PlaceholderText, theme::quietText);
    palette.setColor(QPalette::Highlight, theme::fill);
    QApplication::setPalette(palette);
    QFont font = QApplication::font();
    font.setPointSizeF(9.0);
    QApplication::setFont(font);

    QFile sheet(":/editor/theme.qss");
    sheet.open(QIODevice::ReadOnly);
    qApp->setStyleSheet(sheet.readAll());
}

QColor toQColor(const Colour& linear) {
    const vec3 srgb = glm::convertLinearToSRGB(vec3(linear), 2.4f);
    return QColor::fromRgbF(srgb.x, srgb.y, srgb.z);
}

Colour toLinear(const QColor& colour) {
    return {glm::min(glm::convertSRGBToLinear(vec3(colour.redF(), colour.greenF(), colour.blueF())), 1.0f), 1.0f};
}

} // namespace understory
