#pragma once

#include "core/study/Outcome.h"

#include <QStringList>

namespace carom {

inline constexpr int mostSweepSteps = 1'000'000;

/// One start value over a range, and what comes of it.
struct Sweep {
    ValueName varied;
    double from = 0;
    double to = 1;
    int steps = 200; ///< Both ends count.
    QStringList formulas{};
    Moment end{};
};

/// Whether the ends differ, by so little that axes can be drawn around them.
inline bool canSweep(double from, double to)
{
    return from != to && std::isfinite(4 * (to - from));
}

struct SweepRow {
    double value = 0;
    /// One result for each formula. None has a value where the scene is impossible or the moment never comes.
    std::vector<std::optional<double>> results;
};

/// `keepGoing` is told the share that is done; if it says no, there is no result.
std::optional<std::vector<SweepRow>> runSweep(const Scene& scene, const Sweep& sweep,
                                              const std::function<bool(double)>& keepGoing);

} // namespace carom
