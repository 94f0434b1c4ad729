#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Geometry.h"
#include "core/scene/Placement.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/BallLabels.h"
#include "ui/arena/layers/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

void paintFlashes(QPainter& painter, const ArenaContext& context)
{
    constexpr double realSeconds = 0.3;
    constexpr std::size_t mostFlashes = 40; // More would only be a flicker.
    const Playback& playback = context.playback();
    const double duration = playback.isPlaying()
                                ? realSeconds * context.lab.player().speed() * playback.scales().timeUnit
                                : context.lab.seeker().frameLength() * 0.999;
    const ImpactLog& impactLog = playback.timeline().impactLog();
    const std::size_t first = impactLog.firstAfter(playback.time() - duration);
    const std::size_t last = playback.time() > 0 ? impactLog.firstAfter(endOfMoment(playback.time())) : first;
    for (std::size_t k = first; k < last && last - first <= mostFlashes; ++k) {
        const Impact impact = playback.viewpoint().seen(impactLog.impacts()[k]);
        const double age = std::clamp((playback.time() - impact.time) / duration, 0.0, 1.0);
        const double size =
            std::clamp(context.radiusOf(impact.contacts.front().ball), 4 * context.style.unit, 18 * context.style.unit);
        painter.setPen(context.style.pen(withAlpha(QColor(0xe08a00), 1 - age), 2));
        painter.setBrush(withAlpha(QColor(0xffd23f), 0.8 * (1 - age)));
        for (const Impact::Contact& contact :
             std::span(impact.contacts).first(std::min(impact.contacts.size(), mostFlashes))) {
            drawCircle(painter, context, contactPoint(context, impact, contact), size * (0.35 + 0.65 * age));
        }
    }
}

void paintSprings(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    for (const SpringRelease& spring : loadedSprings(context.scene(), context.frame())) {
        const Vec2 way = context.centreOf(spring.second) - context.centreOf(spring.first);
        const Vec2 middle = context.centreOf(spring.first) + unit(way) * context.radiusOf(spring.first);
        if (!context.isNear(middle, 0)) {
            continue;
        }
        const double size = std::clamp(0.45 * std::min(context.radiusOf(spring.first), context.radiusOf(spring.second)),
                                       4 * style.unit, 20 * style.unit);
        QPolygonF coil;
        for (int corner = -4; corner <= 4; ++corner) {
            const double across = std::abs(corner) == 4 ? 0 : (corner % 2 == 0 ? 0.8 : -0.8);
            coil << toPoint(middle + unit(way) * (size * corner / 4) + perpendicular(unit(way)) * (size * across));
        }
        for (const QPen& pen : {style.pen(style.paper, 4), style.pen(style.ink, 1.6)}) {
            painter.setPen(pen);
            painter.drawPolyline(coil);
        }
        context.labels.add(
            {MathBox::plain(context.energyOf(spring), style.font), style.ink, middle, perpendicular(way)});
    }
}

void paintRings(QPainter& painter, const ArenaContext& context, const std::vector<BallIndex>& balls, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const BallIndex ball : balls) {
        drawBody(painter, context, context.scene().balls[ball], context.poseOf(ball),
                 2 * context.style.unit + pen.widthF() / 2);
    }
}

void paintTools(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    std::vector<BallIndex> selected = context.lab.selection().balls();
    selected.resize(std::min<std::size_t>(selected.size(), 2000)); // Rings are slow to draw.
    if ((!context.playback().isPlaying() && context.frame().contacts.empty()) ||
        context.scene().ballCount() > mostBallsWithSpeeds) {
        paintRings(painter, context, selected,
                   style.pen(withAlpha(style.accent, 0.35), context.scene().track ? 1.5 : 3));
    }
    const auto ball = context.lab.selection().current();
    if (ball && !context.scene().balls[*ball].fixed && !context.isCarried(*ball) && !context.playback().isPlaying() &&
        context.shows(Option::VelocityArrows) && !context.hidesVelocity(*ball)) {
        const Vec2 handle = context.handleOf(*ball);
        painter.setPen(style.pen(style.accent, 1.5));
        painter.setBrush(withAlpha(style.accent, 0.14));
        if (context.isNear(handle, 12 * style.unit)) { // A disc would pass for another ball.
            const Vec2 across{(context.scene().track ? 9 : 12) * style.unit, 0};
            painter.drawPolygon(QPolygonF{toPoint(handle - across), toPoint(handle - perpendicular(across)),
                                          toPoint(handle + across), toPoint(handle + perpendicular(across))});
        }
        context.labels.avoidDisc(handle, 10 * style.unit);
        if (handle != context.tipOf(*ball, context.frame().balls[*ball].velocity) && context.isNear(handle, 0)) {
            const Vec2 along = context.poseOf(*ball).along * style.unit;
            drawArrow(painter, handle - along * 5, handle + along * 6, style.pen(style.accent, 1.2));
        }
    }
    if (context.ghost) {
        painter.setPen(style.pen(style.accent, 1.5));
        painter.setBrush(withAlpha(style.accent, 0.1));
        const Ball ghost{{}, {}, 1, suitableRadius(context.scene())};
        drawBody(painter, context, ghost, context.poseAt(ghost, *context.ghost));
    }
}

