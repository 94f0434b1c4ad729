#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

/// In pixels.
inline int wallThickness(const PaintStyle& style, const Scene& scene)
{
    return qRound((scene.cover == Cover::Cloth && !scene.isFromSide ? 18 : 4) * style.unit);
}

/// Paints the floor with its grid and its boundary.
void paintFloor(const Canvas& canvas);
/// Paints the ring, the drawn walls, what pulls on the balls, and where they have landed.
void paintPlaneParts(const Canvas& canvas);
/// Paints the balls with their numbers, springs and labels, and their arrows or a construction.
void paintBalls(const Canvas& canvas);
/// Paints a length, and a speed as an arrow, in a left corner. The key lies under a few balls, but over a crowd.
void paintScaleKey(const Canvas& canvas);

} // namespace carom
