#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

/// Touching balls of diameter 1 from wall to wall, the first of them moving along the row.
Scene wedgedRow(int count, double restitution)
{
    SceneBuilder builder = SceneBuilder::walled(count, 3).restitution(restitution);
    for (int ball = 0; ball < count; ++ball) {
        builder.ball({ball + 0.5, 1.5}, {ball == 0 ? 1.0 : 0.0, 0}, 1, 0.5);
    }
    return builder;
}

Scene spacedRow(int count, double restitution, double wallRestitution = 1)
{
    SceneBuilder builder = SceneBuilder::walled(20 + 4 * count, 4).restitution(restitution, wallRestitution);
    for (int ball = 0; ball < count; ++ball) {
        builder.ball({10.0 + 2 * ball, 2}, {ball == 0 ? 1.0 : 0.0, 0}, 1, 0.5);
    }
    return builder;
}

} // namespace

class SimultaneousContactsTest : public QObject {
    Q_OBJECT

private slots:
    void cradlePassesOnAsManyBallsAsCame()
    {
        constexpr int count = 7;
        for (const double degrees : {0.0, 17.0, 45.0, 133.0, 270.0}) {
            for (int coming = 1; coming < count; ++coming) {
                const Vec2 along = fromPolar(1, degrees);
                SceneBuilder builder = SceneBuilder::open();
                for (int ball = 0; ball < count; ++ball) {
                    builder.ball(vec(3, 2) + along * (0.2 * ball - (ball < coming ? 1 : 0)),
                                 ball < coming ? along : Vec2{}, 1, 0.1);
                }
                const Frame frame = run(builder, 50).frame;
                for (int ball = 0; ball < count; ++ball) {
                    COMPARE_NEAR(frame.balls[ball].velocity, ball >= count - coming ? along : Vec2{});
                }
                QCOMPARE(frame.totals.ballCollisions, static_cast<std::uint64_t>(coming) * (count - coming));
            }
        }
    }

    void oneHitsTwoSymmetrically()
    {
        for (const double e : {1.0, 0.5, 0.0}) {
            const Scene scene = SceneBuilder::open()
                                    .restitution(e)
                                    .ball({10, 10}, {10, 0}, 1, 1)
                                    .ball({15, 11}, {}, 1, 1)
                                    .ball({15, 9}, {}, 1, 1);
            const Frame frame = run(scene, 1).frame;
            COMPARE_NEAR(frame.balls[0].velocity, vec(10 - 6 * (1 + e), 0));
            COMPARE_NEAR(frame.balls[1].velocity, vec(3, std::numbers::sqrt3) * (1 + e));
            COMPARE_NEAR(frame.balls[2].velocity, vec(3, -std::numbers::sqrt3) * (1 + e));
        }
    }

    void centredBreakIsSymmetric()
    {
        for (const int rows : {5, 12}) {
            for (const double restitution : {1.0, 0.8, 0.0}) {
                const Scene scene = rackScene(rows, restitution);
                const Frame frame = run(scene, 1.0).frame;
                QVERIFY(frame.totals.ballCollisions > static_cast<std::uint64_t>(rows));
                VERIFY_SILENT(brokenLaw(scene, frame));
                for (int row = 0; row < rows; ++row) {
                    const int first = 1 + row * (row + 1) / 2;
                    for (int place = 0; place <= row; ++place) {
                        const Vec2 mirrored = frame.balls[first + row - place].velocity;
                        COMPARE_WITHIN(frame.balls[first + place].velocity, vec(mirrored.x, -mirrored.y), 1e-9);
                    }
                }
            }
        }
    }

    void heavyBallPinningALightOneIsNoJam()
    {
        for (const double restitution : {1.0, 0.5, 0.0}) {
            const Scene scene =
                SceneBuilder::walled(60, 4).restitution(restitution).ball({0.25, 2}).ball({1.75, 2}, {-1, 0}, 1e8);
            const Run result = run(scene, 2);
            QVERIFY(!result.stopReason);
            // With any visible loss, endless hits on the light ball bring the heavy one to rest.
            COMPARE_WITHIN(result.frame.balls[1].velocity, vec(restitution == 1 ? 1 : 0, 0), 1e-7);
            VERIFY_SILENT(brokenLaw(scene, result.frame));
        }
    }

