#include "core/model/playback/Player.h"
#include "core/model/playback/SlowMotion.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

namespace {

struct Clock {
    explicit Clock(const Scene& scene) { seeker.setScene(std::make_shared<const Scene>(scene)); }

    Playback playback;
    Seeker seeker{playback};
    Player player{playback, seeker};
};

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void framesLieAtWholeMultiples()
    {
        Clock clock(obliqueScene());
        clock.seeker.setFrameLength(0.1);
        for (int frame = 0; frame < 3; ++frame) {
            clock.seeker.stepFrames(1);
        }
        QVERIFY(clock.playback.time() == 0.3);
        clock.seeker.seek(0.77);
        clock.seeker.stepFrames(-1);
        QVERIFY(clock.playback.time() == 0.7);
        clock.seeker.stepFrames(-99);
        QCOMPARE(clock.playback.time(), 0.0);
    }

    void theFrameIsTheSameHoweverItIsReached()
    {
        Scene scene = fiveBallScene();
        scene.restitution = 0.3;
        const Frame expected = run(scene, 4).frame;
        for (const double speed : {0.5, 1.0, 100.0}) {
            Clock clock(scene);
            clock.player.setSpeed(speed);
            clock.player.play();
            while (clock.playback.time() < 6) {
                clock.player.advance(0.0173);
            }
            clock.seeker.seek(4.05);
            clock.seeker.stepFrames(-1);
            QTRY_VERIFY(!clock.playback.isSeeking());
            QVERIFY(clock.playback.frame() == expected);
        }
    }

    void aSoftContactHasThreeStops()
    {
        using enum ContactMoment::Stage;
        Clock clock(SceneBuilder::open().soft(50).ball({1, 2}, {1, 0}).ball({3, 2}));
        const std::array stages{FirstTouch, DeepestPoint, Parting};
        for (const int stop : {0, 1, 2}) {
            clock.seeker.nextCollision();
            COMPARE_WITHIN(clock.playback.time(), 1.5 + stop * std::numbers::pi / 20, 1e-9);
            QVERIFY(clock.playback.contactStage() == stages.at(stop) && clock.playback.isAtCollision() == (stop == 2));
            QCOMPARE(contactSlowdown(clock.playback), 1.0);
        }
        const QSignalSpy noMore(&clock.seeker, &Seeker::noFurtherCollision);
        clock.seeker.nextCollision();
        QCOMPARE(noMore.count(), 1);
        for (const int stop : {1, 0}) {
            clock.seeker.previousCollision();
            QVERIFY(clock.playback.contactStage() == stages.at(stop));
        }
        clock.player.setPausesAtCollisions(true);
        clock.player.play();
        clock.player.advance(1);
        QVERIFY(clock.playback.contactStage() == DeepestPoint);
    }

    void aShortContactIsPlayedSlowly()
    {
        constexpr double duration = 0.002;
        Clock clock(SceneBuilder::open()
                        .soft(0.5 * std::pow(std::numbers::pi / duration, 2))
                        .ball({1, 2}, {1, 0})
                        .ball({3, 2}));
        clock.player.play();
        int picturesInside = 0;
        for (int picture = 0; picture < 200; ++picture) {
            clock.player.advance(0.02);
            picturesInside += clock.playback.frame().contacts.empty() ? 0 : 1;
        }
        QVERIFY(picturesInside >= 50 && picturesInside <= 52); // A real second.
        COMPARE_WITHIN(clock.playback.time(), 3, 0.07);

        clock.seeker.seek(1.5);
        COMPARE_WITHIN(contactSlowdown(clock.playback), 500, 1e-9);
        clock.seeker.stepFrames(5);
        COMPARE_WITHIN(clock.playback.time(), 1.5 + duration / 4, 1e-12);
    }

    void collisionsAreWalkedBothWays()
    {
        Clock clock(SceneBuilder::walled().ball({4.75, 1.75}, {1, 0.5}));
        QCOMPARE(clock.playback.run().collisionTimes(), std::vector({1.0, 4.0}));
        for (const double time : {1.0, 4.0, 6.5}) {
            clock.seeker.nextCollision();
            QVERIFY(clock.playback.isAtCollision() && clock.playback.time() == time);
        }
        for (const double time : {4.0, 1.0, 0.0}) {
            clock.seeker.previousCollision();
            QCOMPARE(clock.playback.time(), time);
        }
    }

