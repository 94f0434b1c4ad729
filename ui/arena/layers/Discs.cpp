#include "ui/arena/layers/Discs.h"

#include "core/scene/Geometry.h"
#include "ui/arena/layers/BallLabels.h"

namespace carom {

namespace {

QPolygonF flattenedDisc(const Pose& pose, double radius, const std::vector<Flat>& flats)
{
    constexpr int corners = 120;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        Vec2 point = fromPolar(radius, 360.0 * corner / corners);
        for (const Flat& flat : flats) {
            const Vec2 normal = pose.turned(flat.normal);
            point -= normal * std::max(0.0, dot(point, normal) - flat.distance);
        }
        outline << toPoint(pose.centre + point);
    }
    return outline;
}

} // namespace

std::vector<Flat> flatsOf(const ArenaContext& context, BallIndex ball)
{
    const Scene& scene = context.scene();
    const Ball& given = scene.balls[ball];
    std::vector<Flat> flats;
    if (!scene.isSoft() || given.fixed) {
        return flats;
    }
    const Vec2 position = context.frame().balls[ball].position;
    const auto add = [&](Vec2 normal, double metres) {
        flats.push_back({Camera::directionToPixels(normal), metres * context.camera.scale()});
    };
    for (const WallGap& wall : wallGaps(scene.arena, position, given.radius)) {
        if (scene.arena.hasWalls() && wall.gap < 0) {
            add(wall.normal, given.radius + wall.gap);
        }
    }
    for (BallIndex other = 0; other < scene.ballCount(); ++other) {
        const Vec2 way = separation(scene.arena, position, context.frame().balls[other].position);
        if (const double apart = length(way); apart > 0 && apart < given.radius + scene.balls[other].radius) {
            add(way / apart, context.geometry->dentDistance(given, scene.balls[other], apart));
        }
    }
    return flats;
}

void paintDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, const QColor& rim)
{
    const double radius = canvas.geometry.radiusOf(ball);
    const bool fixed = canvas.scene.balls[ball].fixed;
    const std::vector<Flat> flats = flatsOf(canvas.context, ball);
    for (const Pose& pose : canvas.geometry.imagesOf(ball)) {
        canvas.setPenAndBrush(canvas.style.pen(rim, std::min(fixed ? 3 : 1.5, radius / 4)), fill);
        if (flats.empty() || !canvas.camera.sees(pose.centre, radius)) {
            canvas.drawCircle(pose.centre, radius);
        } else {
            canvas.painter.drawPolygon(flattenedDisc(pose, radius, flats));
        }
        if (fixed) {
            canvas.painter.setBrush(QBrush(withAlpha(canvas.style.ink, 0.7), Qt::DiagCrossPattern));
            canvas.drawCircle(pose.centre, radius);
        }
        canvas.labels.avoidDisc(pose.centre, radius);
    }
}

void writeOnDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, bool bearsArrows, bool mayStandBeside)
{
    const PaintStyle& style = canvas.style;
    const double whole = canvas.geometry.radiusOf(ball);
    const double radius = std::min(0.9 * whole, std::clamp(0.5 * whole, 9 * style.unit, 15 * style.unit));
    const double inner = std::min(whole, 45 * style.unit);
    for (const auto& [centre, along] : canvas.geometry.imagesOf(ball)) {
        if (!canvas.camera.sees(centre, radius)) {
            continue;
        }
        const QRectF room(centre.x - 0.82 * inner, centre.y - 0.12 * inner, 1.64 * inner, 0.6 * inner);
        if (!bearsArrows && whole > 12 * style.unit && writeMass(canvas, ball, room, textColorOn(fill))) {
            drawBallNumber(canvas.painter, toPoint(centre - Vec2{0, 0.48 * inner}),
                           std::max(0.3 * inner, 7 * style.unit), ball, textColorOn(fill), style);
            continue;
        }
        if (radius >= 5.5 * style.unit) {
            if (bearsArrows) {
                canvas.setPenAndBrush(Qt::NoPen, fill); // This clears the foot of the arrows.
                canvas.drawCircle(centre, 0.85 * radius);
            }
            drawBallNumber(canvas.painter, toPoint(centre), radius, ball, textColorOn(fill), style);
        } else if (mayStandBeside) {
            canvas.addLabel(QString::number(ball + 1), canvas.inkOf(ball), centre, {-1, -1});
        }
        if (!bearsArrows) {
            labelMass(canvas, ball, centre + Vec2{0, whole}, {0, 1});
        }
    }
}

} // namespace carom
