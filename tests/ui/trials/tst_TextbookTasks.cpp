#include "tests/support/Checks.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/trials/TaskSteps.h"
#include "ui/charts/TimeChart.h"

using namespace carom;
using namespace carom::test;

/// Each task is typed into the window as it is printed, and its answer is read off the screen.
class TextbookTasksTest : public QObject, TaskSteps {
    Q_OBJECT

private slots:
    /// (0.2 · 0.32 − 0.5 · 0.21) / 0.7 = −0.05857 m/s, which reads the same wherever it stands.
    void cartsStickAndTheWorkingStartsFromTheLaw()
    {
        Desk desk;
        lineUp(desk, {"200 g", "32 cm/s"}, {"500 g", "−21 cm/s"});
        desk.click("stick");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 0), "−5.86");
        QCOMPARE(desk.arenaLabels(), QStringList({"v′1 = −5.86 cm/s", "v′2 = −5.86 cm/s"}));
        desk.press(Qt::Key_K, Qt::ControlModifier);
        const QString working = desk.find<QWidget>("working")
                                    ->findChild<QTabWidget*>()
                                    ->currentWidget()
                                    ->findChild<SolutionSheet*>()
                                    ->accessibleDescription();
        QVERIFY2(working.startsWith("Convert to SI units") && working.simplified().contains("200 g = 0.2 kg") &&
                     working.indexOf("Conservation of momentum") < working.indexOf("Given") &&
                     working.contains("Conservation of momentum") &&
                     working.simplified().remove(' ').contains("m1v1+m2v2=(m1+m2)v′") &&
                     working.simplified().contains("v′ = −5.86 cm/s"),
                 qPrintable(working));
        QVERIFY2(!working.contains(QRegularExpression("normal|tangent|angle|φ")), qPrintable(working));
        desk.trigger("digits5");
        QCOMPARE(desk.arenaLabels().at(0), "v′1 = −5.8571 cm/s");
        desk.trigger("showWorking");
        QCOMPARE(velocityAfter(desk, 0), "−5.8571");
        desk.trigger("startHere");
        desk.trigger("digits3");
        QCOMPARE(desk.text("vx1"), "−5.86");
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
        QVERIFY(velocityAfter(desk, 0) == "−2.254" && velocityAfter(desk, 1) == "0.704");
        QVERIFY(desk.text("collisionSummary").endsWith("5000 J released by the spring"));
        desk.showTab("results", static_cast<int>(Page::Charts));
        const TimeChart& energy = *desk.find<QWidget>("chartsPage")->findChild<TimeChart*>();
        QCOMPARE(findCurve(energy, "spring")->valueAt(0), 5000);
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
        desk.click("walls");
        desk.click("oneWall");
        desk.type("restitution", "0.8");
        desk.type("wallRestitution", "0.7");
        desk.press(Qt::Key_PageDown);
        QVERIFY(velocityAfter(desk, 0) == "−0.6" && velocityAfter(desk, 1) == "3.4");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 0), "−2.38");
        desk.press(Qt::Key_PageDown);
        QVERIFY2(desk.text("collisionSummary").contains("Carts 1 and 2"), qPrintable(desk.text("collisionSummary")));
        // By (0.3 · −0.6 + 0.2 · −2.38 − 0.2 · 0.8 · 1.78) / 0.5, and for ever, since no wall is on the left.
        desk.type("time", "1000");
        COMPARE_NEAR(desk.lab().playback().frame().balls[0].velocity.x, -1.8816);
        QCOMPARE(desk.playback().frame().totals.wallCollisions, 1U);
        desk.click("plane");
        QCOMPARE(desk.notice(), "Leaving the track drops the single wall.");
    }

    /// 24 kg m/s over 8 kg.
    void theCentreOfMassGoesStraightOn()
    {
        Desk desk;
        lineUp(desk, {"6 kg", "4 m/s"}, {"2 kg", "0"});
        desk.type("time", "1 s");
        desk.showTab("results", static_cast<int>(Page::Motion));
        const TimeChart& chart = *desk.find<QWidget>("motionPage")->findChild<TimeChart*>();
        const Curve& centre = *findCurve(chart, Curve::Role::CentreOfMass);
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
        QVERIFY(hit > 5 * desk.seeker().frameLength() && hit > window / 20 && hit < window);
        QCOMPARE(desk.find<QComboBox>("playbackSpeed")->currentText(), "0.01×");
        desk.trigger("play");
        desk.player().advance(0.25);
        QVERIFY(desk.playback().time() < hit);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(velocityAfter(desk, 1), "88.2"); // 3 / 0.034.
    }

    /// Ball 2 leaves along the line of centres, (0.8, 0.6), with 2 · 2/3 · 1.2 m/s.
    void speedAndDirectionStandUnderTheTable()
    {
        Desk desk;
        desk.press(Qt::Key_PageDown);
        QVERIFY2(desk.text("contactFigures").endsWith("Ball 2 leaves with 1.6 m/s at 36.9°"),
                 qPrintable(desk.text("contactFigures")));
    }

    void thePendulumsHeightStaysInSightWhileTheBlockIsSelected()
    {
        Desk desk;
        desk.openNew("pendulum-and-block");
        desk.type("mass1", "0.8 kg");
        desk.type("mass2", "2.4 kg");
        desk.type("startHeight", "0.2 m");
        COMPARE_NEAR(std::cos(1.5 - desk.lab().scene().balls[0].position.x), 0.8);
    }

    /// Cart 2 leaves the wall at 0.7 · 3.4 m/s, and catches cart 1.
    void twoCartsMeetAgainInFrontOfOneWall()
    {
        Desk desk;
        desk.openNew("wall");
        desk.trigger("add");
        for (const auto& [id, value] : {std::pair("mass1", "0.3 kg"),
                                        {"vx1", "3"},
                                        {"mass2", "0.2 kg"},
                                        {"vx2", "-2"},
                                        {"restitution", "0.8"},
                                        {"wallRestitution", "0.7"}}) {
            desk.type(id, value);
        }
        for (int hit = 0; hit < 3; ++hit) {
            desk.trigger("nextCollision");
        }
        QCOMPARE(desk.playback().frame().totals.ballCollisions, 2U);
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].velocity.x -
                         desk.lab().playback().frame().balls[0].velocity.x,
                     0.8 * (2.38 - 0.6));
        auto* list = desk.find<QTreeWidget>("collisionList");
        desk.showTab("results", static_cast<int>(Page::Table));
        desk.trigger("listCollisions");
        QCOMPARE(list->topLevelItem(0)->text(3).simplified(), "v₁′ = −0.6 m/s; v₂′ = 3.4 m/s");
        QCOMPARE(list->topLevelItem(1)->text(3).simplified(), "v₂′ = −2.38 m/s");
    }

    void tabGoesThroughTheGivensAndCartsAreAddedInOrder()
    {
        Desk desk;
        desk.openNew("two-carts");
        desk.trigger("add");
        QVERIFY(desk.lab().scene().balls[2].position.x > desk.lab().scene().balls[1].position.x);
        desk.startTyping("vx1", "1");
        desk.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "mass2");
    }

    void aMarkBetweenThousandsIsNeverTakenForADecimalOne()
    {
        for (const auto& [language, doubtful, clear] :
             {std::tuple(Language::English, "150,000 kg", "0,125"), {Language::German, "150.000 kg", "0.125"}}) {
            Desk desk(obliqueScene(), language);
            desk.type("mass1", doubtful);
            QVERIFY(desk.refusal().contains("150000") && desk.lab().scene() == obliqueScene());
            desk.type("mass1", clear);
            QCOMPARE(desk.lab().scene().balls[0].mass, 0.125);
        }
    }

    /// 3 kg · 20 m/s / 0.2 s.
    void aLongContactGetsLargerBodiesAndKeepsItsTime()
    {
        Desk desk;
        lineUp(desk, {"3 kg", "10 m/s"}, {"1 kg", "0"});
        desk.trigger("delete");
        desk.click("walls");
        desk.click("soft");
        desk.type("contactTime", "0.2 s");
        desk.type("time", "1");
        desk.click("noticeOffer");
        desk.type("time", "0");
        for (int stage = 0; stage < 3; ++stage) {
            desk.press(Qt::Key_PageDown);
        }
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY2(desk.text("contactFigures").contains("Mean force 300 N"), qPrintable(desk.text("contactFigures")));
    }

    /// 3 kg m/s are shared by 3 kg.
    void aSpinningPairHasACommonVelocity()
    {
        Desk desk;
        desk.click("stick");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.text("contactFigures"),
                 "Together they move with 1 m/s at 0°; they also spin, since the hit was off centre");
    }

    void nextStopsWhereAPushEnds()
    {
        Desk desk(SceneBuilder::open().cart(1, 2.8, 200).push({0, -4000, 0, 0.2}));
        desk.press(Qt::Key_PageDown);
        COMPARE_NEAR(desk.playback().time(), 0.14);
        desk.press(Qt::Key_PageDown);
        COMPARE_NEAR(desk.playback().time(), 0.2);
        COMPARE_NEAR(desk.playback().frame().balls[0].velocity.x, -1.2);
    }

    void aRocketStartsWithinSeconds()
    {
        Desk desk;
        desk.openNew("recoil");
        QVERIFY(desk.find<QWidget>("springEnergy")->isVisible());
        desk.type("mass1", "50 g");
        desk.type("springEnergy", "9 kJ");
        QVERIFY(desk.lab().scene().springs[0].time / desk.playback().scales().timeUnit <= 5.01);
    }

    /// They share 1.2 kg m/s, which leaves 0.12 J of the 0.72 J.
    void aSpringStoresMostAtTheCommonVelocity()
    {
        Desk desk;
        lineUp(desk, {"1 kg", "1.2 m/s"}, {"5 kg", "0"});
        desk.click("soft");
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.notice(), "Deepest point: both move at 0.2 m/s, and 0.6 J are stored in the spring.");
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
