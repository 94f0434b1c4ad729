#include "ui/arena/tools/Pointer.h"

namespace carom {

void PointerTrail::add(const Pointer& pointer)
{
    constexpr double remembered = 0.04; // s.
    m_now = pointer.time;
    if (m_samples.empty() || m_samples.back().pixel != pointer.pixel) {
        m_samples.push_back({pointer.pixel, pointer.time});
    }
    while (m_samples.size() > 2 && m_samples[1].time <= m_samples.back().time - remembered) {
        m_samples.pop_front();
    }
}

Vec2 PointerTrail::velocity() const
{
    constexpr double stopped = 0.06;  // s without a move. A pointer that goes on reports several in that time.
    constexpr double shortest = 0.01; // s. Timestamps are whole milliseconds, so a shorter time tells no speed.
    constexpr double trembling = 2;   // Pixels.
    if (m_samples.empty()) {
        return {};
    }
    const Vec2 way = m_samples.back().pixel - m_samples.front().pixel;
    const double duration = m_samples.back().time - m_samples.front().time;
    const bool moves = m_now - m_samples.back().time < stopped && duration >= shortest && length(way) > trembling;
    return moves ? way / duration : Vec2{};
}

} // namespace carom
