#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/physics/Heights.h"
#include "core/scene/Validation.h"
#include "core/scene/track/TrackEdits.h"
#include "core/study/Outcome.h"
#include "core/timeline/ActionRegion.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TrackScenes.h"

#include <numbers>

using namespace carom;
using namespace carom::test;

namespace {

using std::numbers::pi;

/// A ball on 2 m of thread, at its lowest point.
SceneBuilder launchedAt(double speed, SceneBuilder builder = SceneBuilder::open(20))
{
    return builder.cart(10, speed, 1, 0.1).thread(2, 10);
}

/// s for one whole loop on 2 m of thread, as the sum of ds/v. The midpoint rule is exact for so smooth a cycle.
double loopTime(double speed)
{
    constexpr int pieces = 200;
    double time = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        const double height = 2 * (1 - std::cos(2 * pi * (piece + 0.5) / pieces));
        time += 4 * pi / pieces / std::sqrt(speed * speed - 2 * 9.81 * height);
    }
    return time;
}

double readAt(const Scene& scene, const QString& formula, Moment end)
{
    return Outcome(std::make_shared<const Scene>(scene), end).evaluate(formula).value_or(std::nan(""));
}

/// It leaves the block with 11 m/s, between walls that are nearer than half a loop's arc.
Scene loopingBallisticPendulum()
{
    return SceneBuilder::walled(8).stick().cart(1, 1100, 0.01, 0.01).cart(4, 0, 0.99, 0.1).thread(2, 4);
}

} // namespace

/// Threads above the horizontal. The tension is m v²/L + m g cos φ.
class LoopsTest : public QObject {
    Q_OBJECT

private slots:
    /// With v² = n g L at the lowest point, that is at cos φ = (2 − n)/3.
    void theRunStopsWhereTheTensionIsZero()
    {
        for (const double n : {2.01, 2.5, 3.0, 3.5, 4.0, 4.5, 4.99}) {
            for (const double side : {1, -1}) {
                const Scene scene = launchedAt(side * std::sqrt(n * 9.81 * 2));
                const auto [frame, reason] = run(scene, 5);
                QVERIFY(reason == (Problem{Problem::Kind::SlackThread, {0}}));
                COMPARE_WITHIN(frame.balls[0].position.x, 10 + side * 2 * std::acos((2 - n) / 3), 1e-5);
                COMPARE_WITHIN(heightIn(scene, frame, 0), 2 * (1 + n) / 3, 1e-6);
                QVERIFY(!findProblem(sceneFrom(scene, frame)));
            }
        }
    }

    void aFastBallLoopsForEver()
    {
        for (const double speed : {std::sqrt(5 * 9.81 * 2), 11.0, -11.0, 300.0}) {
            const Scene scene = launchedAt(speed);
            const auto [frame, reason] = run(scene, 20.5 * loopTime(speed));
            QVERIFY(!reason);
            COMPARE_WITHIN(frame.balls[0].position.x, 10 + std::copysign(82 * pi, speed), 1e-7);
            COMPARE_WITHIN(std::abs(frame.balls[0].velocity.x), std::sqrt(speed * speed - 8 * 9.81), 1e-8);
            COMPARE_WITHIN(frame.totals.potentialEnergy, 4 * 9.81, 1e-9);
            VERIFY_SILENT(brokenTrackLaw(scene, frame));
        }
    }

    void theNamedValuesFollowALoop()
    {
        const Scene scene = launchedAt(11);
        const double loop = loopTime(11);
        COMPARE_WITHIN(readAt(scene, "swing1'", Moment::atTime(loop)), 0.0, 1e-8);
        COMPARE_WITHIN(readAt(scene, "h1'", Moment::atTime(1.5 * loop)), 4.0, 1e-12);
        COMPARE_WITHIN(readAt(scene, "swing1'", Moment::atTime(1.7 * loop)),
                       -readAt(scene, "swing1'", Moment::atTime(0.3 * loop)), 1e-8);
        for (const double time : {0.1, 3.0}) {
            COMPARE_NEAR(readAt(scene, "hmax1'", Moment::atTime(time)), 4.0);
            QCOMPARE(readAt(scene, "swingmax1'", Moment::atTime(time)), 180.0);
        }
        COMPARE_NEAR(readAt(loopingBallisticPendulum(), "hmax2'", {}), 4.0);
        // It leaves its circle, so the run does not tell how high it gets.
        QVERIFY(std::isnan(readAt(launchedAt(8), "hmax1'", Moment::atTime(0.1))));
    }

