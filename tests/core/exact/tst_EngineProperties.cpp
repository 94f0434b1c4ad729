#include "core/exact/ExactSimulation.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/BruteForce.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const std::uint32_t seeds =
    qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 150;

Boundary boundaryFor(std::uint32_t seed)
{
    return static_cast<Boundary>(seed % 3);
}

/// Even seeds give scenes snapped to a grid.
Scene anyScene(std::uint32_t seed)
{
    constexpr std::array restitutions{1.0, 1.0, 1.0, 0.9, 0.5, 0.1, 0.0};
    Random random(seed);
    Scene scene = seed % 2 == 0 ? snappedScene(random, boundaryFor(seed)) : randomScene(random, boundaryFor(seed), 30);
    scene.restitution = restitutions.at(random.below(restitutions.size()));
    scene.wallRestitution = restitutions.at(random.below(restitutions.size()));
    return scene;
}

QString forSeed(std::uint32_t seed, const QString& complaint)
{
    return complaint.isEmpty() ? complaint : QString("seed %1: %2").arg(seed).arg(complaint);
}

/// Changes a scene, runs it for a time short enough that chaos stays below the tolerance, changes the outcome back
/// and compares it with the original's.
QString differenceUnder(std::uint32_t seed, const std::function<void(Scene&)>& change,
                        const std::function<void(Scene&)>& changeBack, double timeScale = 1)
{
    constexpr double until = 0.2371;
    const Scene original = anyScene(seed);
    Scene changed = original;
    change(changed);
    const Run expected = run(original, until);
    const Run actual = run(changed, until * timeScale);
    if (expected.stopReason || actual.stopReason) {
        return forSeed(seed, expected.stopReason && actual.stopReason ? "" : "only one of the two is jammed");
    }
    Scene outcome = sceneFrom(changed, actual.frame);
    changeBack(outcome);
    return forSeed(seed, mismatch(startFrame(outcome).balls, expected.frame.balls, 1e-7));
}

/// Unequal masses, some fixed balls and, for odd seeds, a giant. Every fourth starts with all speeds alike, so events
/// tie.
Scene mixedGas(std::uint32_t seed)
{
    Random random(seed);
    Scene scene = gasScene(400, random.between(0.05, 0.65), seed);
    scene.arena.boundary = boundaryFor(seed);
    scene.restitution = seed % 5 == 0 ? 0.6 : 1;
    for (Ball& ball : scene.balls) {
        ball.mass = 1 + random.below(3);
        ball.fixed = random.below(50) == 0;
        ball.velocity = ball.fixed ? Vec2{} : (seed % 4 == 0 ? fromPolar(0.2, 90.0 * random.below(4)) : ball.velocity);
    }
    if (seed % 2 == 1) {
        const Ball giant{scene.arena.centre(), {0.3, 0.1}, 50, 0.08};
        std::erase_if(scene.balls, [&](const Ball& ball) { return length(ball.position - giant.position) < 0.1; });
        scene.balls.push_back(giant);
    }
    return scene;
}

QString differenceByShortcuts(const Scene& given, double until)
{
    const auto scene = std::make_shared<const Scene>(given);
    const Frame plain = ExactSimulation(scene, ExactSimulation::Shortcuts::None).runTo(until);
    if (ExactSimulation(scene, ExactSimulation::Shortcuts::WithoutVectors).runTo(until) != plain) {
        return "the shortcut for lone pairs changes the run";
    }
    return ExactSimulation(scene, ExactSimulation::Shortcuts::All).runTo(until) == plain
               ? ""
               : "vector instructions change the run";
}

void scale(Scene& scene, double metre, double kilogram, double second)
{
    scene.arena.width *= metre;
    scene.arena.height *= metre;
    for (Ball& ball : scene.balls) {
        ball = {ball.position * metre, ball.velocity * (metre / second), ball.mass * kilogram, ball.radius * metre,
                ball.fixed};
    }
}

} // namespace

