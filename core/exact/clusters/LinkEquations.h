#pragma once

#include "core/exact/clusters/LinkEnds.h"

namespace carom {

/// Solves directly for the impulses that change the closing speeds of some links by given amounts, pulls included.
/// It is a sparse L D Lᵀ factorization that works from the tips of a cluster inwards, so a chain or a tree of links
/// takes linear time.
class LinkEquations {
public:
    /// `links` and `inverseMasses` must outlive the solving.
    void start(std::span<const Link> links, std::span<const double> inverseMasses);
    /// Whether hardly any ball is pushed the same way by two links, as in a row, or in rows that cross at right
    /// angles. There, an impulse on one link never opens another.
    bool formRows() const;
    /// Prepares for the links that are `chosen`. False if they form so many loops that it would take too long.
    bool factorize(std::span<const std::uint8_t> chosen);
    /// Whether a link takes no part: it was not chosen, or the others already determine its closing speed.
    bool leavesOut(std::size_t link) const { return m_columns[link].pivot == 0; }
    /// Turns drops of closing speed into impulses; those of links that take no part become zero.
    void solve(std::span<double> values) const;

private:
    struct Entry {
        std::uint32_t link = 0;
        double value = 0;
    };
    struct Column {
        std::vector<Entry> entries; ///< Below the diagonal.
        double pivot = 0;           ///< 1/kg; zero for a link that takes no part.
        std::size_t rank = 0;       ///< Higher ranks are eliminated first; zero until the link is reached.
    };

    template <typename Visit>
    void forEachNeighbour(std::uint32_t link, Visit visit) const;
    void add(std::uint32_t link, std::uint32_t other, double value);

    std::span<const Link> m_links;
    std::span<const double> m_inverseMasses;
    LinkEnds m_ends;
    std::vector<std::uint32_t> m_order;
    std::vector<Column> m_columns;
};

} // namespace carom