    void eachLoopIsAPhaseThatEndsAtTheTop()
    {
        for (const double side : {1, -1}) {
            carom::Run looping(std::make_shared<const Scene>(launchedAt(11 * side)));
            looping.forecastTo(2 * loopTime(11));
            const std::vector<MotionPhase> phases = looping.phases();
            QCOMPARE(phases.size(), 3U);
            COMPARE_WITHIN(phases[0].until, loopTime(11) / 2, 1e-10);
            COMPARE_WITHIN(phases[0].end.velocity, side * std::sqrt(121 - 8 * 9.81), 1e-10);
            COMPARE_NEAR(phases[0].end.height, 4.0);
            QVERIFY(phases[1].start.swing == -180 * side && phases[1].end.swing == 180 * side);
        }
    }

    void aRunGoesOnFromAnyPlaceOfALoop()
    {
        Scene soft = loopingBallisticPendulum();
        soft.stiffness = 1e9;
        const Scene pastACart = launchedAt(11).cart(14);
        for (const Scene& scene : {Scene(launchedAt(-11)), loopingBallisticPendulum(), soft, pastACart}) {
            for (int tenth = 1; tenth < 30; ++tenth) {
                const auto [frame, reason] = run(scene, 0.1 * tenth);
                QVERIFY(!reason);
                const Scene saved = parseScene(runToJson(scene, frame)).scene;
                VERIFY_SILENT(mismatch(run(saved, 2).frame.balls, run(scene, 0.1 * tenth + 2).frame.balls, 1e-8));
                COMPARE_WITHIN(potentialEnergyAtStart(saved), frame.totals.potentialEnergy, 1e-3);
            }
        }
    }

    /// From the top at 5 m/s, it arrives with √(25 + 4 g L) and hands that on.
    void aBallComesDownFromTheTopAndHits()
    {
        const Scene scene = std::get<Scene>(applied(edits::setHeight(0, 4), launchedAt(5).cart(10.2, 0, 1, 0.1)));
        COMPARE_WITHIN(readAt(scene, "vx2'", {}), std::sqrt(25 + 8 * 9.81), 1e-10);
        QCOMPARE(ballsThatGoAloft(scene), std::vector<BallIndex>{0});
        QVERIFY(ballsThatGoAloft(launchedAt(6)).empty());
    }

    void aStartNeedsATautThread()
    {
        const auto refusalOf = [](const Edit& edit, const Scene& scene) {
            const auto result = applied(edit, scene);
            return std::holds_alternative<Problem>(result) ? std::optional(std::get<Problem>(result).kind)
                                                           : std::nullopt;
        };
        // At 120° it needs √(g L / 2) = 3.13 m/s.
        QVERIFY(refusalOf(edits::setSwing(0, 120), launchedAt(3.1)) == Problem::Kind::SlackThread);
        QVERIFY(!refusalOf(edits::setSwing(0, 120), launchedAt(3.2)));
        QVERIFY(refusalOf(edits::setHeight(0, 4.1), launchedAt(20)) == Problem::Kind::NoSuchHeight);
        QVERIFY(refusalOf(edits::setSwing(0, 120), launchedAt(9, SceneBuilder::wrapping(20))) ==
                Problem::Kind::AloftInRing);
    }

    /// The striker stops dead, and the ball comes round to it from behind.
    void aCollisionOutOfOrderStopsTheRunWhereItWouldHappen()
    {
        const Scene scene = SceneBuilder::open(20).cart(9, 11, 1, 0.1).cart(10, 0, 1, 0.1).thread(2, 10);
        const auto [frame, reason] = run(scene, 5);
        QVERIFY(reason == (Problem{Problem::Kind::AloftCollision, {0, 1}}));
        const double swing = (frame.balls[1].position.x - 10) / 2;
        QVERIFY(swing > 1.9 * pi && swing < 2 * pi);
        COMPARE_WITHIN(std::hypot(0.2 + 2 * std::sin(swing), 2 - 2 * std::cos(swing)), 0.2, 1e-9);

        const Scene nearAWall = SceneBuilder::walled(20).cart(1.5, 11, 1, 0.1).thread(2, 1.5);
        const auto [atWall, wallReason] = run(nearAWall, 5);
        QVERIFY(wallReason == (Problem{Problem::Kind::AloftCollision, {0}}));
        COMPARE_WITHIN(atWall.balls[0].position.x, 1.5 + 2 * (pi + std::asin(0.7)), 1e-9);
    }
};

CAROM_SUITE(LoopsTest)
#include "tst_Loops.moc"
