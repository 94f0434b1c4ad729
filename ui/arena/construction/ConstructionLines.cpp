#include "core/physics/BeforeAndAfter.h"
#include "ui/arena/construction/Construction.h"
#include "ui/arena/layers/Layers.h"

#include <array>

namespace carom {

void Construction::drawArc(Vec2 vertex, Vec2 from, Vec2 to, double radius, const QString& symbol, double degrees) const
{
    const double sweep = std::atan2(cross(from, to), dot(from, to));
    QPolygonF arc;
    constexpr int pieces = 24;
    for (int piece = 0; piece <= pieces; ++piece) {
        arc << toPoint(vertex + rotated(from, sweep * piece / pieces) * radius);
        if (piece % 4 == 0 && piece > 0) {
            labels.avoidLine(toVec(arc[piece - 4]), toVec(arc[piece]), 0.3);
        }
    }
    painter.setPen(style.pen(style.ink, 1.2));
    painter.drawPolyline(arc);
    setPenAndBrush(Qt::NoPen, withAlpha(style.ink, 0.06));
    painter.drawPolygon(arc << toPoint(vertex));
    const Vec2 middle = rotated(from, sweep / 2);
    label(valueEquation(symbol, readouts.result(Dimension::Angle, degrees, 1e3)), style.ink, vertex + middle * radius,
          middle);
}

void Construction::drawLines() const
{
    if (!isSingle()) {
        for (const Impact::Contact& each : impact.contacts) {
            const Vec2 way = Camera::directionToPixels(each.normal) * (1.6 * largestRadius);
            drawGuide(contactPoint(*this, impact, each) - way, contactPoint(*this, impact, each) + way, Qt::DashLine);
        }
        return;
    }
    const bool atWall = !impact.contacts.front().other;
    const Vec2 along = normal * (1.3 * reach + largestRadius);
    const Vec2 across = tangent * (std::max(reach, extentAlong(tangent)) + largestRadius);
    const auto centres = clipped(contact - along, contact + (atWall ? normal * (12 * style.unit) : along), room);
    const auto touching = clipped(contact - across, contact + across, atWall ? camera.picture() : room);
    if (touching) {
        drawGuide(toVec(touching->p1()), toVec(touching->p2()), Qt::DotLine);
        label("\\text{" + tr("tangent") + '}', style.muted, toVec(touching->p1()), -tangent, 0.92);
    }
    if (!centres) {
        return;
    }
    drawGuide(toVec(centres->p1()), toVec(centres->p2()), Qt::DashLine);

    if (!labelled) {
        return;
    }
    // The contact angle stands at the far end of the line, clear of the arrows.
    const double radius = 26 * style.unit;
    const Vec2 vertex = toVec(centres->p1());
    drawGuide(vertex, vertex + Vec2{1.5 * radius, 0}, Qt::SolidLine);
    drawArc(vertex, {1, 0}, normal, radius, "φ", degreesOf(impact.contacts.front().normal));
    label("\\text{" + (atWall ? tr("normal") : tr("line of centres")) + '}', style.muted,
          toVec(atWall ? centres->p1() : centres->p2()), atWall ? -normal : normal, 0.92);
}

void Construction::drawOpeningAngle() const
{
    const std::optional<double> degrees = openingAngle(impact);
    if (!degrees || movers.size() != 2 || headOn || scene.stick) {
        return;
    }
    // The vertex is where the two paths cross, unless that is far off.
    const Vec2 first = unit(movers[0].after);
    const Vec2 second = unit(movers[1].after);
    const double crossing = cross(movers[1].centre - movers[0].centre, second);
    const bool nearby = std::abs(crossing) < 0.5 * reach * std::abs(cross(first, second));
    const Vec2 vertex = nearby ? movers[0].centre + first * (crossing / cross(first, second)) : contact;
    double radius = std::max(0.8 * reach, length(contact - vertex) + 2.4 * largestRadius);
    const auto fits = [&](Vec2 way) { return room.contains(toPoint(vertex + way * (1.08 * radius))); };
    while (radius > 24 * style.unit && !std::ranges::all_of(std::array{first, second, unit(first + second)}, fits)) {
        radius *= 0.9;
    }
    for (const Vec2 way : {first, second}) {
        drawGuide(vertex, vertex + way * (1.08 * radius), Qt::SolidLine);
    }
    drawArc(vertex, first, second, radius, "θ", *degrees);
}

} // namespace carom
