#include "tests/support/Checks.h"
#include "tests/ui/task/TaskDesk.h"
#include "ui/task/TaskCell.h"

#include <QClipboard>
#include <QMimeData>

using namespace carom;
using namespace carom::test;

class TaskTabTest : public QObject {
    Q_OBJECT

    using enum Task::Kind;

    /// They go on at 1 m/s.
    static QStringList wagons() { return {"m1=1 kg", "vx1=3 m/s", "m2=2 kg", "vx2=0", "vx1'"}; }

private slots:
    void whatFollowsAppearsAtOnceAndTheRestStaysEmpty()
    {
        TaskDesk desk({Unknown}, {"m1=2", "vx1=3", "vx2'"});
        QCOMPARE(desk.cell("m1") + ", " + desk.cell("px1"), "2 kg, 6 kg·m/s");
        QCOMPARE(desk.cell("px") + desk.cell("vx2") + desk.cell("vx2'"), "");
        QVERIFY(desk.lab().scene() == obliqueScene());
        const auto lookOf = [&](const QString& name) {
            const auto* cell = desk.find<TaskCell>("task:" + name);
            return cell->palette().color(QPalette::Text).name();
        };
        QCOMPARE(QSet({lookOf("m1"), lookOf("px1"), lookOf("vx2'")}).size(), 3);
    }

    void whatWasTypedAndThenChangedLeavesNoTrace()
    {
        TaskDesk desk({Stick}, wagons());
        auto* cell = desk.find<TaskCell>("task:vx1");
        for (const int pause : {0, 50}) {
            cell->selectAll();
            QTest::keyClicks(cell, "6");
            QTest::qWait(pause);
            QCOMPARE(desk.cell("vx1'"), pause == 0 ? "1 m/s" : "20 m/s");
            QTest::keyClicks(cell, pause == 0 ? "0" : ".3");
            QTest::qWait(pause);
            QTest::keyClick(cell, Qt::Key_Return);
            QCOMPARE(desk.cell("vx1'"), pause == 0 ? "20 m/s" : "2.1 m/s");
        }
    }

    void aContradictionNamesItsLawAndAmount()
    {
        TaskDesk desk({Unknown}, {"m1=1", "vx1=2", "m2=1", "vx2=0", "vx1'=1", "vx2'=2"});
        QCOMPARE(desk.status(), "The givens contradict a law. Conservation of momentum: one side is 2 kg·m/s and the "
                                "other 3 kg·m/s, a difference of 1 kg·m/s.");
        QVERIFY(desk.lab().scene().balls.empty());
        desk.trigger("undo");
        QCOMPARE(desk.cell("vx2'"), "1 m/s");
        QCOMPARE(desk.lab().scene().ballCount(), 2U);
    }

    void aTextThatCannotBeReadChangesNothing()
    {
        TaskDesk desk({Stick}, wagons());
        const Task before = desk.lab().task().task();
        for (const QString text : {"3 m/s", "−1", "<b>", "1,500 kg", "15 tt", "15kgg"}) {
            desk.type("task:m1", text);
            QVERIFY2(!desk.refusal().isEmpty() && desk.lab().task().task() == before, qPrintable(text));
        }
    }

    /// The hit leaves it 1 m/s: forwards off a third of its mass, and backwards off three times its mass.
    void twoSolutionsAreBothOffered()
    {
        TaskDesk desk({Elastic}, {"m1=3 kg", "vx1=2", "vx2=0", "E1'=1.5 J", "m2"});
        QCOMPARE(desk.cell("m2"), "1 kg");
        QCOMPARE(desk.status(), "Another solution fits as well: m₂ = 9 kg.");
        desk.click("otherSolution");
        QCOMPARE(desk.cell("m2") + ", " + desk.cell("vx1'"), "9 kg, −1 m/s");
        QCOMPARE(desk.lab().scene().balls[1].mass, 9.0);
    }

    void aSolutionThatDoesNotHappenIsNamed()
    {
        TaskDesk desk({Unknown}, {"m1=1", "vx1=4", "m2=1", "vx2=0", "Q'=37.5 %", "vx1'"});
        QCOMPARE(desk.cell("vx1'"), "1 m/s");
        QCOMPARE(desk.status(), "The laws also allow v₁′ = 3 m/s, but that is not what happens. For that, one must "
                                "pass through the other.");
    }

    /// With e = 0.8 they leave at −0.6 and 3.4 m/s, and the wall returns 0.7 of that.
    void aWallAndASecondHitAreRun()
    {
        TaskDesk desk({Bounce}, {"m1=0.3", "vx1=3", "m2=0.2", "vx2=-2", "e=0.8", "eWall=0.7", "eSecond=0.8", "vx1''"},
                      {"Body 2 bounces off a wall", "They then meet again"});
        QCOMPARE(desk.cell("rebound2'") + ", " + desk.cell("vx1''"), "−2.38 m/s, −1.88 m/s");
        VERIFY_SILENT(desk.falseLines());
        desk.type("time", "1000");
        COMPARE_NEAR(desk.playback().frame().balls[0].velocity.x, -1.8816);
    }

