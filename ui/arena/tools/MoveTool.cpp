#include "ui/arena/tools/MoveTool.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/groups/Groups.h"
#include "core/scene/track/TrackEdits.h"
#include "ui/arena/tools/Snapping.h"

#include <numbers>

namespace carom {

namespace {

/// The scene's seconds that playing shows in one real second.
double paceOf(const Lab& lab)
{
    return lab.player().speed() * lab.playback().scales().timeUnit;
}

} // namespace

Text MoveTool::label() const
{
    if (m_balls.size() > 1) {
        return m_hasThrown ? Text(LIVE_TR("Throw selection")) : Text(LIVE_TR("Move selection"));
    }
    const Look look = lookOf(m_lab.scene(), m_grip.ball);
    if (m_hasThrown) {
        return look == Look::Ball ? Text(LIVE_TR("Throw ball")) : Text(LIVE_TR("Change velocity"));
    }
    return look == Look::Ball ? Text(LIVE_TR("Move ball"))
                              : (look == Look::Cart ? Text(LIVE_TR("Move cart")) : Text(LIVE_TR("Move body")));
}

void MoveTool::beginDrag()
{
    BallTool::beginDrag();
    grasp();
}

void MoveTool::grasp()
{
    if (m_lab.isInGesture()) {
        const bool isSelected = std::ranges::count(m_lab.selection().balls(), m_grip.ball) > 0;
        m_balls = isSelected ? m_lab.selection().balls() : std::vector{m_grip.ball};
        m_takenAt = m_context.frame().balls[m_grip.ball].position;
        m_context.camera.holdStill(true); // A view that followed the ball would pull it away from the pointer.
        holdInFlight();
    }
}

void MoveTool::holdInFlight()
{
    if (isInFlight() && m_lab.isInGesture() && !std::exchange(m_holds, true)) {
        m_lab.hold(withSpringPartners(m_lab.scene(), m_balls));
    }
}

void MoveTool::linger()
{
    // This catches a ball under a resting pointer, and brings back one that had to give way.
    if (isInFlight()) {
        holdInFlight();
        dragNow();
    }
}

Edit MoveTool::editFor(Vec2 pixel) const
{
    const Scene& scene = m_lab.scene();
    const double step = positionStep(m_context);
    Vec2 wish = m_context.geometry->positionAt(pixel);
    if (const std::optional<Pendulum>& thread = scene.balls[m_grip.ball].thread) {
        const double degrees =
            snappedAngle(m_context, m_context.profile.swingTowards(scene, *thread, m_context.camera.toMetres(pixel)));
        if (m_balls.size() <= 1 && !m_lab.editsNow()) {
            return edits::dragSwing(m_grip.ball, degrees);
        }
        wish.x = thread->restX + thread->length * degrees * std::numbers::pi / 180;
        const double x = m_lab.editedScene().balls[m_grip.ball].position.x;
        wish.x = x + shiftAmongThreads(m_lab.editedScene(), m_balls, wish.x - x);
    }
    if (m_balls.size() > 1) {
        return edits::dragBalls(m_balls, m_grip.ball, wish, step);
    }
    if (isInFlight() &&
        !scene.balls[m_grip.ball].thread) { // Among balls in flight it slides round, and builds no rows.
        return edits::moveBall(m_grip.ball, onTrackIfAny(scene, roundedToStep(wish, step)));
    }
    return edits::dragBall(m_grip.ball, levelled(m_context, wish, m_grip.ball), step);
}

std::optional<Vec2> MoveTool::thrownVelocity() const
{
    // While the clock stands, only a flick throws. A hand that puts a ball down is far slower.
    constexpr double flick = 450; // Units of the paint style in a second.
    const Pose pose = m_context.geometry->poseOf(m_grip.ball);
    const Vec2 pixels = m_context.geometry->freePartOf(pose.wayTo(pose.centre + m_trail.velocity()));
    if (!m_holds && (!m_lab.editsNow() || length(pixels) < flick * m_context.style.unit)) {
        return std::nullopt;
    }
    return roundedThrow(m_context, Camera::directionToPixels(pixels) / (m_context.camera.scale() * paceOf(m_lab)));
}

Edit MoveTool::runUp(Vec2 velocity) const
{
    const Scene& scene = m_lab.editedScene();
    const Ball& own = scene.balls[m_grip.ball];
    const double seconds = 1.5 * m_lab.seeker().frameLength();
    const Vec2 way = velocity * seconds;
    const auto isInTheWay = [&](const Ball& other) {
        const Vec2 apart = separation(scene.arena, own.position, other.position);
        const double closing = dot(unit(apart), way - other.velocity * seconds);
        return &other != &own && length(apart) - own.radius - other.radius < closing;
    };
    if (m_holds || m_balls.size() > 1 || own.thread || std::ranges::none_of(scene.balls, isInTheWay)) {
        return edits::inTurn({});
    }
    const Vec2 back = unit(way) * std::min(length(way), length(separation(scene.arena, m_takenAt, own.position)));
    return edits::givingWay(edits::moveBall(m_grip.ball, roundedToStep(own.position - back, positionStep(m_context))));
}

void MoveTool::release()
{
    m_context.camera.holdStill(false);
    if (const auto velocity = m_lab.isInGesture() && hasBall() ? thrownVelocity() : std::nullopt) {
        m_lab.keepPreview();
        m_lab.hold({});
        std::vector<Edit> throws{runUp(*velocity)};
        for (const BallIndex ball : m_balls) {
            if (ball < m_lab.scene().ballCount() && !m_lab.scene().balls[ball].fixed) {
                throws.push_back(edits::setVelocity(ball, *velocity));
            }
        }
        const bool movesAny = throws.size() > 1 && *velocity != Vec2{};
        m_hasThrown = !m_lab.preview(edits::inTurn(std::move(throws))) && movesAny;
    }
    BallTool::release();
    if (m_hasThrown) {
        m_lab.noteThrow(m_grip.ball);
    }
    if (m_hasThrown && !m_holds) {
        m_lab.player().play(); // Whoever flicks a ball wants to see it fly.
    }
}

std::unique_ptr<Tool> moveToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    std::optional<BallTool::Grip> grip;
    double nearest = never;
    const auto consider = [&](BallIndex ball, const Pose& pose, Lab::Origin origin) {
        const auto hit =
            context.geometry->hitTest(context.scene().balls[ball], pose, pointer.pixel, fingerReach(context));
        if (hit && hit->outside < nearest) {
            nearest = hit->outside;
            grip = {ball, hit->offset, origin};
        }
    };
    const bool mayTakeStart = !lab.editsNow() && lab.selection().balls().size() <= 1;
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        // A ball that is still where it began is its own outline.
        const bool isAtStart = context.frame().balls[ball].position == context.scene().balls[ball].position;
        consider(ball, context.geometry->poseOf(ball),
                 mayTakeStart && isAtStart ? Lab::Origin::Start : Lab::Origin::Present);
    }
    for (const BallIndex ball : grip || lab.editsNow() ? std::vector<BallIndex>() : context.ballsAwayFromStart()) {
        const Ball& given = context.scene().balls[ball];
        consider(ball, context.geometry->poseAt(given, given.position), Lab::Origin::Start);
    }
    return grip ? std::make_unique<MoveTool>(lab, context, pointer.pixel, *grip) : nullptr;
}

std::unique_ptr<Tool> catchToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    constexpr double lateness = 0.15; // The real seconds by which a hand lags behind the eye.
    if (!lab.editsNow() || !lab.playback().isPlaying()) {
        return nullptr;
    }
    std::optional<BallTool::Grip> grip;
    double nearest = fingerReach(context);
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        const Pose pose = context.geometry->poseOf(ball);
        const Vec2 way = context.frame().balls[ball].velocity * (lateness * paceOf(lab) * context.camera.scale());
        const Vec2 back = -pose.turned(Camera::directionToPixels(way));
        const Vec2 toPointer = pointer.pixel - pose.centre;
        const double share = back == Vec2{} ? 0 : std::clamp(dot(toPointer, back) / dot(back, back), 0.0, 1.0);
        if (const double outside = length(toPointer - back * share) - context.geometry->radiusOf(ball);
            outside < nearest) {
            nearest = outside;
            grip = {ball, {}};
        }
    }
    return grip ? std::make_unique<MoveTool>(lab, context, pointer.pixel, *grip) : nullptr;
}

} // namespace carom
