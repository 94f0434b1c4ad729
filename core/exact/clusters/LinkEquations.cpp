#include "core/exact/clusters/LinkEquations.h"

#include "core/scene/Limits.h"

namespace carom {

/// Calls `visit(other, coupling)` for the links that share a moving ball with this one, itself included.
template <typename Visit>
void LinkEquations::forEachNeighbour(std::uint32_t link, Visit visit) const
{
    const Link& own = m_links[link];
    for (const auto& end : {std::pair{own.from, -own.normal}, std::pair{own.to, own.normal}}) {
        m_ends.forEachAt(end.first, [&](std::uint32_t other, Vec2 push) {
            visit(other, dot(end.second, push) * m_inverseMasses[end.first]);
        });
    }
}

void LinkEquations::start(std::span<const Link> links, std::span<const double> inverseMasses)
{
    m_links = links;
    m_inverseMasses = inverseMasses;
    m_columns.resize(std::max(m_columns.size(), links.size()));
    m_ends.start(links, inverseMasses);
    for (std::size_t link = 0; link < links.size(); ++link) {
        m_columns[link].rank = 0;
    }

    // The links are visited breadth first, and eliminated in the reverse order.
    m_order.clear();
    const auto reach = [&](std::uint32_t link, double /*coupling*/) {
        if (m_columns[link].rank == 0) {
            m_order.push_back(link);
            m_columns[link].rank = m_order.size();
        }
    };
    for (std::uint32_t root = 0, next = 0; root < links.size(); ++root) {
        for (reach(root, 0); next < m_order.size(); ++next) {
            forEachNeighbour(m_order[next], reach);
        }
    }
    std::ranges::reverse(m_order);
}

bool LinkEquations::formRows() const
{
    const std::size_t mostForks = m_inverseMasses.size() / 64;
    std::size_t forks = 0;
    for (std::uint32_t member = 0; forks <= mostForks && member < m_inverseMasses.size(); ++member) {
        bool isFork = false;
        m_ends.forEachAt(member, [&](std::uint32_t link, Vec2 push) {
            m_ends.forEachAt(member, [&](std::uint32_t other, Vec2 otherPush) {
                isFork = isFork || (other != link && dot(push, otherPush) > tolerance::touch);
            });
        });
        forks += isFork ? 1 : 0;
    }
    return forks <= mostForks;
}

bool LinkEquations::factorize(std::span<const std::uint8_t> chosen)
{
    constexpr std::size_t widestColumn = 24;
    for (const std::uint32_t link : m_order) {
        m_columns[link].entries.clear();
        m_columns[link].pivot = 0;
    }
    for (const std::uint32_t link : m_order) {
        if (!chosen[link]) {
            continue;
        }
        forEachNeighbour(link, [&](std::uint32_t other, double coupling) {
            if (chosen[other]) {
                add(link, other, coupling);
            }
        });
        Column& column = m_columns[link];
        const double diagonal = m_inverseMasses[m_links[link].from] + m_inverseMasses[m_links[link].to];
        if (column.pivot <= tolerance::coordinate * diagonal) {
            column.pivot = 0;
            column.entries.clear();
        } else if (column.entries.size() > widestColumn) {
            return false;
        }
        for (const Entry& entry : column.entries) {
            const double share = entry.value / column.pivot;
            for (const Entry& other : column.entries) {
                add(entry.link, other.link, -share * other.value);
            }
        }
    }
    return true;
}

/// The matrix is symmetric, so only one half is kept.
void LinkEquations::add(std::uint32_t link, std::uint32_t other, double value)
{
    Column& column = m_columns[link];
    if (other == link) {
        column.pivot += value;
    } else if (m_columns[other].rank < column.rank) {
        const auto found = std::ranges::find(column.entries, other, &Entry::link);
        (found == column.entries.end() ? column.entries.emplace_back(Entry{other, 0}) : *found).value += value;
    }
}

void LinkEquations::solve(std::span<double> values) const
{
    for (const std::uint32_t link : m_order) {
        values[link] = leavesOut(link) ? 0 : values[link] / m_columns[link].pivot;
        for (const Entry& entry : m_columns[link].entries) {
            values[entry.link] -= entry.value * values[link];
        }
    }
    for (std::size_t place = m_order.size(); place-- > 0;) {
        const Column& column = m_columns[m_order[place]];
        for (const Entry& entry : column.entries) {
            values[m_order[place]] -= entry.value / column.pivot * values[entry.link];
        }
    }
}

} // namespace carom
