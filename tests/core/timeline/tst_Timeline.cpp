#include "core/physics/Viewpoint.h"
#include "core/timeline/Trajectories.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

/// So small that a few seconds thin the checkpoints and overflow the impact log.
constexpr HistoryBudget tinyBudget{30'000, 60, 5};

Timeline timelineOf(const Scene& scene, HistoryBudget budget = {})
{
    return Timeline(std::make_shared<const Scene>(scene), budget);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void seeksInAnyOrderAgreeToTheBit()
    {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const auto boundary = static_cast<Boundary>(seed % 3);
            Scene scene = seed % 2 == 0 ? snappedScene(random, boundary) : randomScene(random, boundary, 40);
            scene.restitution = std::array{1.0, 1.0, 0.8, 0.3, 0.0}.at(seed % 5);
            Timeline timeline = timelineOf(scene, tinyBudget);
            for (int seek = 0; seek < 12; ++seek) {
                const double time = seek % 2 == 0 ? random.between(0, 12) : random.below(20) / 10.0;
                // Interruptions, and changes of mind during one, make no difference.
                timeline.seek(random.between(0, 12), [] { return false; });
                while (!timeline.seek(time, [&] { return random.below(3) != 0; })) {
                }
                QVERIFY2(timeline.frame() == run(scene, time).frame, qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void frameRateMakesNoDifference()
    {
        const Scene scene = gasScene(100, 0.3, 3);
        for (const int rate : {7, 60, 1000}) {
            Timeline timeline = timelineOf(scene);
            for (int frame = 0; frame <= 5 * rate; ++frame) {
                timeline.seek(static_cast<double>(frame) / rate);
            }
            QVERIFY(timeline.frame() == run(scene, 5).frame);
        }
    }

    void historyStaysWithinItsBudget()
    {
        Timeline timeline = timelineOf(fiveBallScene(), tinyBudget);
        timeline.seek(2000);
        QVERIFY(timeline.checkpoints().size() * (sizeof(SimulationState) + 5 * sizeof(Body)) <=
                tinyBudget.checkpointBytes);
        QVERIFY(timeline.checkpoints().size() > 10);
        QVERIFY(timeline.impactLog().impacts().size() <= tinyBudget.loggedParticipants);
    }

    void walksFromImpactToImpact()
    {
        Timeline timeline = timelineOf(fiveBallScene(), tinyBudget);
        timeline.seek(100);
        double time = -1;
        for (std::uint64_t number = 0; number < 45;) {
            QVERIFY(timeline.seekNextImpact(time, 5));
            time = timeline.timeReached();
            const std::vector<Impact> impacts = timeline.impactsAt(time);
            QVERIFY(!impacts.empty());
            for (const Impact& impact : impacts) {
                QCOMPARE(impact.number, number++);
            }
        }
        // There are 19 + 26 in the first five seconds.
        QVERIFY(timeline.seekNextImpact(time, 5));
        QCOMPARE(timeline.timeReached(), 5.0);
    }

    void aStuckPairsPathCurves()
    {
        // Equal balls that meet 0.3 m off centre circle their centre of mass at u·b/d² = 1.2 rad/s, 0.25 m from it.
        Scene scene = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({2.4, 2.3}, {});
        scene.stick = true;
        Timeline timeline = timelineOf(scene);
        timeline.seek(9);
        const auto expected = [](double time) {
            return vec(2.2 + 0.5 * (time - 1), 2.15) + rotated({0.2, 0.15}, 1.2 * (time - 1));
        };
        const Path path = ballPath(timeline, 1, 1.5, 9);
        COMPARE_WITHIN(positionOnPath(path, 4.321).value_or(Vec2{}), expected(4.321), 1e-7);
        for (const PathPoint& point : asPolyline(path)) {
            COMPARE_WITHIN(point.state.position, expected(point.time), 1e-7);
            COMPARE_WITHIN(length(point.state.velocity - vec(0.5, 0)), 0.3, 1e-5);
        }
    }

    void pathsRunThroughTheFrames()
    {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Scene scene = randomScene(random, static_cast<Boundary>(seed % 3), 15);
            Timeline timeline = timelineOf(scene);
            timeline.seek(9);
            timeline.seek(6);
            const std::vector<PathPoint> path = ballPath(timeline, 1, 2, 6);
            const std::vector<PathPoint> centrePath = centreOfMassPath(timeline, timeline.frame(), 2);
            for (const double time : {2.0, 3.3, 5.01, 6.0}) {
                const Frame frame = run(scene, time).frame;
                COMPARE_NEAR(positionOnPath(path, time).value_or(Vec2{}), frame.balls[1].position);
                if (scene.arena.boundary != Boundary::Wrap) {
                    COMPARE_NEAR(positionOnPath(centrePath, time).value_or(Vec2{}),
                                 centreOfMass(scene, frame).value_or(BallState{}).position);
                }
            }
        }
    }

    void checkpointsStandInWhereTheJournalHasMovedOn()
    {
        Timeline timeline = timelineOf(fiveBallScene(), tinyBudget);
        timeline.seek(60);
        const std::vector<TotalsSample> samples = totalsHistory(timeline, 0, 60);
        QVERIFY(timeline.impactLog().from() > 30);
        QCOMPARE(samples.front().time, 0.0);
        QCOMPARE(samples.back().time, 60.0);
        QVERIFY(std::ranges::is_sorted(samples, {}, &TotalsSample::time));
        for (const TotalsSample& sample : samples) {
            COMPARE_NEAR(sample.totals.momentum + sample.totals.momentumToWalls, vec(1.1, 0.48));
        }
    }

    void centreOfMassSeesEqualTurnsAtUnchangedSpeeds()
    {
        const Viewpoint viewpoint = Viewpoint::of(obliqueScene(), true);
        const Frame frame = viewpoint.seen(run(obliqueScene(), 2).frame);
        COMPARE_NEAR(length(frame.balls[0].velocity), 0.5);
        COMPARE_NEAR(length(frame.balls[1].velocity), 1);
        COMPARE_WITHIN(degreesOf(frame.balls[0].velocity), -106.26, 0.005);
        COMPARE_NEAR(frame.totals.momentum, Vec2{});
        COMPARE_NEAR(frame.totals.kineticEnergy, 0.75);
    }
};

CAROM_SUITE(TimelineTest)
#include "tst_Timeline.moc"
