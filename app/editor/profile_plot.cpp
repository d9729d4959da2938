#include "app/editor/profile_plot.h"

#include "app/editor/theme.h"

#include <QPainter>

namespace understory {
namespace {

/// The light that comes out on a whole ring, which shows the wide tail as its share of the colour deserves.
std::array<QPolygonF, 3> ringCurves(const Profile& profile, float span, const QRectF& area) {
    std::vector<vec3> rings(static_cast<std::size_t>(area.width()));
    float highest = 1e-9f;
    for (int x = 0; x < std::ssize(rings); ++x) {
        const float radius = span * fractionOf(x, static_cast<int>(rings.size()));
        rings[x] = radius * profile.spreadAt(radius);
        highest = std::max({highest, rings[x].x, rings[x].y, rings[x].z});
    }
    std::array<QPolygonF, 3> curves;
    for (int x = 0; x < std::ssize(rings); ++x) {
        for (int band = 0; band < 3; ++band) {
            curves.at(band) << QPointF(area.left() + x,
                                       area.bottom() - area.height() * std::sqrt(rings[x][band] / highest));
        }
    }
    return curves;
}

} // namespace

ProfilePlot::ProfilePlot() {
    setFixedHeight(sizeHint().height());
    setToolTip(tr("<p>The curves: how much of each colour comes out at each distance from where it went in.</p>"
                  "<p>The strip: a slab that thick, against the light.</p>"));
}

void ProfilePlot::setTissue(const Tissue& tissue) {
    const std::optional<Profile> profile = profileOf(tissue);
    setVisible(profile.has_value());
    profile_ = profile.value_or(profile_);
    update();
}

void ProfilePlot::paintEvent(QPaintEvent* /*event*/) {
    constexpr int stripHeight = 16;
    const float span = 2.5f * std::sqrt(profile_.gaussians.back().w);
    const QRect area = rect().adjusted(6, 6, -6, -stripHeight - fontMetrics().height() - 8);
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    for (int x = 0; x < area.width(); ++x) {
        const vec3 through = profile_.transmittance(span * fractionOf(x, area.width()));
        painter.fillRect(area.left() + x, area.bottom() + 4, 1, stripHeight,
                         toQColor(Colour(glm::min(2.0f * through, 1.0f), 1.0f)));
    }
    painter.setPen(theme::quietText);
    const QRect labels = rect().adjusted(6, 0, -6, -2);
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignLeft, "0");
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignHCenter, tr("%L1 mm").arg(0.5f * span, 0, 'f', 1));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignRight, tr("%L1 mm").arg(span, 0, 'f', 1));

    painter.setRenderHint(QPainter::Antialiasing);
    const std::array colours{QColor(0xf0, 0x6a, 0x5a), QColor(0x7a, 0xd0, 0x6a), QColor(0x6a, 0x9a, 0xf0)};
    const std::array<QPolygonF, 3> curves = ringCurves(profile_, span, area);
    for (const std::size_t band : {2, 1, 0}) {
        painter.setPen(QPen(colours.at(band), 1.6));
        painter.drawPolyline(curves.at(band));
    }
}

} // namespace understory
