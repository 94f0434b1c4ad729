#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

/// Where a soft ball is pressed flat by another or by a wall.
struct Flat {
    Vec2 normal;     ///< In the picture, outwards.
    double distance; ///< Pixels from the centre; less than the radius.
};

/// They follow from the overlaps, so a dent shows for as long as the balls touch.
std::vector<Flat> flatsOf(const ArenaContext& context, BallIndex ball);

/// A disc with its flats.
QPolygonF flattenedDisc(Vec2 centre, double radius, const std::vector<Flat>& flats);

} // namespace carom
