#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

// The layers that all geometries share. Each reads the lab and keeps nothing.

/// Paints the earlier trial, trails, strobe images and the preview.
void paintPaths(const Canvas& canvas);
/// Paints, for a run by frames, the exact balls, overlaps, missed collisions, and the figures.
void paintComparison(const Canvas& canvas);
/// Paints the points of a measurement; those still to come are pale.
void paintMeasuredDots(const Canvas& canvas);
/// Outlines where the measured bodies were at the time on the clock.
void paintMeasuredBodies(const Canvas& canvas);
/// Paints flashes, jams, handles, the prediction, the centre of mass, pointers to balls that have left, and the starts.
void paintMarks(const Canvas& canvas);

// A geometry paints the following together with its bodies.

/// Paints the pair of forces at each soft contact, and the pushes.
void paintForces(const Canvas& canvas);
/// Paints the trail of the followed ball. It lies over the balls, or a crowd would hide it.
void paintFollowedTrail(const Canvas& canvas);

/// The pixel at which two things touch.
Vec2 contactPoint(const Canvas& canvas, const Impact& impact, const Impact::Contact& contact);

} // namespace carom
