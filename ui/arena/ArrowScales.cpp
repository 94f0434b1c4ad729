#include "ui/arena/ArrowScales.h"

#include "core/scene/Rounding.h"
#include "core/timeline/ContactTime.h"

#include <algorithm>
#include <vector>

namespace carom {

namespace {

/// The speeds of the balls that move now.
std::vector<double> speedsIn(const Frame& frame)
{
    std::vector<double> speeds(frame.balls.size());
    std::ranges::transform(frame.balls, speeds.begin(), [](const BallState& ball) { return length(ball.velocity); });
    std::erase(speeds, 0.0);
    return speeds;
}

/// Once a hand has changed the run, its start tells little about its speeds. They leave room for a throw.
Scales scalesInPlay(const Playback& playback)
{
    constexpr double slowestThrow = 0.08; // Arena lengths in a real second.
    const Scene& scene = playback.scene();
    Scales scales = playback.scales();
    scales.length = std::max(scene.arena.width, scene.arena.height);
    if (playback.leg().changes > 0 || playback.frame().totals.workByHand != 0) {
        const Scales present = scalesOf(sceneFrom(scene, playback.frame()));
        scales.speed = present.speed;
        scales.momentum = present.momentum;
    }
    const double raised = std::max(1.0, slowestThrow * scales.length / scales.timeUnit / scales.speed);
    scales.speed *= raised;
    scales.momentum *= raised;
    return scales;
}

} // namespace

bool ArrowScales::suitsNoBall() const
{
    constexpr double longest = 5; // Arena lengths.
    constexpr double shortest = 0.005;
    const Arena& arena = m_lab.scene().arena;
    const double perSpeed = m_seconds / std::max(arena.width, arena.height);
    std::vector<double> speeds = speedsIn(m_lab.playback().frame());
    if (speeds.empty()) {
        return false;
    }
    const auto median = speeds.begin() + (std::ssize(speeds) - 1) / 2;
    std::ranges::nth_element(speeds, median);
    // In mid-run, balls that have nearly stopped are no reason to enlarge their arrows.
    return *median * perSpeed > longest ||
           (m_lab.playback().time() == 0 && std::ranges::max(speeds) * perSpeed < shortest);
}

void ArrowScales::makeRoomForThrow()
{
    constexpr double longestUsual = 0.2; // Arena lengths.
    constexpr BallIndex mostBalls = 1000;
    const Scene& scene = m_lab.scene();
    if (!m_lab.editsNow() || scene.balls.empty() || scene.ballCount() > mostBalls ||
        !m_lab.playback().leg().held.empty()) {
        return;
    }
    std::vector<double> masses(scene.balls.size());
    std::ranges::transform(scene.balls, masses.begin(), &Ball::mass);
    const auto median = masses.begin() + (std::ssize(masses) - 1) / 2;
    std::ranges::nth_element(masses, median);
    // A few hits share the energy out equally.
    const double speed = std::sqrt(2 * m_lab.playback().frame().totals.kineticEnergy / scene.ballCount() / *median);
    const double excess = speed * m_seconds / (longestUsual * std::max(scene.arena.width, scene.arena.height));
    m_shortening = excess > 1 ? std::exp2(-std::ceil(std::log2(excess))) : 1;
}

void ArrowScales::fit(bool afresh)
{
    constexpr double shareOfArena = 0.08; // This is the arrow of the fastest among few balls.
    constexpr double tolerated = 2.5;
    const auto refit = [&](double& factor, double ideal) {
        if (afresh || factor > tolerated * ideal || factor * tolerated < ideal) {
            factor = ideal;
        }
    };
    if (!m_lab.editsNow() || afresh || suitsNoBall()) {
        const Scales scales = m_lab.editsNow() ? scalesInPlay(m_lab.playback()) : m_lab.playback().scales();
        m_shortening = 1;
        const double crowding = std::sqrt(std::clamp(m_lab.scene().ballCount() / 3.0, 1.0, 16.0));
        refit(m_seconds, niceAtLeast(shareOfArena * scales.length / scales.speed / crowding));
        refit(m_metresPerMomentum, 1.8 * shareOfArena * scales.length / scales.momentum / crowding);
    }
    double force = typicalContactForce(*m_lab.startScene());
    for (const Push& push : m_lab.scene().pushes) {
        force = std::max(force, std::abs(push.force));
    }
    if (force > 0) {
        refit(m_typicalForce, force);
    }
}

} // namespace carom
