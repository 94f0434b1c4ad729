#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/construction/Construction.h"
#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

void drawArc(const Construction& figure, Vec2 vertex, Vec2 from, Vec2 to, double radius, const QString& symbol,
             double degrees)
{
    const PaintStyle& style = figure.context.style;
    const double sweep = std::atan2(cross(from, to), dot(from, to));
    QPolygonF arc;
    constexpr int pieces = 24;
    for (int piece = 0; piece <= pieces; ++piece) {
        arc << toPoint(vertex + rotated(from, sweep * piece / pieces) * radius);
        if (piece % 4 == 0 && piece > 0) {
            figure.context.labels.avoidLine(toVec(arc[piece - 4]), toVec(arc[piece]), 0.3);
        }
    }
    figure.painter.setPen(style.pen(style.ink, 1.2));
    figure.painter.drawPolyline(arc);
    figure.painter.setPen(Qt::NoPen);
    figure.painter.setBrush(withAlpha(style.ink, 0.06));
    figure.painter.drawPolygon(arc << toPoint(vertex));
    const Vec2 middle = rotated(from, sweep / 2);
    figure.label(symbol + " = \\text{" + withUnit(formatReading(degrees, 1e3), units::angle) + '}', style.ink,
                 vertex + middle * radius, middle);
}

} // namespace

void drawLines(const Construction& figure)
{
    const PaintStyle& style = figure.context.style;
    if (!figure.isSingle()) {
        for (const Impact::Contact& contact : figure.impact.contacts) {
            const Vec2 way = Camera::directionToPixels(contact.normal) * (1.6 * figure.largestRadius);
            figure.drawGuide(contactPoint(figure.context, figure.impact, contact) - way,
                             contactPoint(figure.context, figure.impact, contact) + way, Qt::DashLine);
        }
        return;
    }
    const bool atWall = !figure.impact.contacts.front().other;
    const Vec2 along = figure.normal * (1.3 * figure.reach + figure.largestRadius);
    const Vec2 across =
        figure.tangent * (std::max(figure.reach, figure.extentAlong(figure.tangent)) + figure.largestRadius);
    const auto centres = clipped(figure.contact - along,
                                 figure.contact + (atWall ? figure.normal * (12 * style.unit) : along), figure.room);
    const auto tangent = clipped(figure.contact - across, figure.contact + across, figure.context.camera.picture());
    if (tangent) {
        figure.drawGuide(toVec(tangent->p1()), toVec(tangent->p2()), Qt::DotLine);
        figure.label("\\text{" + Construction::tr("tangent") + '}', style.muted, toVec(tangent->p1()), -figure.tangent,
                     0.92);
    }
    if (!centres) {
        return;
    }
    figure.drawGuide(toVec(centres->p1()), toVec(centres->p2()), Qt::DashLine);

    if (!figure.labelled) {
        return;
    }
    // The contact angle stands at the far end of the line, clear of the arrows.
    const double radius = 26 * style.unit;
    const Vec2 vertex = toVec(centres->p1());
    figure.drawGuide(vertex, vertex + Vec2{1.5 * radius, 0}, Qt::SolidLine);
    drawArc(figure, vertex, {1, 0}, figure.normal, radius, "φ", degreesOf(figure.impact.contacts.front().normal));
    figure.label("\\text{" + (atWall ? Construction::tr("normal") : Construction::tr("line of centres")) + '}',
                 style.muted, toVec(atWall ? centres->p1() : centres->p2()), atWall ? -figure.normal : figure.normal,
                 0.92);
}

void drawOpeningAngle(const Construction& figure)
{
    const std::optional<double> degrees = openingAngle(figure.impact);
    if (!degrees || figure.movers.size() != 2 || figure.headOn || figure.context.scene().stick) {
        return;
    }
    // The vertex is where the two paths cross, unless that is far off.
    const Vec2 first = unit(figure.movers[0].after);
    const Vec2 second = unit(figure.movers[1].after);
    const double crossing = cross(figure.movers[1].centre - figure.movers[0].centre, second);
    const bool nearby = std::abs(crossing) < 0.5 * figure.reach * std::abs(cross(first, second));
    const Vec2 vertex = nearby ? figure.movers[0].centre + first * (crossing / cross(first, second)) : figure.contact;
    const double radius = std::max(0.8 * figure.reach, length(figure.contact - vertex) + 2.4 * figure.largestRadius);
    for (const Vec2 way : {first, second}) {
        figure.drawGuide(vertex, vertex + way * (1.08 * radius), Qt::SolidLine);
    }
    drawArc(figure, vertex, first, second, radius, "θ", *degrees);
}

} // namespace carom
