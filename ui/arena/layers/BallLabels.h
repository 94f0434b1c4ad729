#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

MathBox nameLine(const Scene& scene, BallIndex ball, const QFont& font);
/// The velocity, and the momentum and the energy if they are asked for. A fixed ball has none.
std::vector<MathBox> valueLines(const ArenaContext& context, BallIndex ball, const QFont& font);
/// The most lines that valueLines() gives for any ball.
int valueLineCount(const ArenaContext& context);

/// Writes a ball's mass in the middle of `room`, as large as fits. False if it would be too small to read.
bool writeMass(const Canvas& canvas, BallIndex ball, const QRectF& room, const QColor& color);
/// Labels a ball with its mass, which has no room on it.
void labelMass(const Canvas& canvas, BallIndex ball, Vec2 anchor, Vec2 direction);

} // namespace carom
