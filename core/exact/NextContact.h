#pragma once

#include "core/physics/Body.h"
#include "core/scene/Scene.h"

#include <span>

namespace carom {

/// A ball's earliest contact with a neighbour.
struct NextContact {
    Instant time{never};
    BallIndex partner = 0;
    int nearlyTouching = 0; ///< Neighbours within the slack, at the later of the two time stamps.
};

/// How many neighbours nextContactByVectors() tests at once.
constexpr std::size_t lanes = 4;

/// Whether this processor can run nextContactByVectors().
bool hasVectorUnit();

/// The formulas of ContactTimes.h for several neighbours at once, to the same bits. `neighbours` is padded with `ball`
/// to a multiple of `lanes`, and `slack` multiplies the contact distance. The ball must not creep. False if two
/// contacts tie, which is left to the plain code.
bool nextContactByVectors(std::span<const Body> bodies, BallIndex ball, std::span<const BallIndex> neighbours,
                          double slack, double graze, NextContact& nextContact);

} // namespace carom
