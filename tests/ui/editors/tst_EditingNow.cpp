#include "core/io/BuiltInLessons.h"
#include "tests/ui/support/Desk.h"
#include "ui/editors/EditDialog.h"

using namespace carom;
using namespace carom::test;

namespace {

/// Ball 1 turns round at the right wall after 1 s, and ball 2 rests out of its way.
Scene ballBeforeAWall()
{
    Scene scene = SceneBuilder::walled().ball({3.75, 1}, {2, 0}).ball({1, 3}, {}, 2);
    scene.editing = Editing::Now;
    return scene;
}

/// Plays on to a time, however long the test itself takes, and has the editor show it.
void playTo(Desk& desk, double time)
{
    desk.player().play();
    while (desk.playback().isPlaying() && desk.playback().time() < time) {
        desk.player().advance(0.02);
    }
    QEvent anew(QEvent::PaletteChange);
    QCoreApplication::sendEvent(desk.find<QWidget>("ballTable"), &anew);
}

QPoint alongSlider(const QSlider& slider, double share)
{
    return {qRound(share * (slider.width() - 1)), slider.height() / 2};
}

} // namespace

class EditingNowTest : public QObject {
    Q_OBJECT

private slots:
    void theHeadingSwitchesWhatTheFieldsShow()
    {
        Desk desk(ballBeforeAWall());
        QVERIFY(desk.find<QAbstractButton>("editNow")->isChecked());
        desk.seeker().seek(1.5);
        desk.settle();
        QCOMPARE(QStringList({desk.text("vx1"), desk.text("vy1"), desk.text("x")}),
                 QStringList({"−2.00", "0.00", "4.75"}));
        desk.click("editAtStart");
        QVERIFY(desk.lab().scene().editing == Editing::AtStart);
        QCOMPARE(QStringList({desk.text("vx1"), desk.text("vy1"), desk.text("x")}), QStringList({"2", "0", "3.75"}));
        desk.trigger("undo");
        QVERIFY(desk.find<QAbstractButton>("editNow")->isChecked());
    }

    void theFieldsFollowTheRunningClock()
    {
        Desk desk(ballBeforeAWall());
        desk.seeker().seek(0.95);
        desk.player().play();
        QTRY_COMPARE(desk.text("vx1"), "−2.00");
    }

    void aFocusedFieldHoldsStillAndIsConfirmedWithoutAnEdit()
    {
        Desk desk(ballBeforeAWall());
        desk.player().setSpeed(0.1);
        desk.click("vx1");
        playTo(desk, 1.2);
        QVERIFY(desk.playback().frame().balls[0].velocity == vec(-2, 0) && desk.text("vx1") == "2.00");
        desk.type("vx1", "2.00");
        QVERIFY(!desk.lab().document().isModified() && desk.playback().isPlaying());
        playTo(desk, 1.3);
        QCOMPARE(desk.text("vx1"), "−2.00"); // Enter has ended the holding.
    }

    void aTypedValueActsWhenItIsConfirmed()
    {
        Desk desk(ballBeforeAWall());
        desk.player().setSpeed(0.01);
        playTo(desk, 0.1);
        desk.startTyping("vx2", "0.125");
        QVERIFY(desk.playback().isPlaying());
        playTo(desk, 0.5);
        const double before = desk.playback().time();
        desk.press(Qt::Key_Return);
        const double after = desk.playback().time();
        QVERIFY(desk.playback().isPlaying() && desk.text("vx2") == "0.125");
        desk.player().pause();
        desk.seeker().seek(2);
        const double x = desk.playback().frame().balls[1].position.x;
        QVERIFY(x <= 1 + 0.125 * (2 - before) + 1e-12 && x >= 1 + 0.125 * (2 - after) - 1e-12);
        COMPARE_NEAR(desk.playback().frame().balls[0].position, vec(3.75, 1));
    }

