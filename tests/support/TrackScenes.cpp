#include "tests/support/TrackScenes.h"

#include "core/scene/Geometry.h"
#include "core/scene/Random.h"
#include "core/scene/Validation.h"
#include "core/scene/track/Threads.h"

#include <algorithm>

namespace carom::test {

namespace {

class TrackMaker {
public:
    explicit TrackMaker(std::uint32_t seed) : m_random(seed), m_isRound(seed % 2 == 0), m_hasOneWall(seed % 5 == 3) {}

    Scene make()
    {
        m_scene = {};
        m_scene.track = true;
        m_scene.arena = {
            8, 2, std::array{Boundary::Walls, Boundary::Walls, Boundary::Open, Boundary::Wrap}.at(m_random.below(4))};
        m_scene.arena.boundary = m_hasOneWall ? Boundary::OneWall : m_scene.arena.boundary;
        m_scene.restitution = restitution();
        m_scene.wallRestitution = restitution();
        m_scene.stick = oneIn(6);
        m_scene.stiffness = oneIn(3) ? stiffness() : rigid;
        addSections();
        addCarts();
        for (std::uint32_t pushes = m_random.below(3); pushes > 0; --pushes) {
            const double from = value(0, 2, 0.5);
            m_scene.pushes.push_back(
                {m_random.below(m_scene.ballCount()), value(-10, 10, 1), from, from + value(0.5, 2, 0.5)});
        }
        return m_scene;
    }

private:
    bool oneIn(std::uint32_t count) { return m_random.below(count) == 0; }
    double value(double least, double most, double step)
    {
        const double any = m_random.between(least, most);
        return m_isRound ? std::round(any / step) * step : any;
    }
    double restitution()
    {
        return std::array{0.0, 1.0, value(0.1, 0.9, 0.1), value(0.1, 0.9, 0.1)}.at(m_random.below(4));
    }
    double stiffness() { return std::pow(10, value(5, 7, 1)); }

    void addSections()
    {
        const bool wraps = m_scene.arena.boundary == Boundary::Wrap;
        for (std::uint32_t count = 1 + m_random.below(wraps ? 1 : 4); count > 0; --count) {
            const double slope = oneIn(3) ? 0 : (oneIn(6) ? 90 : value(-45, 45, 15));
            m_scene.sections.push_back({wraps ? 4 : value(1, 3, 0.5), slope, oneIn(2) ? 0 : value(0, 0.6, 0.1)});
        }
        if (wraps) {
            m_scene.sections.push_back({4, -m_scene.sections.front().slope, oneIn(2) ? 0 : 0.25});
        }
    }

    void addCarts()
    {
        const bool haveThreads = oneIn(3);
        double x = -0.25;
        for (std::uint32_t count = 1 + m_random.below(7); count > 0; --count) {
            x += 0.5 + (oneIn(2) ? 0 : value(0, 1, 0.25));
            Ball& cart =
                m_scene.balls.emplace_back(Ball{{x, 1}, {oneIn(2) ? 0 : value(-3, 3, 1), 0}, value(0.5, 4, 0.5)});
            if (oneIn(15)) {
                cart.fixed = true;
                cart.velocity = {};
            } else if (haveThreads && oneIn(2)) {
                cart.thread = {value(1, 2, 0.5), x + (oneIn(2) ? 0 : value(-1, 1, 0.25))};
            }
            const BallIndex last = m_scene.ballCount() - 1;
            if (last > 0 && oneIn(3)) {
                m_scene.bumpers.push_back(
                    {last - 1, last, restitution(), oneIn(3), oneIn(3) ? std::optional(stiffness()) : std::nullopt});
            } else if (last > 0 && oneIn(5) && touch(m_scene.arena, m_scene.balls[last - 1], cart)) {
                m_scene.springs.push_back({last - 1, last, 2, 0});
            }
        }
    }

    Random m_random;
    bool m_isRound;
    bool m_hasOneWall;
    Scene m_scene;
};

double heightAlong(const Scene& scene, double x)
{
    double height = 0;
    double start = 0;
    for (const Section& section : scene.sections) {
        const double along = &section == &scene.sections.front() ? x : std::max(x - start, 0.0);
        height += (&section == &scene.sections.back() ? along : std::min(along, section.length)) *
                  std::sin(section.slope * std::numbers::pi / 180);
        start += section.length;
    }
    return height;
}

/// For carts that are numbered from left to right, unless one is aloft. In a ring, the ways from each to the next must
/// make one lap.
bool keepsOrder(const Scene& scene, const Frame& frame)
{
    const BallsAloft aloft(sceneFrom(scene, frame));
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (aloft.includes(ball)) {
            return true;
        }
    }
    const bool wraps = scene.arena.boundary == Boundary::Wrap;
    const double least = scene.isSoft() ? 0.5 : 1 - 1e-9; // Of the contact distance.
    double lap = 0;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const BallIndex next = (ball + 1) % scene.ballCount();
        const double x = frame.balls[ball].position.x;
        double way = frame.balls[next].position.x - x;
        way += wraps && way <= 0 ? scene.arena.width : 0;
        lap += way;
        if (((next > 0 || wraps) && way < least * (scene.balls[ball].radius + scene.balls[next].radius)) ||
            (scene.arena.hasWalls() && std::min(scene.arena.hasOpenEnd() ? never : x, scene.arena.width - x) <
                                           (2 * least - 1) * scene.balls[ball].radius)) {
            return false;
        }
    }
    return !wraps || std::abs(lap - scene.arena.width) < 1e-9;
}

} // namespace

Scene anyTrack(std::uint32_t seed)
{
    TrackMaker maker(seed);
    Scene scene = maker.make();
    while (findProblem(scene)) {
        scene = maker.make();
    }
    return scene;
}

QString brokenTrackLaw(const Scene& scene, const Frame& frame)
{
    const Totals& totals = frame.totals;
    double energy = totals.energyConverted + totals.elasticEnergy + totals.potentialEnergy - totals.workDone;
    double momentum = totals.momentumToWalls.x - totals.momentumFromOutside.x;
    double lifted = 0;
    const double size = 1 + std::abs(totals.potentialEnergy) + totals.kineticEnergy + std::abs(totals.energyConverted);
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& start = scene.balls[ball];
        const BallState& now = frame.balls[ball];
        energy += start.mass * (now.velocity.x * now.velocity.x - start.velocity.x * start.velocity.x) / 2;
        momentum += start.mass * (now.velocity.x - start.velocity.x);
        lifted +=
            start.mass * scene.gravity * (heightAlong(scene, now.position.x) - heightAlong(scene, start.position.x));
    }
    const bool anyHangs = std::ranges::any_of(scene.balls, [](const Ball& ball) { return ball.thread.has_value(); });
    const auto off = [&](const char* what, double error) {
        return std::abs(error) <= 1e-9 * size ? QString() : QString("%1 is off by %2. ").arg(what).arg(error);
    };
    return off("The energy", energy) + off("The momentum", momentum) +
           off("The potential energy", anyHangs ? 0 : lifted - totals.potentialEnergy) +
           off("The converted energy",
               std::min(totals.energyConverted + energyIn(scene.springs) - totals.frictionHeat, 0.0)) +
           (keepsOrder(scene, frame) ? "" : "Carts overlap or have changed places.");
}

} // namespace carom::test
