#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "ui/arena/tools/Snapping.h"
#include "ui/arena/tools/Tool.h"

namespace carom {

namespace {

/// Places a ball. Dragging on from there gives it its velocity.
class PlaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::PlaceTool)

public:
    PlaceTool(Lab& lab, ArenaContext& context, Vec2 pressedAt)
        : Tool(lab, context, pressedAt), m_ball(lab.scene().ballCount())
    {
        const Vec2 spot =
            roundedToStep(wrapped(lab.scene().arena, context.geometry->positionAt(pressedAt)), positionStep(context));
        m_spot = onTrackIfAny(lab.scene(), levelled(context, spot, m_ball));
    }

    void hover() override { m_context.ghost = m_spot; }
    bool press() override
    {
        if (!mayEditInArena(m_lab)) {
            return false;
        }
        m_lab.beginGesture();
        const auto problem = m_lab.preview(edits::addBallAt(m_spot));
        if (problem) {
            m_lab.cancelGesture();
            announce(m_lab, problem);
        }
        m_context.ghost.reset();
        return !problem;
    }
    void release() override { m_lab.commitGesture(LIVE_TR("Add ball")); }

private:
    double dragThreshold() const override { return 16; }
    void drag(Vec2 pixel) override
    {
        if (m_ball < m_lab.scene().ballCount()) {
            const Vec2 velocity = velocityOfArrow(m_context, m_context.geometry->arrowTo(m_ball, pixel));
            preview(edits::inTurn({edits::addBallAt(m_spot), edits::setVelocity(m_ball, velocity)}));
        }
    }

    BallIndex m_ball;
    Vec2 m_spot; ///< The position in the scene.
};

} // namespace

std::unique_ptr<Tool> placeToolAt(Lab& lab, ArenaContext& context, Vec2 pixel)
{
    return std::make_unique<PlaceTool>(lab, context, pixel);
}

} // namespace carom
