#include "ui/arena/construction/Construction.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Geometry.h"
#include "ui/arena/layers/Layers.h"

#include <span>

namespace carom {

namespace {

/// A construction stays inside the walls. It may reach across the edges of a wrap-around arena.
QRectF roomOfConstruction(const Canvas& canvas)
{
    const QRectF room = canvas.scene.arena.hasWalls() ? canvas.geometry.floor() : canvas.camera.picture();
    const double margin = std::min(3 * canvas.style.unit, std::min(room.width(), room.height()) / 4);
    return room - (QMarginsF() + margin);
}

} // namespace

Construction::Construction(const Canvas& canvas, const Impact& of)
    : Canvas(canvas), impact(of), room(roomOfConstruction(canvas)),
      contact(contactPoint(*this, impact, impact.contacts.front())),
      normal(Camera::directionToPixels(impact.contacts.front().normal)),
      tangent(Camera::directionToPixels(perpendicular(impact.contacts.front().normal)))
{
    for (const Impact::Participant& participant : impact.participants) {
        const Ball& ball = scene.balls[participant.ball];
        if (!ball.fixed) {
            // Across the edge of a wrap-around arena, the ball is drawn on the side of the contact.
            const Vec2 first = participantOf(impact, impact.contacts.front().ball).position;
            const Vec2 position = first + separation(scene.arena, first, participant.position);
            movers.push_back({participant.ball, camera.toPixels(position),
                              Camera::directionToPixels(participant.before),
                              Camera::directionToPixels(participant.after), style.legible(ball.color)});
            fastest = std::max({fastest, length(participant.before), length(participant.after)});
            largestRadius = std::max(largestRadius, std::min(geometry.radiusOf(participant.ball), 50 * style.unit));
        }
    }
    chooseScale();
    headOn =
        std::ranges::none_of(movers,
                             [&](const Mover& mover) {
                                 return isVisible(dot(mover.before, tangent)) || isVisible(dot(mover.after, tangent));
                             }) &&
        std::ranges::all_of(impact.contacts, [&](const Impact::Contact& other) {
            return std::abs(cross(other.normal, impact.contacts.front().normal)) < 0.05;
        });
}

/// Makes the arrows as large as the picture has room for.
void Construction::chooseScale()
{
    const double wished = std::max(0.42 * std::min(room.width(), room.height()), 2.5 * largestRadius);
    const auto fits = [&](const Mover& mover) {
        return room.contains(toPoint(mover.centre - mover.before * scale)) &&
               room.contains(toPoint(mover.centre + mover.after * scale));
    };
    const double least = std::min(wished / 2, 50 * style.unit); // Shorter arrows could not be read.
    reach = wished;
    scale = fastest > 0 ? reach / fastest : 0;
    while (0.9 * reach >= least && reach > 1 && !std::ranges::all_of(movers, fits)) {
        reach *= 0.9;
        scale *= 0.9;
    }
}

Vec2 Construction::laneOf(std::size_t mover, bool after) const
{
    const Mover& own = movers[mover];
    const Vec2 side = (tangent.y != 0 ? tangent.y > 0 : tangent.x > 0) == after ? tangent : -tangent;
    if (!headOn) {
        const bool retraces = isSingle() && !isVisible(dot(own.before, tangent)) && dot(own.before, own.after) < 0;
        return side * (retraces ? 4 * style.unit : 0);
    }
    const auto stretchOf = [&](const Mover& other) {
        const double centre = dot(other.centre, normal);
        return std::minmax({centre, centre + dot(after ? other.after : -other.before, normal) * scale});
    };
    const auto crowds = [&](const Mover& other) {
        return isVisible(length(after ? other.after : other.before)) &&
               stretchOf(other).first < stretchOf(own).second && stretchOf(own).first < stretchOf(other).second;
    };
    const auto lane = std::ranges::count_if(std::span(movers).first(mover), crowds);
    return side * (largestRadius + (12 + 26 * static_cast<double>(lane)) * style.unit);
}

double Construction::extentAlong(Vec2 direction) const
{
    double extent = largestRadius;
    for (std::size_t k = 0; k < movers.size(); ++k) {
        const Mover& mover = movers[k];
        const double forLabel = headOn ? 18 * style.unit : 0;
        extent = std::max({extent, forLabel + dot(laneOf(k, false) - mover.before * scale, direction),
                           forLabel + dot(laneOf(k, true) + mover.after * scale, direction)});
    }
    return extent;
}

void Construction::label(const QString& markup, const QColor& color, Vec2 anchor, Vec2 direction, double size) const
{
    if (labelled) {
        labels.add({MathBox::formula(markup, style.scaledFont(1.2 * size)), color, clamped(anchor, room), direction});
    }
}

void Construction::drawGuide(Vec2 from, Vec2 to, Qt::PenStyle dashes) const
{
    painter.setPen(style.pen(withAlpha(style.muted, 0.75), 1, dashes));
    drawLine(from, to, 0.15);
}

void Construction::drawUpTo(Reveal present, bool withLabels)
{
    if (present == Reveal::Result) {
        labelled = withLabels;
        drawResult();
        return;
    }
    const auto begins = [&](Reveal step, bool staysInFront = false) {
        labelled = withLabels && (step == present || staysInFront);
        painter.setOpacity(step == present || staysInFront ? 1 : 0.4);
        return step <= present;
    };
    if (begins(Reveal::Before)) {
        drawVelocities(false, present != Reveal::Angle);
    }
    if (begins(Reveal::After, present == Reveal::Angle)) { // The angle needs the velocities that enclose it.
        drawVelocities(true, present == Reveal::After);
    }
    if (begins(Reveal::Impulses) && present == Reveal::Impulses) {
        isSingle() ? drawOppositeImpulses() : drawNetImpulses();
    }
    if (begins(Reveal::Angle)) {
        drawOpeningAngle();
    }
    begins(Reveal::Lines);
    drawLines();
    painter.setOpacity(1);
}

void paintConstruction(const Canvas& canvas)
{
    constexpr std::size_t mostLabelledMovers = 5;
    std::size_t balls = 0;
    for (const Impact& impact : canvas.context.constructedImpacts()) {
        balls += impact.participants.size();
        Construction figure(canvas, impact);
        if (canvas.camera.sees(figure.contact, figure.reach)) {
            figure.drawUpTo(canvas.lab.constructionStep(), balls <= mostLabelledMovers);
        }
    }
}

} // namespace carom
