#include "tests/support/Checks.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/trials/TaskSteps.h"
#include "ui/charts/TimeChart.h"
#include "ui/trials/SolveDialog.h"

using namespace carom;
using namespace carom::test;

/// Each task gives an outcome, and “Find the value for…” works back to the start.
class SoughtValuesTest : public QObject, TaskSteps {
    Q_OBJECT

private slots:
    void thePartnersMassIsFound()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "5 m/s"}, {"1 kg", "1 m/s"});
        find(desk, {{"Mass of cart 2", "Velocity of cart 1 afterwards", "−1 m/s"},
                    {"Elasticity between carts", "Velocity of cart 2 afterwards", "2 m/s"}});
        QCOMPARE(desk.notice(), "Found: m₂ = 6 kg and e = 0.75. The run then gives v₁′ = −1 m/s and v₂′ = 2 m/s.");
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
        find(desk, {{"Position y of ball 2", "Deflection of ball 1", "30°"}});
        QVERIFY(trialCell(desk, "v₂′ (m/s)") == "3" && trialCell(desk, "α₂′ (°)") == "60");
        desk.click("noticeOffer");
        QVERIFY(trialCell(desk, "v₂′ (m/s)") == "3" && trialCell(desk, "α₂′ (°)") == "−60");
    }

    void aHitTurnsOutNotToBeElastic()
    {
        Desk desk;
        desk.type("mass", "1 kg");
        desk.type("vx", "2 m/s");
        find(desk, {{"Position y of ball 2", "Speed of ball 1 afterwards", "1 m/s"},
                    {"Elasticity between balls", "Direction of ball 1 afterwards", "45°"}});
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
        find(desk, {{"Energy of spring 1", "Velocity of cart 2 afterwards", "600 m/s"}});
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
        find(desk, {{"Elasticity at walls", "Velocity of cart 1 afterwards", "−2.4 m/s"},
                    {"Spring constant", "Contact time", "15 ms"}});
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

    /// The same task with the time typed first, and Enter in place of Find.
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
        desk.trigger("solve");
        desk.startTyping("given1", "2.4 m/s");
        QTest::keyClick(desk.find<QWidget>("given1"), Qt::Key_Return);
        QVERIFY2(desk.text("noSolution").endsWith("needs a minus sign."), qPrintable(desk.text("noSolution")));
        desk.startTyping("given1", "−2.4 m/s");
        QTest::keyClick(desk.find<QWidget>("given1"), Qt::Key_Return);
        QCOMPARE(desk.text("contactTime"), "15");
        QVERIFY2(desk.notice().contains("= 0.8. The run then gives"), qPrintable(desk.notice()));
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY2(desk.text("contactFigures").contains("Mean force 86.4 N"), qPrintable(desk.text("contactFigures")));
        desk.lab().open(obliqueScene());
        QCOMPARE(desk.text("given1"), "");
    }

    void enterMovesOnToTheNextKnownValue()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "5 m/s"}, {"1 kg", "1 m/s"});
        desk.trigger("solve");
        desk.click("moreUnknowns");
        desk.startTyping("given1", "−1 m/s");
        QTest::keyClick(desk.find<QWidget>("given1"), Qt::Key_Return);
        QVERIFY(desk.find<QWidget>("given2")->hasFocus());
        QCOMPARE(desk.text("noSolution"), "");
        QTest::keyClick(desk.find<QWidget>("given2"), Qt::Key_Return);
        QCOMPARE(desk.text("noSolution"), "Type the value that is known.");
    }

    void whatCannotBeChangesNothing()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "1 m/s"}, {"1 kg", "0"});
        const Scene before = desk.lab().scene();
        find(desk, {{"Mass of cart 2", "Velocity of cart 2 afterwards", "3"}});
        QCOMPARE(desk.text("noSolution"), "Cart 2 leaves at less than 2 m/s, whatever its mass.");
        QVERIFY(desk.find<SolveDialog>()->isVisible() && desk.lab().scene() == before);
    }
};

CAROM_SUITE(SoughtValuesTest)
#include "tst_SoughtValues.moc"
