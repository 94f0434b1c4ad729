#include "core/model/Selection.h"

#include <utility>

namespace carom {

void Selection::set(std::vector<BallIndex> balls)
{
    std::erase_if(balls, [this](BallIndex ball) { return ball >= m_ballCount; });
    if (balls != m_balls) {
        m_balls = std::move(balls);
        emit changed();
    }
}

void Selection::setWall(std::optional<WallIndex> wall)
{
    if (std::exchange(m_wall, wall) != wall) {
        emit changed();
    }
}

void Selection::toggle(BallIndex ball)
{
    std::vector<BallIndex> balls = m_balls;
    if (std::erase(balls, ball) == 0 || balls.empty()) {
        balls.push_back(ball);
    }
    set(std::move(balls));
}

void Selection::keepBelow(BallIndex count)
{
    m_ballCount = count;
    const bool losesAll = !m_balls.empty() && std::ranges::min(m_balls) >= count;
    set(losesAll && count > 0 ? std::vector{count - 1} : m_balls);
}

} // namespace carom
