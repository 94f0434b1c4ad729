#include "ui/arena/track/TrackGeometry.h"

namespace carom {

namespace {

/// A cylinder with a pointed nose, on the right of the box or on its left.
QPainterPath bulletIn(const QRectF& box, bool pointsRight)
{
    const double tail = pointsRight ? box.left() : box.right();
    const double nose = pointsRight ? box.right() : box.left();
    QPainterPath outline(QPointF(tail, box.top()));
    outline.lineTo(std::lerp(tail, nose, 0.45), box.top());
    outline.quadTo(std::lerp(tail, nose, 0.8), box.top(), nose, box.center().y());
    outline.quadTo(std::lerp(tail, nose, 0.8), box.bottom(), std::lerp(tail, nose, 0.45), box.bottom());
    outline.lineTo(tail, box.bottom());
    outline.closeSubpath();
    return outline;
}

} // namespace

QRectF TrackGeometry::roomIn(const QRectF& picture) const
{
    const double side = sideMargin();
    if (m_context.camera.isLevel()) {
        return {side, m_layout.bumperLevel(), picture.width() - 2 * side, 0};
    }
    // A cart stands over the line of its centre, and the rail with its ruler lies under it.
    const double unit = (m_context.isThumbnail ? 0.4 : 1) * m_context.style.unit;
    const bool hasRamp = hasSlopes(m_context.scene()) && !isUpright(m_context.scene());
    return picture.marginsRemoved({side, (hasRamp ? 44 : 14) * unit, side, (hasRamp ? 46 : 30) * unit});
}

void TrackGeometry::layOut(const QRectF& picture)
{
    // The heights need the camera's scale, and then the camera needs the height of the bumpers.
    frame(picture, roomIn(picture));
    m_layout = TrackLayout(m_context);
    frame(picture, roomIn(picture));

    m_marks.lift = m_layout.lift;
    m_marks.centreOfMassDrop = m_layout.lift + 3 * m_layout.unit;
    m_marks.ringWidth = 1.5;
    m_marks.handleSize = 9;
    m_marks.forceArrow = m_marks.forceText = m_layout.unit / m_context.style.unit;
    m_marks.forceTextClearance = 0;
    m_marks.hasEarlierPaths = false;
    m_flags = flagsOf(m_context, m_layout.unit);
    placeFlags();
}

QRectF TrackGeometry::arrowRoom() const
{
    return m_context.camera.picture(); // The arrows pass over the end stops.
}

QRectF TrackGeometry::boxOf(const Ball& ball, double x) const
{
    const Scene& scene = m_context.scene();
    const Look look = lookOf(scene, ball);
    // Even a pellet has to show which way it points.
    const double halfLength = std::max(radiusOf(ball), look == Look::Bullet ? 8 * m_context.style.unit : 0);
    if (standsOnRail(scene, ball)) {
        const double height = m_layout.heightOfCart(ball.mass);
        return {x - halfLength, m_layout.rail - height, 2 * halfLength, height};
    }
    const double half =
        look == Look::Bullet ? std::min(0.4 * halfLength, m_layout.lift) : (look == Look::Block ? 0.8 : 1) * halfLength;
    return {x - halfLength, m_layout.bumperLevel() - half, 2 * halfLength, 2 * half};
}

QPainterPath TrackGeometry::outlineOf(const Ball& ball, const Pose& pose, double margin) const
{
    const Look look = lookOf(m_context.scene(), ball);
    if (look == Look::Ball) {
        return ArenaGeometry::outlineOf(ball, pose, margin);
    }
    const double under = standsOnRail(m_context.scene(), ball) ? 0 : margin;
    const QRectF box = boxOf(ball, pose.centre.x).adjusted(-margin, -margin, margin, under) &
                       m_context.camera.picture().adjusted(-50, 0, 50, 0);
    if (box.isEmpty()) {
        return {};
    }
    const double corner = look == Look::Cart ? std::min(5 * m_layout.unit, radiusOf(ball) / 2) : 0;
    QPainterPath outline;
    outline.addRoundedRect(box, corner, corner);
    return turnInto(pose).map(look == Look::Bullet ? bulletIn(box, ball.velocity.x >= 0) : outline);
}

double TrackGeometry::dentDistance(const Ball& ball, const Ball& other, double apart) const
{
    // Bumpers give way alike.
    return other.fixed ? apart - other.radius : apart * ball.radius / (ball.radius + other.radius);
}

std::optional<ArenaGeometry::Hit> TrackGeometry::hitTest(const Ball& ball, const Pose& pose, Vec2 pixel,
                                                         double reach) const
{
    if (lookOf(m_context.scene(), ball) == Look::Ball) {
        return ArenaGeometry::hitTest(ball, pose, pixel, reach);
    }
    const Vec2 offset = wayToCentre(pose, pixel);
    const double along = std::abs(dot(offset, pose.along));
    const QRectF box = boxOf(ball, 0);
    const double level = m_layout.bumperLevel() + pose.wayTo(pixel).y;
    const bool isLevel = level >= std::min(box.top(), m_layout.bumperLevel() - reach) && level <= box.bottom() + reach;
    return isLevel && along <= std::max(box.right(), reach) ? std::optional(Hit{offset, along - box.right()})
                                                            : std::nullopt;
}

Vec2 TrackGeometry::rootOf(BallIndex ball, Vec2 velocity) const
{
    if (hasArrowsAtRim(m_context.scene().balls[ball])) {
        return ArenaGeometry::rootOf(ball, velocity);
    }
    const auto flag = std::ranges::find(m_flags, std::optional(ball), &Flag::ball);
    return flag != m_flags.end() ? flag->root : m_layout.pixelBeside(poseOf(ball), m_layout.levelOf(0));
}

} // namespace carom
