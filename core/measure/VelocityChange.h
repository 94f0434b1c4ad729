#pragma once

// What a collision's velocities tell without the masses.

#include "core/measure/Analysis.h"

namespace carom {

/// The standard uncertainty of a vector's dot product with `factors`, from those of its components.
double errorAlong(Vec2 errors, Vec2 factors);
/// The length of a vector whose components have these uncertainties.
Uncertain amountOf(Vec2 vector, Vec2 errors);

Vec2 velocityChangeOf(const MeasuredBody& body);
Vec2 velocityChangeErrorOf(const MeasuredBody& body);
/// The unit vector along the impulse on body 2, or on the wall.
Vec2 impulseDirectionOf(const MeasuredCollision& collision);
/// m from body 1 to body 2 as they collide; 0 for a single body.
Vec2 separationAt(const MeasuredCollision& collision);
/// The unit vector from body 1 to body 2, if their places show how they touch.
std::optional<Vec2> lineOfCentresOf(const MeasuredCollision& collision);
/// m/s at which body 1 nears the other or the wall, along the line of centres or else the impulse.
/// `side` is MeasuredBody::before or after.
Uncertain approachOf(const MeasuredCollision& collision, FittedFlight MeasuredBody::* side);
/// Nothing if the bodies did not clearly approach each other.
std::optional<Uncertain> restitutionOf(const MeasuredCollision& collision);
/// The m₂/m₁ that fits the motion best. Nothing unless the velocities of two bodies change in opposite directions.
std::optional<Uncertain> massRatioOf(const MeasuredCollision& collision);

} // namespace carom
