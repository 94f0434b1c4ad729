#include "core/scene/Validation.h"
#include "core/stepped/FixedStepSimulation.h"
#include "core/timeline/ExactComparison.h"
#include "core/timeline/SimulationChoice.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

constexpr std::array repairing{Method::RunOn, Method::PushApart};

Scene by(Method method, double frameRate, Scene scene)
{
    scene.method = method;
    scene.frameRate = frameRate;
    return scene;
}

} // namespace

class FrameMethodsTest : public QObject {
    Q_OBJECT

private slots:
    void bothFormsAgreeWithTheExactEngine()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Vec2 offset = fromPolar(0.5, random.between(0, 360));
            const Vec2 drift = fromPolar(1, random.between(0, 360));
            const Scene scene =
                SceneBuilder::open()
                    .ball({3, 2}, drift + rotated(offset, random.between(-1.5, 1.5)), random.between(0.1, 9))
                    .ball(Vec2{3, 2} + offset, drift, random.between(0.1, 9));
            const Frame exact = run(scene, 0.1).frame;
            for (const auto bounce : {bounceByAngle, bounceByVectors}) {
                const std::array<Vec2, 2> after = bounce(scene.balls[0], scene.balls[1], offset);
                COMPARE_NEAR(after[0], exact.balls[0].velocity);
                COMPARE_NEAR(after[1], exact.balls[1].velocity);
            }
        }
    }

    void eachMethodRepairsInItsOwnWay()
    {
        // After one frame they overlap by 0.25 m. They leave at 0.5 and 1.5 m/s, so three frames would part them.
        const Scene deep = SceneBuilder::open().ball({1, 2}, {1, 0}, 3).ball({1.35, 2});
        const Frame ranOn = run(by(Method::RunOn, 10, deep), 0.1).frame;
        COMPARE_NEAR(ranOn.balls[0].position, vec(1.1 + 3 * 0.05, 2));
        COMPARE_NEAR(ranOn.balls[1].position, vec(1.35 + 3 * 0.15, 2));
        const Frame pushed = run(by(Method::PushApart, 10, deep), 0.1).frame;
        COMPARE_NEAR(pushed.balls[0].position, vec(1.1 - 0.25 / 4, 2));
        COMPARE_NEAR(pushed.balls[1].position, vec(1.35 + 0.25 * 3 / 4, 2));
        COMPARE_NEAR(run(by(Method::DetectOnly, 10, deep), 2).frame.balls[0].position, vec(3, 2));
        const Frame atWall = run(by(Method::PushApart, 10, SceneBuilder::walled().ball({5.7, 2}, {1, 0})), 0.1).frame;
        COMPARE_NEAR(atWall.balls[0].position, vec(5.75, 2));
        COMPARE_NEAR(atWall.totals.momentumToWalls, vec(2, 0));
    }

    void theErrorShrinksAsTheFrameRateGrows()
    {
        const Frame exact = run(fiveBallScene(), 1).frame;
        QVERIFY(exact.totals.ballCollisions >= 2);
        for (const Method method : repairing) {
            double last = never;
            for (const double rate : {60.0, 600.0, 6000.0, 60'000.0}) {
                const double error = positionError(run(by(method, rate, fiveBallScene()), 1).frame, exact);
                QVERIFY2(error > 0 && error < last / 2, qPrintable(QString::number(error)));
                last = error;
            }
        }
    }

    void aFastBallTunnelsAndIsReportedMissed()
    {
        for (const Method method : repairing) {
            const auto scene = std::make_shared<const Scene>(
                by(method, 60, SceneBuilder::open().ball({1, 2}, {1000, 0}).ball({3, 2})));
            Timeline stepped(scene);
            stepped.seek(0.1);
            QVERIFY(stepped.frame().balls[1].velocity == Vec2{});
            const auto comparison = ExactComparison::with(*scene);
            comparison->seek(0.1, {});
            COMPARE_NEAR(comparison->missedCollisions(stepped, 0, 0.1).at(0), vec(2.75, 2));
            QCOMPARE(pairTestsUntil(*scene, 0.1), 6.0);
        }
    }

    void hopelessScenesEndWithoutNaN()
    {
        const std::vector<Scene> scenes{
            SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({2, 2}).ball({2.5, 2}).ball({3, 2}),
            SceneBuilder::walled().ball({2, 2}, {1, 0}).ball({2, 2}, {1, 0}),
            SceneBuilder::walled().ball({2, 2}).ball({2.1, 2}),
            SceneBuilder::walled(1, 1).ball({0.25, 0.5}, {1, 0}).ball({0.75, 0.5}), rackScene(4)};
        for (const Method method : repairing) {
            for (const Scene& given : scenes) {
                const Scene scene = by(method, 60, given);
                const Frame frame = run(scene, 10).frame;
                QVERIFY(frame.time == 10 && !findProblem(sceneFrom(scene, frame)));
                COMPARE_WITHIN(frame.totals.kineticEnergy, startFrame(scene).totals.kineticEnergy, 1e-9);
            }
        }
    }

    void steppingBackIsExact()
    {
        const Scene scene = by(Method::PushApart, 60, fiveBallScene());
        Timeline timeline(std::make_shared<const Scene>(scene));
        for (const double time : {40.0, 3.0, 25.51, 25.5}) {
            timeline.seek(time);
            QVERIFY(timeline.frame() == run(scene, time).frame);
        }
    }

    void whatTheyCannotDoIsRefused()
    {
        QVERIFY(findProblem(by(Method::RunOn, 60, gasScene(1001, 0.1, 1))) == Problem{Problem::Kind::TooManyForFrames});
        QVERIFY(findProblem(by(Method::RunOn, 60, rackScene(2, 0.5))) == Problem{Problem::Kind::FramesLackFeature});
        QVERIFY(findProblem(by(Method::RunOn, 0, obliqueScene())) == Problem{Problem::Kind::FrameRate});
    }

    void ballsStayOnTheirTrackWhicheverIsOnTheRight()
    {
        Scene scene = SceneBuilder::walled().ball({4, 2}, {-1, 0}).ball({2, 2}, {0.5, 0}, 2);
        scene.track = true;
        for (const Method method : {Method::RunOn, Method::PushApart}) {
            scene.method = method;
            const Frame frame = simulationFor(std::make_shared<const Scene>(scene))->runTo(2);
            COMPARE_NEAR(frame.balls[0].velocity, vec(1, 0));
            QVERIFY(!findProblem(sceneFrom(scene, frame)));
        }
    }
};

CAROM_SUITE(FrameMethodsTest)
#include "tst_FrameMethods.moc"
