#include "core/exact/LinkEquations.h"

#include "core/scene/Limits.h"

#include <utility>

namespace carom {

namespace {

constexpr std::uint32_t noLink = ~std::uint32_t{0};

} // namespace

/// Calls `visit(other, coupling)` for the links that share a moving ball with this one, itself included.
template <typename Visit>
void LinkEquations::forEachNeighbour(std::uint32_t link, Visit visit) const
{
    for (const std::uint32_t side : {0U, 1U}) {
        const std::uint32_t member = side == 0 ? m_links[link].from : m_links[link].to;
        for (std::uint32_t end = m_firstEnd[member]; end != noLink; end = m_nextEnd[end]) {
            const double coupling = dot(m_links[link].normal, m_links[end / 2].normal) * m_inverseMasses[member];
            visit(end / 2, end % 2 == side ? coupling : -coupling);
        }
    }
}

void LinkEquations::start(std::span<const Link> links, std::span<const double> inverseMasses)
{
    m_links = links;
    m_inverseMasses = inverseMasses;
    m_columns.resize(std::max(m_columns.size(), links.size()));
    m_firstEnd.assign(inverseMasses.size(), noLink);
    m_nextEnd.resize(2 * links.size());
    for (std::uint32_t end = 0; end < m_nextEnd.size(); ++end) {
        const std::uint32_t member = end % 2 == 0 ? links[end / 2].from : links[end / 2].to;
        m_nextEnd[end] = inverseMasses[member] > 0 ? std::exchange(m_firstEnd[member], end) : noLink;
        m_columns[end / 2].rank = 0;
    }

    // Breadth first, and then backwards.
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
