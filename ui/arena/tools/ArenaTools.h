#pragma once

#include "ui/arena/tools/Tool.h"

#include <QTimer>

namespace carom {

/// Hands the pointer to the tool that a press is meant for, and answers the arrow keys. Positions are pixels.
class ArenaTools {
    Q_DECLARE_TR_FUNCTIONS(carom::ArenaTools)

public:
    ArenaTools(Lab& lab, ArenaContext& context);

    void press(const Pointer& pointer, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void doubleClick(const Pointer& pointer, Qt::KeyboardModifiers modifiers);
    /// Returns the cursor that tells what a press there would do.
    Qt::CursorShape move(const Pointer& pointer);
    /// Returns whether the press has asked for the menu: it was on the button, or a finger has rested for long.
    bool release(const Pointer& pointer);
    /// Ends a drag whose release has got lost, and throws nothing.
    void letGo();
    /// Ends a drag without its edit. False if there was none.
    bool cancel();
    bool isDragging() const { return m_held && m_held->isDragging(); }
    /// Whether a menu there is for the selected balls. A ball there is selected first, unless it is among them.
    bool selectForMenu(const Pointer& pointer);
    /// Answers an arrow key. False if it has no meaning with these modifiers.
    bool arrowKey(Vec2 direction, Qt::KeyboardModifiers modifiers);
    /// Paints the handles, or what goes with a drag.
    void paint(const Canvas& canvas) const;

private:
    /// `places` makes a press on the floor place a ball in any mode.
    std::unique_ptr<Tool> toolAt(const Pointer& pointer, bool places, bool adds);
    void take(std::unique_ptr<Tool> tool, const Pointer& pointer, bool adds);
    std::unique_ptr<Tool> handOver();
    bool addsToSelection(Qt::KeyboardModifiers modifiers) const;
    std::optional<Vec2> menuButton() const;
    bool isOnMenuButton(Vec2 pixel) const;
    void nudge(BallIndex ball, Vec2 direction);
    void nudgeVelocity(BallIndex ball, Vec2 direction);

    Lab& m_lab;
    ArenaContext& m_context;
    std::unique_ptr<Tool> m_held;
    Pointer m_press;
    QTimer m_lingering;
    bool m_pressWasOnBall = false;
    bool m_offersMenu = false; ///< The button comes once a ball was chosen here, so that a new scene stays calm.
};

} // namespace carom
