#pragma once

#include "core/scene/Scene.h"

namespace carom {

/// A rectangle along the axes, in metres.
struct Region {
    Vec2 least;
    Vec2 most;

    Vec2 size() const { return most - least; }
    Vec2 centre() const { return (least + most) / 2; }
    void include(Vec2 point, double reach = 0);
    bool contains(const Region& other) const;
    friend bool operator==(const Region&, const Region&) = default;
};

/// The arena, and a few balls that start near it. It tells nothing about what will happen.
Region regionOfSetUp(const Scene& scene);

/// The hanging balls that swing above their pivots early in the run.
std::vector<BallIndex> ballsThatGoAloft(const Scene& scene);

enum class Foresight : std::uint8_t {
    Whole,
    FirstContact, ///< The first contact has the same room on every side, so that the outcome is not given away.
};

/// Where a few balls in an open arena start, collide and part, or come to rest. For all other scenes it is that of the
/// set-up.
Region regionOfAction(const ScenePointer& scene, Foresight foresight);

} // namespace carom
