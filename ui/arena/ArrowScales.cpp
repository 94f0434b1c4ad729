#include "ui/arena/ArrowScales.h"

#include "core/scene/Rounding.h"
#include "core/timeline/ContactTime.h"

namespace carom {

void ArrowScales::fit(bool afresh)
{
    constexpr double shareOfArena = 0.08; // This is the arrow of the fastest among few balls.
    constexpr double tolerated = 2.5;
    const Scales& scales = m_lab.playback().scales();
    const double crowding = std::sqrt(std::clamp(m_lab.scene().ballCount() / 3.0, 1.0, 16.0));
    const auto refit = [&](double& factor, double ideal) {
        if (afresh || factor > tolerated * ideal || factor * tolerated < ideal) {
            factor = ideal;
        }
    };
    refit(m_seconds, niceAtLeast(shareOfArena * scales.length / scales.speed / crowding));
    refit(m_metresPerMomentum, 1.8 * shareOfArena * scales.length / scales.momentum / crowding);
    double force = typicalContactForce(m_lab.scene());
    for (const Push& push : m_lab.scene().pushes) {
        force = std::max(force, std::abs(push.force));
    }
    if (force > 0) {
        refit(m_typicalForce, force);
    }
}

} // namespace carom
