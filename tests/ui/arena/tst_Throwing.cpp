#include "core/scene/Rounding.h"
#include "tests/ui/arena/Hand.h"
#include "ui/arena/tools/Handles.h"
#include "ui/drawing/Shapes.h"

using namespace carom;
using namespace carom::test;

namespace {

/// The first ball flies along the floor, and the second comes down the right
/// side.
Scene twoInFlight()
{
    return editedNow(SceneBuilder::walled().ball({1, 1}, {0.5, 0}, 2, 0.3).ball({5, 3.5}, {0, -0.5}, 1, 0.3));
}

BallState stateOf(Desk& desk, BallIndex ball)
{
    return desk.playback().frame().balls.at(ball);
}

/// At the least speed, only playFor() moves anything by much, whatever the event loop does.
void playAt(Desk& desk, double speed)
{
    desk.player().setSpeed(speed);
    desk.player().play();
    desk.player().advance(0.001);
}

void playFor(Desk& desk, double seconds)
{
    const double end = desk.playback().time() + seconds;
    while (desk.playback().isPlaying() && desk.playback().time() < end - 1e-9) {
        desk.player().advance((end - desk.playback().time()) / desk.player().speed());
    }
}

} // namespace

class ThrowingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnlySelectsAndAPressThatLastsCatches()
    {
        Desk desk(twoInFlight());
        playAt(desk, 0.01);
        Hand hand(desk);
        hand.tap(desk.pixelOf({5, 3.5}));
        QVERIFY(desk.lab().selection().current() == 1U && !desk.lab().document().isModified());
        QVERIFY(desk.playback().isPlaying() && stateOf(desk, 1).velocity == vec(0, -0.5));
        hand.press(desk.pixelOf({1, 1}));
        QTRY_VERIFY(desk.playback().isHeld(0));
        playFor(desk, 1);
        hand.release(900);
        COMPARE_WITHIN(stateOf(desk, 0).position, vec(1, 1), 0.03);
        QVERIFY(stateOf(desk, 0).velocity == Vec2{} && !desk.lab().scene().balls[0].fixed && !openMenu());
        QVERIFY(desk.playback().isPlaying());
    }

    void aThrowLeavesAsFastAsTheHandAtAnyPlaybackSpeed()
    {
        for (const auto& [speed, isFinger] : {std::pair(1.0, false), {0.25, true}, {2.0, false}}) {
            Desk desk(twoInFlight());
            playAt(desk, speed);
            Hand hand(desk, isFinger);
            hand.press(desk.pixelOf({1.25, 1})); // While it flies, even its rim carries it.
            hand.moveTo(desk.pixelOf({1.25, 2}));
            COMPARE_WITHIN(stateOf(desk, 0).position, vec(1, 2), 0.03);
            hand.moveTo(desk.pixelOf({1.25, 2}) + QPoint(40, -20), 100);
            hand.release(5);
            const Vec2 expected = Vec2{400, 200} / (desk.arena().context().camera.scale() * speed);
            const Vec2 velocity = stateOf(desk, 0).velocity;
            COMPARE_WITHIN(velocity, expected, length(expected) / 28);
            QVERIFY(velocity == roundedToStep(velocity, 0.01) && desk.playback().isPlaying());
            QCOMPARE(desk.lab().document().undoLabel(), std::optional<QString>("Throw ball"));
            QVERIFY(desk.lab().startScene()->balls[0].velocity == vec(0.5, 0));
            desk.trigger("undo");
            QVERIFY(!desk.lab().document().isModified());
        }
    }

    void aFlickIntoAnotherBallLeavesAFrameBeforeTheHit()
    {
        Desk desk(editedNow(SceneBuilder::walled().ball({1, 2}).ball({3, 2})));
        Hand hand(desk);
        hand.press(desk.pixelOf({1, 2}));
        hand.moveTo(desk.pixelOf({2.7, 2}), 200);
        hand.release(5);
        desk.player().pause();
        desk.trigger("restart");
        desk.trigger("nextCollision");
        QVERIFY(desk.playback().time() > desk.seeker().frameLength() && stateOf(desk, 1).velocity.x > 0);
    }

    void framesBackFromAHitShowTheThrowAndThenTheHand()
    {
        Desk desk(editedNow(SceneBuilder::walled().ball({1, 2}, {0.1, 0}).ball({3, 2})));
        Lab& lab = desk.lab();
        playAt(desk, 1);
        playFor(desk, 0.5);
        lab.beginGesture();
        lab.hold({0});
        lab.preview(edits::moveBall(0, {2.49, 2}));
        playFor(desk, 1.02 - desk.playback().time());
        lab.keepPreview();
        lab.hold({});
        lab.preview(edits::setVelocity(0, {2, 0}));
        lab.commitGesture([] { return QString(); });
        desk.trigger("nextCollision");
        COMPARE_NEAR(desk.playback().time(), 1.025);
        const QString verdict = desk.text("energyVerdict");
        QVERIFY(verdict.contains("Ball 1 lost 2 J"));

        desk.trigger("previousFrame");
        COMPARE_NEAR(desk.playback().time(), 1.02);
        QVERIFY(stateOf(desk, 0).velocity == vec(2, 0) && desk.text("energyVerdict") == verdict);
        desk.trigger("previousFrame");
        COMPARE_NEAR(desk.playback().time(), 1.0);
        QVERIFY(desk.arenaLabels().contains("in the hand") && desk.text("energyVerdict") == verdict);
        desk.trigger("nextFrame");
        COMPARE_NEAR(desk.playback().time(), 1.02);
        desk.trigger("showWorking"); // It is that of the table's collision.
        COMPARE_NEAR(desk.playback().time(), 1.025);
    }

    void aBallThatWasAimedHasItsFirstHitOfferedToo()
    {
        Desk desk(editedNow(SceneBuilder::walled().ball({1, 2}).ball({3, 2})));
        const QPoint handle = toPoint(desk.arena().context().geometry->handleOf(0)).toPoint();
        Hand(desk).drag(handle, desk.pixelOf({2.3, 2}));
        desk.type("mass1", "5");
        playAt(desk, 1);
        playFor(desk, 2 / stateOf(desk, 0).velocity.x);
        desk.player().pause();
        QCOMPARE(desk.notice(), "You have thrown ball 1.");
    }

    void theOfferOfTheFirstHitOutlastsASearchForIt()
    {
        // The two meet at 1.5 s, and the second is at the wall at 4.25 s.
        Desk desk(editedNow(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 2})));
        desk.lab().noteThrow(0);
        playAt(desk, 1);
        playFor(desk, 5);
        desk.player().pause();
        desk.trigger("previousCollision");
        QCOMPARE(desk.notice(), "You have thrown ball 1.");
        desk.trigger("previousCollision");
        QVERIFY(desk.notice().isEmpty() && qFuzzyCompare(desk.playback().time(), 1.5));
        desk.trigger("previousFrame");
        QVERIFY(desk.text("collisionSummary").startsWith("Collision 1 at t = 1.5"));
        desk.type("vx1", "0");
        QCOMPARE(desk.text("collisionSummary"), "");
    }

    void aHangingBallIsNotCarriedPastAnother()
    {
        Desk desk(editedNow(SceneBuilder::open().cart(2).thread(2, 2).cart(3).thread(2, 3)));
        desk.seeker().seek(1);
        const auto pixelOf = [&](BallIndex ball) {
            return toPoint(desk.arena().context().geometry->centreOf(ball)).toPoint();
        };
        Hand(desk).drag(pixelOf(0), pixelOf(1) * 2 - pixelOf(0));
        COMPARE_WITHIN(stateOf(desk, 0).position.x, 2.5, 0.02);
        QCOMPARE(stateOf(desk, 1).position.x, 3.0);
    }

    void aHeldBallHasNoVelocityToShow()
    {
        Desk desk(twoInFlight());
        playAt(desk, 0.01);
        Hand hand(desk);
        hand.press(desk.pixelOf({1, 1}));
        hand.moveTo(desk.pixelOf({2, 2}));
        QTRY_COMPARE(desk.text("vx1"), "–");
        hand.release(900);
        QCOMPARE(desk.text("vx1").toDouble(), 0.0);
        QVERIFY(desk.text("vx1").startsWith('0'));
    }

    void theFieldsShowAHitAtOnce()
    {
        Desk desk(editedNow(SceneBuilder::walled().ball({1, 2}, {2, 0}).ball({2.5, 2})));
        playAt(desk, 1);
        playFor(desk, 0.6);
        QVERIFY(desk.text("vx1").toDouble() == 0 && desk.text("vx2").toDouble() == 2);
    }

    void arrowsMakeRoomForAHardThrowButNotWhileTheClockStands()
    {
        Desk desk(twoInFlight());
        const ArrowScales& arrows = desk.arena().context().arrows;
        const double usual = arrows.seconds();
        desk.seeker().seek(0.5);
        desk.type("vx2", "8");
        QCOMPARE(arrows.seconds(), usual);
        playAt(desk, 0.01);
        // Half of the 32.4 J would give 1 kg 5.7 m/s. That arrow takes from a tenth to a fifth of the box.
        QVERIFY(5.7 * arrows.seconds() > 0.6 && 5.7 * arrows.seconds() < 1.2);
        desk.trigger("undo");
        playAt(desk, 0.01);
        QCOMPARE(arrows.seconds(), usual);
    }

    void theHandleOfAVelocityStaysInsideTheBox()
    {
        for (const Vec2 velocity : {Vec2{}, {0, 3}}) {
            Desk desk(editedNow(SceneBuilder::walled().ball({5.75, 3.4}, velocity)));
            const ArenaGeometry& geometry = *desk.arena().context().geometry;
            const double size = geometry.marks().handleSize * desk.arena().context().style.unit;
            QVERIFY((geometry.floor() - (QMarginsF() + size)).contains(toPoint(geometry.handleOf(0))));
        }
    }

    void aRailIsTiltedWhileTheCartsGoOn()
    {
        Desk desk(editedNow(SceneBuilder::walled().sections({{3, -5}, {3, 0}}).cart(4, 0.2)));
        desk.seeker().seek(1);
        const BallState cart = stateOf(desk, 0);
        const ArenaGeometry& geometry = *desk.arena().context().geometry;
        const QPoint grip = toPoint(geometry.poseAt({}, {0.6, 2}).centre + Vec2{0, geometry.marks().lift}).toPoint();
        Hand(desk).drag(grip, grip - QPoint(0, 40));
        QVERIFY(desk.lab().scene().sections[0].slope < -5 && desk.lab().startScene()->sections[0].slope == -5);
        QVERIFY(desk.playback().time() == 1 && stateOf(desk, 0).position == cart.position);
    }

    void theOthersBounceOffACarriedBallAndAPointerAtRestDropsIt()
    {
        Desk desk(twoInFlight());
        playAt(desk, 0.01);
        Hand hand(desk);
        hand.press(desk.pixelOf({1, 1}));
        hand.moveTo(desk.pixelOf({5, 2}), 100);
        playFor(desk, 2.2); // The gap of 0.9 m closes in 1.8 s.
        COMPARE_WITHIN(stateOf(desk, 1).velocity, vec(0, 0.5), 0.04);
        hand.release(200);
        COMPARE_WITHIN(stateOf(desk, 0).position, vec(5, 2), 0.03);
        QVERIFY(stateOf(desk, 0).velocity == Vec2{});
    }

    void aCarriedBallGivesWayAndComesBack()
    {
        Desk desk(twoInFlight());
        playAt(desk, 0.01);
        Hand hand(desk);
        hand.press(desk.pixelOf({1, 1}));
        hand.moveTo(desk.pixelOf({5, 3.6}));
        COMPARE_NEAR(stateOf(desk, 1).position, vec(5, 3.5 - 0.5 * desk.playback().time()));
        QVERIFY(length(stateOf(desk, 0).position - stateOf(desk, 1).position) >= 0.6 - 1e-9);
        playFor(desk, 2);
        QTRY_VERIFY(length(stateOf(desk, 0).position - vec(5, 3.6)) < 0.03);
        desk.press(Qt::Key_Escape);
        hand.release();
        QVERIFY(!desk.lab().document().isModified() && !desk.lab().scene().balls[0].fixed);
    }

    void aFastSmallBallIsCaughtWhereItJustWasAndNoArrowIsInTheWay()
    {
        Desk desk(editedNow(SceneBuilder::walled().ball({1, 1}, {0.5, 0}).ball({3, 3}, {4, 0}, 1, 0.04)));
        const QPoint tip = toPoint(desk.arena().context().geometry->handleOf(1)).toPoint();
        playAt(desk, 1);
        Hand hand(desk);
        hand.drag(tip, tip + QPoint(0, 40));
        QVERIFY(!desk.lab().document().isModified());
        hand.press(desk.pixelOf(stateOf(desk, 1).position - vec(0.4, 0)));
        hand.moveTo(desk.pixelOf({2, 2}));
        COMPARE_WITHIN(stateOf(desk, 1).position, vec(2, 2), 0.03);
        hand.release();
    }

    void whilePausedADragKeepsTheVelocityAndAFlickThrows()
    {
        Desk desk(twoInFlight());
        desk.seeker().seek(1);
        Hand hand(desk);
        hand.press(desk.pixelOf({1.5, 1}));
        hand.moveTo(desk.pixelOf({1.5, 2}));
        hand.moveTo(desk.pixelOf({1.5, 2}) + QPoint(20, 0), 100);
        hand.release(5);
        QVERIFY(stateOf(desk, 0).velocity == vec(0.5, 0) && desk.playback().time() == 1 &&
                !desk.playback().isPlaying());
        const ArenaContext& context = desk.arena().context();
        hand.drag(toPoint(context.geometry->handleOf(0)).toPoint(),
                  toPoint(context.geometry->tipOf(0, {0, 0.6})).toPoint());
        COMPARE_WITHIN(stateOf(desk, 0).velocity, vec(0, 0.6), 0.06);
        QVERIFY(desk.playback().time() == 1 && !desk.playback().isPlaying());

        const QPoint centre = desk.pixelOf(stateOf(desk, 0).position);
        hand.press(centre);
        hand.moveTo(centre + QPoint(80, 0), 100);
        hand.release(5);
        COMPARE_WITHIN(stateOf(desk, 0).velocity, vec(800 / context.camera.scale(), 0), 0.1);
        QVERIFY(desk.playback().isPlaying());
    }

    void aSelectionIsThrownAsOneAndANewBallAtOnce()
    {
        Desk desk(twoInFlight());
        desk.trigger("selectAll");
        playAt(desk, 1);
        Hand hand(desk);
        hand.press(desk.pixelOf({1, 1}));
        hand.moveTo(desk.pixelOf({1, 1}) + QPoint(0, 30), 100);
        hand.release(5);
        QVERIFY(stateOf(desk, 0).velocity.y < -1 && stateOf(desk, 0).velocity == stateOf(desk, 1).velocity);
        desk.lab().options().set(Option::PlaceBalls, true);
        hand.press(desk.pixelOf({2.5, 2.5}));
        hand.moveTo(desk.pixelOf({3, 2.5}), 100);
        hand.release(5);
        COMPARE_WITHIN(stateOf(desk, 2).velocity, vec(5, 0), 0.2);
        desk.trigger("undo");
        QCOMPARE(desk.lab().scene().ballCount(), 2U);
    }

    void noGestureMovesAnotherBall()
    {
        Scene scene = editedNow(fiveBallScene());
        scene.sizeFollowsMass = true;
        Desk desk(scene);
        const ArenaContext& context = desk.arena().context();
        Random random(7);
        Hand hand(desk);
        for (int round = 0; round < 60; ++round) {
            desk.seeker().seek(desk.playback().time() + 0.3);
            desk.settle();
            const BallIndex own = round % 6 == 5 ? desk.lab().scene().ballCount() : random.below(5);
            desk.lab().selection().set({own % desk.lab().scene().ballCount()});
            const Frame before = desk.playback().frame();
            const QPoint centre = desk.pixelOf(before.balls[own % before.balls.size()].position);
            const QPoint other = desk.pixelOf(before.balls[(own + 1 + random.below(4)) % 5].position);
            if (round % 6 == 0) {
                hand.drag(centre, other);
            } else if (const std::optional<Vec2> handle = sizeHandleOf(context); handle && round % 6 == 1) {
                hand.drag(toPoint(*handle).toPoint(), toPoint(*handle + (*handle - toVec(centre)) * 0.3).toPoint());
            } else if (round % 6 == 2) {
                desk.press(Qt::Key_Left, Qt::ControlModifier);
                desk.press(Qt::Key_Up, Qt::ShiftModifier);
            } else if (round % 6 == 3) {
                desk.trigger(round % 12 == 3 ? "doubleMass" : "halveMass");
            } else if (round % 6 == 4) {
                desk.player().play();
                hand.drag(centre, other);
                desk.player().pause();
            } else if (round % 6 == 5) {
                desk.trigger("duplicate");
            }
            const Frame after = desk.playback().frame();
            QCOMPARE(after.time, before.time);
            for (BallIndex ball = 0; ball < before.balls.size(); ++ball) {
                QVERIFY2(ball == own || (after.balls[ball].position == before.balls[ball].position &&
                                         after.balls[ball].velocity == before.balls[ball].velocity),
                         qPrintable(QString::number(round)));
            }
        }
        QVERIFY(desk.playback().timeline().legs().changes().size() > 40);
    }
};

CAROM_SUITE(ThrowingTest)
#include "tst_Throwing.moc"
