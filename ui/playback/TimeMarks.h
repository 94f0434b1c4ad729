#pragma once

#include <vector>

namespace carom {

class Playback;

/// The marks of the time slider. Moments that lie too close to be told apart share a mark, and collisions that would
/// only make stripes get none: first those with walls, then all.
struct TimeMarks {
    struct Mark {
        double from = 0;  ///< s.
        double until = 0; ///< s; later than `from` if the mark stands for several moments.
    };

    std::vector<Mark> meetings; ///< Balls hit each other, or a cart comes to rest or turns.
    std::vector<Mark> wallHits;
    std::vector<Mark> byHand; ///< A carry is one mark.
};

/// For a slider that can tell apart so many `places`. The work does not grow with the length of the run.
TimeMarks timeMarksOf(const Playback& playback, double places);

} // namespace carom
