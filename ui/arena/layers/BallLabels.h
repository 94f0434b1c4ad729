#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

MathBox nameLine(const Scene& scene, BallIndex ball, const QFont& font);
/// The velocity, and the momentum and the energy if they are asked for. A ball that is fixed, held or at rest has none.
std::vector<MathBox> valueLines(const ArenaContext& context, BallIndex ball, const QFont& font);
/// The most lines that valueLines() gives for any ball.
int valueLineCount(const ArenaContext& context);

/// Says once which of these balls are at rest: over the ball if it is only one, and otherwise in a corner.
void sayWhoRests(const Canvas& canvas, std::vector<BallIndex> balls);

/// The mass with its unit, as it is written on a body.
QString massOf(const Canvas& canvas, BallIndex ball);
/// Writes a ball's mass in the middle of `room`, as large as fits. A line that would cross it passes behind a patch
/// of the `ground`, if there is one. False if it would be too small to read.
bool writeMass(const Canvas& canvas, BallIndex ball, const QRectF& room, const QColor& color,
               const QColor& ground = {});
/// Labels a ball with its mass, which has no room on it.
void labelMass(const Canvas& canvas, BallIndex ball, Vec2 anchor, Vec2 direction);

} // namespace carom
