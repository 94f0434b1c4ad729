#include "ui/arena/tools/Snapping.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"

namespace carom {

namespace {

/// Pixels within which a ball comes level with another and an arrow lies along an axis: no hand hits head-on exactly.
constexpr double pull = 6;

} // namespace

double fingerReach(const ArenaContext& context)
{
    return 13 * context.style.unit;
}

double positionStep(const ArenaContext& context)
{
    return context.readouts.shows(Option::Snap) ? context.gridStep() / 2 : powerOfTenAtMost(3 / context.camera.scale());
}

double sizeStep(const ArenaContext& context)
{
    return context.readouts.shows(Option::Snap) ? context.gridStep() / 10
                                                : powerOfTenAtMost(3 / context.camera.scale());
}

Vec2 spotAt(const ArenaContext& context, Vec2 pixel)
{
    const Scene& scene = context.scene();
    const Vec2 spot = roundedToStep(wrapped(scene.arena, context.geometry->positionAt(pixel)), positionStep(context));
    return onTrackIfAny(scene, levelled(context, spot, scene.ballCount()));
}

double snappedAngle(const ArenaContext& context, double degrees)
{
    const DisplayUnit unit = context.readouts.unit(Dimension::Angle);
    const double step = niceAtLeast(unit.fromSi(context.readouts.shows(Option::Snap) ? 5 : 1));
    return std::clamp(unit.toSi(roundedToStep(unit.fromSi(degrees), step)), -90.0, 90.0);
}

Vec2 snappedVelocity(const DisplayUnit& unit, Vec2 velocity, double step)
{
    const auto snapped = [&](double part) { return unit.toSi(roundedToStep(unit.fromSi(part), step)); };
    return {snapped(velocity.x), snapped(velocity.y)};
}

Vec2 levelled(const ArenaContext& context, Vec2 position, BallIndex own)
{
    constexpr BallIndex mostBalls = 10; // Among more, nearly every height would be some ball's.
    const BallIndex count = context.scene().ballCount();
    for (BallIndex ball = 0; ball < count && count <= mostBalls && !context.lab.playback().isPlaying(); ++ball) {
        const double height =
            (context.lab.editsNow() ? context.frame().balls[ball].position : context.scene().balls[ball].position).y;
        if (ball != own && std::abs(height - position.y) * context.camera.scale() < pull * context.style.unit) {
            return {position.x, height};
        }
    }
    return position;
}

Vec2 velocityOfArrow(const ArenaContext& context, Vec2 arrow)
{
    const double pixelsPerSpeed = context.arrows.pixelsPerSpeed();
    const auto straightened = [&](double part) { return std::abs(part) < pull * context.style.unit ? 0 : part; };
    const DisplayUnit unit = context.readouts.unit(Dimension::Speed);
    const double pixels = context.readouts.shows(Option::Snap) ? 10 * context.style.unit : 2;
    return snappedVelocity(unit,
                           Camera::directionToPixels({straightened(arrow.x), straightened(arrow.y)}) / pixelsPerSpeed,
                           niceAtLeast(unit.fromSi(pixels / pixelsPerSpeed)));
}

Vec2 roundedThrow(const ArenaContext& context, Vec2 velocity)
{
    const DisplayUnit unit = context.readouts.unit(Dimension::Speed);
    const double speed = unit.fromSi(length(velocity));
    return speed > 0 ? snappedVelocity(unit, velocity, powerOfTenAtMost(speed / 20)) : Vec2{};
}

} // namespace carom
