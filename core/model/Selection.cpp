#include "core/model/Selection.h"

namespace carom {

void Selection::set(std::vector<BallIndex> balls)
{
    if (balls != m_balls) {
        m_balls = std::move(balls);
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
    std::vector<BallIndex> balls = m_balls;
    if (std::erase_if(balls, [count](BallIndex ball) { return ball >= count; }) > 0 && balls.empty() && count > 0) {
        balls.push_back(count - 1);
    }
    set(std::move(balls));
}

} // namespace carom
