#include "core/exact/ExactSimulation.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

constexpr std::array massRatios{1.0, 3.0, 10.0, 100.0, 1e4, 1e6, 1e8, 1e12};
constexpr std::array lossyRestitutions{0.0, 0.05, 0.3, 0.5, 0.8, 0.95, 0.99};

/// Balls of diameter 0.5 in a line, `gap` apart. The first runs at 1 m/s into the others from 1 m away. The last is
/// `gap` from the right wall, if there are walls.
Scene struckRow(const std::vector<double>& masses, double gap, Boundary boundary, double balls, double walls)
{
    constexpr double width = 4096;
    SceneBuilder builder = SceneBuilder::walled(width, 4).restitution(balls, walls);
    for (std::size_t ball = 0; ball < masses.size(); ++ball) {
        const double x = width + 0.25 - static_cast<double>(masses.size() - ball) * (0.5 + gap);
        builder.ball({ball == 0 ? x - 1 : x, 2}, {ball == 0 ? 1.0 : 0.0, 0}, masses[ball]);
    }
    Scene scene = builder;
    scene.arena.boundary = boundary;
    return scene;
}

/// The velocities that struckRow() ends with, by the head-on formula alone: the odd and the even contacts take turns.
/// That is the order of collisions in any touching row, and for two balls at any gap. Nothing if they go on too long.
std::optional<std::vector<BallState>> afterPairCollisions(const Scene& scene, int mostTurns)
{
    std::vector<long double> velocities(scene.balls.size());
    velocities.front() = 1;
    for (int turn = 0, idle = 0; idle < 2; ++turn, ++idle) {
        if (turn == mostTurns) {
            return std::nullopt;
        }
        for (std::size_t left = turn % 2; left < velocities.size(); left += 2) {
            const bool last = left + 1 == velocities.size();
            const long double closing = velocities[left] - (last ? 0 : velocities[left + 1]);
            if (closing < 1e-15L || (last && scene.arena.boundary != Boundary::Walls)) {
                continue;
            }
            idle = -1;
            if (last) {
                velocities[left] *= -scene.wallRestitution;
                continue;
            }
            const long double leftMass = scene.balls[left].mass;
            const long double rightMass = scene.balls[left + 1].mass;
            const long double share = (1.0L + scene.restitution) * closing / (leftMass + rightMass);
            velocities[left] -= share * rightMass;
            velocities[left + 1] += share * leftMass;
        }
    }
    std::vector<BallState> states;
    states.reserve(velocities.size());
    for (const long double velocity : velocities) {
        states.push_back({{}, {static_cast<double>(velocity), 0}});
    }
    return states;
}

/// Whether a heavy ball that pins a light one to a wall never comes back: a hit on the light ball and its hit on the
/// wall together map the two velocities linearly, and the map has real, positive eigenvalues.
bool isOverdamped(long double ratio, long double balls, long double walls)
{
    const long double trace = (ratio - balls + walls * (balls * ratio - 1)) / (ratio + 1);
    return trace > 0 && trace * trace >= 4 * balls * walls;
}

QString labelled(const Scene& scene, const QString& complaint)
{
    return complaint.isEmpty() ? complaint
                               : QString("%1 balls, the first of %2 kg, e = %3 and %4 at the walls: %5")
                                     .arg(scene.balls.size())
                                     .arg(scene.balls.front().mass)
                                     .arg(scene.restitution)
                                     .arg(scene.wallRestitution)
                                     .arg(complaint);
}

QString wrongVelocities(const Scene& scene, const std::vector<BallState>& expected, double tolerance)
{
    Run result = run(scene, 1000);
    const QString broken = result.stopReason ? "the run stopped" : brokenLaw(scene, result.frame);
    for (BallState& ball : result.frame.balls) {
        ball.position = {};
    }
    return labelled(scene, broken + mismatch(result.frame.balls, expected, tolerance));
}

