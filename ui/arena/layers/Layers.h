#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

// The arena's picture, from the bottom up. Each layer reads the lab and keeps nothing.

/// Floor, grid, boundary and scale, or the rail.
void paintFloor(QPainter& painter, ArenaContext& context);
/// The trial before, trails, strobe images and the preview.
void paintPaths(QPainter& painter, ArenaContext& context);
/// Balls with their numbers, and their arrows or a construction.
void paintBalls(QPainter& painter, ArenaContext& context);
/// For a run by frames: the exact balls, overlaps, missed collisions, and the figures.
void paintComparison(QPainter& painter, ArenaContext& context);
/// Springs, flashes, jams, handles, values, the centre of mass, and pointers to balls that have left.
void paintMarks(QPainter& painter, ArenaContext& context);
/// Dashed outlines where the balls began.
void paintStartOutlines(QPainter& painter, ArenaContext& context);

/// The rail with its sections, its ruler, its ends and its positive direction.
void paintRail(QPainter& painter, ArenaContext& context);
/// Carts with their bumpers, springs and flags.
void paintCarts(QPainter& painter, ArenaContext& context);
/// Threads with their angles, and how high the carts are.
void paintHeights(QPainter& painter, ArenaContext& context);
/// How far each cart has slid.
void paintSlides(QPainter& painter, ArenaContext& context);
/// The pair of forces at each soft contact, and the pushes.
void paintForces(QPainter& painter, ArenaContext& context);
/// A length, and a speed as an arrow, in a left corner. It lies under a few balls, but over a crowd.
void paintScale(QPainter& painter, ArenaContext& context);
/// It lies over the balls, or a crowd would hide it.
void paintFollowedTrail(QPainter& painter, ArenaContext& context);
/// Why the balls leave a collision as they do.
void paintConstruction(QPainter& painter, ArenaContext& context);
/// Pixels; where two things touch.
Vec2 contactPoint(const ArenaContext& context, const Impact& impact, const Impact::Contact& contact);
/// The outline of that ball or its cart, `margin` pixels further out.
void drawBody(QPainter& painter, const ArenaContext& context, const Ball& ball, const Pose& pose, double margin = 0);
/// A circle, unless it is outside the picture.
void drawCircle(QPainter& painter, const ArenaContext& context, Vec2 centre, double radius);

} // namespace carom
