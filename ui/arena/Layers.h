#pragma once

#include "ui/arena/Stage.h"

namespace carom {

// The arena's picture, from the bottom up. Each layer reads the lab and keeps nothing.

/// Floor, grid, boundary, track and scale.
void paintFloor(QPainter& painter, Stage& stage);
/// Trails, strobe images and the preview.
void paintPaths(QPainter& painter, Stage& stage);
/// Balls with their numbers, and their arrows or a construction.
void paintBalls(QPainter& painter, Stage& stage);
/// For a run by frames: the exact balls, overlaps, missed collisions, and the figures.
void paintComparison(QPainter& painter, Stage& stage);
/// Springs, flashes, jams, handles, values, the centre of mass, and pointers to balls that have left.
void paintMarks(QPainter& painter, Stage& stage);

/// A length, and a speed as an arrow, in a left corner. It lies under a few balls, but over a crowd.
void paintScale(QPainter& painter, Stage& stage);
/// It lies over the balls, or a crowd would hide it.
void paintFollowedTrail(QPainter& painter, Stage& stage);
/// Why the balls leave a collision as they do.
void paintConstruction(QPainter& painter, Stage& stage);
/// Pixels; where two things touch.
Vec2 contactPoint(const Stage& stage, const Impact& impact, const Impact::Contact& contact);
/// A circle, unless it is outside the picture.
void drawCircle(QPainter& painter, const Stage& stage, Vec2 centre, double radius);

} // namespace carom
