#include "ui/arena/tools/BallTool.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

/// Drags the tip of a velocity arrow.
class AimTool : public BallTool {
    Q_DECLARE_TR_FUNCTIONS(carom::AimTool)

public:
    using BallTool::BallTool;

private:
    Text label() const override { return LIVE_TR("Change velocity"); }
    Edit editFor(Vec2 pixel) const override
    {
        return edits::setVelocity(m_grip.ball,
                                  velocityOfArrow(m_context, m_context.geometry->arrowTo(m_grip.ball, pixel)));
    }
};

} // namespace

std::unique_ptr<Tool> aimToolAt(Lab& lab, ArenaContext& context, Vec2 pixel)
{
    if (!context.readouts.shows(Option::VelocityArrows) || context.isConstructing()) {
        return nullptr;
    }
    const auto isCurrent = [&](BallIndex ball) { return lab.selection().current() == ball; };
    std::vector<BallIndex> balls = lab.featuredBalls(mostDetailedBalls);
    std::ranges::stable_partition(balls, isCurrent);
    for (const BallIndex ball : balls) {
        const Vec2 tip = context.geometry->tipOf(ball, context.frame().balls[ball].velocity);
        const Vec2 handle = context.geometry->handleOf(ball);
        if (!context.scene().balls[ball].fixed && !context.readouts.hidesVelocity(ball) &&
            length(handle - pixel) <= fingerReach(context) && (handle == tip || isCurrent(ball))) {
            return std::make_unique<AimTool>(lab, context, pixel,
                                             BallTool::Grip{ball, handle == tip ? tip - pixel : Vec2{}});
        }
    }
    return nullptr;
}

} // namespace carom
