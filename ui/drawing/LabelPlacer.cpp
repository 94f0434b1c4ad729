#include "ui/drawing/LabelPlacer.h"

#include "core/physics/Instant.h"

namespace carom {

namespace {

/// Costs are in units of distance from the anchor.
constexpr double costOfCovering = 70;
constexpr double costOfTurningAround = 12;
constexpr std::array distances{4.0, 9.0, 16.0, 26.0, 38.0, 52.0, 70.0, 95.0, 125.0, 160.0, 200.0};
constexpr double leaderFrom = 14;
constexpr int directions = 16;
/// In a crowd, labels cover things wherever they go.
constexpr std::size_t mostObstacles = 200;

} // namespace

void LabelPlacer::add(Label label)
{
    if (label.place) {
        reserve(*label.place);
    }
    m_labels.push_back(std::move(label));
}

bool LabelPlacer::isTaken(const QRectF& rect) const
{
    return std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(rect); });
}

void LabelPlacer::avoidLine(Vec2 from, Vec2 to, double weight)
{
    if (m_lines.size() < mostObstacles) {
        m_lines.push_back({from, to, weight});
    }
}

void LabelPlacer::avoidDisc(Vec2 centre, double radius, double weight)
{
    if (m_discs.size() < mostObstacles) {
        m_discs.push_back({centre, radius, weight});
    }
}

double LabelPlacer::linesUnder(const QRectF& rect) const
{
    double weight = 0;
    for (const Line& line : m_lines) {
        weight += clipped(line.from, line.to, rect) ? line.weight : 0;
    }
    return weight;
}

double LabelPlacer::clutterUnder(const QRectF& rect) const
{
    double clutter = linesUnder(rect);
    for (const Disc& disc : m_discs) {
        clutter += length(clamped(disc.centre, rect) - disc.centre) < disc.radius ? disc.weight : 0;
    }
    return clutter;
}

std::optional<QRectF> LabelPlacer::bestPlace(const Label& label, double unitLength) const
{
    const QSizeF size = label.box.size() + QSizeF(4, 2) * unitLength;
    const Vec2 liked = label.direction == Vec2{} ? Vec2{0, -1} : unit(label.direction);
    std::optional<QRectF> best;
    double lowest = never;
    for (const double distance : distances) {
        for (int turn = 0; turn < directions && distance < lowest; ++turn) {
            const Vec2 way = rotated(liked, 2 * std::numbers::pi * turn / directions);
            // The corner or the side that faces the anchor lies at that distance.
            const auto side = [](double part) { return std::clamp(2.5 * part, -1.0, 1.0) / 2; };
            QRectF rect({}, size);
            rect.moveCenter(toPoint(label.anchor + way * (distance * unitLength) +
                                    Vec2{side(way.x) * size.width(), side(way.y) * size.height()}));
            // Near an edge it slides inwards, which counts as distance.
            const QPointF wanted = rect.topLeft();
            rect.moveTopLeft(
                toPoint(clamped(toVec(wanted), m_area.adjusted(0.5, 0.5, -size.width() - 0.5, -size.height() - 0.5))));
            if (!m_area.contains(rect) || isTaken(rect)) {
                continue;
            }
            const double cost =
                distance + length(toVec(rect.topLeft() - wanted)) / unitLength +
                costOfTurningAround * (1 - dot(way, liked)) / 2 +
                costOfCovering * clutterUnder(rect.adjusted(-unitLength, -unitLength, unitLength, unitLength));
            if (cost < lowest) {
                lowest = cost;
                best = rect;
            }
        }
    }
    return best;
}

void LabelPlacer::placeAndDraw(QPainter& painter, const PaintStyle& style)
{
    for (Label& label : m_labels) {
        if (label.place) {
            continue;
        }
        label.place = bestPlace(label, style.unit);
        if (!label.place) {
            continue;
        }
        m_taken.push_back(*label.place);
        const Vec2 nearest = clamped(label.anchor, *label.place);
        if (label.hasLeader && length(nearest - label.anchor) > leaderFrom * style.unit) {
            painter.setPen(style.pen(withAlpha(label.color, 0.6), 0.7));
            painter.drawLine(toPoint(label.anchor), toPoint(nearest));
            avoidLine(label.anchor, nearest, 0.3);
        }
    }
    for (const Label& label : m_labels) {
        if (label.place) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(style.paper, 0.82));
            painter.drawRoundedRect(*label.place, 3 * style.unit, 3 * style.unit);
            painter.setPen(label.color);
            label.box.draw(painter, label.place->topLeft() + QPointF(2 * style.unit, style.unit + label.box.ascent()));
        }
    }
}

} // namespace carom
