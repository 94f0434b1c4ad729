#include "core/scene/track/TrackEdits.h"
#include "ui/arena/tools/BallTool.h"
#include "ui/arena/tools/Snapping.h"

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
        const Look look = lookOf(m_lab.scene(), m_grip.ball);
        return look == Look::Ball ? Text(LIVE_TR("Move ball"))
                                  : (look == Look::Cart ? Text(LIVE_TR("Move cart")) : Text(LIVE_TR("Move body")));
    }
    Edit editFor(Vec2 pixel) const override
    {
        const Scene& scene = m_lab.scene();
        if (const std::optional<Pendulum>& thread = scene.balls[m_grip.ball].thread) {
            const double degrees = m_context.profile.swingTowards(scene, *thread, m_context.camera.toMetres(pixel));
            return edits::dragSwing(m_grip.ball, snappedAngle(m_context, degrees));
        }
        return edits::dragBall(m_grip.ball, levelled(m_context, m_context.geometry->positionAt(pixel), m_grip.ball),
                               positionStep(m_context));
    }
};

} // namespace

std::unique_ptr<Tool> moveToolAt(Lab& lab, ArenaContext& context, Vec2 pixel)
{
    std::optional<BallTool::Grip> grip;
    double nearest = never;
    const auto consider = [&](BallIndex ball, const Pose& pose, Lab::Origin origin) {
        const auto hit = context.geometry->hitTest(context.scene().balls[ball], pose, pixel, fingerReach(context));
        if (hit && hit->outside < nearest) {
            nearest = hit->outside;
            grip = {ball, hit->offset, origin};
        }
    };
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        // A ball that is still where it began is its own outline.
        const Vec2 position = context.frame().balls[ball].position;
        consider(ball, context.geometry->poseOf(ball),
                 position == context.scene().balls[ball].position ? Lab::Origin::Start : Lab::Origin::Present);
    }
    for (const BallIndex ball : grip ? std::vector<BallIndex>() : context.ballsAwayFromStart()) {
        const Ball& given = context.scene().balls[ball];
        consider(ball, context.geometry->poseAt(given, given.position), Lab::Origin::Start);
    }
    return grip ? std::make_unique<MoveTool>(lab, context, pixel, *grip) : nullptr;
}

} // namespace carom
