#pragma once

#include "ui/arena/ArenaContext.h"
#include "ui/arena/tools/Pointer.h"

namespace carom {

/// What a press in the arena has begun, until the button is released. Positions are pixels.
class Tool {
public:
    Tool(Lab& lab, ArenaContext& context, Vec2 pressedAt)
        : m_lab(lab), m_context(context), m_pressedAt(pressedAt), m_pixel(pressedAt)
    {
    }
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    /// The ball that a press selects, if any.
    virtual std::optional<BallIndex> ball() const { return std::nullopt; }
    /// The drawn wall that a press selects, if any.
    virtual std::optional<WallIndex> wall() const { return std::nullopt; }
    /// Whether it takes the other selected balls along with its own.
    virtual bool takesSelection() const { return false; }
    virtual Qt::CursorShape cursor(bool /*isHeld*/) const { return Qt::CrossCursor; }
    /// Is called while the pointer is over what the tool would take, with no button down.
    virtual void hover() {}
    /// Returns whether the tool holds anything.
    virtual bool press() { return true; }
    /// Takes each event from the press to the release. It ignores the trembling of a click.
    void follow(const Pointer& pointer);
    /// Takes the pointer for one that has come to rest.
    void stopPointer() { m_trail = {}; }
    /// Is called again and again once a press has lasted longer than a click, whether the pointer moves or not.
    virtual void linger() {}
    virtual void release() {}
    /// Takes back what it has done besides the lab's gesture.
    virtual void cancel() {}
    bool isDragging() const { return m_isDragging; }
    /// Whether its release opens the menu.
    virtual bool opensMenu() const { return false; }
    /// Paints what goes with its drag, over all else.
    virtual void paint(const Canvas& /*canvas*/) const {}

protected:
    /// The units of the paint style by which the pointer must move before a press becomes a drag.
    virtual double dragThreshold() const { return m_isFinger ? 8 : 4; }
    /// Makes the press a drag, wherever the pointer is.
    void dragNow();
    virtual void beginDrag() {}
    virtual void drag(Vec2 pixel) = 0;
    /// A spot that is refused leaves the ball at the last one that was not.
    void preview(const Edit& edit);

    Lab& m_lab;
    ArenaContext& m_context;
    Vec2 m_pressedAt;
    Vec2 m_pixel; ///< Where the pointer is.
    PointerTrail m_trail;

private:
    bool m_isDragging = false;
    bool m_isFinger = false;
};

/// Says why not, if balls cannot be dragged or placed now.
bool mayEditInArena(Lab& lab);

// Each of these gives its tool if a press there is meant for it, and otherwise null.
using ToolFinder = std::unique_ptr<Tool>(Lab& lab, ArenaContext& context, const Pointer& pointer);
ToolFinder predictToolAt;
ToolFinder aimToolAt;
ToolFinder resizeToolAt;
ToolFinder moveToolAt;
ToolFinder catchToolAt; ///< For a ball in flight that the press has just missed.
ToolFinder wallToolAt;
ToolFinder sideToolAt;
ToolFinder railToolAt;
// These take any press.
ToolFinder placeToolAt;
ToolFinder wallDrawToolAt;
ToolFinder panToolAt;
/// The tool for a press on the bare floor: a frame that selects, or `adds` to the selection.
std::unique_ptr<Tool> floorToolAt(Lab& lab, ArenaContext& context, Vec2 pixel, bool adds);

} // namespace carom
