#include "ui/arena/tools/ArenaTools.h"

#include "core/scene/Rounding.h"
#include "ui/arena/tools/Snapping.h"

namespace carom {

namespace {

/// Drags the view. It takes any press that no other tool is meant for.
class PanTool : public Tool {
public:
    using Tool::Tool;
    Qt::CursorShape cursor(bool isHeld) const override { return isHeld ? Qt::ClosedHandCursor : Qt::ArrowCursor; }

private:
    void drag(Vec2 pixel) override { m_context.camera.pan(pixel - std::exchange(m_pressedAt, pixel)); }
};

} // namespace

std::unique_ptr<Tool> ArenaTools::toolAt(Vec2 pixel, bool places)
{
    for (ToolFinder* find : {predictToolAt, aimToolAt, moveToolAt}) {
        if (std::unique_ptr<Tool> tool = find(m_lab, m_context, pixel)) {
            return tool;
        }
    }
    if (places || m_context.readouts.shows(Option::PlaceBalls)) {
        return placeToolAt(m_lab, m_context, pixel);
    }
    std::unique_ptr<Tool> rail = railToolAt(m_lab, m_context, pixel);
    return rail ? std::move(rail) : std::make_unique<PanTool>(m_lab, m_context, pixel);
}

void ArenaTools::take(std::unique_ptr<Tool> tool, Qt::KeyboardModifiers modifiers)
{
    if (cancel()) {
        return;
    }
    if (const std::optional<BallIndex> ball = tool->ball()) {
        if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ||
            m_context.readouts.shows(Option::SelectSeveral)) {
            m_lab.selection().toggle(*ball);
            return;
        }
        m_lab.selection().set({*ball});
    }
    if (tool->press()) {
        m_held = std::move(tool);
    }
}

void ArenaTools::press(Vec2 pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    take(button == Qt::LeftButton ? toolAt(pixel, false) : std::make_unique<PanTool>(m_lab, m_context, pixel),
         modifiers);
}

void ArenaTools::doubleClick(Vec2 pixel)
{
    take(toolAt(pixel, true), {});
}

Qt::CursorShape ArenaTools::move(Vec2 pixel)
{
    if (m_held) {
        m_held->move(pixel);
        return m_held->cursor(true);
    }
    const std::unique_ptr<Tool> tool = toolAt(pixel, false);
    m_context.ghost.reset();
    tool->hover();
    return tool->cursor(false);
}

void ArenaTools::release()
{
    if (const std::unique_ptr<Tool> tool = std::exchange(m_held, nullptr)) {
        tool->release();
    }
}

bool ArenaTools::cancel()
{
    const bool held = std::exchange(m_held, nullptr) != nullptr;
    if (held) {
        m_lab.cancelGesture();
    }
    return held;
}

bool ArenaTools::arrowKey(Vec2 direction, Qt::KeyboardModifiers modifiers)
{
    const std::optional<BallIndex> ball = m_lab.selection().current();
    const BallIndex count = m_lab.scene().ballCount();
    if (modifiers == Qt::AltModifier || modifiers == (Qt::ControlModifier | Qt::ShiftModifier)) {
        m_context.camera.pan(Camera::directionToPixels(direction) * (-30 * m_context.style.unit));
        return true;
    }
    if (!ball) {
        return false;
    }
    if (modifiers == Qt::NoModifier && direction.x == 0) {
        m_lab.selection().set({(*ball + (direction.y < 0 ? 1 : count - 1)) % count});
    } else if (modifiers == Qt::ControlModifier && mayEditInArena(m_lab)) {
        const double step = m_context.readouts.shows(Option::Snap) ? positionStep(m_context) : m_context.gridStep() / 5;
        const Edit nudge = edits::fromBall(*ball, [=](const Ball& now) {
            return edits::dragBall(*ball, now.position + direction * step, std::min(step, powerOfTenAtMost(step) / 10));
        });
        announce(m_lab, m_lab.edit(LIVE_TR("Move ball"), nudge, QStringLiteral("move %1").arg(*ball)));
    } else if (modifiers == Qt::ShiftModifier && mayEditInArena(m_lab)) {
        const DisplayUnit unit = m_context.readouts.unit(Dimension::Speed);
        const double step =
            powerOfTenAtMost(unit.fromSi(20 * m_context.style.unit / m_context.arrows.pixelsPerSpeed()));
        const Edit nudge = edits::fromBall(*ball, [=](const Ball& now) {
            return edits::setVelocity(*ball,
                                      snappedVelocity(unit, now.velocity + direction * unit.toSi(step), step / 10));
        });
        announce(m_lab, m_lab.edit(LIVE_TR("Change velocity"), nudge, QStringLiteral("aim %1").arg(*ball)));
    } else {
        return false;
    }
    return true;
}

} // namespace carom
