#include "ui/arena/tools/BallTool.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

/// Drags the tip of a velocity arrow.
class AimTool : public BallTool {
    Q_DECLARE_TR_FUNCTIONS(carom::AimTool)

public:
    using BallTool::BallTool;

    void release() override
    {
        const bool isAimed = m_lab.isInGesture();
        BallTool::release();
        if (isAimed) {
            m_lab.noteThrow(m_grip.ball);
        }
    }

private:
    Text label() const override { return LIVE_TR("Change velocity"); }
    Edit editFor(Vec2 pixel) const override
    {
        return edits::setVelocity(m_grip.ball,
                                  velocityOfArrow(m_context, m_context.geometry->arrowTo(m_grip.ball, pixel)));
    }
};

} // namespace

std::unique_ptr<Tool> aimToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    const Vec2 pixel = pointer.pixel;
    // An arrow in flight cannot be aimed at, and would only take the press that is meant for a ball.
    if (!context.readouts.shows(Option::VelocityArrows) || context.isConstructing() || lab.playback().isPlaying()) {
        return nullptr;
    }
    const auto isCurrent = [&](BallIndex ball) { return lab.selection().current() == ball; };
    const bool places = context.readouts.shows(Option::PlaceBalls); // Then only the tip with a handle takes a click.
    std::vector<BallIndex> balls = lab.featuredBalls(mostDetailedBalls);
    std::ranges::stable_partition(balls, isCurrent);
    for (const BallIndex ball : balls) {
        const Vec2 tip = context.geometry->tipOf(ball, context.frame().balls[ball].velocity);
        const Vec2 handle = context.geometry->handleOf(ball);
        if (!context.scene().balls[ball].fixed && !context.readouts.hidesVelocity(ball) &&
            length(handle - pixel) <= fingerReach(context) && ((handle == tip && !places) || isCurrent(ball))) {
            return std::make_unique<AimTool>(lab, context, pixel,
                                             BallTool::Grip{ball, handle == tip ? tip - pixel : Vec2{}});
        }
    }
    return nullptr;
}

} // namespace carom
