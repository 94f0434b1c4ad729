#pragma once

#include "core/exact/clusters/Cluster.h"

#include <utility>

namespace carom {

/// Lists the links at each moving member of a cluster. Walls and fixed balls pass nothing on, so they have none.
class LinkEnds {
public:
    /// `links` must outlive the use.
    void start(std::span<const Link> links, std::span<const double> inverseMasses)
    {
        m_links = links;
        m_first.assign(inverseMasses.size(), none);
        m_next.resize(2 * links.size());
        for (std::uint32_t end = 0; end < m_next.size(); ++end) {
            const std::uint32_t member = end % 2 == 0 ? links[end / 2].from : links[end / 2].to;
            m_next[end] = inverseMasses[member] > 0 ? std::exchange(m_first[member], end) : none;
        }
    }

    /// Calls `visit(link, push)` with each link's place, and the direction in which it pushes the member.
    template <typename Visit>
    void forEachAt(std::uint32_t member, Visit visit) const
    {
        for (std::uint32_t end = m_first[member]; end != none; end = m_next[end]) {
            visit(end / 2, end % 2 == 0 ? -m_links[end / 2].normal : m_links[end / 2].normal);
        }
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    std::span<const Link> m_links;
    // Link k has the ends 2k and 2k + 1.
    std::vector<std::uint32_t> m_first;
    std::vector<std::uint32_t> m_next;
};

} // namespace carom
