#pragma once

#include "core/scene/BallIndex.h"

#include <algorithm>
#include <span>
#include <vector>

namespace carom {

/// Combines the conditions without a branch.
template <typename... Conditions>
bool allOf(Conditions... conditions)
{
    return (static_cast<unsigned>(conditions) & ...) != 0;
}

/// Balls that are picked out of many without a branch, which no processor could predict.
class ShortList {
public:
    /// Empties it, and makes room for so many balls.
    void clear(std::size_t room)
    {
        m_balls.resize(std::max(m_balls.size(), room + 1));
        m_count = 0;
    }
    void addIf(bool condition, BallIndex ball)
    {
        m_balls[m_count] = ball;
        m_count += static_cast<std::size_t>(condition);
    }
    std::span<const BallIndex> balls() const { return std::span(m_balls).first(m_count); }

private:
    std::vector<BallIndex> m_balls;
    std::size_t m_count = 0;
};

} // namespace carom
