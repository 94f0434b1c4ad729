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

/// Paints a round body with its flats.
void paintDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, const QColor& rim);
/// Writes a ball's number on it, over its mass where there is room for both. If it `bearsArrows`, they get that room.
/// A number that does not fit is left out, unless it `mayStandBeside`.
void writeOnDisc(const Canvas& canvas, BallIndex ball, const QColor& fill, bool bearsArrows, bool mayStandBeside);

} // namespace carom
