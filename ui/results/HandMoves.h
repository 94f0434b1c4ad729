#pragma once

#include "core/timeline/Legs.h"

#include <QString>

namespace carom {

/// One thing that a hand did: a single change, or all those of a carry or of a slider's drag. They go by their places
/// in Legs::changes().
struct HandMove {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// The moves of a stretch of time, in order.
struct HandMoves {
    double from = 0;  ///< s.
    double until = 0; ///< s.
    std::vector<HandMove> all{};
};

/// The moves from `from` to `until`, or if there are hundreds, those of a shorter stretch around `now`. The work does
/// not grow with the run. Changes to the same balls with at most `pause` seconds between them are one move.
HandMoves handMovesAround(const Legs& legs, double from, double now, double until, double pause);
/// Whether the impact happened before the hand had finished.
bool precedes(const Impact& impact, const HandMove& move, const Legs& legs);
/// "By hand: ball 6". A move is told by its first change.
QString describeChange(const Legs& legs, std::size_t place);

} // namespace carom