    void aCollisionAtTheStartCanBeVisitedAndLeft()
    {
        Clock clock(SceneBuilder::open().ball({1, 2}, {1, 0}).ball({1.5, 2}));
        QVERIFY(clock.playback.frame().balls[0].velocity == vec(1, 0));
        clock.seeker.nextCollision();
        QVERIFY(clock.playback.isAtCollision() && clock.playback.frame().balls[1].velocity == vec(1, 0));
        QCOMPARE(clock.playback.lastCollision().size(), 1U);
        clock.seeker.previousCollision();
        QVERIFY(!clock.playback.isAtCollision() && clock.playback.frame().balls[0].velocity == vec(1, 0));
    }

    void aSearchInVainLeavesTheClockAlone()
    {
        for (const Scene& scene :
             std::vector<Scene>{obliqueScene(), SceneBuilder::wrapping().ball({1, 1}, {1, 0}).ball({1, 3})}) {
            Clock clock(scene);
            const QSignalSpy none(&clock.seeker, &Seeker::noFurtherCollision);
            clock.seeker.seek(2);
            clock.seeker.nextCollision();
            QTRY_VERIFY(!clock.playback.isSeeking());
            QCOMPARE(none.size(), 1);
            QCOMPARE(clock.playback.time(), 2.0);
            QCOMPARE(clock.playback.horizon(), 2.0);
        }
    }

    void pausesAtEachCollisionWhenAsked()
    {
        Clock clock(obliqueScene());
        clock.player.setPausesAtCollisions(true);
        clock.player.play();
        clock.player.advance(1.7);
        QVERIFY(clock.playback.isAtCollision());
        COMPARE_NEAR(clock.playback.time(), 1);
        clock.player.play();
        clock.player.advance(0.5);
        QVERIFY(clock.playback.isPlaying());
        COMPARE_NEAR(clock.playback.time(), 1.5);
    }

    void pausesWhenTheLastMovingBallHasLeft()
    {
        Clock clock(obliqueScene());
        clock.player.play();
        clock.player.advance(5); // Ball 1 is out after 1 + 3.65 / 0.86 = 5.24 s.
        QVERIFY(clock.playback.isPlaying());
        clock.player.advance(0.3);
        QVERIFY(!clock.playback.isPlaying() && clock.player.ballsHaveLeft());
        clock.player.play();
        QCOMPARE(clock.playback.time(), 0.0);
    }

    void aJamStopsTheClock()
    {
        Clock clock(SceneBuilder::walled(1, 4).ball({0.25, 2}, {1, 0}).ball({0.75, 2}));
        clock.player.play();
        clock.player.advance(1);
        QVERIFY(!clock.playback.isPlaying());
        QVERIFY(clock.playback.stopReason() == Problem({Problem::Kind::Jam, {0, 1}}));
        clock.seeker.seek(0);
        QVERIFY(!clock.playback.stopReason());
    }

    void endlessWorkIsDoneInSlices()
    {
        // No computer does the 10^13 collisions on the way in one slice.
        Clock clock(SceneBuilder::walled().ball({1, 1}, {1, 0.3}).ball({2, 2}, {500, 400}));
        clock.seeker.seek(1e11);
        QVERIFY(clock.playback.isSeeking());
        QTRY_VERIFY(clock.seeker.progress().value_or(0) > 0);
        QTRY_VERIFY(clock.playback.time() > 0 &&
                    clock.playback.horizon() == clock.playback.time()); // The views keep up on the way.
        QVERIFY(clock.playback.isSeeking() && !clock.playback.isAtCollision());
        clock.seeker.stop();
        const double reached = clock.playback.time();
        QVERIFY(reached > 0);
        clock.player.play();
        clock.player.advance(1e11);
        QVERIFY(clock.player.isSlowed() && clock.playback.isPlaying() && clock.playback.time() > reached);
    }

    void fromTheCentreOfMassBothBallsTurnAlike()
    {
        Clock clock(obliqueScene());
        clock.playback.followCentreOfMass(true);
        clock.seeker.nextCollision();
        const Impact impact = clock.playback.lastCollision().at(0);
        for (const auto& [ball, position, before, after] : impact.participants) {
            COMPARE_NEAR(length(after), ball == 0 ? 0.5 : 1);
            COMPARE_WITHIN(degreesOf({dot(before, after), cross(after, before)}), 106.26, 0.005);
        }
        COMPARE_NEAR(clock.playback.seenFrame().totals.momentum, vec(0, 0));
        COMPARE_NEAR(clock.playback.seenFrame().totals.kineticEnergy, 0.75);
    }
};

CAROM_SUITE(PlaybackTest)
#include "tst_Playback.moc"
