#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

/// What stands above a body on a track: its label, and under that its arrows. All is in pixels.
struct Flag {
    std::optional<BallIndex> ball; ///< The flag of a wall has none.
    QColor color;
    Vec2 root; ///< The arrows begin here.
    Vec2 along{1, 0};
    Vec2 foot{}; ///< The stem begins here.
    double velocityArrow = 0;
    double momentumArrow = 0;
    MathBox label{};
    std::optional<QRectF> labelPlace{}; ///< Without it, the label finds a place like any other.
};

/// The flags of the motion or of a construction, with their roots still at the bodies' centres. `unit` is the layout's.
std::vector<Flag> flagsOf(const ArenaContext& context, double unit);

} // namespace carom
