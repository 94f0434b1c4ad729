#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

/// What a press in the arena has begun, until the button is released. Positions are pixels.
class Tool {
public:
    Tool(Lab& lab, ArenaContext& context, Vec2 pressedAt) : m_lab(lab), m_context(context), m_pressedAt(pressedAt) {}
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    /// The ball that a press selects, if any.
    virtual std::optional<BallIndex> ball() const { return std::nullopt; }
    virtual Qt::CursorShape cursor(bool /*isHeld*/) const { return Qt::CrossCursor; }
    /// Is called while the pointer is over what the tool would take, with no button down.
    virtual void hover() {}
    /// Returns whether the tool holds anything.
    virtual bool press() { return true; }
    /// Ignores the trembling of a click.
    void move(Vec2 pixel);
    virtual void release() {}

protected:
    /// The units of the paint style by which the pointer must move before a press becomes a drag.
    virtual double dragThreshold() const { return 4; }
    virtual void beginDrag() {}
    virtual void drag(Vec2 pixel) = 0;
    /// A spot that is refused leaves the ball at the last one that was not.
    void preview(const Edit& edit);

    Lab& m_lab;
    ArenaContext& m_context;
    Vec2 m_pressedAt;

private:
    bool m_isDragging = false;
};

/// Says why not, if balls cannot be dragged or placed now.
bool mayEditInArena(Lab& lab);

// Each of these gives its tool if a press at that pixel is meant for it, and otherwise null.
using ToolFinder = std::unique_ptr<Tool>(Lab& lab, ArenaContext& context, Vec2 pixel);
ToolFinder predictToolAt;
ToolFinder aimToolAt;
ToolFinder moveToolAt;
ToolFinder railToolAt;
ToolFinder placeToolAt; ///< The tool that places a ball takes any press.

} // namespace carom
