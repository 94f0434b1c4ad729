#include "tests/support/Checks.h"
#include "tests/ui/support/Desk.h"
#include "ui/charts/TimeChart.h"
#include "ui/results/SolutionSheet.h"
#include "ui/trials/SolveDialog.h"

using namespace carom;
using namespace carom::test;

/// Each task is typed into the window as it is printed, and its answer is read off the screen.
class TextbookTasksTest : public QObject {
    Q_OBJECT

    struct Cart {
        QString mass;
        QString velocity;
    };

    /// From the scene that Carom opens on.
    static void lineUp(Desk& desk, const Cart& first, const Cart& second)
    {
        desk.click("track");
        desk.type("mass1", first.mass);
        desk.type("vx1", first.velocity);
        desk.type("mass2", second.mass);
        desk.type("vx2", second.velocity);
    }

    /// In the before-and-after table on a track.
    static QString velocityAfter(Desk& desk, int row)
    {
        return desk.find<QTableView>("balance")->model()->index(row, 3).data().toString();
    }

    /// In the present row of the trials.
    static QString trialCell(Desk& desk, const QString& heading)
    {
        desk.showTab("results", static_cast<int>(Page::Trials));
        const QAbstractItemModel& table = *desk.find<QTableView>("trials")->model();
        for (int column = 0; column < table.columnCount(); ++column) {
            if (table.headerData(column, Qt::Horizontal).toString() == heading) {
                return table.index(table.rowCount() - 1, column).data().toString();
            }
        }
        return "no such column";
    }

