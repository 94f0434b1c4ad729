#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

#include <array>

namespace carom {

/// How one ball moves as seen from a partner during a step: straight flight, plus a polynomial for what forces add.
struct RelativePath {
    Vec2 startVelocity;
    double duration = 0;
    std::array<Vec2, 4> bend{}; ///< m; the factors of the 2nd to 5th power of the share of the duration.

    Vec2 shiftAt(double time) const;
    Vec2 velocityAt(double time) const;
};

/// The result of one step, which an event may yet cut short.
/// It holds only what the forces add to straight flight, so that a short step loses no digits.
struct TrialStep {
    struct Deviation {
        bool isPushed = false;
        Vec2 shift;
        Vec2 velocity;
        std::array<Vec2, 4> bend{}; ///< The quintic that fits shift, velocity and acceleration at both ends.
    };

    double duration = 0;
    std::vector<Vec2> startVelocities;
    std::vector<Deviation> deviations; ///< For each ball.

    /// m that the ball has moved at the end of the step, relative to the other or else to the arena.
    Vec2 shiftOf(BallIndex ball, std::optional<BallIndex> other) const;
    /// The ball's relative motion at any time within the step, to about a hundred-millionth of what the forces do.
    RelativePath pathOf(BallIndex ball, std::optional<BallIndex> other) const;
    /// m that the ball does not exceed along either axis up to that time.
    double rangeOf(BallIndex ball, double time) const;
};

/// What ends a step in the plane.
struct PlaneEvent {
    enum class Kind : std::uint8_t {
        None,
        Touch,
        Creep,  ///< Balls have sunk into each other too slowly for a force to stop them.
        Turn,   ///< A contact is at its deepest.
        Reload, ///< An unloading contact is back at its peak force.
        Part,
        TooDeep,
        Spring,
        Bear,   ///< A lossy contact under a weight closes again.
        Corner, ///< A contact passes between the flat part of a drawn wall and an end.
        Stop,   ///< Friction has brought a ball to rest.
        Settle, ///< All has nearly come to rest.

    };

    double delay = never; ///< s from the start of the step.
    Kind kind = Kind::None;
    std::size_t contact = 0; ///< For the kinds that change a contact: its place in the state.
    SoftContact place{};     ///< For Touch and Creep: the balls, the normal, and any dent. For Stop: the ball.

    /// Becomes the other event if that is earlier. Of two at the same time, the one found first stays.
    void takeIfEarlier(const PlaneEvent& other)
    {
        if (other.delay < delay) {
            *this = other;
        }
    }
};

} // namespace carom
