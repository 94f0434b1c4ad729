#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

// The arrows of a moving body. One that has no room for its length is shortened, and a break in its shaft says so.

void paintVelocityArrow(const Canvas& canvas, Vec2 root, Vec2 tip, const QPen& pen);
/// `width` is in units of the paint style.
void paintMomentumArrow(const Canvas& canvas, Vec2 root, Vec2 tip, const QColor& fill, double width);

} // namespace carom
