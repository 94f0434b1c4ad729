#include "ui/arena/layers/Discs.h"

#include "core/scene/Geometry.h"
#include "ui/arena/layers/BallLabels.h"

#include <QFontMetricsF>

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

/// The radius of the patch that holds a number alone, on a ball of that radius.
double numberRadius(double whole, const PaintStyle& style)
{
    return std::min(0.9 * whole, std::clamp(0.5 * whole, 9 * style.unit, 15 * style.unit));
}

/// The radius within which a ball has its number and its mass.
double writingRadius(double whole, const PaintStyle& style)
{
    return std::min(whole, 60 * style.unit);
}

/// A line that would cross the number passes behind a patch of the `ground`, if there is one.
void writeNumber(const Canvas& canvas, BallIndex ball, Vec2 centre, double radius, const QColor& color,
                 const QColor& ground)
{
    if (ground.isValid() && canvas.labels.linesUnder(squareAround(centre, radius)) > 0) {
        canvas.setPenAndBrush(Qt::NoPen, ground);
        canvas.drawCircle(centre, 0.85 * radius);
    }
    drawBallNumber(canvas.painter, toPoint(centre), radius, ball, color, canvas.style);
}

/// False if there is no room for both.
bool writeNumberOverMass(const Canvas& canvas, BallIndex ball, Vec2 centre, const QColor& color, const QColor& ground)
{
    const double unit = canvas.style.unit;
    const double inner = writingRadius(canvas.geometry.radiusOf(ball), canvas.style);
    const QRectF room(centre.x - 0.82 * inner, centre.y - 0.1 * inner, 1.64 * inner, 0.54 * inner);
    if (inner <= 12 * unit || !writeMass(canvas, ball, room, color, ground)) {
        return false;
    }
    writeNumber(canvas, ball, centre - Vec2{0, 0.46 * inner}, std::clamp(0.26 * inner, 7 * unit, 12 * unit), color,
                ground);
    return true;
}

void writeNumberAlone(const Canvas& canvas, BallIndex ball, Vec2 centre, const QColor& fill, bool mayStandBeside)
{
    if (const double radius = numberRadius(canvas.geometry.radiusOf(ball), canvas.style);
        radius >= 5.5 * canvas.style.unit) {
        writeNumber(canvas, ball, centre, radius, textColorOn(fill), fill);
    } else if (mayStandBeside) {
        canvas.addLabel(QString::number(ball + 1), canvas.inkOf(ball), centre, {-1, -1});
    }
}

/// Writes the mass between the number and the rim, where no arrow runs. False if there is no such place.
bool writeMassOffCentre(const Canvas& canvas, BallIndex ball, Vec2 centre, const QColor& fill)
{
    constexpr double weightOfGuides = 0.35; // Thin guide lines may pass behind it.
    const double whole = canvas.geometry.radiusOf(ball);
    const double clear = 0.85 * numberRadius(whole, canvas.style);
    for (const double size : {1.3, 1.0, 0.8}) {
        const QFontMetricsF metrics(canvas.style.scaledFont(size, true));
        QRectF room(0, 0, metrics.horizontalAdvance(massOf(canvas, ball)), metrics.ascent());
        for (const double distance : {clear + room.height() / 2, (clear + writingRadius(whole, canvas.style)) / 2}) {
            for (const double degrees : {90, -90, 55, 125, -55, -125, 20, 160, -20, -160}) {
                const Vec2 way = fromPolar(distance, degrees);
                room.moveCenter(toPoint(centre + way));
                if (std::hypot(std::abs(way.x) + room.width() / 2, std::abs(way.y) + room.height() / 2) < whole &&
                    length(clamped(centre, room) - centre) > 0.99 * clear &&
                    canvas.labels.linesUnder(room + QMarginsF(2, 2, 2, 2) * canvas.style.unit) < weightOfGuides) {
                    return writeMass(canvas, ball, room, textColorOn(fill), fill);
                }
            }
        }
    }
    return false;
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
    for (const WallFace& face : facesOf(scene)) {
        if (const WallTouch touch = touchWith(face, position, given.radius); touch.gap < 0) {
            add(touch.normal, given.radius + touch.gap);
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

void paintGrip(const Canvas& canvas, BallIndex ball, const Pose& pose)
{
    if (!canvas.playback.isHeld(ball)) {
        return;
    }
    canvas.setPenAndBrush(Qt::NoPen, withAlpha(canvas.style.accent, 0.16));
    for (const double margin : {11, 8, 5}) {
        canvas.drawOutline(canvas.scene.balls[ball], pose, margin * canvas.style.unit);
    }
}

void paintDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, const QColor& rim)
{
    const double radius = canvas.geometry.radiusOf(ball);
    const bool fixed = canvas.context.isFixed(ball);
    const std::vector<Flat> flats = flatsOf(canvas.context, ball);
    // In a construction, the label of an arrow that ends deep inside its ball is best read there.
    const bool isInSteps = canvas.lab.showsConstruction() && canvas.lab.constructionStep() != Reveal::Result;
    const double weight = isInSteps && !canvas.scene.track ? 0.6 : LabelPlacer::solid;
    for (const Pose& pose : canvas.geometry.imagesOf(ball)) {
        paintGrip(canvas, ball, pose);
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

        canvas.labels.avoidDisc(pose.centre, radius, weight);
    }
}

void writeOnDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, bool mayStandBeside)
{
    const double whole = canvas.geometry.radiusOf(ball);
    for (const auto& [centre, along] : canvas.geometry.imagesOf(ball)) {
        if (canvas.camera.sees(centre, writingRadius(whole, canvas.style)) &&
            !writeNumberOverMass(canvas, ball, centre, textColorOn(fill), fill)) {
            writeNumberAlone(canvas, ball, centre, fill, mayStandBeside);
            labelMass(canvas, ball, centre + Vec2{0, whole}, {0, 1});
        }
    }
}

void writeAmongArrows(const Canvas& canvas, BallIndex ball, const QColor& fill, bool mayStandBeside)
{
    for (const auto& [centre, along] : canvas.geometry.imagesOf(ball)) {
        if (canvas.camera.sees(centre)) {
            writeNumberAlone(canvas, ball, centre, fill, mayStandBeside);
            const double whole = canvas.geometry.radiusOf(ball);
            canvas.labels.reserve(squareAround(centre, 0.6 * numberRadius(whole, canvas.style)));
            // The construction of two or three balls alone has labels enough.
            if (!writeMassOffCentre(canvas, ball, centre, fill) && canvas.scene.ballCount() > mostBallsToCompare) {
                labelMass(canvas, ball, centre + Vec2{0, whole}, {0, 1});
            }
        }
    }
}

void writeOnBystander(const Canvas& canvas, BallIndex ball)
{
    const double whole = canvas.geometry.radiusOf(ball);
    const Vec2 centre = canvas.geometry.centreOf(ball);
    const double radius = numberRadius(whole, canvas.style);
    const QRectF both = squareAround(centre, 0.8 * writingRadius(whole, canvas.style));
    const QRectF number = squareAround(centre, 0.7 * radius);
    const QColor color = blend(canvas.style.muted, canvas.style.paper, 0.25);
    if (!canvas.camera.sees(centre) || whole < 7 * canvas.style.unit) {
        return;
    }
    if (canvas.labels.linesUnder(both) == 0 && writeNumberOverMass(canvas, ball, centre, color, {})) {
        canvas.labels.reserve(both);
    } else if (canvas.labels.linesUnder(number) == 0) {
        writeNumber(canvas, ball, centre, radius, color, {});
        canvas.labels.reserve(number);
    }
}

} // namespace carom
