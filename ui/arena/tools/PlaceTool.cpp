#include "ui/arena/tools/MoveTool.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

/// Begins a gesture with a new ball at that spot, and selects it. Nothing, with a notice, if it cannot be added.
std::optional<BallIndex> beginWithBallAt(Lab& lab, Vec2 spot)
{
    if (!mayEditInArena(lab)) {
        return std::nullopt;
    }
    const auto added = lab.beginGestureByAdding(edits::givingWay(edits::addBallAt(spot)));
    if (const auto* problem = std::get_if<Problem>(&added)) {
        announce(lab, *problem);
        return std::nullopt;
    }
    return std::get<std::vector<BallIndex>>(added).front();
}

/// Places a ball. Dragging on from there gives it its velocity.
class PlaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::PlaceTool)

public:
    using Tool::Tool;

    static Text label(const Lab& lab)
    {
        const bool isCart = lookOf(lab.scene(), lab.selection().current().value_or(0)) == Look::Cart;
        return isCart ? Text(LIVE_TR("Add cart")) : Text(LIVE_TR("Add ball"));
    }
    void hover() override { m_context.ghost = spotAt(m_context, m_pressedAt); }
    bool press() override
    {
        m_context.ghost.reset();
        const std::optional<BallIndex> added = beginWithBallAt(m_lab, spotAt(m_context, m_pressedAt));
        m_ball = added.value_or(0);
        return added.has_value();
    }
    void release() override
    {
        const bool isAimed = m_lab.isInGesture() && isDragging();
        m_lab.commitGesture(label(m_lab));
        if (isAimed) {
            m_lab.noteThrow(m_ball);
        }
    }

private:
    double dragThreshold() const override { return 16; }
    void drag(Vec2 pixel) override
    {
        if (m_ball < m_lab.scene().ballCount()) {
            preview(edits::setVelocity(m_ball, velocityOfArrow(m_context, m_context.geometry->arrowTo(m_ball, pixel))));
        }
    }

    BallIndex m_ball = 0;
};

/// Puts a new ball into the hand while the others fly, so that it can be thrown at once.
class DropTool : public MoveTool {
public:
    DropTool(Lab& lab, ArenaContext& context, Vec2 pressedAt) : MoveTool(lab, context, pressedAt, {}) {}

    std::optional<BallIndex> ball() const override { return std::nullopt; }
    Qt::CursorShape cursor(bool isHeld) const override { return isHeld ? Qt::ClosedHandCursor : Qt::CrossCursor; }
    void hover() override { m_context.ghost = spotAt(m_context, m_pressedAt); }
    bool press() override
    {
        m_context.ghost.reset();
        const std::optional<BallIndex> added = beginWithBallAt(m_lab, spotAt(m_context, m_pressedAt));
        if (!added) {
            return false;
        }
        m_grip.ball = *added;
        dragNow();
        return true;
    }

private:
    Text label() const override { return PlaceTool::label(m_lab); }
    void beginDrag() override { grasp(); }
};

} // namespace

std::unique_ptr<Tool> placeToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    if (lab.editsNow() && lab.playback().isPlaying()) {
        return std::make_unique<DropTool>(lab, context, pointer.pixel);
    }
    return std::make_unique<PlaceTool>(lab, context, pointer.pixel);
}

} // namespace carom
