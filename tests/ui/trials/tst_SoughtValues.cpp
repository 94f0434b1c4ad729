#include "tests/support/Checks.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/trials/TaskSteps.h"
#include "ui/charts/TimeChart.h"

using namespace carom;
using namespace carom::test;

/// Each task gives an outcome, and the Task tab searches the scene’s run for the start.
class SoughtValuesTest : public QObject, TaskSteps {
    Q_OBJECT

private slots:
    void thePartnersMassIsFound()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "5 m/s"}, {"1 kg", "1 m/s"});
        find(desk, {"m2", "e", "vx1'=−1 m/s", "vx2'=2 m/s"});
        QCOMPARE(desk.text("taskStatus"),
                 "Found: m₂ = 6 kg and e = 0.75. The run then gives v₁′ = −1 m/s and v₂′ = 2 m/s.");
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY2(desk.text("collisionSummary").endsWith("3 J turned into internal energy"),
                 qPrintable(desk.text("collisionSummary")));
        desk.trigger("undo");
        QVERIFY(desk.lab().scene().balls[1].mass == 1 && desk.lab().scene().restitution == 1);
    }

    void aPuckIsTurned()
    {
        Desk desk;
        desk.type("mass", "1 kg");
        desk.type("vx", "6 m/s");
        find(desk, {"y2", "turn1'=30°"});
        QVERIFY(trialCell(desk, "v₂′ (m/s)") == "3" && trialCell(desk, "α₂′ (°)") == "60");
        desk.showTab("results", static_cast<int>(Page::Task));
        desk.click("otherSolution");
        QVERIFY(trialCell(desk, "v₂′ (m/s)") == "3" && trialCell(desk, "α₂′ (°)") == "−60");
    }

    void aHitTurnsOutNotToBeElastic()
    {
        Desk desk;
        desk.type("mass", "1 kg");
        desk.type("vx", "2 m/s");
        find(desk, {"y2", "e", "v1'=1 m/s", "angle1'=45°"});
        // Ball 2 gets (2 − cos 45°, −sin 45°) m/s, and 2 − 0.5 − 1.086 J is lost.
        QCOMPARE(trialCell(desk, "v₂′ (m/s)"), "1.47");
        QCOMPARE(trialCell(desk, "α₂′ (°)"), "−28.7");
        QCOMPARE(trialCell(desk, "Converted energy (J)"), "0.414");
    }

    void aRocketEjectsItsFuel()
    {
        Desk desk;
        lineUp(desk, {"1 kg − 50 g", "0"}, {"50 g", "0"});
        desk.click("spring");
        find(desk, {"spring1", "vx2'=600 m/s"});
        desk.showTab("results", static_cast<int>(Page::Table));
        QCOMPARE(desk.find<QTableView>("balance")->model()->index(1, 6).data().toString(), "30");
        QCOMPARE(desk.lab().scene().springs.at(0).time, desk.playback().scales().timeUnit);
    }

    /// 0.24 kg · 5.4 m/s / 15 ms, and 0.12 kg · (9 − 5.76) m²/s².
    void aWallsMeanForceIsFound()
    {
        Desk desk;
        lineUp(desk, {"0.24 kg", "3 m/s"}, {"1 kg", "0"});
        desk.trigger("delete");
        desk.click("walls");
        desk.click("soft");
        find(desk, {"eWall", "k", "vx1'=−2.4 m/s", "contactTime'=15 ms"});
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY2(desk.text("contactFigures").contains("Mean force 86.4 N"), qPrintable(desk.text("contactFigures")));
        QVERIFY(desk.text("collisionSummary").endsWith("0.389 J turned into internal energy"));

        desk.showTab("results", static_cast<int>(Page::Charts));
        const QList<TimeChart*> charts = desk.find<QWidget>("chartsPage")->findChildren<TimeChart*>();
        const TimeChart& force = **std::ranges::find(charts, Quantity::ForceX, &TimeChart::quantity);
        const Curve* mean = findCurve(force, Curve::Role::Mean);
        QVERIFY(mean);
        QCOMPARE(mean->label.simplified(), "mean −86.4 N");
        COMPARE_WITHIN(mean->points.back().x() - mean->points.front().x(), 0.015, 1e-6);
        desk.press(Qt::Key_PageUp);
        QVERIFY(!findCurve(force, Curve::Role::Mean)); // The contact is not over.
    }

    /// The same task with the time typed first.
    void aTypedContactTimeStaysAGiven()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "3 m/s"}, {"1 kg", "0"});
        desk.trigger("delete");
        desk.click("walls");
        desk.click("soft");
        desk.type("contactTime", "15 ms");
        desk.type("mass1", "0.25 kg");
        QCOMPARE(desk.notice(), "With the same spring constant, the contact now lasts 7.5 ms.");
        desk.type("mass1", "0.24 kg");
        desk.click("noticeOffer");
        find(desk, {"eWall", "vx1'=2.4 m/s"});
        QVERIFY2(desk.text("taskStatus").endsWith("needs a minus sign."), qPrintable(desk.text("taskStatus")));
        typeCells(desk, {"vx1'=−2.4 m/s"});
        QVERIFY2(desk.text("taskStatus").contains("= 0.8. The run then gives"), qPrintable(desk.text("taskStatus")));
        desk.showTab("results", static_cast<int>(Page::Table));
        QCOMPARE(desk.text("contactTime"), "15");
        QVERIFY2(desk.text("contactFigures").contains("Mean force 86.4 N"), qPrintable(desk.text("contactFigures")));
        desk.lab().open(obliqueScene());
        QVERIFY(desk.lab().task().task().entries.empty());
    }

    void nothingIsShownAsFoundBeforeThereAreEnoughOutcomes()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "5 m/s"}, {"1 kg", "1 m/s"});
        find(desk, {"m2", "e", "vx1'=−1 m/s"});
        QCOMPARE(desk.text("taskStatus"), "Type one outcome for each start value that is sought.");
        QCOMPARE(desk.text("task:m2") + desk.text("task:e") + desk.text("task:vx2'"), "");
    }

    void whatCannotBeChangesNothing()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "1 m/s"}, {"1 kg", "0"});
        const Scene before = desk.lab().scene();
        find(desk, {"m2", "vx2'=3"});
        QCOMPARE(desk.text("taskStatus"), "Cart 2 leaves at less than 2 m/s, whatever its mass.");
        QVERIFY(desk.lab().scene() == before);
    }
};

CAROM_SUITE(SoughtValuesTest)
#include "tst_SoughtValues.moc"
