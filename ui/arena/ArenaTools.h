#pragma once

#include "ui/arena/ArenaContext.h"

#include <QCoreApplication>

namespace carom {

/// Turns what the pointer and the keys do in the arena into edits and movements of the view. Positions are pixels.
class ArenaTools {
    Q_DECLARE_TR_FUNCTIONS(carom::ArenaTools)

public:
    ArenaTools(Lab& lab, ArenaContext& context) : m_lab(lab), m_context(context) {}

    void press(Vec2 pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void doubleClick(Vec2 pixel);
    /// Returns the cursor that tells what a press there would do.
    Qt::CursorShape move(Vec2 pixel);
    void release();
    /// False if there was nothing to cancel.
    bool cancel();
    /// An arrow key; false if it has no meaning with these modifiers.
    bool arrowKey(Vec2 direction, Qt::KeyboardModifiers modifiers);

private:
    enum class Kind : std::uint8_t { Pan, Move, Aim, Place, Predict };
    struct Grip {
        Kind kind = Kind::Pan;
        BallIndex ball = 0;
        Vec2 start{};
        Vec2 offset{}; ///< From the pointer to the point that it holds; for Place, the new ball's position in metres.
        bool dragged = false;
    };

    Grip gripAt(Vec2 pixel) const;
    void place(Vec2 pixel);
    void drag(Grip& grip, Vec2 pixel);
    bool mayEdit();
    /// m; dragged values are multiples of it, so that the shown number is the stored one.
    double positionStep() const;
    double velocityStep() const;
    Vec2 placeFor(Vec2 pixel) const;
    /// Level with another ball, if it nearly is.
    Vec2 inLine(Vec2 position, BallIndex own) const;

    Lab& m_lab;
    ArenaContext& m_context;
    std::optional<Grip> m_grip;
};

} // namespace carom
