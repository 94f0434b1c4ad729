#include "core/scene/track/Threads.h"

namespace carom {

double nextTop(double swing, double direction)
{
    constexpr double loop = 2 * std::numbers::pi;
    const double passed = direction * swing + tolerance::slack + tolerance::coordinate * std::abs(swing);
    return direction * (std::floor(passed / loop + 0.5) + 0.5) * loop;
}

double degreesOfSwing(double swing)
{
    return std::remainder(swing * 180 / std::numbers::pi, 360);
}

BallsAloft::BallsAloft(const Scene& scene)
{
    const auto isAloft = [&](const Ball& ball) {
        return ball.thread && !ball.fixed && std::abs(swingOf(scene, *ball.thread, ball.position.x)) > horizontalSwing;
    };
    if (!scene.track || scene.arena.boundary == Boundary::Wrap || scene.balls.size() > limits::maxCarts ||
        std::ranges::none_of(scene.balls, isAloft)) {
        return;
    }
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const std::optional<BallIndex> carrier = carrierAmong(scene, scene.balls, ball);
        m_carriers.push_back(carrier && isAloft(scene.balls[*carrier]) ? carrier : std::nullopt);
    }
}

} // namespace carom