/// A row with gaps from none to wide, or a snapped grid with fixed balls, or balls at random.
Scene lossyCrowd(std::uint32_t seed)
{
    Random random(seed);
    const auto boundary = seed % 4 == 0 ? Boundary::Wrap : Boundary::Walls;
    Scene scene;
    if (seed % 3 == 0) {
        scene.arena = {0, 4, boundary};
        for (std::uint32_t count = 2 + random.below(15); count > 0; --count) {
            scene.arena.width += 0.5 + std::array{0.0, 0.0, 1e-9, 1e-6, 1e-3, 0.3}.at(random.below(6));
            scene.balls.push_back({{scene.arena.width - 0.25, 2}, {random.between(-1, 1), 0}});
        }
    } else {
        scene = seed % 3 == 1 ? snappedScene(random, boundary) : randomScene(random, boundary, 40);
    }
    const double heavy = massRatios.at(random.below(massRatios.size()));
    for (Ball& ball : scene.balls) {
        ball.mass = random.below(3) == 0 ? heavy : 1;
        ball.fixed = ball.fixed || (seed % 3 == 1 && random.below(5) == 0);
        ball.velocity = ball.fixed ? Vec2{} : ball.velocity;
    }
    scene.restitution = lossyRestitutions.at(random.below(lossyRestitutions.size() - 1));
    scene.wallRestitution = std::array{0.0, scene.restitution, 1.0}.at(random.below(3));
    return scene;
}

/// A small box whose places are mostly taken, so that rows are wedged between its walls and fixed balls.
Scene crammedGrid(std::uint32_t seed)
{
    Random random(seed);
    const std::uint32_t columns = 2 + random.below(5);
    const std::uint32_t rows = 2 + random.below(4);
    const double heavy = massRatios.at(random.below(massRatios.size()));
    const double e = std::array{0.0, 0.3, 0.5, 0.9}.at(random.below(4));
    SceneBuilder builder = SceneBuilder::walled(0.2 * columns, 0.2 * rows).restitution(e, 0.5);
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            const Vec2 position = Vec2{column + 0.5, row + 0.5} * 0.2;
            const Vec2 velocity{random.below(5) - 2.0, random.below(5) - 2.0};
            if (const std::uint32_t kind = random.below(8); kind == 0) {
                builder.fixedBall(position, 0.1);
            } else if (kind > 2) {
                builder.ball(position, velocity, kind > 5 ? heavy : 1, 0.1);
            }
        }
    }
    return builder;
}

/// Follows a run step by step, since one collision in the count can stand for much work.
QString faultInRun(const Scene& scene, double until, int mostSteps)
{
    ExactSimulation engine(std::make_shared<const Scene>(scene));
    const double startEnergy = engine.state().totals.kineticEnergy;
    double energy = startEnergy;
    for (int steps = 0; engine.step(until) != Simulation::Step::Arrived; ++steps) {
        if (engine.stopReason() || steps == mostSteps) {
            return engine.stopReason() ? "the run stopped" : "the run takes too many steps";
        }
        if (const double before = std::exchange(energy, engine.state().totals.kineticEnergy);
            energy > before + 1e-13 * startEnergy) {
            return "the energy rose";
        }
    }
    return brokenLaw(scene, engine.runTo(until));
}

} // namespace

class LossyCrowdsTest : public QObject {
    Q_OBJECT

private slots:
    void heavyBallPinningALightOneEndsAtTheLimit()
    {
        for (const double ratio : massRatios) {
            for (const double e : {0.0, 0.05, 0.3, 0.5, 0.8, 0.99, 0.999, 1.0}) {
                for (const double walls : {0.0, 0.5, std::min(e, 0.999), 1.0}) {
                    for (const double gap : {0.0, 1e-8, 1e-5}) {
                        if (e == 1 && walls == 1) {
                            continue;
                        }
                        const Scene scene = struckRow({ratio, 1}, gap, Boundary::Walls, e, walls);
                        const bool rests = isOverdamped(ratio, e, walls);
                        const auto limit = afterPairCollisions(scene, rests ? 1000 : 1'000'000);
                        QVERIFY(limit || rests);
                        VERIFY_SILENT(wrongVelocities(scene, limit.value_or(std::vector<BallState>(2)), 1e-7));
                    }
                }
            }
        }
    }

