#include "core/scene/Gas.h"
#include "core/scene/Random.h"
#include "core/scene/Validation.h"
#include "core/timeline/Trajectories.h"
#include "tests/support/Checks.h"
#include "tests/support/Drawings.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

Scene seenFromSide(Scene scene, std::vector<Wall> walls = {})
{
    scene.isFromSide = true;
    scene.walls = std::move(walls);
    return scene;
}

Scene onRoughTable(Scene scene, double friction)
{
    scene.friction = friction;
    return scene;
}

/// Small steps with a bisection at each hit. It shares nothing with the engine, and knows no lasting contact.
class SmallSteps {
public:
    explicit SmallSteps(Scene scene) : m_scene(std::move(scene)) {}

    /// Nothing if the run has a hit too gentle for it.
    std::optional<std::vector<BallState>> after(double until)
    {
        for (double time = 0; time < until;) {
            double step = std::min(5e-4, until - time);
            if (hit(moved(step))) {
                double clear = 0;
                for (int round = 0; round < 50; ++round) {
                    (hit(moved((clear + step) / 2)) ? step : clear) = (clear + step) / 2;
                }
            }
            m_scene.balls = moved(step);
            time += step;
            if (const std::optional<Hit> found = hit(m_scene.balls); found && bounce(*found) < 0.2) {
                return std::nullopt;
            }
        }
        return startFrame(m_scene).balls;
    }

private:
    struct Hit {
        std::size_t ball;
        std::optional<std::size_t> other;
        Vec2 normal;
        double restitution;
    };

    std::vector<Ball> moved(double step) const
    {
        std::vector<Ball> balls = m_scene.balls;
        for (Ball& ball : balls) {
            const double slowing = m_scene.friction * m_scene.gravity;
            const double time = slowing > 0 ? std::min(step, length(ball.velocity) / slowing) : step;
            const Vec2 before = ball.velocity;
            ball.velocity +=
                (m_scene.isFromSide && !ball.fixed ? Vec2{0, -m_scene.gravity} : unit(before) * -slowing) * time;
            ball.position += (before + ball.velocity) * (time / 2);
        }
        return balls;
    }

    std::optional<Hit> hit(const std::vector<Ball>& balls) const
    {
        std::vector<Wall> walls{{{0, 0}, {6, 0}}, {{6, 0}, {6, 4}}, {{6, 4}, {0, 4}}, {{0, 4}, {0, 0}}};
        walls.insert(walls.end(), m_scene.walls.begin(), m_scene.walls.end());
        for (std::size_t a = 0; a < balls.size(); ++a) {
            for (const Wall& wall : walls) {
                const Vec2 along = wall.to - wall.from;
                const double share =
                    std::clamp(dot(balls[a].position - wall.from, along) / dot(along, along), 0.0, 1.0);
                const Vec2 way = wall.from + along * share - balls[a].position;
                if (length(way) < balls[a].radius && dot(way, balls[a].velocity) > 0) {
                    return Hit{a, std::nullopt, unit(way), wall.restitution.value_or(m_scene.wallRestitution)};
                }
            }
            for (std::size_t b = 0; b < a; ++b) {
                const Vec2 way = balls[b].position - balls[a].position;
                if (length(way) < balls[a].radius + balls[b].radius &&
                    dot(way, balls[a].velocity - balls[b].velocity) > 0) {
                    return Hit{a, b, unit(way), m_scene.restitution};
                }
            }
        }
        return std::nullopt;
    }

    /// Returns the speed at which the two part.
    double bounce(const Hit& found)
    {
        Ball wall{{}, {}, 1, 1, true};
        Ball& a = m_scene.balls[found.ball];
        Ball& b = found.other ? m_scene.balls[*found.other] : wall;
        const double closing = dot(a.velocity - b.velocity, found.normal);
        const Vec2 impulse = found.normal * ((1 + found.restitution) * closing / (inverseMassOf(a) + inverseMassOf(b)));
        a.velocity -= impulse * inverseMassOf(a);
        b.velocity += impulse * inverseMassOf(b);
        return found.restitution * closing;
    }

    Scene m_scene;
};

} // namespace