void paintPrediction(QPainter& painter, ArenaContext& context, BallIndex ball)
{
    const PaintStyle& style = context.style;
    const LessonState& lesson = context.lab.lesson();
    const Vec2* velocity = std::get_if<Vec2>(&context.lab.answers().prediction());
    const Vec2 centre = context.centreOf(ball);
    Vec2 root = context.rootOf(ball, velocity ? *velocity : Vec2{0, 1});
    if (context.track.isFromSide) {
        root = context.track.pixelBeside(context.poseOf(ball), context.track.forceLevel());
    } else if (context.scene().track) {
        root.y = std::max(context.track.levelOf(context.track.lanesUsed), 14 * style.unit);
    }
    const Vec2 tip = root + (velocity ? context.poseOf(ball).turned(context.velocityArrow(*velocity))
                                      : Vec2{0, context.scene().track ? 0 : -22 * style.unit});
    const QColor color = style.legible(0x9333ea);
    if (velocity) {
        drawArrow(painter, root, tip, style.pen(color, 2.6, Qt::DashLine));
        context.labels.avoidLine(root, tip);
    }
    if (lesson.hidesResults()) {
        painter.setPen(style.pen(color, 1.5));
        painter.setBrush(withAlpha(color, 0.15));
        drawCircle(painter, context, tip, 12 * style.unit);
        context.labels.avoidDisc(tip, 12 * style.unit);
    }
    if (velocity || lesson.hidesResults()) {
        const QString text = velocity ? QCoreApplication::translate("Arena", "prediction")
                                      : QCoreApplication::translate("Arena", "drag to predict");
        context.labels.add({MathBox::plain(text, style.scaledFont(1, true)), color, tip, tip - centre});
    }
}

void paintCentreOfMass(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    const auto centre = centreOfMass(context.scene(), context.frame());
    const Pose pose = centre ? context.poseAt({}, centre->position) : Pose();
    if (!centre || !context.isNear(pose.centre, 0)) {
        return;
    }
    const Vec2 at = context.scene().track ? context.track.pixelBeside(pose, context.track.rail + 3 * context.track.unit)
                                          : pose.centre;
    const double radius = 6 * style.unit;
    const QRectF disc(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
    drawArrow(painter, at, at + pose.turned(context.velocityArrow(centre->velocity)), style.pen(style.ink, 1.6));
    painter.setPen(style.pen(style.ink, 1.2));
    painter.setBrush(style.paper);
    painter.drawEllipse(disc);
    painter.setBrush(style.ink);
    constexpr int quarter = 90 * 16;
    painter.drawPie(disc, 0, quarter);
    painter.drawPie(disc, 2 * quarter, quarter);
    QString text = QCoreApplication::translate("Arena", "centre of mass");
    if (context.shows(Option::Values)) {
        text += ' ' + withUnit(formatReading(context.scene().track ? centre->velocity.x : length(centre->velocity),
                                             context.playback().scales().speed),
                               units::speed);
    }
    context.labels.avoidDisc(at, radius);
    context.labels.add({MathBox::plain(text, style.scaledFont(0.92)), style.ink, at, {0, 1}});
}

/// A signpost at the edge of the picture, which nobody can take for the ball itself.
void pointToLeavers(QPainter& painter, ArenaContext& context)
{
    const PaintStyle& style = context.style;
    const double size = 9 * style.unit;
    const QRectF edge = context.camera.picture().adjusted(size, size, -size, -size);
    if (context.isThumbnail || !edge.isValid() || !context.scene().arena.hasOpenEnd()) {
        return;
    }
    for (const BallIndex ball : context.featuredBalls(mostLabelledBalls)) {
        if (context.isNear(context.centreOf(ball), context.radiusOf(ball))) {
            continue;
        }
        const Vec2 tip = clamped(context.centreOf(ball), edge);
        const Vec2 way = unit(context.centreOf(ball) - tip) * size;
        const QColor color = style.legible(context.scene().balls[ball].color);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{toPoint(tip), toPoint(tip - way * 1.6 + perpendicular(way)),
                                      toPoint(tip - way * 1.6 - perpendicular(way))});
        context.labels.avoidDisc(tip - way, size);
        std::vector<MathBox> lines = valueLines(context, ball, style.scaledFont(1, true));
        if (lines.empty() || context.scene().ballCount() > mostBallsWithSpeeds ||
            context.frame().balls[ball].velocity == Vec2{}) {
            lines = {MathBox::plain(QString::number(ball + 1), style.scaledFont(1, true))};
        }
        context.labels.add({lines.front(), color, tip - way * 1.7, -way});
    }
}

} // namespace

Vec2 contactPoint(const ArenaContext& context, const Impact& impact, const Impact::Contact& contact)
{
    const Ball& ball = context.scene().balls[contact.ball];
    return context.poseAt(ball, participantOf(impact, contact.ball).position + contact.normal * ball.radius).centre;
}

void paintMarks(QPainter& painter, ArenaContext& context)
{
    const bool constructing = !context.constructedImpacts().empty();
    if (const auto ball = context.followedBall()) {
        paintRings(painter, context, {*ball}, context.style.pen(context.style.paper, 8));
        paintRings(painter, context, {*ball}, context.style.pen(context.style.ink, 4));
    }
    if (!context.scene().track) {
        paintSprings(painter, context);
    }
    if (!constructing && !context.isCrowd() && !context.scene().isSoft()) {
        paintFlashes(painter, context);
    }
    if (const auto ball = context.lab.lesson().ballWithPredictedArrow(context.lab.scene())) {
        paintPrediction(painter, context, *ball);
    } else if (context.showsTools && !constructing && !context.lab.lesson().leads()) {
        paintTools(painter, context);
    }
    if (const auto& reason = context.playback().stopReason()) {
        paintRings(painter, context, reason->balls, context.style.pen(context.style.warning, 4));
    }
    if (context.shows(Option::CentreOfMass) || !context.playback().viewpoint().isLab()) {
        paintCentreOfMass(painter, context);
    }
    pointToLeavers(painter, context);
}

} // namespace carom