    /// Each row has the words of an unknown, those of an outcome, and its value.
    static void find(Desk& desk, const QList<QStringList>& rows)
    {
        desk.trigger("solve");
        for (qsizetype row = 0; row < rows.size(); ++row) {
            if (row > 0) {
                desk.click("moreUnknowns");
            }
            for (const int side : {0, 1}) {
                auto* box = desk.find<QComboBox>((side == 0 ? "unknown" : "fact") + QString::number(row + 1));
                box->setCurrentIndex(box->findText(rows[row][side], Qt::MatchEndsWith));
            }
            desk.startTyping("given" + QString::number(row + 1), rows[row][2]);
        }
        desk.click("find");
        desk.window().activateWindow();
        desk.settle();
    }

private slots:
    /// (0.2 · 0.32 − 0.5 · 0.21) / 0.7 = −0.05857 m/s, which reads the same wherever it stands.
    void cartsStickAndTheWorkingStartsFromTheLaw()
    {
        Desk desk;
        lineUp(desk, {"200 g", "32 cm/s"}, {"500 g", "−21 cm/s"});
        desk.click("stick");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 0), "−0.0586");
        QCOMPARE(desk.arenaLabels(), QStringList({"v′1 = −0.0586 m/s", "v′2 = −0.0586 m/s"}));
        desk.press(Qt::Key_K, Qt::ControlModifier);
        const QString working = desk.find<QWidget>("working")
                                    ->findChild<QTabWidget*>()
                                    ->currentWidget()
                                    ->findChild<SolutionSheet*>()
                                    ->accessibleDescription();
        QVERIFY2(working.startsWith("Conservation of momentum") &&
                     working.simplified().remove(' ').contains("m1v1+m2v2=(m1+m2)v′") &&
                     working.simplified().contains("−0.0586 m/s"),
                 qPrintable(working));
        QVERIFY2(!working.contains(QRegularExpression("normal|tangent|angle|φ")), qPrintable(working));
        desk.trigger("digits5");
        QCOMPARE(desk.arenaLabels().at(0), "v′1 = −0.058571 m/s");
        desk.trigger("showWorking");
        QCOMPARE(velocityAfter(desk, 0), "−0.058571");
        desk.trigger("startHere");
        desk.trigger("digits3");
        QCOMPARE(desk.text("vx1"), "−0.0586");
    }

    /// Each gets the momentum √(2 · 5000 J · 4800 kg · 1500 kg / 6300 kg) = 3381 kg m/s.
    void aSpringPushesTwoCartsApart()
    {
        Desk desk;
        lineUp(desk, {"1500 kg", "0"}, {"4800 kg", "0"});
        desk.click("spring");
        desk.type("springEnergy", "5000 J");
        QVERIFY(desk.arenaLabels().contains("spring: 5000 J"));
        desk.press(Qt::Key_PageDown);
        QVERIFY(velocityAfter(desk, 0) == "−2.25" && velocityAfter(desk, 1) == "0.704");
        QVERIFY(desk.text("collisionSummary").endsWith("5000 J released by the spring"));
        desk.showTab("results", static_cast<int>(Page::Charts));
        const TimeChart& energy = *desk.find<QWidget>("chartsPage")->findChild<TimeChart*>();
        QCOMPARE(energy.curve(Curve::Role::Spring)->valueAt(0), 5000);
        for (const Curve& curve : energy.curves()) {
            QVERIFY(std::ranges::all_of(curve.points, [](QPointF point) { return point.y() >= 0; }));
        }
    }

    void wagonsCouple()
    {
        Desk desk;
        lineUp(desk, {"150 t", "0.3 m/s"}, {"110 t", "−0.12 m/s"});
        desk.click("stick");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 0), "0.122"); // 31,800 / 260,000.
    }

    void aBallComesBackFromTheWall()
    {
        Desk desk;
        lineUp(desk, {"0.3 kg", "3 m/s"}, {"0.2 kg", "−2 m/s"});
        desk.type("width", "4"); // The task has one wall, so the other must not come into it.
        desk.click("walls");
        desk.type("restitution", "0.8");
        desk.type("wallRestitution", "0.7");
        desk.press(Qt::Key_PageDown);
        QVERIFY(velocityAfter(desk, 0) == "−0.6" && velocityAfter(desk, 1) == "3.4");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 0), "−2.38");
        desk.press(Qt::Key_PageDown);
        QVERIFY2(desk.text("collisionSummary").contains("Carts 1 and 2"), qPrintable(desk.text("collisionSummary")));
    }

    /// 24 kg m/s over 8 kg.
    void theCentreOfMassGoesStraightOn()
    {
        Desk desk;
        lineUp(desk, {"6 kg", "4 m/s"}, {"2 kg", "0"});
        desk.type("time", "1 s");
        desk.showTab("results", static_cast<int>(Page::Motion));
        const TimeChart& chart = *desk.find<QWidget>("motionPage")->findChild<TimeChart*>();
        const Curve& centre = *chart.curve(Curve::Role::CentreOfMass);
        QCOMPARE(centre.label, "centre of mass\n3\u00a0m/s");
        QCOMPARE(std::ranges::count(chart.curves(), Curve::Role::Ball, &Curve::role), 2);
        QCOMPARE(desk.playback().frame().totals.ballCollisions, 1U);
        for (const QPointF point : centre.points) {
            COMPARE_NEAR(point.y(), centre.points.front().y() + 3 * point.x());
        }
    }

    void aBulletNeedsNoSettingUpOfTheClock()
    {
        Desk desk;
        lineUp(desk, {"10 g", "300 m/s"}, {"24 g", "0"});
        desk.click("stick");
        // The hit comes after 1.4 m / 300 m/s: some frames into the run, and well inside the chart.
        const double hit = 1.4 / 300;
        const double window = desk.find<QWidget>("chartsPage")->findChild<TimeChart*>()->times().most;
        QVERIFY(hit > 5 * desk.playback().frameLength() && hit > window / 20 && hit < window);
        QCOMPARE(desk.find<QComboBox>("playbackSpeed")->currentText(), "0.01×");
        desk.trigger("play");
        desk.playback().advance(0.25);
        QVERIFY(desk.playback().time() < hit);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 1), "88.2"); // 3 / 0.034.
    }

    void thePartnersMassIsFound()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "5 m/s"}, {"1 kg", "1 m/s"});
        find(desk, {{"Mass of cart 2", "Velocity of cart 1 afterwards", "−1 m/s"},
                    {"Elasticity between carts", "Velocity of cart 2 afterwards", "2 m/s"}});
        QCOMPARE(desk.notice(), "With m₂ = 6 kg and e = 0.75, the run gives v₁′ = −1 m/s and v₂′ = 2 m/s.");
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
    }

    /// They share 1.2 kg m/s, which leaves 0.12 J of the 0.72 J.
    void aSpringStoresMostAtTheCommonVelocity()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "1.2 m/s"}, {"5 kg", "0"});
        desk.click("soft");
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.notice(), "Deepest point: both carts move at 0.2 m/s, and 0.6 J are stored in the spring.");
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

    void aUnitOfTheWrongKindIsRefused()
    {
        Desk desk;
        desk.type("mass", "3 m/s");
        QCOMPARE(desk.refusal(), "That unit is of the wrong kind for this value. It is measured in kg.");
    }
};

CAROM_SUITE(TextbookTasksTest)
#include "tst_TextbookTasks.moc"
