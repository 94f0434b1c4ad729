#include "tests/ui/trials/TaskSteps.h"

using namespace carom;
using namespace carom::test;

/// Textbook tasks with couplers, slopes, friction, pushes and threads, typed as they are printed.
class TrackTasksTest : public QObject, TaskSteps {
    Q_OBJECT

private slots:
    /// 3 kg m/s, shared by 2 kg and then by 3 kg.
    void threeCartsCoupleInTurn()
    {
        Desk desk;
        desk.openNew("two-carts");
        desk.type("mass1", "1 kg");
        desk.type("vx1", "3 m/s");
        desk.trigger("add");
        desk.type("x", "4.5");
        desk.click("stick");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 1), "1.5");
        desk.press(Qt::Key_PageDown);
        QVERIFY(velocityAfter(desk, 0) == "1.0" && velocityAfter(desk, 2) == "1.0");
    }

    /// 0.05 kg · √(2 g · 75 m) / 2 ms = 959.0 N, and the egg's weight of 0.5 N.
    void anEggStopsInTwoMilliseconds()
    {
        Desk desk;
        desk.openNew("drop");
        desk.type("mass1", "50 g");
        desk.type("startHeight", "75 m");
        desk.type("restitution", "0");
        desk.click("soft");
        desk.type("contactTime", "2 ms");
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY2(desk.text("contactFigures").contains(QRegularExpression("Mean force 9(59|60) N")),
                 qPrintable(desk.text("contactFigures")));
        QVERIFY2(working(desk).contains("with up as positive"), qPrintable(working(desk)));
    }

    void aDropIsBuiltFromALevelTrack()
    {
        Desk desk;
        lineUp(desk, {"50 g", "0"}, {"1 kg", "0"});
        desk.trigger("delete");
        desk.type("gravity", "9.81 m/s²");
        desk.type("slope1", "90°");
        desk.type("startHeight", "74.7 m");
        desk.type("restitution", "0");
        desk.click("soft");
        desk.type("contactTime", "2 ms");
        desk.type("startHeight", "75 m");
        QVERIFY2(!desk.notice().contains("now lasts"), qPrintable(desk.notice()));
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        desk.showTab("results", static_cast<int>(Page::Table));
        QCOMPARE(desk.find<QTableView>("balance")->model()->index(0, 2).data().toString(), "−38.4"); // √(2 g · 75 m)
    }

    void aTypedHeightStaysAGiven()
    {
        Desk desk;
        desk.openNew("drop");
        desk.click("open");
        desk.type("startHeight", "75 m");
        QVERIFY(desk.arena().context().camera.sees(desk.arena().context().geometry->centreOf(0), 0));
        desk.click("walls");
        COMPARE_NEAR(desk.lab().scene().balls[0].position.x, 75.1);
        QVERIFY(desk.find<QWidget>("wallRestitution")->isHidden()); // The one slider stands for the floor.
        desk.type("radius", "6 cm");
        COMPARE_NEAR(desk.lab().scene().balls[0].position.x, 75.03);
        desk.click("open");
        COMPARE_NEAR(desk.lab().scene().balls[0].position.x, 75);
        QCOMPARE(desk.text("startHeight"), "7500");
    }

    /// 2.8 m/s − 4000 N · 0.2 s / 200 kg.
    void aPushTurnsACartRound()
    {
        Desk desk;
        desk.openNew("push");
        desk.type("mass1", "200 kg");
        desk.type("vx1", "2.8 m/s");
        desk.type("push1", "−4000 N");
        desk.type("pushTime1", "0.2 s");
        QVERIFY(desk.arenaLabels().contains("F = −4000 N"));
        desk.type("time", "0.2 s");
        QCOMPARE(desk.arenaLabels().filter("v1"), QStringList{"v1 = −1.2 m/s"});
        QVERIFY2(working(desk).contains("v′ = −1.2 m/s"), qPrintable(working(desk)));
    }

    /// 1 kg · (0 − 2 m/s) / 1 s.
    void theForceThatStopsACartIsFound()
    {
        Desk desk;
        desk.openNew("push");
        find(desk, {"push1", "vx1'=0"});
        QCOMPARE(desk.lab().scene().pushes[0].force, -2.0);
        QCOMPARE(desk.lab().playback().time(), 1.0);
        QCOMPARE(desk.find<QComboBox>("taskEndKind")->currentText(), "After push or stop");
    }

    /// 1 % of 800 m/s carries the block over the top, which it passes at √(64 − 4 g · 1 m) = 4.98 m/s.
    void aPendulumLoopsInsideThePicture()
    {
        Desk desk;
        desk.openNew("ballistic-pendulum");
        desk.type("vx1", "800");
        desk.type("time", "0.5 s");
        QVERIFY(desk.arena().context().camera.sees(desk.arena().context().geometry->centreOf(1), 0));
        QVERIFY2(working(desk).contains("v′ = 4.98 m/s"), qPrintable(working(desk)));
    }

    /// It arrives at √(2 g · 0.3 m) = 2.426 m/s; a third of that comes back, and two thirds go on.
    void aCartComesDownARampAndHits()
    {
        Desk desk;
        desk.openNew("ramp");
        desk.type("mass1", "150 g");
        desk.type("startHeight", "0.30 m");
        desk.type("mass2", "300 g");

        desk.press(Qt::Key_PageDown);
        QVERIFY(velocityAfter(desk, 0) == "−0.809" && velocityAfter(desk, 1) == "1.617");
        const QString text = working(desk);
        QVERIFY2(text.startsWith("1. Descent") && text.contains("2.43 m/s") && text.contains("2. Collision"),
                 qPrintable(text));
    }

    /// 2 kg / 10 g · √(2 g · 5.1 cm) = 200.06 m/s.
    void aBulletsSpeedIsFoundFromAPendulum()
    {
        Desk desk;
        desk.openNew("ballistic-pendulum");
        desk.type("vx1", "50");
        desk.type("mass1", "10 g");
        desk.type("mass2", "1.99 kg");
        find(desk, {"vx1", "hmax2'=5.1 cm"});
        QVERIFY(std::abs(desk.lab().scene().balls[0].velocity.x - 200 * std::sqrt(2 * 9.81 * 0.051)) < 1e-4);
        QVERIFY2(desk.text("task:vx1").startsWith("200"), qPrintable(desk.text("task:vx1")));
        desk.press(Qt::Key_PageDown);
        QVERIFY2(desk.notice().contains("height of 5.1 cm"), qPrintable(desk.notice()));
    }

    /// The block gets half of √(2 g h), and so slides h / (4 μ).
    void aPendulumKnocksABlockThatSlidesToRest()
    {
        Desk desk;
        desk.openNew("two-carts");
        desk.drag(desk.pixelOf({1, 1}), desk.pixelOf({2.8, 1})); // It stops against the block.
        desk.type("mass1", "0.8 kg");
        desk.type("vx1", "0");
        desk.click("thread");
        desk.type("startHeight", "0.2 m");
        desk.type("mass2", "2.4 kg");
        desk.type("friction1", "0.4");
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.notice(), "Cart 2 comes to rest at x = 3.13 m, after sliding 0.125 m.");
        QVERIFY2(working(desk).contains("s = 0.125 m"), qPrintable(working(desk)));
        desk.type("time", "6"); // The pendulum has come back and hit it again.
        QVERIFY2(desk.arenaLabels().filter("s2 = 0.125 m the first time, ").size() == 1,
                 qPrintable(desk.arenaLabels().join('|')));

        desk.type("time", "14"); // Many swings later, the task's own steps are still there.
        QTRY_VERIFY2(working(desk).contains("Phases 7 to "), qPrintable(working(desk)));
        const QString text = working(desk);
        QVERIFY2(text.startsWith("1. Swing: Ball 1, from 0 s") && text.contains("s = 0.125 m"), qPrintable(text));
        const int lastLeftOut = QRegularExpression("Phases 7 to (\\d+)").match(text).captured(1).toInt();
        QVERIFY2(text.contains(QString("to see them. %1. ").arg(lastLeftOut + 1)), qPrintable(text));
    }
};

CAROM_SUITE(TrackTasksTest)
#include "tst_TrackTasks.moc"
