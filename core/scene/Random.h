#pragma once

#include <cstdint>
#include <random>

namespace carom {

/// Gives the same numbers for a seed everywhere, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_generator(seed) {}

    /// A number from `least` up to, but not including, `most`.
    double between(double least, double most)
    {
        return least + (most - least) * (static_cast<double>(m_generator() >> 11U) * 0x1p-53);
    }
    std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(m_generator() % count); }

private:
    std::mt19937_64 m_generator;
};

} // namespace carom
