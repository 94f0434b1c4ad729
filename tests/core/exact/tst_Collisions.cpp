#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

class CollisionsTest : public QObject {
    Q_OBJECT

private slots:
    void headOnFollowsTheTextbook_data()
    {
        QTest::addColumn<QList<double>>("values"); // m1, v1, m2, v2, e, v1', v2'
        QTest::newRow("equal masses swap") << QList<double>{1, 1, 1, 0, 1, 0, 1};
        QTest::newRow("heavy on light") << QList<double>{2, 1.5, 1, 0, 1, 0.5, 2};
        QTest::newRow("light on heavy") << QList<double>{1, 1.5, 2, 0, 1, -0.5, 1};
        QTest::newRow("zero momentum") << QList<double>{3, 1, 1, -3, 1, -1, 3};
        QTest::newRow("catching up") << QList<double>{1, 6, 2, 2, 1, 2.0 / 3, 14.0 / 3};
        QTest::newRow("half elastic") << QList<double>{2, 1.5, 1, 0, 0.5, 0.75, 1.5};
        QTest::newRow("inelastic") << QList<double>{2, 1.5, 1, 0, 0, 1, 1};
        QTest::newRow("inelastic, nearly to rest") << QList<double>{1, 1.00001, 1, -1, 0, 5e-6, 5e-6};
        QTest::newRow("bullet") << QList<double>{1, 1000, 4, 0, 1, -600, 400};
        QTest::newRow("slow pair on a fast ride") << QList<double>{1, 101, 1, 100, 0.5, 100.25, 100.75};
    }
    void headOnFollowsTheTextbook()
    {
        QFETCH(QList<double>, values);
        const Scene scene = SceneBuilder::open()
                                .restitution(values[4])
                                .ball({1, 2}, {values[1], 0}, values[0])
                                .ball({3, 2}, {values[3], 0}, values[2]);
        const Frame frame = run(scene, 2).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(values[5], 0));
        COMPARE_NEAR(frame.balls[1].velocity, vec(values[6], 0));
        QCOMPARE(frame.totals.ballCollisions, 1U);
        VERIFY_SILENT(brokenLaw(scene, frame));
    }

    void obliqueHitIsTheSameAtEveryScale_data()
    {
        QTest::addColumn<double>("metre");
        QTest::addColumn<double>("kilogram");
        QTest::addColumn<double>("second");
        QTest::newRow("classroom") << 1.0 << 1.0 << 1.0;
        QTest::newRow("atoms") << 1e-10 << 1e-26 << 1e-13;
        QTest::newRow("planets") << 3e7 << 6e24 << 1e3;
    }
    void obliqueHitIsTheSameAtEveryScale()
    {
        QFETCH(double, metre);
        QFETCH(double, kilogram);
        QFETCH(double, second);
        const Scene scene = SceneBuilder::open(6 * metre, 4 * metre)
                                .ball(vec(1.1, 2) * metre, {1.5 * metre / second, 0}, 2 * kilogram, metre / 4)
                                .ball(vec(3, 2.3) * metre, {}, kilogram, metre / 4);
        // The collision is at the very end, and has happened.
        const Frame frame = run(scene, second).frame;
        COMPARE_NEAR(frame.balls[0].velocity * (second / metre), vec(0.86, -0.48));
        COMPARE_NEAR(frame.balls[1].velocity * (second / metre), vec(1.28, 0.96));
        QCOMPARE(run(scene, second * (1 - 1e-9)).frame.totals.ballCollisions, 0U);
    }

    void fiveBallsMatchASixtyDigitComputation()
    {
        const Frame frame = run(fiveBallScene(), 5).frame;
        COMPARE_WITHIN(frame.balls[0].position, vec(0.9306139726374832, 0.527453208207444), 1e-8);
        COMPARE_WITHIN(frame.balls[4].velocity, vec(0.6949759508255063, -0.2348047715714769), 1e-8);
        QCOMPARE(frame.totals.ballCollisions, 19U);
        QCOMPARE(frame.totals.wallCollisions, 26U);
    }

    void galperinsBilliardCountsPi_data()
    {
        QTest::addColumn<double>("ratio");
        QTest::addColumn<quint64>("collisions");
        QTest::newRow("1") << 1.0 << 3ULL;
        QTest::newRow("100") << 1e2 << 31ULL;
        QTest::newRow("1e6") << 1e6 << 3141ULL;
        QTest::newRow("1e12") << 1e12 << 3141592ULL;
    }
    void galperinsBilliardCountsPi()
    {
        QFETCH(double, ratio);
        QFETCH(quint64, collisions);
        const Scene scene = SceneBuilder::walled(60, 4).ball({3, 2}, {}, 1, 0.2).ball({6, 2}, {-1, 0}, ratio, 1);
        const Frame frame = run(scene, 40).frame;
        QCOMPARE(frame.totals.ballCollisions + frame.totals.wallCollisions, collisions);
        QCOMPARE(frame.totals.guardedCollisions, 0U);
        VERIFY_SILENT(brokenLaw(scene, frame));
    }

    void wallsTakeMomentum()
    {
        const Scene scene = SceneBuilder::walled().ball({3, 2}, {1, 0.5});
        const Frame frame = run(scene, 4).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(-1, -0.5));
        COMPARE_NEAR(frame.totals.momentumToWalls, vec(2, 1));
        COMPARE_NEAR(wallPressure(scene.arena, frame), 3.0 / (4 * 20));
    }

    void softWallActsOnTheNormalPartOnly()
    {
        const Frame frame = run(SceneBuilder::walled().restitution(1, 0.5).ball({3, 1}, {1, 0.25}), 4).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(-0.5, 0.25));
        COMPARE_NEAR(frame.totals.energyConverted, 0.375);
    }

    void cornerCountsAsTwoHits()
    {
        const Frame frame = run(SceneBuilder::walled(4, 4).ball({1, 1}, {1, 1}), 4).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(-1, -1));
        QCOMPARE(frame.totals.wallCollisions, 2U);
    }

    void noSpeedIsTooSmallToBounce()
    {
        const Frame frame = run(SceneBuilder::walled().ball({0.251, 1}, {-1e-6, 1e-6}), 2000).frame;
        QCOMPARE(frame.balls[0].velocity, vec(1e-6, 1e-6));
    }

    void ballOnAWallBouncesAtOnce()
    {
        QCOMPARE(run(SceneBuilder::walled(4, 2).ball({3.75, 1}, {1, 0}), 0).frame.balls[0].velocity, vec(-1, 0));
    }

    void grazingAndTravellingTogetherAreNoCollisions()
    {
        const Scene graze = SceneBuilder::open().ball({1.1, 2}, {}, 1, 0.1).ball({1.3, 3}, {0, -1}, 1, 0.1);
        QCOMPARE(run(graze, 3).frame.totals.ballCollisions, 0U);
        const Scene together = SceneBuilder::open().ball({1, 1}, {1, 0}).ball({1.5, 1}, {1, 0});
        QCOMPARE(run(together, 3).frame.totals.ballCollisions, 0U);
    }

    void pairThatOverlapsByRoundingBounces()
    {
        const Frame frame = run(SceneBuilder::open().ball({2, 1}, {1, 0}).ball({2.5 - 1e-12, 1}), 1).frame;
        COMPARE_NEAR(frame.balls[1].velocity, vec(1, 0));
    }

    void fixedBallReflectsAndTakesMomentum()
    {
        const Frame frame = run(SceneBuilder::walled().ball({1.6, 2}, {1, 0}).fixedBall({3, 2.3}), 2).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(-0.28, -0.96));
        QCOMPARE(frame.balls[1].position, vec(3, 2.3));
        COMPARE_NEAR(frame.totals.momentumToWalls, vec(1.28, 0.96));
    }

    void ballsMeetAcrossAWrappedEdge()
    {
        const Frame frame = run(SceneBuilder::wrapping().ball({4.3, 2}, {1.5, 0}, 2).ball({0.2, 2.3}), 3).frame;
        COMPARE_NEAR(frame.balls[0].position, vec(1.52, 1.04));
        COMPARE_NEAR(frame.balls[1].position, vec(2.76, 0.22));
    }

    void springPushesBallsApart()
    {
        const Scene scene = SceneBuilder::open(8, 4).ball({3.75, 2}).ball({4.25, 2}, {}, 3).spring({0, 1, 6, 1});
        const Frame frame = run(scene, 2).frame;
        COMPARE_NEAR(frame.balls[0].position, vec(0.75, 2));
        COMPARE_NEAR(frame.balls[1].velocity, vec(1, 0));
        COMPARE_NEAR(frame.totals.energyConverted, -6);
        QVERIFY(sceneFrom(scene, frame).springs.empty());
        QCOMPARE(sceneFrom(scene, run(scene, 0.25).frame).springs.at(0).time, 0.75);
    }

    void springAgainstAFixedBallMovesTheOther()
    {
        const Scene scene = SceneBuilder::open().fixedBall({1, 2}).ball({1.5, 2}, {}, 3).spring({0, 1, 6, 0});
        const Frame frame = run(scene, 1).frame;
        COMPARE_NEAR(frame.balls[1].velocity, vec(2, 0));
        VERIFY_SILENT(brokenLaw(scene, frame));
    }

    void springBetweenPartedBallsStopsTheRun()
    {
        const Run result = run(SceneBuilder::open().ball({1, 2}).ball({1.5, 2}, {1, 0}).spring({0, 1, 6, 1}), 2);
        QCOMPARE(result.stopReason, (Problem{Problem::Kind::SpringApart, {0, 1}}));
        QCOMPARE(result.frame.time, 1.0);
    }

    void stuckBallsMoveOnTogether()
    {
        const Scene scene = SceneBuilder::open().stick().ball({1.8, 2}, {0.6, 0}).ball({3, 0.4}, {0, 0.8});
        const Frame frame = run(scene, 3).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(0.3, 0.4));
        COMPARE_NEAR(frame.balls[1].velocity, vec(0.3, 0.4));
        VERIFY_SILENT(brokenLaw(scene, frame));
    }

    void stuckBallsCircleAlsoAfterARestart()
    {
        const Scene scene = SceneBuilder::open().stick().ball({1.6, 2}, {1, 0}).ball({3, 2.3});
        const double halfATurn = 1 + std::numbers::pi / 1.2;
        const Frame frame = run(scene, halfATurn).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(0.32, 0.24));
        COMPARE_NEAR(frame.balls[1].position - frame.balls[0].position, vec(-0.4, -0.3));
        for (const double cut : {1.0, 1.3, 2.0, 2.9}) {
            const Frame resumed = run(sceneFrom(scene, run(scene, cut).frame), halfATurn - cut).frame;
            COMPARE_NEAR(resumed.balls, frame.balls);
            QCOMPARE(resumed.totals.ballCollisions, 0U);
        }
    }

    void springsFireByTimeNotByTheirPlaceInTheList()
    {
        // 1 J gives each of two 1 kg balls 1 m/s, and 4 J gives 2 m/s.
        Scene scene = SceneBuilder::open().ball({2, 1}).ball({2.5, 1}).ball({2, 3}).ball({2.5, 3});
        scene.springs = {{0, 1, 1, 2}, {2, 3, 4, 1}};
        const Frame between = run(scene, 1.5).frame;
        COMPARE_NEAR(between.balls[1].position, vec(2.5, 1));
        COMPARE_NEAR(between.balls[3].position, vec(3.5, 3));
        QVERIFY(sceneFrom(scene, between).springs == std::vector<SpringRelease>({{0, 1, 1, 0.5}}));
        COMPARE_NEAR(run(scene, 3).frame.balls[1].position, vec(3.5, 1));
    }
};

CAROM_SUITE(CollisionsTest)
#include "tst_Collisions.moc"
