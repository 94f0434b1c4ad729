#pragma once

#include "core/physics/Frame.h"
#include "core/scene/Scales.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

/// What a chart or a column of a table can show.
enum class Quantity : std::uint8_t {
    Energy,
    MomentumX,
    MomentumY,
    PositionX,
    PositionY,
    VelocityX,
    VelocityY,
    ForceX,
    ForceY
};

Dimension dimensionOf(Quantity quantity);
bool isAlongY(Quantity quantity);
/// A track has no quantities along y.
bool existsIn(const Scene& scene, Quantity quantity);
/// Rich text. On a track, it names no axis.
QString symbolOf(Quantity quantity, bool onTrack);

/// The vector's part along the quantity's axis.
inline double componentOf(Quantity quantity, Vec2 vector)
{
    return isAlongY(quantity) ? vector.y : vector.x;
}
/// A ball's value. A force does not follow from a state, and reads 0.
double valueOf(Quantity quantity, double mass, const BallState& state);

/// The size that values of a dimension have in a run. It is known at the start.
double typicalSize(const Scene& scene, const Scales& scales, Dimension dimension);
/// The unit for values that change while a run plays. It suits their typical size, and so stays the same, unless the
/// `largest` of them has outgrown it by far.
DisplayUnit steadyUnit(const Scene& scene, const Scales& scales, Dimension dimension, double largest = 0);

} // namespace carom
