#include "core/timeline/Legs.h"

#include <algorithm>

namespace carom {

std::optional<BallIndex> Leg::indexOf(BallId id) const
{
    const auto found = std::ranges::lower_bound(ids, id);
    return found != ids.end() && *found == id ? std::optional(static_cast<BallIndex>(found - ids.begin()))
                                              : std::nullopt;
}

Legs::Legs(ScenePointer start, const Changes& changes)
    : m_changes(changes), m_inOrder(changes.from(0)), m_lives(start->balls.size())
{
    m_legs.push_back({0, std::move(start), firstBalls(m_lives.size())});
}

const Leg& Legs::at(double time) const
{
    return *(std::ranges::upper_bound(m_legs.begin() + 1, m_legs.end(), endOfMoment(time), {}, &Leg::from) - 1);
}

const Leg& Legs::before(double time) const
{
    const double earlier = startOfMoment(startOfMoment(time)); // A change may be logged at the end of its moment.
    return *(std::ranges::lower_bound(m_legs.begin() + 1, m_legs.end(), earlier, {}, &Leg::from) - 1);
}

const Leg& Legs::after(std::size_t changes) const
{
    return *(std::ranges::upper_bound(m_legs, changes, {}, &Leg::changes) - 1);
}

const Leg& Legs::of(const Impact& impact) const
{
    return *(std::ranges::upper_bound(m_legs, impact.number, {}, &Leg::impacts) - 1);
}

void Legs::note(const ScenePointer& changed, std::size_t changes, std::uint64_t impacts)
{
    if (changes <= m_noted) {
        return;
    }
    m_noted = changes;
    const Change& change = *m_inOrder[changes - 1];
    if (change.isOnlyMotion() && change.held == m_legs.back().held) {
        return;
    }
    Leg leg{change.time, changed, {}, change.held, changes, impacts};
    leg.ids.reserve(changed->balls.size());
    for (BallIndex ball = 0; const BallId id : m_legs.back().ids) {
        if (std::ranges::binary_search(change.removed, ball++)) {
            m_lives[id].until = change.time;
        } else {
            leg.ids.push_back(id);
        }
    }
    while (leg.ids.size() < changed->balls.size()) {
        leg.ids.push_back(static_cast<BallId>(m_lives.size()));
        m_lives.push_back({change.time});
    }
    m_legs.push_back(std::move(leg));
}

void Legs::replaceChanges(const Changes& changes)
{
    const std::size_t shared = changes.sharedWith(m_changes);
    for (; m_legs.back().changes > shared; m_legs.pop_back()) {
        const Change& change = *m_inOrder[m_legs.back().changes - 1];
        m_lives.resize(m_lives.size() - change.added.size());
        for (const BallIndex ball : change.removed) {
            m_lives[m_legs[m_legs.size() - 2].ids[ball]].until = never;
        }
    }
    m_noted = std::min(m_noted, shared);
    m_inOrder.resize(shared);
    std::ranges::copy(changes.from(shared), std::back_inserter(m_inOrder));
    m_changes = changes;
}

void Legs::relabel(const ScenePointer& start)
{
    m_legs.front().scene = start;
    for (auto leg = m_legs.begin() + 1; leg != m_legs.end(); ++leg) {
        leg->scene = std::make_shared<const Scene>(withLabelsOf(*start, *leg->scene, leg->ids));
    }
}

} // namespace carom