    void almostElasticPinningStillRebounds()
    {
        // Millions of hits, each of which loses so little that the heavy ball comes back.
        const Scene scene = struckRow({1e12, 1}, 0, Boundary::Walls, 1 - 1e-6, 1 - 1e-6);
        const std::vector<BallState> limit = afterPairCollisions(scene, 10'000'000).value_or(std::vector<BallState>(2));
        QVERIFY(limit.front().velocity.x < -0.1);
        // The light ball's last hit magnifies rounding a million times, so only the heavy one is compared.
        COMPARE_WITHIN(run(scene, 2).frame.balls.front().velocity, limit.front().velocity, 1e-8);
    }

    void touchingRowEndsAsItsPairCollisionsDo()
    {
        Random random(1);
        for (const std::size_t count : {3, 4, 7, 15, 40}) {
            for (const double e : {0.0, 0.05, 0.3, 0.5, 0.8, 0.9, 0.95, 0.99, 1.0}) {
                for (const double spread : {1.0, 3.0, 30.0}) {
                    std::vector<double> masses(count);
                    std::ranges::generate(masses, [&] { return std::pow(spread, random.between(0, 1)); });
                    const double walls = e == 1 ? 0 : std::array{0.0, e, 1.0}.at(random.below(3));
                    for (const Boundary boundary : {Boundary::Open, Boundary::Walls}) {
                        const Scene scene = struckRow(masses, 0, boundary, e, walls);
                        const auto limit = afterPairCollisions(scene, 3'000'000);
                        QVERIFY(limit);
                        VERIFY_SILENT(wrongVelocities(scene, limit.value_or(std::vector<BallState>()), 1e-6));
                    }
                }
            }
        }
    }

    void heavyBallGathersARow()
    {
        for (const std::size_t count : {3, 10, 60}) {
            for (const double gap : {0.0, 1e-4, 0.1}) {
                for (const double ratio : massRatios) {
                    std::vector<double> masses(count, 1);
                    masses.front() = ratio;
                    const BallState together{{}, {ratio / (ratio + static_cast<double>(count) - 1), 0}};
                    VERIFY_SILENT(wrongVelocities(struckRow(masses, gap, Boundary::Open, 0, 0),
                                                  std::vector(count, together), 1e-10));
                    for (const double e : {0.0, 0.5, 0.9}) {
                        if (ratio >= 1e6) {
                            VERIFY_SILENT(wrongVelocities(struckRow(masses, gap, Boundary::Walls, e, e),
                                                          std::vector<BallState>(count), 1e-10));
                        }
                    }
                }
            }
        }
    }

    void longRowWithGapsTakesBoundedStepsForEachBall()
    {
        constexpr int count = 300;
        for (const auto& [e, stepsPerBall] : {std::pair{0.0, 30}, {0.5, 200}, {0.8, 600}}) {
            const Scene scene = struckRow(std::vector<double>(count, 1), 0.001, Boundary::Open, e, e);
            VERIFY_SILENT(faultInRun(scene, 1000, stepsPerBall * count));
            VERIFY_SILENT(wrongVelocities(scene, std::vector(count, BallState{{}, {1.0 / count, 0}}), 1e-12));
        }
    }

    void denseGasTakesFewStepsAtAnyMassRatio()
    {
        for (const auto& [e, mostSteps] : {std::pair{0.0, 15'000}, {0.3, 500'000}}) {
            for (const double heavy : {1.0, 1e8, 1e12}) {
                Scene gas = gasScene(64, 0.6, 1);
                gas.restitution = gas.wallRestitution = e;
                for (std::size_t ball = 0; ball < gas.balls.size(); ball += 3) {
                    gas.balls[ball].mass = heavy;
                }
                VERIFY_SILENT(faultInRun(gas, 3, mostSteps));
            }
        }
    }

