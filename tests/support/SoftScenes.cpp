#include "tests/support/SoftScenes.h"

#include "core/scene/Stiffness.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

namespace carom::test {

namespace {

/// One pair's memory in the small steps.
struct Dent {
    bool pushes = false;
    double first = 0; ///< m of overlap at which the force began.
    double deepest = 0;

    double forceAt(double overlap, double closing, const Scene& scene)
    {
        if (!pushes && overlap > 0 && closing > 0) {
            *this = {true, first, first};
        }
        deepest = std::max(deepest, overlap);
        const double force =
            scene.stiffness * (deepest - first - (deepest - overlap) / (scene.restitution * scene.restitution));
        if (!pushes || force <= 0) {
            *this = {false, std::max(overlap, 0.0), 0};
            return 0;
        }
        return force;
    }
};

} // namespace

Scene anySoftScene(std::uint32_t seed)
{
    constexpr std::array restitutions{1.0, 1.0, 1.0, 0.9, 0.5, 0.1, 1e-5, 0.0};
    Random random(seed);
    const auto boundary = static_cast<Boundary>(seed % 3);
    Scene scene = seed % 2 == 0 ? snappedScene(random, boundary) : randomScene(random, boundary, 12);
    scene.restitution = restitutions.at(random.below(restitutions.size()));
    scene.wallRestitution = restitutions.at(random.below(restitutions.size()));
    scene.stiffness = 1e-3;
    scene.stiffness = stiffnessAfterTooSoft(scene) * std::pow(10, seed % 2 == 0 ? 0 : random.between(0, 6));
    return scene;
}

QString brokenSoftLaw(const Scene& scene, const Frame& frame, double precision)
{
    double mass = 0;
    double before = startFrame(scene).totals.elasticEnergy;
    double after = frame.totals.elasticEnergy;
    Vec2 momentumLost;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& start = scene.balls[ball];
        const Vec2 velocity = frame.balls[ball].velocity;
        mass += start.fixed ? 0 : start.mass;
        before += start.mass * dot(start.velocity, start.velocity) / 2;
        after += start.mass * dot(velocity, velocity) / 2;
        momentumLost += (start.velocity - velocity) * start.mass;
    }
    const double energy = std::max(before, after);
    if (const QString wrong = mismatch(after + frame.totals.energyConverted, before, precision * energy);
        !wrong.isEmpty()) {
        return "the energy adds up to " + wrong;
    }
    if (scene.springs.empty() && frame.totals.energyConverted < -precision * energy) {
        return "the energy grew";
    }
    if (const QString wrong =
            mismatch(frame.totals.momentumToWalls, momentumLost, precision * std::sqrt(2 * energy * mass));
        !wrong.isEmpty()) {
        return "the walls' momentum is " + wrong;
    }
    for (const SoftContact& contact : frame.contacts) {
        if (contact.force < 0 || contact.force > scene.stiffness * contact.compression * (1 + precision)) {
            return QString("a force of %1 N at a compression of %2 m").arg(contact.force).arg(contact.compression);
        }
    }
    return {};
}

std::vector<BallState> bySmallSteps(const Scene& scene, double until, int steps)
{
    const double step = until / steps;
    std::vector<BallState> balls = startFrame(scene).balls;
    std::vector<Dent> dents(balls.size() * balls.size());
    for (int done = 0; done < steps; ++done) {
        for (BallState& ball : balls) {
            ball.position += ball.velocity * (step / 2);
        }
        for (std::size_t a = 0; a < balls.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const Vec2 offset = balls[b].position - balls[a].position;
                const double overlap = scene.balls[a].radius + scene.balls[b].radius - length(offset);
                const double closing = dot(balls[a].velocity - balls[b].velocity, offset);
                const Vec2 impulse =
                    unit(offset) * (dents[a * balls.size() + b].forceAt(overlap, closing, scene) * step);
                balls[a].velocity -= scene.balls[a].fixed ? Vec2{} : impulse / scene.balls[a].mass;
                balls[b].velocity += scene.balls[b].fixed ? Vec2{} : impulse / scene.balls[b].mass;
            }
        }
        for (BallState& ball : balls) {
            ball.position += ball.velocity * (step / 2);
        }
    }
    return balls;
}

} // namespace carom::test
