#include "tests/support/Checks.h"

namespace carom::test {

namespace {

QString misplacedBall(const Scene& scene, const Frame& frame)
{
    const Arena& arena = scene.arena;
    for (BallIndex a = 0; a < scene.ballCount(); ++a) {
        const Vec2 position = frame.balls[a].position;
        const double clearance =
            std::min({position.x, position.y, arena.width - position.x, arena.height - position.y});
        if (arena.boundary != Boundary::Open &&
            !(clearance >= (arena.boundary == Boundary::Walls ? scene.balls[a].radius * (1 - 1e-9) : 0))) {
            return QString("ball %1 has escaped").arg(a);
        }
        for (BallIndex b = 0; b < a; ++b) {
            Vec2 offset = frame.balls[b].position - position;
            if (arena.boundary == Boundary::Wrap) {
                offset = {std::remainder(offset.x, arena.width), std::remainder(offset.y, arena.height)};
            }
            if (!(length(offset) >= (scene.balls[a].radius + scene.balls[b].radius) * (1 - 1e-9))) {
                return QString("balls %1 and %2 overlap").arg(b).arg(a);
            }
        }
    }
    return {};
}

} // namespace

QString mismatch(double actual, double expected, double tolerance)
{
    return std::abs(actual - expected) <= tolerance
               ? QString()
               : QString("%1, not %2").arg(actual, 0, 'g', 17).arg(expected, 0, 'g', 17);
}

QString mismatch(Vec2 actual, Vec2 expected, double tolerance)
{
    const QString x = mismatch(actual.x, expected.x, tolerance);
    const QString y = mismatch(actual.y, expected.y, tolerance);
    return (x.isEmpty() ? x : "x: " + x + ' ') + (y.isEmpty() ? y : "y: " + y + ' ');
}

QString mismatch(const std::vector<BallState>& actual, const std::vector<BallState>& expected, double tolerance)
{
    if (actual.size() != expected.size()) {
        return "another number of balls";
    }
    for (std::size_t ball = 0; ball < actual.size(); ++ball) {
        const QString wrong = mismatch(actual[ball].velocity, expected[ball].velocity, tolerance) +
                              mismatch(actual[ball].position, expected[ball].position, tolerance);
        if (!wrong.isEmpty()) {
            return QString("for ball %1, %2").arg(ball).arg(wrong);
        }
    }
    return {};
}

QString brokenLaw(const Scene& scene, const Frame& frame)
{
    double mass = 0;
    double energyBefore = 0;
    double energyAfter = 0;
    Vec2 momentumLost;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& start = scene.balls[ball];
        const Vec2 velocity = frame.balls[ball].velocity;
        mass += start.mass;
        energyBefore += start.mass * dot(start.velocity, start.velocity) / 2;
        energyAfter += start.mass * dot(velocity, velocity) / 2;
        momentumLost += (start.velocity - velocity) * start.mass;
    }
    const double energy = std::max(energyBefore, energyAfter);
    if (const QString wrong = mismatch(energyAfter + frame.totals.energyConverted, energyBefore, 1e-11 * energy);
        !wrong.isEmpty()) {
        return "the energy adds up to " + wrong;
    }
    if (scene.springs.empty() && frame.totals.energyConverted < -1e-11 * energy) {
        return "the energy grew";
    }
    if (const QString wrong =
            mismatch(frame.totals.momentumToWalls, momentumLost, 1e-10 * std::sqrt(2 * energy * mass));
        !wrong.isEmpty()) {
        return "the walls' momentum is " + wrong;
    }
    return misplacedBall(scene, frame);
}

} // namespace carom::test
