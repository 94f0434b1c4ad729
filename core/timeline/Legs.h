#pragma once

#include "core/physics/Impact.h"
#include "core/physics/Instant.h"
#include "core/scene/hand/Changes.h"

namespace carom {

/// Names a ball throughout a run, whereas its index drops when an earlier ball is removed. It is the index at the
/// start, and added balls count on from there.
using BallId = std::uint32_t;

/// A stretch of a run with the same balls, masses, sizes and rules. Within it a hand can only move and throw balls.
struct Leg {
    double from = 0;               ///< s.
    ScenePointer scene;            ///< As it is at `from`. The balls that are held are fixed ones in it.
    std::vector<BallId> ids;       ///< For each ball; ascending.
    std::vector<BallIndex> held{}; ///< Ascending.
    std::size_t changes = 0;       ///< How many were made up to its beginning, with the one that began it.
    std::uint64_t impacts = 0;     ///< How many happened before it.

    BallId idOf(BallIndex ball) const { return ids.back() + 1 == ids.size() ? ball : ids[ball]; }
    /// Nothing for a ball that has been removed, or is yet to be added.
    std::optional<BallIndex> indexOf(BallId id) const;
};

/// The changes of a run, and its legs as far as it has been computed. There is always a first leg.
class Legs {
public:
    /// From when to when a ball is there, in s. One of the start has been there for ever.
    struct Life {
        double from = -never;
        double until = never;
    };

    Legs(ScenePointer start, const Changes& changes);

    const std::vector<Leg>& all() const { return m_legs; }
    /// The leg after all changes of that moment.
    const Leg& at(double time) const;
    /// The leg before any change of that moment.
    const Leg& before(double time) const;
    /// The leg once so many changes have been made.
    const Leg& after(std::size_t changes) const;
    const Leg& of(const Impact& impact) const;
    /// A ball that the run has not come to yet begins never.
    Life lifeOf(BallId id) const { return id < m_lives.size() ? m_lives[id] : Life{never, never}; }

    /// All changes, also those that the run has not come to yet.
    const std::vector<const Change*>& changes() const { return m_inOrder; }
    const Changes& list() const { return m_changes; }

    /// Takes the scene after so many changes and impacts, unless it has done so before.
    void note(const ScenePointer& changed, std::size_t changes, std::uint64_t impacts);
    /// Takes other changes, and forgets what has followed from those that they do not share with its own.
    void replaceChanges(const Changes& changes);
    /// Takes the units, names and colours of another start.
    void relabel(const ScenePointer& start);

private:
    Changes m_changes;
    std::vector<const Change*> m_inOrder;
    std::vector<Leg> m_legs;
    std::vector<Life> m_lives; ///< By id.
    std::size_t m_noted = 0;   ///< Changes.
};

} // namespace carom
