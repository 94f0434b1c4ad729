#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "ui/arena/tools/BallTool.h"
#include "ui/arena/tools/Snapping.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Drags a ball, or the outline of its start.
class MoveTool : public BallTool {
    Q_DECLARE_TR_FUNCTIONS(carom::MoveTool)

public:
    using BallTool::BallTool;
    Qt::CursorShape cursor(bool isHeld) const override { return isHeld ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }

private:
    Text label() const override
    {
        return lookOf(m_lab.scene(), m_grip.ball) != Look::Cart ? Text(LIVE_TR("Move ball"))
                                                                : Text(LIVE_TR("Move cart"));
    }
    Edit editFor(Vec2 pixel) const override
    {
        const Scene& scene = m_lab.scene();
        if (const std::optional<Pendulum>& thread = scene.balls[m_grip.ball].thread) {
            const double degrees = m_context.side.swingTowards(scene, *thread, m_context.camera.toMetres(pixel));
            return edits::dragSwing(m_grip.ball, roundedToStep(degrees, angleStep(m_context)));
        }
        return edits::dragBall(m_grip.ball, levelled(m_context, m_context.positionAt(pixel), m_grip.ball),
                               positionStep(m_context));
    }
};

} // namespace

std::unique_ptr<Tool> moveToolAt(Lab& lab, ArenaContext& context, Vec2 pixel)
{
    std::optional<BallTool::Grip> grip;
    double nearest = never;
    const auto consider = [&](BallIndex ball, const Pose& pose, Lab::Origin origin) {
        const Ball& given = context.scene().balls[ball];
        const Vec2 way =
            separation(context.scene().arena, context.camera.toMetres(pixel), context.camera.toMetres(pose.centre));
        const Vec2 offset =
            context.track.isFromSide ? pose.centre - pixel : Camera::directionToPixels(way) * context.camera.scale();
        const double along = context.isDisc(given) ? length(offset) : std::abs(dot(offset, pose.along));
        const double outside = along - context.radiusOf(ball);
        const QRectF cart = context.track.cartAt(0, 0, given.mass);
        const double level = context.track.bumperLevel() + pose.wayTo(pixel).y;
        const bool isLevel =
            context.isDisc(given) || (level >= cart.top() && level <= cart.bottom() + fingerReach(context));
        if (isLevel && (outside <= 0 || along <= fingerReach(context)) && outside < nearest) {
            nearest = outside;
            grip = {ball, offset, origin};
        }
    };
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        // A ball that is still where it began is its own outline.
        const Vec2 position = context.frame().balls[ball].position;
        consider(ball, context.poseOf(ball),
                 position == context.scene().balls[ball].position ? Lab::Origin::Start : Lab::Origin::Present);
    }
    for (const BallIndex ball : grip ? std::vector<BallIndex>() : context.ballsAwayFromStart()) {
        const Ball& given = context.scene().balls[ball];
        consider(ball, context.poseAt(given, given.position), Lab::Origin::Start);
    }
    return grip ? std::make_unique<MoveTool>(lab, context, pixel, *grip) : nullptr;
}

} // namespace carom