    void theRemoteRevealsTheWorkingLineByLine()
    {
        TaskDesk desk({Stick}, wagons());
        const QString whole = desk.working();
        desk.click("stepByStep");
        QVERIFY2(desk.working().contains("Sought") && !desk.working().contains("Conservation"),
                 qPrintable(desk.working()));
        desk.press(Qt::Key_PageDown);
        QVERIFY2(desk.working().endsWith("Conservation of momentum; they stick"), qPrintable(desk.working()));
        desk.press(Qt::Key_PageUp);
        QVERIFY(!desk.working().contains("Conservation"));
        int presses = 0;
        for (; desk.working() != whole && presses < 20; ++presses) {
            QCOMPARE(desk.cell("vx1'").isEmpty(), !desk.working().contains("v′ = 1 m/s"));
            desk.press(Qt::Key_PageDown);
        }
        QCOMPARE(presses, 9);
        QCOMPARE(desk.cell("vx1'"), "1 m/s");
        QCOMPARE(desk.playback().time(), 0.0);
    }

    void theWorkingIsCopiedAsTextAndForAWordProcessor()
    {
        TaskDesk desk({Stick}, wagons());
        desk.click("copyWorking");
        const QMimeData& copied = *QApplication::clipboard()->mimeData();
        QVERIFY2(copied.text().simplified().contains("v′ = m₁ v₁/(m₁ + m₂) = (1 kg · 3 m/s)/(1 kg + 2 kg) = 1 m/s"),
                 qPrintable(copied.text()));
        QVERIFY(copied.html().contains("<i>m</i><sub>1</sub>"));
    }

    void theElasticFormulasAreDerivedOnRequest()
    {
        TaskDesk desk({Elastic}, wagons());
        QVERIFY(!desk.working().contains("sorted by body"));
        desk.click("deriveFormulas");
        QVERIFY(desk.working().contains("sorted by body"));
        VERIFY_SILENT(desk.falseLines());
    }

    void aTaskIsSavedAndBecomesAQuestion()
    {
        TaskDesk desk({Stick}, {"m1=10 g", "m2=1.99 kg", "vx2=0", "vx2'=1 m/s", "vx1"});
        const Task task = desk.lab().task().task();
        desk.onDialogs({choosing(desk.path("task.carom"))});
        desk.trigger("saveAs");
        desk.openNew("two-carts");
        QVERIFY(desk.lab().task().task().entries.empty());
        desk.onDialogs({choosing(desk.path("task.carom"))});
        desk.trigger("openFile");
        QTRY_VERIFY(desk.lab().task().task() == task);
        QCOMPARE(desk.cell("vx1"), "200 m/s");

        desk.click("makeQuestion");
        QVERIFY(desk.lab().lesson().leads());
        QVERIFY(desk.lab().lesson().question().formula == "200" && desk.lab().lesson().question().unit == "m/s");
        QVERIFY2(desk.arenaLabels().filter("200").isEmpty(), qPrintable(desk.arenaLabels().join('|')));
        QVERIFY(!desk.find<QWidget>("task:vx1")->isVisible() && !desk.find<QWidget>("taskWorking")->isVisible());
        desk.trigger("undo");
        QVERIFY(!desk.lab().lesson().isActive() && desk.lab().task().task() == task);
    }

    void aQuestionDoesNotGiveTheNextAwayAndCanBecomeATaskAgain()
    {
        TaskDesk desk({Stick}, wagons() << "Q'");
        desk.click("makeQuestion");
        for (int press = 0; press < 5 && desk.lab().lesson().phase() != LessonPhase::Explain; ++press) {
            desk.press(Qt::Key_PageDown);
        }
        QCOMPARE(desk.cell("vx1'") + desk.cell("Q'") + desk.cell("E'"), "1 m/s");
        QVERIFY2(!desk.working().contains("energy"), qPrintable(desk.working()));
        desk.lab().guide().skipQuestions();
        desk.showTab("results", static_cast<int>(Page::Task));
        desk.click("unlockTask");
        desk.enter({"m2=5 kg"});
        QCOMPARE(desk.cell("vx1'"), "0.5 m/s");
    }

    void oneClickMakesTwoBallsMeet()
    {
        Desk desk(SceneBuilder::open().ball({1, 1}, {0, 2}).ball({4, 3}, {0.5, -0.5}));
        desk.trigger("nextCollision");
        QTRY_COMPARE(desk.notice(), "No further collision is in sight.");
        desk.click("noticeOffer");
        COMPARE_NEAR(length(desk.lab().scene().balls[0].velocity), 2);
        desk.trigger("nextCollision");
        QCOMPARE(desk.playback().frame().totals.ballCollisions, 1U);
    }
};

CAROM_SUITE(TaskTabTest)
#include "tst_TaskTab.moc"