class CurvedFlightsTest : public QObject {
    Q_OBJECT

private slots:
    void aThrowIsAParabolaAndItsLandingIsNoted()
    {
        const Scene scene = seenFromSide(SceneBuilder::walled(10, 5).ball({1, 2.25}, {3, 0}).restitution(1, 0.8));
        const double fall = std::sqrt(4 / 9.81);
        const double rise = 0.8 * 9.81 * fall;
        const Frame frame = run(scene, 1).frame;
        COMPARE_NEAR(frame.balls[0].position, vec(4, 0.25 + rise * (1 - fall) - 9.81 * (1 - fall) * (1 - fall) / 2));
        COMPARE_NEAR(frame.landings.at(0).place.value_or(Vec2{}), vec(1 + 3 * fall, 0.25));
        COMPARE_NEAR(frame.totals.energyConverted, 0.36 * 9.81 * 2);
    }

    void endlessBouncesEndAndTheBallGlidesOn()
    {
        const Scene scene = seenFromSide(SceneBuilder::walled(100, 5).ball({1, 2.25}, {0.01, 0}).restitution(1, 0.7));
        const Frame frame = run(scene, 3600).frame;
        COMPARE_WITHIN(frame.balls[0].position, vec(37, 0.25), 1e-9);
        QCOMPARE(frame.balls[0].velocity, vec(0.01, 0));
        COMPARE_WITHIN(frame.totals.momentumToWalls, vec(0, -9.81 * 3600), 1e-8);
    }

    void aRampGivesGSinAlphaAlsoAcrossAJoint()
    {
        const Vec2 top{1, 11};
        const Vec2 along = fromPolar(1, -30);
        const Scene scene = seenFromSide(SceneBuilder::open(12, 12).ball(top + along + perpendicular(along) * 0.25),
                                         {{top, top + along * 3}, {top + along * 10, top + along * 3}});
        const Frame frame = run(scene, 1.5).frame;
        COMPARE_WITHIN(frame.balls[0].velocity, along * (9.81 / 2 * 1.5), 1e-9);
        QCOMPARE(frame.totals.wallCollisions, 0U);
    }

    /// From rest at the top, it leaves at cos φ = 2/3 with v² = 2gR/3.
    void aBallLeavesAFixedOneWhereTheoryHasIt()
    {
        const double angle = 0.01;
        const Scene scene = seenFromSide(
            SceneBuilder::open().fixedBall({3, 2}, 0.75).ball(Vec2{3, 2} + Vec2{std::sin(angle), std::cos(angle)}));
        const Frame frame = run(scene, 4).frame;
        const double cosine = 2 * std::cos(angle) / 3;
        COMPARE_WITHIN(frame.balls[1].velocity.x, std::sqrt(9.81 * cosine) * cosine, 1e-5);
        QCOMPARE(frame.totals.ballCollisions, 0U);
    }

    void aPuckStopsAfterItsWayAndHandsOnWhatIsLeft()
    {
        const Scene scene = onRoughTable(SceneBuilder::open().ball({1, 2}, {2, 0}).ball({2, 2}), 0.1);
        const Frame frame = run(scene, 60).frame;
        COMPARE_NEAR(frame.balls[0].position, vec(1.5, 2));
        COMPARE_NEAR(frame.balls[1].position, vec(1.5 + 4 / (2 * 0.981), 2));
        QCOMPARE(frame.balls[1].velocity, vec(0, 0));
        COMPARE_NEAR(frame.totals.frictionHeat, 2.0);
    }

    void aBulletStaysOnItsSideOfAThinWall()
    {
        Scene scene = SceneBuilder::walled(4, 2).ball({1, 1}, {1000, 0}, 0.01, 0.05);
        scene.walls = {{{2.05, 0}, {2.05, 1}}, {{2.05, 1}, {2.05, 2}}};
        for (const bool falls : {false, true}) {
            scene.isFromSide = falls;
            COMPARE_WITHIN(run(scene, 1).frame.balls[0].position.x, 1.4, 1e-7);
        }
    }

