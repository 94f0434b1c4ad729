#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

/// Where a soft body is pressed flat by another or by a wall.
struct Flat {
    Vec2 normal;     ///< It points outwards, in the picture of a level body.
    double distance; ///< Pixels from the centre; less than the radius.
};

/// The flats follow from the overlaps, so a dent shows for as long as the bodies touch.
std::vector<Flat> flatsOf(const ArenaContext& context, BallIndex ball);

/// Paints the glow under a body that a hand holds. It also shows the hand's work when the run is played again.
void paintGrip(const Canvas& canvas, BallIndex ball, const Pose& pose);
/// Paints a round body with its flats.
void paintDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, const QColor& rim);
/// Writes a ball's number on it, over its mass where there is room for both. A number that does not fit is left out,
/// unless it `mayStandBeside`.
void writeOnDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, bool mayStandBeside);
/// Likewise for a ball whose middle is the foot of arrows that are already drawn. The mass goes between them.
void writeAmongArrows(const Canvas& canvas, BallIndex ball, const QColor& fill, bool mayStandBeside);
/// Likewise, but faintly, for a ball that has no part in a construction. What its lines would cross is left out.
void writeOnBystander(const Canvas& canvas, BallIndex ball);

} // namespace carom
