#pragma once

#include "core/physics/Impact.h"
#include "core/physics/Instant.h"

#include <memory>

namespace carom {

/// A stretch of a run in which one law tells how some carts move. They move as one, unless it is a collision.
struct MotionPhase {
    /// Where carts are in several at once, the later in this list names that part of the run.
    enum class Kind : std::uint8_t { Rest, Coasting, Swing, Ascent, Descent, Sliding, Push, Collision };

    struct End {
        double velocity = 0; ///< m/s.
        double height = 0;   ///< m, the mean by mass.
        double swing = 0;    ///< Degrees, if all hang by one thread.
    };

    Kind kind = Kind::Rest;
    double from = 0;
    double until = never;                   ///< `never` while its end is not known.
    std::vector<BallIndex> balls{};         ///< Ascending.
    std::shared_ptr<const Impact> impact{}; ///< Of a collision that has ended. The rest is then not set.

    double mass = 0;
    End start{};
    End end{};
    double way = 0;       ///< m along x.
    double direction = 0; ///< 1 or -1 along x; 0 for a push on a smooth track, in which they may turn round.
    double weight = 0;    ///< N along x, by the slopes.
    double friction = 0;  ///< N, its size.
    double push = 0;      ///< N along x.
    bool hasThreads = false;
    std::optional<Section> section{};     ///< If all are on the same one.
    std::optional<double> threadLength{}; ///< m, if all hang by one thread.
};

/// A part of the time axis, named by the foremost phase of any cart. A rigid collision takes no time.
struct PhaseSpan {
    MotionPhase::Kind kind = MotionPhase::Kind::Rest;
    double from = 0;
    double until = 0;
};

/// A stretch that a cart slides without a break or a turn.
struct Slide {
    double from = 0;
    double until = never;
    double way = 0;         ///< m along x, once its end is known.
    BallIndex lastCart = 0; ///< Of those that slide as one, the one with the highest number.
};

/// The slides of a cart that have begun before that time, in their order.
std::vector<Slide> slidesOf(const std::vector<MotionPhase>& phases, BallIndex ball, double time);

/// The spans from 0 to `until`, without gaps; neighbours differ in their kind.
std::vector<PhaseSpan> spansOf(const std::vector<MotionPhase>& phases, double until);

} // namespace carom
