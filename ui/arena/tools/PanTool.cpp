#include "ui/arena/tools/Tool.h"

namespace carom {

namespace {

/// Drags the view.
class PanTool : public Tool {
public:
    using Tool::Tool;
    Qt::CursorShape cursor(bool isHeld) const override { return isHeld ? Qt::ClosedHandCursor : Qt::ArrowCursor; }

private:
    void drag(Vec2 pixel) override { m_context.camera.pan(pixel - std::exchange(m_pressedAt, pixel)); }
};

} // namespace

std::unique_ptr<Tool> panToolAt(Lab& lab, ArenaContext& context, Vec2 pixel)
{
    return std::make_unique<PanTool>(lab, context, pixel);
}

} // namespace carom
