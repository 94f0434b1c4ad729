#pragma once

#include "core/physics/Viewpoint.h"
#include "core/timeline/Timeline.h"

#include <QString>

#include <span>

namespace carom {

/// A scene's books of energy or of momentum: which entries they have, what each holds, and what is conserved. The total
/// is what the bodies have plus what the stores hold, and it changes by the supply and by the hand. A new form of
/// energy, or a new taker of momentum, is one more store in Ledger.cpp, which curves and bars then show.
struct Ledger {
    /// All that the entries are read from, at one time.
    struct Sums {
        double time = 0;
        Totals totals{};
        double loaded = 0;   ///< J in the springs that are still to be released.
        double released = 0; ///< J that springs have given off.
    };
    /// An amount of energy has only an x, so that componentOf() reads it like a momentum.
    using Amount = std::function<Vec2(const Sums&)>;
    struct Entry {
        QString name; ///< No two sound alike.
        Amount amount;
        std::optional<Rgb> color{};     ///< No ball gets it from the palette. An entry without one is grey.
        bool isListedWhenEmpty = false; ///< It fills and empties gradually, so a list keeps its row.
    };

    /// `dimension` is energy or momentum. The names are worded for one moving body, or for `severalBodies`.
    static Ledger of(const Scene& scene, Dimension dimension, bool severalBodies);

    /// That of a run in `leg`, which also has each entry that other legs have left something in among the `shown` sums.
    static Ledger of(const Legs& legs, const Leg& leg, std::span<const Sums> shown, Dimension dimension,
                     bool severalBodies);

    /// `scene` is the start of the run.
    static Sums sumsIn(const Scene& scene, const Frame& frame);
    /// Before and after one collision, of the bodies that took part in it.
    static std::array<Sums, 2> sumsAround(const Scene& scene, const std::vector<Impact>& impacts);
    /// One for each sample of totalsHistory().
    static std::vector<Sums> sumsOver(const Timeline& timeline, const Viewpoint& viewpoint, double from, double until);

    /// What the bodies and the first `count` stores hold together. With all stores it is the total.
    Amount upTo(std::size_t count) const;

    Entry bodies;                  ///< The kinetic energy or the momentum of all that move.
    std::vector<Entry> stores{};   ///< A scene has only the stores that can hold something in it.
    std::optional<Entry> supply{}; ///< What forces from outside have given.
    std::optional<Entry> hand{};   ///< What changes in mid-run have given, if any has.
    QString totalName;
    bool conservesBodies = false; ///< A law keeps what the bodies have the same throughout the run.
    bool conservesTotal = false;
};

} // namespace carom
