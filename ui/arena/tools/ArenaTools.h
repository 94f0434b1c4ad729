#pragma once

#include "ui/arena/tools/Tool.h"

namespace carom {

/// Hands the pointer to the tool that a press is meant for, and answers the arrow keys. Positions are pixels.
class ArenaTools {
    Q_DECLARE_TR_FUNCTIONS(carom::ArenaTools)

public:
    ArenaTools(Lab& lab, ArenaContext& context) : m_lab(lab), m_context(context) {}

    void press(Vec2 pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void doubleClick(Vec2 pixel);
    /// Returns the cursor that tells what a press there would do.
    Qt::CursorShape move(Vec2 pixel);
    void release();
    /// Ends a drag without its edit. False if there was none.
    bool cancel();
    /// Answers an arrow key. False if it has no meaning with these modifiers.
    bool arrowKey(Vec2 direction, Qt::KeyboardModifiers modifiers);

private:
    /// `places` makes a press on the floor place a ball in any mode.
    std::unique_ptr<Tool> toolAt(Vec2 pixel, bool places);
    void take(std::unique_ptr<Tool> tool, Qt::KeyboardModifiers modifiers);

    Lab& m_lab;
    ArenaContext& m_context;
    std::unique_ptr<Tool> m_held;
};

} // namespace carom
