#include "ui/arena/ArenaGeometry.h"

#include "core/scene/Geometry.h"
#include "core/text/numbers/Formatting.h"
#include "ui/arena/ArenaContext.h"

namespace carom {

Pose ArenaGeometry::placeOf(BallIndex ball) const
{
    return {m_context.frame().balls[ball].position};
}

Pose ArenaGeometry::inPixels(const Pose& place) const
{
    return {m_context.camera.toPixels(place.centre), Camera::directionToPixels(place.along)};
}

void ArenaGeometry::frame(const QRectF& picture, QRectF room)
{
    constexpr Vec2 widestMargins{0.14, 0.36}; // Shares of the picture, for both sides together.
    const bool isLevel = m_context.camera.isLevel();
    const auto kept = [](double whole, double inner, double share) {
        return whole - inner > share * whole ? share * whole / (whole - inner) : 1;
    };
    const double across = kept(picture.width(), room.width(), widestMargins.x);
    const double down = isLevel ? 1 : kept(picture.height(), room.height(), widestMargins.y);
    room.setCoords(std::lerp(picture.left(), room.left(), across), std::lerp(picture.top(), room.top(), down),
                   std::lerp(picture.right(), room.right(), across), std::lerp(picture.bottom(), room.bottom(), down));
    // Seen from the side, bodies stand outside the region.
    const Scene& scene = m_context.scene();
    m_context.camera.frame(picture, room, !scene.arena.hasOpenEnd() && (!scene.track || isLevel));
    if (const auto ball = m_context.followedBall()) {
        m_context.camera.follow(placeOf(*ball).centre);
    }
}

double ArenaGeometry::sideMargin() const
{
    const double height = m_context.scene().arena.height;
    const DisplayUnit shown = m_context.readouts.unit(Dimension::Length, height);
    const QString widest = withUnit(formatNumber(shown.fromSi(height), 2) + "00", shown.symbol());
    return m_context.isThumbnail
               ? 5
               : QFontMetricsF(m_context.style.font).horizontalAdvance(widest) + 8 * m_context.style.unit;
}

std::vector<Pose> ArenaGeometry::imagesOf(BallIndex ball) const
{
    const Ball& given = m_context.scene().balls[ball];
    const Vec2 position = m_context.frame().balls[ball].position;
    std::vector poses{poseOf(ball)};
    if (m_context.scene().arena.boundary != Boundary::Wrap || given.thread) {
        return poses;
    }
    for (const Vec2 image : images(m_context.scene().arena, position, given.radius)) {
        if (image != position && freePartOf(image - position) == image - position) {
            poses.push_back(poseAt(given, image));
        }
    }
    return poses;
}

double ArenaGeometry::radiusOf(BallIndex ball) const
{
    return radiusOf(m_context.scene().balls[ball]);
}

double ArenaGeometry::radiusOf(const Ball& ball) const
{
    return std::max(ball.radius * m_context.camera.scale(), m_marks.leastRadius);
}

QPainterPath ArenaGeometry::outlineOf(const Ball& ball, const Pose& pose, double margin) const
{
    QPainterPath outline;
    if (const double radius = radiusOf(ball) + margin; m_context.camera.sees(pose.centre, radius + 2)) {
        outline.addEllipse(toPoint(pose.centre), radius, radius);
    }
    return outline;
}

double ArenaGeometry::dentDistance(const Ball& ball, const Ball& other, double apart) const
{
    // Discs meet where their rims cross.
    return (apart * apart + ball.radius * ball.radius - other.radius * other.radius) / (2 * apart);
}

Vec2 ArenaGeometry::positionAt(Vec2 pixel) const
{
    return m_context.camera.toMetres(pixel);
}

Vec2 ArenaGeometry::wayToCentre(const Pose& pose, Vec2 pixel) const
{
    const Camera& camera = m_context.camera;
    const Vec2 way = separation(m_context.scene().arena, camera.toMetres(pixel), camera.toMetres(pose.centre));
    return Camera::directionToPixels(way) * camera.scale();
}

std::optional<ArenaGeometry::Hit> ArenaGeometry::hitTest(const Ball& ball, const Pose& pose, Vec2 pixel,
                                                         double reach) const
{
    const Vec2 offset = wayToCentre(pose, pixel);
    const Hit hit{offset, length(offset) - radiusOf(ball)};
    return hit.outside <= 0 || length(offset) <= reach ? std::optional(hit) : std::nullopt;
}

double ArenaGeometry::rimOf(BallIndex ball) const
{
    // The rim of a ball that fills the picture is no place for its arrow.
    const QRectF picture = m_context.camera.picture();
    return std::min(radiusOf(ball), 0.4 * std::min(picture.width(), picture.height()));
}

Vec2 ArenaGeometry::rootOf(BallIndex ball, Vec2 velocity) const
{
    const Pose pose = poseOf(ball);
    return pose.centre + pose.turned(unit(Camera::directionToPixels(velocity))) * rimOf(ball);
}

Vec2 ArenaGeometry::shortenedTip(Vec2 root, Vec2 tip) const
{
    constexpr double longestInPlay = 0.3; // Of the picture's longer side.
    const QRectF picture = m_context.camera.picture();
    const auto isOfSelected = [&] {
        const std::optional<BallIndex> ball = m_context.lab.selection().current();
        return ball && *ball < m_context.frame().balls.size() &&
               length(root - rootOf(*ball, m_context.frame().balls[*ball].velocity)) < 1;
    };
    // Under "Now" the scale does not follow a very fast ball. An arrow that is being dragged has to follow the pointer.
    if (const double longest = longestInPlay * std::max(picture.width(), picture.height());
        m_context.lab.editsNow() && length(tip - root) > longest && !(m_context.lab.isInGesture() && isOfSelected())) {
        tip = root + unit(tip - root) * longest;
    }
    const bool hasHandle = m_context.showsTools && !m_context.lab.playback().isPlaying() &&
                           !m_context.lab.lesson().leads() && isOfSelected();
    QRectF room = arrowRoom() - (QMarginsF() + m_context.style.unit);
    if (const QRectF forHandle = room - (QMarginsF() + m_marks.handleSize * m_context.style.unit);
        hasHandle && !m_context.scene().track && forHandle.contains(toPoint(root))) {
        room = forHandle;
    }
    if (clamped(tip, room) == tip || !m_context.camera.sees(root)) {
        return tip;
    }
    const std::optional<QLineF> inside = clipped(root, tip, room);
    return inside ? toVec(inside->p2()) : root;
}

Vec2 ArenaGeometry::fullTipOf(BallIndex ball, Vec2 velocity) const
{
    return rootOf(ball, velocity) + poseOf(ball).turned(m_context.arrows.ofVelocity(velocity));
}

Vec2 ArenaGeometry::tipOf(BallIndex ball, Vec2 velocity) const
{
    return shortenedTip(rootOf(ball, velocity), fullTipOf(ball, velocity));
}

Vec2 ArenaGeometry::arrowTo(BallIndex ball, Vec2 pixel) const
{
    const Vec2 way = freePartOf(poseOf(ball).wayTo(pixel));
    return hasArrowsAtRim(m_context.scene().balls[ball]) ? unit(way) * std::max(0.0, length(way) - rimOf(ball)) : way;
}

Vec2 ArenaGeometry::drawnVelocity(BallIndex ball) const
{
    const Vec2 velocity = m_context.frame().balls[ball].velocity;
    const double usualSpeed = 50 * m_context.style.unit / m_context.arrows.pixelsPerSpeed();
    return m_context.readouts.hidesVelocity(ball) ? unit(velocity) * usualSpeed : velocity;
}

Vec2 ArenaGeometry::handleOf(BallIndex ball) const
{
    const Vec2 velocity = drawnVelocity(ball);
    const double clearOfBall = hasArrowsAtRim(m_context.scene().balls[ball]) ? 14 * m_context.style.unit : 0;
    if (length(m_context.arrows.ofVelocity(velocity)) >= clearOfBall) {
        return tipOf(ball, velocity);
    }
    const auto beside = [&](Vec2 side, double distance) {
        return rootOf(ball, side) + poseOf(ball).turned(Camera::directionToPixels(side)) * distance;
    };
    const auto isFree = [&](Vec2 side) {
        const Vec2 spot = beside(side, clearOfBall);
        const auto isUnder = [&](BallIndex other) {
            return other != ball && length(centreOf(other) - spot) < radiusOf(other);
        };
        return (m_context.scene().track || arrowRoom().contains(toPoint(beside(side, 2 * clearOfBall)))) &&
               std::ranges::none_of(m_context.lab.featuredBalls(mostLabelledBalls), isUnder);
    };
    const std::array sides{Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}};
    const auto free = clearOfBall > 0 ? std::ranges::find_if(sides, isFree) : sides.end();
    return beside(free != sides.end() ? *free : sides.front(), clearOfBall);
}

} // namespace carom