    void aSlantedWallAndAnEndReflectAlongTheirNormals()
    {
        Scene slanted = SceneBuilder::open(14, 12).ball({3, 5}, {8, 2});
        slanted.walls = {{{4, 2}, {12, 10}, 1.0 / 3}};
        Scene end = SceneBuilder::open(10, 10).ball({2, 5.3}, {1, 0}, 1, 0.5);
        end.walls = {{{5, 5}, {5, 1}}};
        for (const double stiffness : {rigid, 1e14}) {
            slanted.stiffness = end.stiffness = stiffness;
            COMPARE_WITHIN(run(slanted, 1).frame.balls[0].velocity, vec(4, 6), 1e-7);
            COMPARE_WITHIN(run(end, 4).frame.balls[0].velocity, vec(-0.28, 0.96), stiffness == rigid ? 1e-12 : 1e-5);
        }
    }

    void flightsAndHitsAgreeWithSmallSteps()
    {
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Scene scene = randomDrawing(seed);
            scene.arena.boundary = Boundary::Walls;
            scene.balls.resize(std::min<std::size_t>(scene.balls.size(), 4));
            Random random(seed);
            for (Ball& ball : scene.balls) { // Without ties.
                ball.radius *= random.between(0.8, 0.95);
                ball.velocity = ball.fixed ? Vec2{} : fromPolar(3, random.between(0, 360));
            }
            if (const auto expected =
                    findProblem(scene) || scene.walls.size() > 10 ? std::nullopt : SmallSteps(scene).after(0.8)) {
                COMPARE_WITHIN(run(scene, 0.8).frame.balls, *expected, 1e-6);
                ++compared;
            }
        }
        QCOMPARE_GE(compared, 50);
    }

    void randomDrawingsKeepTheLawsAndEnd()
    {
        for (std::uint64_t seed = 0;
             seed < static_cast<std::uint64_t>(std::max(120, qEnvironmentVariableIntValue("CAROM_SEEDS"))); ++seed) {
            for (const bool isSoft : {false, true}) {
                const std::string fault = faultOfDrawing(randomDrawing(seed, isSoft), isSoft ? 1.5 : 4);
                QVERIFY2(fault.empty(), (std::to_string(seed) + (isSoft ? ", soft: " : ": ") + fault).c_str());
            }
        }
    }

    void aNarrowVeeAndACloggedFunnelComeToRest()
    {
        Scene vee = seenFromSide(SceneBuilder::open().ball({3.02, 3.8}, {0.3, 0}, 1, 0.05).restitution(0.9, 0.9),
                                 {{{2.9, 4}, {3, 0}}, {{3.1, 4}, {3, 0}}});
        Scene funnel = fallingBalls(20, 0.3);
        funnel.walls = {{{0, 0.5}, {0.7, 0.3}}, {{1.6, 0.5}, {0.9, 0.3}}};
        for (const double stiffness : {rigid, 1e5}) {
            vee.stiffness = funnel.stiffness = stiffness;
            for (const Scene& scene : {vee, funnel}) {
                QCOMPARE(faultOfDrawing(scene, 3), "");
                QCOMPARE(run(scene, 3600).frame.totals.kineticEnergy, 0.0);
            }
        }
        COMPARE_WITHIN(
            run(seenFromSide(SceneBuilder::open().ball({3.02, 3.8}, {}, 1, 0.05).restitution(0.9, 0.9), vee.walls), 60)
                .frame.balls[0]
                .position,
            vec(3, 0.05 * std::hypot(4, 0.1) / 0.1), 1e-5);
    }

    void aHeapNeitherSinksNorCreepsAndCostsNoSteps()
    {
        Timeline timeline(std::make_shared<const Scene>(fallingBalls(60, 0.5)));
        timeline.seek(60);
        const Frame settled = timeline.frame();
        const std::uint64_t events = timeline.simulation().state().events;
        timeline.seek(3660);
        QCOMPARE(timeline.frame().balls, settled.balls);
        QCOMPARE(timeline.simulation().state().events, events);
        QCOMPARE(settled.totals.kineticEnergy, 0.0);
        COMPARE_WITHIN(settled.totals.energyConverted / settled.totals.potentialEnergy, -1.0, 1e-8);

        // A file of the heap goes on resting.
        const Scene saved = sceneFrom(timeline.scene(), settled);
        QVERIFY(!findProblem(saved));
        QCOMPARE(run(saved, 100).frame.balls, settled.balls);
    }

    /// Balls can tremble between two contacts by nanometres, which no contact damps.
    void everyHeapComesToRest()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            for (const double restitution : {0.0, 0.9}) {
                QCOMPARE(run(fallingBalls(80, restitution, seed), 10).frame.totals.kineticEnergy, 0.0);
            }
        }
    }

    void goingBackGivesTheSameBits()
    {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            const auto scene =
                std::make_shared<const Scene>(seed == 0 ? fallingBalls(40, 0.5) : randomDrawing(seed, seed > 16));
            Timeline timeline(scene, {.leastEventsBetweenCheckpoints = 20});
            timeline.seek(3);
            for (const double time : {2.5, 0.3, 1.7, 3.0}) {
                timeline.seek(time);
                QVERIFY2(timeline.frame() == run(*scene, time).frame, qPrintable(QString::number(seed)));
            }
        }
    }

    /// Most contacts are found by estimates here, and a checkpoint starts those afresh.
    void aFallingGasMissesNoHitAndReplays()
    {
        for (const double width : {4.0, 12.0}) {
            Scene scene = std::get<Scene>(
                applied(fillWithGas({{{300, 1, 0.05}}}), seenFromSide(SceneBuilder::walled(width, width))));
            scene.balls[0].velocity = {60, 80};
            scene.balls[1].velocity = {};
            scene.balls[1].fixed = true;
            QCOMPARE(faultOfDrawing(scene, 3), "");
            Timeline timeline(std::make_shared<const Scene>(scene), {.leastEventsBetweenCheckpoints = 500});
            timeline.seek(3);
            for (const double time : {2.5, 0.3, 1.7}) {
                timeline.seek(time);
                QVERIFY(timeline.frame() == run(scene, time).frame);
            }
        }
    }

    void trailsAndChartsFollowTheParabola()
    {
        Timeline timeline(std::make_shared<const Scene>(seenFromSide(SceneBuilder::open().ball({0, 0}, {1, 9.81}))));
        timeline.seek(2);
        COMPARE_NEAR(positionOnPath(ballPath(timeline, 0, 0, 2), 0.7).value_or(Vec2{}), vec(0.7, 9.81 * (0.7 - 0.245)));
        const std::vector<TotalsSample> samples = totalsHistory(timeline, 0, 2);
        QCOMPARE_GE(samples.size(), 100U);
        for (const auto& [time, totals] : samples) {
            COMPARE_WITHIN(totals.potentialEnergy, 9.81 * 9.81 * (time - time * time / 2), 1e-10);
        }
    }

    void whatCannotRunIsRefusedByName()
    {
        using enum Problem::Kind;
        const auto kindAfter = [](const std::function<void(Scene&)>& change) {
            Scene scene = seenFromSide(SceneBuilder::walled().ball({1, 1}).ball({3, 1}), {{{0, 3}, {2, 3}}});
            change(scene);
            return findProblem(scene).value_or(Problem{Locked});
        };
        QCOMPARE(kindAfter([](Scene& scene) { scene.walls.push_back({{3, 0}, {3.1, 2}}); }),
                 (Problem{.kind = WallThroughBall, .balls = {1}, .wall = 1}));
        QCOMPARE(kindAfter([](Scene& scene) { scene.walls[0].to = {0, 3}; }).kind, WallWithoutLength);
        QCOMPARE(kindAfter([](Scene& scene) { scene.walls[0].to.x = std::nan(""); }).kind, WallTooFar);
        QCOMPARE(kindAfter([](Scene& scene) { scene.method = Method::RunOn; }).kind, FramesLackPlaneParts);
        QCOMPARE(kindAfter([](Scene& scene) { scene.friction = 0.1; }).kind, FrictionFromSide);
        QCOMPARE(kindAfter([](Scene& scene) { scene.arena.boundary = Boundary::Wrap; }).kind, FallInWrap);
        QCOMPARE(kindAfter([](Scene& scene) { scene.walls.resize(501, scene.walls[0]); }).kind, TooManyWalls);
        QCOMPARE(kindAfter([](Scene& scene) { scene = fallingBalls(1001, 0.5); }).kind, TooManyPulled);
    }
};

CAROM_SUITE(CurvedFlightsTest)
#include "tst_CurvedFlights.moc"
