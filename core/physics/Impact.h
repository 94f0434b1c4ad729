#pragma once

#include "core/physics/Frame.h"

#include <algorithm>

namespace carom {

/// What happened among touching balls at one instant, or in one soft contact. The latter has the time and the
/// positions of its parting, and the direction of its whole impulse as its normal.
struct Impact {
    enum class Kind : std::uint8_t { Bounce, Stick, Spring };

    struct Participant {
        BallIndex ball = 0;
        Vec2 position;
        Vec2 before; ///< Velocity.
        Vec2 after;
    };
    struct Contact {
        BallIndex ball = 0;
        std::optional<BallIndex> other; ///< Nothing for a wall.
        Vec2 normal;                    ///< Unit vector from `ball` towards the other.
        double impulse = 0;             ///< N s.
    };

    std::uint64_t number = 0; ///< Impacts before this one.
    double time = 0;
    Kind kind = Kind::Bounce;
    double restitution = 1;
    bool guarded = false; ///< It stands for endless collisions, and ends at their limit.
    double energyConverted = 0;
    Vec2 momentumToWalls;
    Totals totalsAfter;
    std::vector<Participant> participants; ///< By ascending ball.
    std::vector<Contact> contacts;
    std::optional<ContactSummary> soft{};

    bool involves(BallIndex ball) const
    {
        return std::ranges::binary_search(participants, ball, {}, &Participant::ball);
    }
};

} // namespace carom