/// Set CAROM_SEEDS to try more scenes.
class EnginePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce()
    {
        std::uint64_t collisions = 0;
        std::uint32_t unjudged = 0;
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            Scene scene = randomScene(random, boundaryFor(seed), 25);
            scene.restitution = seed % 2 == 0 ? 1 : random.between(0.7, 1);
            scene.wallRestitution = seed % 4 < 2 ? 1 : random.between(0.7, 1);
            const Frame frame = run(scene, 1).frame;
            // A rare scene is so chaotic that the brute force cannot agree with itself after one rounding.
            Scene nudged = scene;
            for (Ball& ball : nudged.balls) {
                ball.velocity.x *= 1 + 1e-15;
            }
            const std::vector<BallState> expected = bruteForce(scene, 1);
            const QString fault = mismatch(frame.balls, expected, 1e-7);
            const bool isTooChaotic = !fault.isEmpty() && !mismatch(bruteForce(nudged, 1), expected, 1e-8).isEmpty();
            VERIFY_SILENT(forSeed(seed, isTooChaotic ? QString() : fault));
            unjudged += isTooChaotic ? 1 : 0;
            collisions += frame.totals.ballCollisions;
        }
        QVERIFY(collisions > 3ULL * seeds && unjudged <= seeds / 1000);
    }

    void keepsTheLawsAndEveryStateSavesAndLoads()
    {
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            const auto scene = std::make_shared<const Scene>(anyScene(seed));
            ExactSimulation engine(scene);
            // Multiples of 0.1 s are moments of contact in the snapped scenes.
            for (const double time : {0.0, 0.1, 0.2, 0.7, 3.0, 10.0}) {
                const Frame frame = engine.runTo(time);
                VERIFY_SILENT(forSeed(seed, brokenLaw(*scene, frame)));
                QVERIFY(parseScene(runToJson(*scene, frame)).scene == sceneFrom(*scene, frame));
            }
            QVERIFY2(!engine.stopReason() || scene->restitution == 1,
                     qPrintable(forSeed(seed, "a lossy scene stopped")));
        }
    }

    void ignoresTheOrderOfTheBalls()
    {
        const auto reverse = [](Scene& scene) { std::ranges::reverse(scene.balls); };
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            VERIFY_SILENT(differenceUnder(seed, reverse, reverse));
        }
    }

    void ignoresMirroring()
    {
        const auto mirror = [](Scene& scene) {
            for (Ball& ball : scene.balls) {
                ball.position.x = scene.arena.width - ball.position.x;
                ball.velocity.x = -ball.velocity.x;
            }
        };
        const auto transpose = [](Scene& scene) {
            std::swap(scene.arena.width, scene.arena.height);
            for (Ball& ball : scene.balls) {
                std::swap(ball.position.x, ball.position.y);
                std::swap(ball.velocity.x, ball.velocity.y);
            }
        };
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            VERIFY_SILENT(differenceUnder(seed, mirror, mirror));
            VERIFY_SILENT(differenceUnder(seed, transpose, transpose));
        }
    }

    void ignoresTurningAnOpenArena()
    {
        const auto turn = [](double radians) {
            return [radians](Scene& scene) {
                for (Ball& ball : scene.balls) {
                    ball.position = rotated(ball.position, radians);
                    ball.velocity = rotated(ball.velocity, radians);
                }
            };
        };
        for (auto seed = static_cast<std::uint32_t>(Boundary::Open); seed < seeds; seed += 3) {
            VERIFY_SILENT(differenceUnder(seed, turn(0.7), turn(-0.7)));
        }
    }

    void ignoresTheScale()
    {
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            const bool atoms = seed % 4 < 2;
            const double metre = atoms ? 3e-10 : 7e8;
            const double kilogram = atoms ? 1e-26 : 6e24;
            const double second = atoms ? 7e-13 : 9e4;
            VERIFY_SILENT(differenceUnder(
                seed, [&](Scene& scene) { scale(scene, metre, kilogram, second); },
                [&](Scene& scene) { scale(scene, 1 / metre, 1 / kilogram, 1 / second); }, second));
        }
    }

    void shortcutsChangeNoBit()
    {
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            VERIFY_SILENT(forSeed(seed, differenceByShortcuts(anyScene(seed), 2)));
        }
        for (std::uint32_t seed = 0; seed < seeds / 8; ++seed) {
            VERIFY_SILENT(forSeed(seed, differenceByShortcuts(mixedGas(seed), 0.5)));
        }
        // Floats are coarser in a wide arena.
        VERIFY_SILENT(differenceByShortcuts(gasScene(20'000, 0.3, 1), 0.05));
    }

    void energyDoesNotDriftInAMillionCollisions()
    {
        Scene scene = gasScene(49, 0.4, 1);
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            scene.balls[ball].mass = 0.3 + ball % 7;
        }
        const Frame frame = run(scene, 1800).frame;
        QVERIFY(frame.totals.ballCollisions > 1'000'000);
        QCOMPARE(frame.totals.energyConverted, 0.0);
        COMPARE_WITHIN(frame.totals.kineticEnergy / startFrame(scene).totals.kineticEnergy, 1, 1e-11);
        VERIFY_SILENT(brokenLaw(scene, frame));
    }
};

CAROM_SUITE(EnginePropertiesTest)
#include "tst_EngineProperties.moc"
