#pragma once

#include "core/study/Outcome.h"
#include "core/study/RootSearch.h"

namespace carom {

/// What a task says about the outcome.
struct Fact {
    QString formula;
    double value = 0;
};

/// One to three start values that are sought, and as many facts.
struct StartSearch {
    std::vector<ValueName> unknowns;
    std::vector<Fact> facts;
    Moment end{};
    /// Otherwise a search among up to three bodies ends after the work of about half a second.
    bool isLong = false;
};

/// Why a task has no solution.
struct Obstacle {
    enum class Kind : std::uint8_t {
        NeverHappens, ///< No value leads to the moment.
        TooLong,      ///< No value was seen to lead there, but some runs were broken off.
        NoValue,      ///< The moment comes, but the fact has no value then.
        NoEffect,     ///< The fact always has the value `bound`.
        StaysBelow,
        StaysAbove,
        NoFit, ///< Each fact lies between values that occur, and yet nothing fits.

    };

    Kind kind = Kind::NoFit;
    std::size_t fact = 0;
    double bound = 0;
    bool isLimit = false; ///< The bound is approached, but never reached.
};

struct Solutions {
    std::vector<SearchPoint> values; ///< Each set of the unknowns' values; the nearest to the scene's own come first.
    Obstacle obstacle;               ///< Why there are no values, if there are none.

    bool wasCutShort = false; ///< A long search might find more.

    /// Whether the facts leave the unknowns open.
    bool areMany() const { return values.size() > 4; }
};

/// Searches by running the scene, so it needs no formula for any kind of simulation. `keepGoing` is told the share that
/// is done; if it says no, there is no result.
std::optional<Solutions> solve(const Scene& scene, const StartSearch& task,
                               const std::function<bool(double)>& keepGoing);
Edit withValues(const std::vector<ValueName>& unknowns, const SearchPoint& values);
/// Says in a teacher's words why the task has no solution.
QString describe(const Obstacle& obstacle, const StartSearch& task, const Scene& scene);

} // namespace carom