    void extremeMassesComeToRestAgainstAWall()
    {
        const Scene scene =
            SceneBuilder::walled().restitution(0, 0).ball({0.25, 2}).ball({0.75, 2}).ball({2.25, 2}, {-1, 0}, 1e12);
        const Frame frame = run(scene, 100).frame;
        COMPARE_NEAR(frame.balls[2].position, vec(1.25, 2));
        VERIFY_SILENT(brokenLaw(scene, frame));
    }

    void slidingAlongASoftWallLeavesAHitElastic()
    {
        const Frame frame =
            run(SceneBuilder::walled().restitution(1, 0).ball({1, 0.25}, {1, 0}).ball({2, 0.25}), 1).frame;
        COMPARE_NEAR(frame.balls[1].velocity, vec(1, 0));
        QCOMPARE(frame.totals.wallCollisions, 0U);
    }

    void wedgedRowStopsTheRunAndNamesItsBalls()
    {
        for (const int count : {1, 3, 100}) {
            Scene scene = wedgedRow(count, 1);
            scene.balls.push_back({{0.5, 2.5}, {}, 1, 0.5}); // It touches the row, but is not part of the jam.
            const Run result = run(scene, 1);
            std::vector<BallIndex> row(count);
            std::iota(row.begin(), row.end(), 0);
            QCOMPARE(result.stopReason, (Problem{Problem::Kind::Jam, row}));
            QCOMPARE(result.frame.time, 0.0);
            VERIFY_SILENT(brokenLaw(scene, result.frame));
        }
    }

    void ballBetweenFixedBallsJams()
    {
        const Run result = run(SceneBuilder::open().fixedBall({1, 2}).ball({1.5, 2}, {1, 0}).fixedBall({2, 2}), 1);
        QCOMPARE(result.stopReason, (Problem{Problem::Kind::Jam, {0, 1, 2}}));
    }

    void wedgedRowMayMoveSideways()
    {
        Scene scene = wedgedRow(3, 1);
        scene.balls[0].velocity = {0, 1};
        const Run result = run(scene, 0.5);
        QVERIFY(!result.stopReason);
        COMPARE_NEAR(result.frame.balls[0].position, vec(0.5, 2));
    }

    void lossyWedgeComesToRest()
    {
        const Run result = run(wedgedRow(3, 0.9), 1);
        QVERIFY(!result.stopReason);
        COMPARE_NEAR(result.frame.totals.kineticEnergy, 0);
        COMPARE_NEAR(result.frame.totals.energyConverted, 0.5);
    }

    void collapseEndsAtTheCommonVelocity()
    {
        for (const int count : {3, 20}) {
            for (const double restitution : {0.0, 0.01, 0.05}) {
                const Scene scene = spacedRow(count, restitution);
                const Frame frame = run(scene, count * count).frame;
                VERIFY_SILENT(brokenLaw(scene, frame));
                for (const BallState& ball : frame.balls) {
                    COMPARE_WITHIN(ball.velocity, vec(1.0 / count, 0), restitution == 0 ? 1e-12 : 1e-9);
                }
            }
        }
    }

    void guardLeavesRealCollisionsAlone()
    {
        // Five collisions by v' = v ± 0.55 (v2 - v1), just above the threshold of collapse.
        const Frame frame = run(spacedRow(3, 0.1), 20).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(0.3327090625, 0));
        COMPARE_NEAR(frame.balls[2].velocity, vec(0.33350625, 0));
        QCOMPARE(frame.totals.ballCollisions, 5U);
        QCOMPARE(frame.totals.guardedCollisions, 0U);
    }

    void inelasticTrainStopsAtAWall()
    {
        const Frame frame = run(spacedRow(3, 0, 0), 1000).frame;
        QCOMPARE(frame.totals.kineticEnergy, 0.0);
        COMPARE_NEAR(frame.balls[0].position, vec(29.5, 2));
    }

    void lossyGasReachesTheEnd()
    {
        for (const double restitution : {0.0, 0.1, 0.3, 0.7}) {
            Scene scene = gasScene(64, 0.5, 7);
            scene.restitution = scene.wallRestitution = restitution;
            const Run result = run(scene, 60);
            QVERIFY(!result.stopReason);
            QVERIFY(result.frame.totals.kineticEnergy < result.frame.totals.energyConverted / 100);
            VERIFY_SILENT(brokenLaw(scene, result.frame));
        }
    }
};

CAROM_SUITE(SimultaneousContactsTest)
#include "tst_SimultaneousContacts.moc"
