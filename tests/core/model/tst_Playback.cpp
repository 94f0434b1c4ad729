#include "core/model/playback/Playback.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

namespace {

void load(Playback& playback, const Scene& scene)
{
    playback.setScene(std::make_shared<const Scene>(scene));
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void framesLieAtWholeMultiples()
    {
        Playback playback;
        load(playback, obliqueScene());
        playback.setFrameLength(0.1);
        for (int frame = 0; frame < 3; ++frame) {
            playback.stepFrames(1);
        }
        QVERIFY(playback.time() == 0.3);
        playback.seek(0.77);
        playback.stepFrames(-1);
        QVERIFY(playback.time() == 0.7);
        playback.stepFrames(-99);
        QCOMPARE(playback.time(), 0.0);
    }

    void theFrameIsTheSameHoweverItIsReached()
    {
        Scene scene = fiveBallScene();
        scene.restitution = 0.3;
        const Frame expected = run(scene, 4).frame;
        for (const double speed : {0.5, 1.0, 100.0}) {
            Playback playback;
            load(playback, scene);
            playback.setSpeed(speed);
            playback.play();
            while (playback.time() < 6) {
                playback.advance(0.0173);
            }
            playback.seek(4.05);
            playback.stepFrames(-1);
            QTRY_VERIFY(!playback.isSeeking());
            QVERIFY(playback.frame() == expected);
        }
    }

    void aSoftContactHasThreeStops()
    {
        using enum ContactMoment::Stage;
        Playback playback;
        load(playback, SceneBuilder::open().soft(50).ball({1, 2}, {1, 0}).ball({3, 2}));
        const std::array stages{FirstTouch, DeepestPoint, Parting};
        for (const int stop : {0, 1, 2}) {
            playback.nextCollision();
            COMPARE_WITHIN(playback.time(), 1.5 + stop * std::numbers::pi / 20, 1e-9);
            QVERIFY(playback.contactStage() == stages.at(stop) && playback.isAtCollision() == (stop == 2));
            QCOMPARE(playback.contactSlowdown(), 1.0);
        }
        const QSignalSpy noMore(&playback, &Playback::noFurtherCollision);
        playback.nextCollision();
        QCOMPARE(noMore.count(), 1);
        for (const int stop : {1, 0}) {
            playback.previousCollision();
            QVERIFY(playback.contactStage() == stages.at(stop));
        }
        playback.setPausesAtCollisions(true);
        playback.play();
        playback.advance(1);
        QVERIFY(playback.contactStage() == DeepestPoint);
    }

    void aShortContactIsPlayedSlowly()
    {
        constexpr double duration = 0.002;
        Playback playback;
        load(playback, SceneBuilder::open()
                           .soft(0.5 * std::pow(std::numbers::pi / duration, 2))
                           .ball({1, 2}, {1, 0})
                           .ball({3, 2}));
        playback.play();
        int picturesInside = 0;
        for (int picture = 0; picture < 200; ++picture) {
            playback.advance(0.02);
            picturesInside += playback.frame().contacts.empty() ? 0 : 1;
        }
        QVERIFY(picturesInside >= 50 && picturesInside <= 52); // A real second.
        COMPARE_WITHIN(playback.time(), 3, 0.07);

        playback.seek(1.5);
        COMPARE_WITHIN(playback.contactSlowdown(), 500, 1e-9);
        playback.stepFrames(5);
        COMPARE_WITHIN(playback.time(), 1.5 + duration / 4, 1e-12);
    }

    void collisionsAreWalkedBothWays()
    {
        Playback playback;
        load(playback, SceneBuilder::walled().ball({4.75, 1.75}, {1, 0.5}));
        QCOMPARE(playback.collisionTimes(), std::vector({1.0, 4.0}));
        for (const double time : {1.0, 4.0, 6.5}) {
            playback.nextCollision();
            QVERIFY(playback.isAtCollision() && playback.time() == time);
        }
        for (const double time : {4.0, 1.0, 0.0}) {
            playback.previousCollision();
            QCOMPARE(playback.time(), time);
        }
    }

    void aCollisionAtTheStartCanBeVisitedAndLeft()
    {
        Playback playback;
        load(playback, SceneBuilder::open().ball({1, 2}, {1, 0}).ball({1.5, 2}));
        QVERIFY(playback.frame().balls[0].velocity == vec(1, 0));
        playback.nextCollision();
        QVERIFY(playback.isAtCollision() && playback.frame().balls[1].velocity == vec(1, 0));
        QCOMPARE(playback.lastCollision().size(), 1U);
        playback.previousCollision();
        QVERIFY(!playback.isAtCollision() && playback.frame().balls[0].velocity == vec(1, 0));
    }

    void aSearchInVainLeavesTheClockAlone()
    {
        for (const Scene& scene :
             std::vector<Scene>{obliqueScene(), SceneBuilder::wrapping().ball({1, 1}, {1, 0}).ball({1, 3})}) {
            Playback playback;
            const QSignalSpy none(&playback, &Playback::noFurtherCollision);
            load(playback, scene);
            playback.seek(2);
            playback.nextCollision();
            QTRY_VERIFY(!playback.isSeeking());
            QCOMPARE(none.size(), 1);
            QCOMPARE(playback.time(), 2.0);
            QCOMPARE(playback.horizon(), 2.0);
        }
    }

    void pausesAtEachCollisionWhenAsked()
    {
        Playback playback;
        load(playback, obliqueScene());
        playback.setPausesAtCollisions(true);
        playback.play();
        playback.advance(1.7);
        QVERIFY(playback.isAtCollision());
        COMPARE_NEAR(playback.time(), 1);
        playback.play();
        playback.advance(0.5);
        QVERIFY(playback.isPlaying());
        COMPARE_NEAR(playback.time(), 1.5);
    }

    void pausesWhenTheLastMovingBallHasLeft()
    {
        Playback playback;
        load(playback, obliqueScene());
        playback.play();
        playback.advance(5); // Ball 1 is out after 1 + 3.65 / 0.86 = 5.24 s.
        QVERIFY(playback.isPlaying());
        playback.advance(0.3);
        QVERIFY(!playback.isPlaying() && playback.ballsHaveLeft());
        playback.play();
        QCOMPARE(playback.time(), 0.0);
    }

    void aJamStopsTheClock()
    {
        Playback playback;
        load(playback, SceneBuilder::walled(1, 4).ball({0.25, 2}, {1, 0}).ball({0.75, 2}));
        playback.play();
        playback.advance(1);
        QVERIFY(!playback.isPlaying());
        QVERIFY(playback.stopReason() == Problem({Problem::Kind::Jam, {0, 1}}));
        playback.seek(0);
        QVERIFY(!playback.stopReason());
    }

    void endlessWorkIsDoneInSlices()
    {
        // No computer does the 10^13 collisions on the way in one slice.
        Playback playback;
        load(playback, SceneBuilder::walled().ball({1, 1}, {1, 0.3}).ball({2, 2}, {500, 400}));
        playback.seek(1e11);
        QVERIFY(playback.isSeeking());
        QTRY_VERIFY(playback.seekProgress().value_or(0) > 0);
        QTRY_VERIFY(playback.time() > 0 && playback.horizon() == playback.time()); // The views keep up on the way.
        QVERIFY(playback.isSeeking() && !playback.isAtCollision());
        playback.stopSeeking();
        const double reached = playback.time();
        QVERIFY(reached > 0);
        playback.play();
        playback.advance(1e11);
        QVERIFY(playback.isSlowed() && playback.isPlaying() && playback.time() > reached);
    }

    void fromTheCentreOfMassBothBallsTurnAlike()
    {
        Playback playback;
        load(playback, obliqueScene());
        playback.followCentreOfMass(true);
        playback.nextCollision();
        const Impact impact = playback.lastCollision().at(0);
        for (const auto& [ball, position, before, after] : impact.participants) {
            COMPARE_NEAR(length(after), ball == 0 ? 0.5 : 1);
            COMPARE_WITHIN(degreesOf({dot(before, after), cross(after, before)}), 106.26, 0.005);
        }
        COMPARE_NEAR(playback.seenFrame().totals.momentum, vec(0, 0));
        COMPARE_NEAR(playback.seenFrame().totals.kineticEnergy, 0.75);
    }
};

CAROM_SUITE(PlaybackTest)
#include "tst_Playback.moc"