    void nearWedgesKeepTheMomentum()
    {
        // In these, impulses reach many million times the momentum at hand.
        for (const std::uint32_t seed : {237, 746, 2810, 2859, 3414, 4323, 4912, 4949}) {
            VERIFY_SILENT(faultInRun(crammedGrid(seed), 2, 100'000));
        }
    }

    void deadWallDoesNotDeadenTheStriker()
    {
        for (const double mass : massRatios) {
            for (const double gap : {0.0, 1e-6}) {
                const Scene scene = struckRow({1, mass}, gap, Boundary::Walls, 1, 0);
                COMPARE_NEAR(run(scene, 2).frame.balls[0].velocity, vec((1 - mass) / (1 + mass), 0));
            }
        }
    }

    void wedgedRowDoesNotDeadenTheStriker()
    {
        for (const int count : {1, 4, 30}) {
            for (const double e : {0.5, 0.9, 0.99, 0.999999}) {
                const auto striker = [&](double room) {
                    SceneBuilder builder = SceneBuilder::walled(0.5 * count + room, 2).restitution(e, e);
                    builder.ball({0.25, 0.5}, {0, 1}, 1, 0.1);
                    for (int ball = 0; ball < count; ++ball) {
                        builder.ball({0.251 * room + 0.25 + 0.5 * ball, 1.5});
                    }
                    Scene scene = builder;
                    scene.balls[0].position.x = scene.balls[1].position.x + 0.1;
                    return run(scene, 0.7).frame.balls[0].velocity;
                };
                COMPARE_NEAR(striker(0), striker(1e-3));
            }
        }
    }

    void ballPassesAGapOfItsOwnWidth()
    {
        // Each speed is the limit of the bounces between floor and fixed ball, computed with 80 digits.
        for (const auto& [e, speed] : {std::pair{0.0, 0.92419729}, {0.3, 0.86269836}, {0.8, 0.21902741}}) {
            const Scene scene =
                SceneBuilder::walled().restitution(e, e).ball({1, 0.25}, {1, 0.01}).fixedBall({3, 0.75});
            VERIFY_SILENT(faultInRun(scene, 4, 10'000));
            const BallState ball = run(scene, 4).frame.balls[0];
            QVERIFY(ball.position.x > 3.1);
            COMPARE_WITHIN(ball.velocity.x, speed, 1e-7);
        }
    }

    void gapsOnAGridTakeLittleWork()
    {
        const Scene scene = SceneBuilder::walled(2, 1.5)
                                .restitution(0.8, 0.9)
                                .ball({0.25, 0.75}, {0, 1}, 3)
                                .fixedBall({0.75, 0.75})
                                .fixedBall({1.75, 0.25})
                                .ball({0.75, 1.25}, {}, 2)
                                .ball({1.25, 1.25}, {2, 2}, 3)
                                .ball({0.25, 0.25}, {0, 1}, 3);
        VERIFY_SILENT(faultInRun(scene, 2, 10'000));
    }

    void collapseIsReportedAndCountedOnce()
    {
        const Frame frame = run(struckRow({100, 1}, 0, Boundary::Walls, 0.5, 0.5), 2).frame;
        QCOMPARE(frame.totals.guardedCollisions, 1U);
        QCOMPARE(frame.totals.ballCollisions, 1U);
        QCOMPARE(frame.totals.wallCollisions, 1U);
    }

    void crowdsKeepTheLawsInBoundedWork()
    {
        const std::uint32_t seeds =
            qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 300;
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            const QString fault = faultInRun(lossyCrowd(seed), 5, 10'000'000);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void replayFromACheckpointGivesTheSameBits()
    {
        Scene gas = gasScene(49, 0.6, 3);
        gas.restitution = gas.wallRestitution = 0.1;
        const auto scene = std::make_shared<const Scene>(gas);
        const Frame expected = ExactSimulation(scene).runTo(3);
        QVERIFY(expected.totals.guardedCollisions > 100);

        // Some of these fall amid a run of collapses.
        ExactSimulation engine(scene);
        for (std::uint64_t count = 10; count < 100; count += 10) {
            while (engine.state().totals.guardedCollisions < count) {
                engine.step(3);
            }
            ExactSimulation replay(scene);
            replay.restore(engine.state());
            QVERIFY(replay.runTo(3) == expected);
        }
    }
};

CAROM_SUITE(LossyCrowdsTest)
#include "tst_LossyCrowds.moc"
