#include "core/scene/hand/Changes.h"

#include "core/scene/Limits.h"

#include <utility>

namespace carom {

struct Changes::Node {
    Node(Change own, std::shared_ptr<const Node> before) : change(std::move(own)), previous(std::move(before))
    {
        const bool holdsTheSame = previous ? previous->change.held == change.held : change.held.empty();
        count = (previous ? previous->count : 0) + 1;
        scenes = (previous ? previous->scenes : 0) + (change.isOnlyMotion() && holdsTheSame ? 0 : 1);
        added = (previous ? previous->added : 0) + change.added.size();
    }
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    /// Left to themselves, the nodes of a long list would destroy each other deeper than the stack goes.
    ~Node()
    {
        while (previous.use_count() == 1) {
            previous = std::exchange(previous->previous, nullptr);
        }
    }

    Change change;
    mutable std::shared_ptr<const Node> previous;
    // These count up to and including this node.
    std::size_t count = 0;
    std::size_t scenes = 0; ///< Changes after which a run has to keep another scene.
    std::size_t added = 0;  ///< Balls.
};

std::size_t Changes::size() const
{
    return m_last ? m_last->count : 0;
}

const Change& Changes::last() const
{
    return m_last->change;
}

std::vector<const Change*> Changes::from(std::size_t first) const
{
    std::vector<const Change*> changes(size() - std::min(first, size()));
    for (const Node* node = m_last.get(); node && node->count > first; node = node->previous.get()) {
        changes[node->count - first - 1] = &node->change;
    }
    return changes;
}

std::size_t Changes::sharedWith(const Changes& other) const
{
    const Node* own = m_last.get();
    const Node* theirs = other.m_last.get();
    while (own && theirs && own != theirs) {
        const Node*& longer = own->count > theirs->count ? own : theirs;
        longer = longer->previous.get();
    }
    return own && theirs ? own->count : 0;
}

bool Changes::areWithinLimits(std::size_t ballsAtStart) const
{
    return !m_last || (m_last->count <= limits::maxChanges &&
                       m_last->scenes * (ballsAtStart + m_last->added) <= limits::maxBallsOverChanges);
}

Changes Changes::with(Change change) const
{
    Changes longer;
    longer.m_last = std::make_shared<const Node>(std::move(change), m_last);
    return longer;
}

Changes Changes::before(const Change& change) const
{
    const Node* node = m_last.get();
    while (&node->change != &change) {
        node = node->previous.get();
    }
    Changes shorter;
    shorter.m_last = node->previous;
    return shorter;
}

Changes Changes::upTo(double time) const
{
    Changes shorter = *this;
    while (shorter.m_last && shorter.m_last->change.time > time) {
        shorter.m_last = std::shared_ptr(shorter.m_last->previous);
    }
    return shorter;
}

} // namespace carom
