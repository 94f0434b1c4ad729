#include "core/scene/Geometry.h"
#include "ui/arena/BallTool.h"
#include "ui/arena/Snapping.h"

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
        return m_lab.scene().track ? Text(LIVE_TR("Move cart")) : Text(LIVE_TR("Move ball"));
    }
    Edit editFor(Vec2 pixel) const override
    {
        return edits::dragBall(m_grip.ball, levelled(m_context, m_context.camera.toMetres(pixel), m_grip.ball),
                               positionStep(m_context));
    }
};

} // namespace

std::unique_ptr<Tool> moveToolAt(Lab& lab, ArenaContext& context, Vec2 pixel)
{
    std::optional<BallTool::Grip> grip;
    double nearest = never;
    const auto consider = [&](BallIndex ball, Vec2 position, Lab::Origin origin) {
        const Vec2 way = separation(context.scene().arena, context.camera.toMetres(pixel), position);
        const Vec2 offset = Camera::directionToPixels(way) * context.camera.scale();
        const double along = context.scene().track ? std::abs(offset.x) : length(offset);
        const double outside = along - context.radiusOf(ball);
        const QRectF cart = context.track.cartAt(0, 0, context.scene().balls[ball].mass);
        const bool isLevel =
            !context.scene().track || (pixel.y >= cart.top() && pixel.y <= cart.bottom() + fingerReach(context));
        if (isLevel && (outside <= 0 || along <= fingerReach(context)) && outside < nearest) {
            nearest = outside;
            grip = {ball, offset, origin};
        }
    };
    for (BallIndex ball = 0; ball < context.scene().ballCount(); ++ball) {
        // A ball that is still where it began is its own outline.
        const Vec2 position = context.frame().balls[ball].position;
        consider(ball, position,
                 position == context.scene().balls[ball].position ? Lab::Origin::Start : Lab::Origin::Present);
    }
    for (const BallIndex ball : grip ? std::vector<BallIndex>() : context.ballsAwayFromStart()) {
        consider(ball, context.scene().balls[ball].position, Lab::Origin::Start);
    }
    return grip ? std::make_unique<MoveTool>(lab, context, pixel, *grip) : nullptr;
}

} // namespace carom
