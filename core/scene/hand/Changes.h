#pragma once

#include "core/scene/hand/Change.h"

namespace carom {

/// The changes of a run in the order of their times, as a value. A longer list shares the one that it was made from,
/// so an undo step costs only its own changes.
class Changes {
public:
    bool empty() const { return !m_last; }
    std::size_t size() const;
    /// Only if there is one.
    const Change& last() const;
    /// Those from that place on. They last as long as this list.
    std::vector<const Change*> from(std::size_t first) const;
    /// How many at the beginning are the very same in both lists.
    std::size_t sharedWith(const Changes& other) const;
    /// Whether a run of so many balls can keep them all.
    bool areWithinLimits(std::size_t ballsAtStart) const;

    /// The change must be no earlier than the last one.
    Changes with(Change change) const;
    /// Those that are no later than `time`.
    Changes upTo(double time) const;
    /// Those before one of its own.
    Changes before(const Change& change) const;

    /// Lists that were made apart from each other count as different.
    friend bool operator==(const Changes&, const Changes&) = default;

private:
    struct Node;

    std::shared_ptr<const Node> m_last;
};

} // namespace carom
