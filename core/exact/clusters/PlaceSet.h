#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace carom {

/// Places in a list, each once, in the order in which they came. Its work follows what it holds, not the list's length.
class PlaceSet {
public:
    /// Empties the set, for a list of this length.
    void reset(std::size_t length)
    {
        for (const std::uint32_t place : m_places) {
            m_holds[place] = false;
        }
        m_places.clear();
        m_holds.resize(length);
    }

    void insert(std::uint32_t place)
    {
        if (!std::exchange(m_holds[place], true)) {
            m_places.push_back(place);
        }
    }

    std::span<const std::uint32_t> places() const { return m_places; }

private:
    std::vector<std::uint32_t> m_places;
    std::vector<std::uint8_t> m_holds;
};

} // namespace carom
