#pragma once

#include "generator/core/param.h"

#include <QColor>

namespace understory {

namespace theme {
inline constexpr QColor well{0x1a, 0x1c, 0x1e};
inline constexpr QColor panel{0x26, 0x29, 0x2c};
inline constexpr QColor control{0x35, 0x39, 0x3d};
inline constexpr QColor text{0xdc, 0xdf, 0xe1};
inline constexpr QColor quietText{0x8d, 0x94, 0x99};
inline constexpr QColor accent{0x8f, 0xc0, 0x5f};
inline constexpr QColor fill{0x47, 0x63, 0x3a};
} // namespace theme

void applyTheme();

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QColor toQColor(const Colour& linear);
Colour toLinear(const QColor& colour);

} // namespace understory
