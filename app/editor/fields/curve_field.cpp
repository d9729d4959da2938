#include "app/editor/fields/curve_field.h"

#include "app/editor/theme.h"
#include "generator/leaf/polyline.h"

#include <QMouseEvent>
#include <QPainter>

namespace understory {
namespace {

constexpr qreal grabRadius = 7.0;
constexpr float closestX = 0.002f;

QPointF toPoint(vec2 point) { return {point.x, point.y}; }

} // namespace

CurveField::CurveField(Kind kind, Range hard, Range shown) : kind_(kind), hard_(hard), shown_(shown) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::CrossCursor);
    setValue({});
}

void CurveField::setValue(const std::vector<vec2>& points) {
    points_ = points;
    if (!dragged_) {
        window_ =
            kind_ == Kind::Function ? Rect{{0.0f, shown_.low}, {1.0f, shown_.high}} : Rect{vec2(0.0f), vec2(0.2f)};
        for (const vec2& point : points_) {
            window_ = {glm::min(window_.low, point), glm::max(window_.high, point)};
        }
    }
    update();
}

QTransform CurveField::toWidget() const {
    vec2 scale = (vec2(width(), height()) - (kind_ == Kind::Function ? 14.0f : 36.0f)) / window_.size();
    if (kind_ == Kind::FreePath) {
        scale = vec2(std::min(scale.x, scale.y));
    }
    const vec2 centre = window_.at(vec2(0.5f));
    return QTransform()
        .translate(0.5 * width(), 0.5 * height())
        .scale(scale.x, -scale.y)
        .translate(-centre.x, -centre.y);
}

vec2 CurveField::pointAt(const QPointF& position) const {
    const QPointF mapped = toWidget().inverted().map(position);
    const vec2 point = glm::round(vec2(mapped.x(), mapped.y()) * 1000.0f) / 1000.0f;
    const Range across = kind_ == Kind::Function ? Range{} : hard_;
    return glm::clamp(point, vec2(across.low, hard_.low), vec2(across.high, hard_.high));
}

std::optional<std::size_t> CurveField::pointNear(const QPointF& position) const {
    const auto away = [&](vec2 point) { return QLineF(toWidget().map(toPoint(point)), position).length(); };
    const auto nearest = std::ranges::min_element(points_, {}, away);
    return nearest != points_.end() && away(*nearest) <= grabRadius
               ? std::optional<std::size_t>(nearest - points_.begin())
               : std::nullopt;
}

std::optional<std::size_t> CurveField::insert(vec2 point) {
    if (points_.empty()) {
        points_ = {{0.0f, 1.0f}, {1.0f, 1.0f}};
    }
    auto place = points_.begin() + 1;
    if (kind_ == Kind::Function) {
        if (const auto same =
                std::ranges::find_if(points_, [&](vec2 other) { return std::abs(other.x - point.x) < 0.03f; });
            same != points_.end()) {
            same->y = point.y;
            return same - points_.begin();
        }
        place = std::ranges::find_if(points_, [&](vec2 other) { return other.x > point.x; });
    } else {
        for (auto end = place; end != points_.end(); ++end) {
            place = distanceToSegment(point, *(end - 1), *end) < distanceToSegment(point, *(place - 1), *place) ? end
                                                                                                                : place;
        }
    }
    if (points_.size() >= maxCurvePoints) {
        return std::nullopt;
    }
    place = points_.insert(place, point);
    return place - points_.begin();
}

void CurveField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(rect(), 3, 3);

    const QTransform transform = toWidget();
    painter.setPen(theme::control);
    for (const QLineF& guide :
         {QLineF(-99, 0, 99, 0), kind_ == Kind::Function ? QLineF(-99, 1, 99, 1) : QLineF(0, -99, 0, 99)}) {
        painter.drawLine(transform.map(guide));
    }
    constexpr int steps = 129;
    const Curve curve{points_};
    const Path path{points_};
    QPolygonF line;
    for (int step = 0; step < steps; ++step) {
        const float t = fractionOf(step, steps);
        line << toPoint(kind_ == Kind::Function || points_.size() < 2 ? vec2(t, curve(t)) : path.at(t));
    }
    painter.setPen(QPen(points_.empty() ? theme::quietText : theme::accent, 1.5));
    painter.drawPolyline(transform.map(line));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    for (const vec2& point : points_) {
        painter.drawEllipse(transform.map(toPoint(point)), 2.8, 2.8);
    }
}

void CurveField::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> near = pointNear(event->position());
    if (event->button() == Qt::LeftButton) {
        Q_EMIT gestureBegan();
        dragged_ = near ? near : insert(pointAt(event->position()));
    } else if (near && !dragged_ && (kind_ == Kind::Function || points_.size() > 2)) {
        points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(*near));
    }
    Q_EMIT edited();
}

void CurveField::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_ || *dragged_ >= points_.size()) {
        return;
    }
    const std::size_t index = *dragged_;
    vec2 point = pointAt(event->position());
    const bool passesNeighbour = (index > 0 && point.x < points_[index - 1].x + closestX) ||
                                 (index + 1 < points_.size() && point.x > points_[index + 1].x - closestX);
    if (kind_ == Kind::Function && passesNeighbour) {
        point.x = points_[index].x;
    }
    points_[index] = point;
    Q_EMIT edited();
}

void CurveField::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
    setValue(points_);
    Q_EMIT gestureEnded();
}

} // namespace understory