    void aMassIsDraggedWhileTheBoxRuns()
    {
        Desk desk(boxOfBalls());
        desk.player().setSpeed(0.01);
        playTo(desk, 0.1);
        auto* slider = desk.find<QSlider>("massSlider3");
        const int otherHandle = desk.find<QSlider>("massSlider1")->value();
        const std::pair range(slider->minimum(), slider->maximum());
        QTest::mousePress(slider, Qt::LeftButton, {}, alongSlider(*slider, 0.3));
        playTo(desk, 0.2);
        QTest::mouseMove(slider, alongSlider(*slider, 1));
        QVERIFY(desk.playback().isPlaying() && desk.lab().selection().current() == 2U);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, alongSlider(*slider, 1));
        QVERIFY(desk.playback().isPlaying() && desk.text("mass3") == "10");
        COMPARE_NEAR(desk.lab().scene().balls[2].radius, 0.25 * std::sqrt(10));
        QVERIFY(std::pair(slider->minimum(), slider->maximum()) == range &&
                desk.find<QSlider>("massSlider1")->value() == otherHandle);
        desk.trigger("undo");
        QVERIFY(!desk.lab().document().isModified());
    }

    void aGrowingBallGivesWayOrIsRefused()
    {
        for (const char* way : {"editNow", "editAtStart"}) {
            Desk desk(boxOfBalls());
            desk.click(way);
            desk.type("mass1", "25");
            const Scene grown = desk.lab().editedScene();
            QVERIFY(grown.balls[0].radius == 1.25 && grown.balls[0].position.x >= 1.25);
            const Scene box = boxOfBalls();
            QVERIFY(std::equal(grown.balls.begin() + 1, grown.balls.end(), box.balls.begin() + 1));
            desk.type("mass1", "100");
            QVERIFY2(desk.refusal().startsWith("Ball 1 would grow too large"), qPrintable(desk.refusal()));
            QCOMPARE(desk.lab().scene().balls[0].mass, 25.0);
        }
    }

    void theSlidersSuitTheScene()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {}, 2e-27).ball({3, 2}, {}, 4e-26));
        desk.find<QSlider>("massSlider1")->triggerAction(QSlider::SliderSingleStepAdd);
        QVERIFY(desk.lab().scene().balls[0].mass == 2.5e-27);
        desk.find<QSlider>("massSlider2")->triggerAction(QSlider::SliderToMaximum);
        QVERIFY(desk.lab().scene().balls[1].mass == 1e-25);
    }

    void aHeldBallIsNotShownAsFixed()
    {
        Desk desk(ballBeforeAWall());
        desk.seeker().seek(0.5);
        desk.click("ballFold");
        desk.lab().beginGesture();
        desk.lab().hold({0});
        desk.lab().preview(edits::moveBall(0, {3, 2}));
        desk.settle();
        QVERIFY(desk.find<QWidget>("vx1")->isEnabled() && !desk.find<QCheckBox>("fixed")->isChecked());
        QVERIFY(desk.find<QWidget>("shuffleButton")->isVisible());
        QCOMPARE(desk.text("y"), "2.00");
    }

    void shufflingIsOneStepAndPlaysOn()
    {
        Desk desk(boxOfBalls());
        desk.player().setSpeed(0.01);
        playTo(desk, 0.5);
        desk.trigger("add");
        desk.click("shuffleButton");
        QVERIFY(desk.playback().isPlaying() && desk.playback().time() < 0.5);
        QVERIFY(desk.lab().startScene()->ballCount() == 6 && desk.lab().changes().empty());
        desk.trigger("undo");
        QVERIFY(*desk.lab().startScene() == boxOfBalls() && desk.lab().scene().ballCount() == 6);
        desk.lab().open(obliqueScene());
        QVERIFY(!desk.find<QWidget>("shuffleButton")->isVisible());
    }

    void threeHundredBallsFitIntoTheBox()
    {
        Desk desk(boxOfBalls());
        desk.trigger("addRandom");
        desk.startTyping("count", "295");
        desk.find<EditDialog>()->accept();
        QCOMPARE(desk.lab().scene().ballCount(), 300U);
    }

    void aGasBeginsTheRunAnew()
    {
        Desk desk(boxOfBalls());
        desk.seeker().seek(1);
        desk.type("restitution", "0.5");
        desk.trigger("fillWithGas");
        desk.find<EditDialog>()->accept();
        QVERIFY(desk.playback().time() == 0 && desk.lab().startScene()->ballCount() == 500);
        QVERIFY(desk.lab().changes().empty() && desk.lab().startScene()->restitution == 0.5);
    }

    void theBoxKeepsAllElseBehindMore()
    {
        Desk desk(boxOfBalls());
        for (const char* id : {"soft", "sizeFollowsMass", "ballFold", "arenaFold"}) {
            QVERIFY2(!desk.find<QWidget>(id)->isVisible(), id);
        }
        desk.click("moreEditors");
        QVERIFY(desk.find<QWidget>("soft")->isVisible() && desk.find<QWidget>("sizeFollowsMass")->isVisible());
        desk.click("sizeFollowsMass");
        desk.type("mass1", "1");
        QCOMPARE(desk.text("radius"), "0.5");
        desk.lab().open(obliqueScene());
        desk.settle();
        QVERIFY(desk.find<QWidget>("stick")->isVisible() && !desk.find<QWidget>("ballFold")->isVisible());
    }

    void moreBallsLeaveTheElasticityInSight()
    {
        Desk desk(boxOfBalls());
        for (int ball = 6; ball <= 9; ++ball) {
            desk.trigger("add");
            desk.settle();
            for (const QString& id :
                 QStringList{"mass" + QString::number(ball), "restitution", "moreEditors", "editNow"}) {
                const auto* control = desk.find<QWidget>(id);
                QVERIFY2(control->visibleRegion().boundingRect() == control->rect(), qPrintable(id));
            }
        }
    }

    void aQuestionOffersNoSwitch()
    {
        Desk desk(boxOfBalls());
        desk.window().opener().openLesson("brownian-motion");
        desk.settle();
        QVERIFY(desk.lab().lesson().leads() && desk.lab().scene().editing == Editing::Now);
        auto* panel = desk.find<QWidget>("sidePanel");
        panel->show();
        QVERIFY(panel->isVisible() && !desk.find<QWidget>("editNow")->isVisible() &&
                !desk.find<QWidget>("shuffleButton")->isVisible());
    }
};

CAROM_SUITE(EditingNowTest)
#include "tst_EditingNow.moc"
