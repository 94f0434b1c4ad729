#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

/// Beyond it, only the selected balls have labels.
inline constexpr std::size_t mostLabelledBalls = 12;
/// Up to so many balls in the plane have their speeds beside them unasked.
inline constexpr BallIndex mostBallsWithSpeeds = 4;

MathBox nameLine(const ArenaContext& context, BallIndex ball, const QFont& font);
/// The velocity, and the momentum and the energy if they are asked for. A fixed ball has none.
std::vector<MathBox> valueLines(const ArenaContext& context, BallIndex ball, const QFont& font);
/// The most of those lines that a ball has.
int valueLineCount(const ArenaContext& context);

/// Writes a ball's mass in the middle of `room`, as large as fits. False if it would be too small to read.
bool writeMass(QPainter& painter, const ArenaContext& context, BallIndex ball, const QRectF& room, const QColor& color);
/// For a ball that has no room for it.
void labelMass(ArenaContext& context, BallIndex ball, Vec2 anchor, Vec2 direction);

/// Names and values beside the balls in the plane.
void labelBalls(ArenaContext& context);

} // namespace carom
