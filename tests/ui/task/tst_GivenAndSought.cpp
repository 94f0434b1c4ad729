#include "tests/support/Checks.h"
#include "tests/ui/task/TaskDesk.h"

using namespace carom;
using namespace carom::test;

/// Tasks from textbooks and exams, typed as they are printed. The answers are the books' own.
class GivenAndSoughtTest : public QObject {
    Q_OBJECT

    using enum Task::Kind;
    using Space = Task::Space;

private slots:
    void aWagonIsBraked()
    {
        TaskDesk desk({Force}, {"m1=15 t", "vx1=5.4 m/s", "vx1'=0", "meanForce'=1500 N", "contactTime'"});
        QCOMPARE(desk.cell("contactTime'"), "54 s");
        VERIFY_SILENT(desk.falseLines());
        desk.press(Qt::Key_PageDown);
        COMPARE_WITHIN(desk.playback().time(), 54, 1e-9);
        COMPARE_NEAR(desk.playback().frame().balls[0].velocity.x, 0);
    }

    void aShipStopsWithinSixMetres()
    {
        TaskDesk desk({Force}, {"m1=10⁷ kg", "vx1=0.75 m/s", "vx1'=0", "distance'=6 m", "meanForce'"});
        QCOMPARE(desk.cell("meanForce'"), "469 kN");
        VERIFY_SILENT(desk.falseLines());
        desk.press(Qt::Key_PageDown);
        COMPARE_WITHIN(desk.playback().frame().balls[0].position.x - desk.lab().scene().balls[0].position.x, 6, 1e-9);
    }

    void aBallReturnsFasterAndNoForceIsInvented()
    {
        TaskDesk desk({Force}, {"m1=60 g", "vx1=20 m/s", "vx1'=−30 m/s", "impulse'", "meanForce'"});
        QCOMPARE(desk.cell("impulse'"), "3 N·s");
        QCOMPARE(desk.cell("meanForce'") + desk.cell("contactTime'"), "");
        QVERIFY2(desk.status().contains(
                     "negative direction. F is not determined. It would follow from Δt (Time of the force)."),
                 qPrintable(desk.status()));
        VERIFY_SILENT(desk.falseLines());
    }

    void skatersPushOff()
    {
        for (const Task::Kind kind : {Apart, Unknown}) {
            TaskDesk desk({kind}, {"m1=50 kg", "m2=75 kg", "vx1=0", "vx2=0", "vx1'=3 m/s", "vx2'"});
            QCOMPARE(desk.cell("vx2'"), "−2 m/s");
            QVERIFY2(desk.working().contains("Conservation of momentum") && !desk.working().contains("energy"),
                     qPrintable(desk.working()));
            VERIFY_SILENT(desk.falseLines());
            COMPARE_NEAR(desk.velocityAtEnd(1).x, -2);
        }
    }

    void thePartnersMassAndTheEnergyConverted()
    {
        TaskDesk desk({Unknown}, {"m1=1 kg", "vx1=5", "vx1'=-1", "vx2=1", "vx2'=2", "m2", "Q'", "share'"});
        QCOMPARE(QStringList({desk.cell("m2"), desk.cell("Q'"), desk.cell("share'")}),
                 QStringList({"6 kg", "3 J", "19.4 %"}));
        VERIFY_SILENT(desk.falseLines());
        COMPARE_NEAR(desk.velocityAtEnd(0).x, -1);
    }

    void aBulletIsWorkedBackThroughBothPhases()
    {
        TaskDesk desk({Stick}, {"m1=10 g", "m2=1.99 kg", "vx2=0", "hmax2'=5.1 cm", "vx1"},
                      {"The pair swings up on a thread"});
        QCOMPARE(desk.cell("vx1"), "200 m/s");
        const QString working = desk.working();
        QVERIFY2(!working.section("Sought", 0, 0).contains(QRegularExpression("v1|v′")) &&
                     working.indexOf("Conservation of energy") < working.indexOf("Conservation of momentum") &&
                     working.endsWith("The run confirms it: v′ = 1.00 m/s and h′ = 5.1 cm."),
                 qPrintable(working));
        VERIFY_SILENT(desk.falseLines());
    }

    void carsStickAtACrossingWithoutSpin()
    {
        TaskDesk desk({Stick, Space::Directions}, {"m1=1200 kg", "v1=8 m/s", "angle1=south", "m2=850 kg", "v2=17 m/s",
                                                   "angle2=west", "v1'", "angle1'", "Q'"});
        QCOMPARE(QStringList({desk.cell("v1'"), desk.cell("angle1'"), desk.cell("Q'")}),
                 QStringList({"8.46 m/s", "33.6° south of west", "87.8 kJ"}));
        VERIFY_SILENT(desk.falseLines());
        const Vec2 common = Vec2{-850 * 17, -1200 * 8} / 2050;
        COMPARE_WITHIN(desk.velocityAtEnd(0), common, 1e-9);
        COMPARE_WITHIN(desk.velocityAtEnd(1), common, 1e-9);
    }

    void anAngleToTheLineOfCentres()
    {
        TaskDesk desk({Bounce, Space::FromLine},
                      {"m1=0.8 kg", "v1=12 m/s", "angle1=60°", "m2=2 kg", "v2=0", "e=0.75", "v1'", "angle1'"});
        QCOMPARE(desk.cell("v1'") + " at " + desk.cell("angle1'"), "10.5 m/s at 98.2°");
        VERIFY_SILENT(desk.falseLines());
        COMPARE_WITHIN(desk.velocityAtEnd(1), vec(3, 0), 1e-9);
    }

    void lettersGiveExactAnswers()
    {
        TaskDesk desk({Bounce}, {"m1=2m", "vx1=2u", "m2=m", "vx2=0", "e=2/3", "vx1'", "vx2'"});
        QCOMPARE(desk.cell("vx1'") + " and " + desk.cell("vx2'"), "8u/9 and 20u/9");
        VERIFY_SILENT(desk.falseLines());
        COMPARE_NEAR(desk.velocityAtEnd(1).x, 20.0 / 9);
    }

    void aSlantedWall()
    {
        TaskDesk desk({Wall, Space::Components},
                      {"m1=0.25 kg", "vx1=8", "vy1=2", "wallAngle=(1, 1)", "e=1/3", "vx1'", "vy1'", "impulse'"});
        QCOMPARE(QStringList({desk.cell("vx1'"), desk.cell("vy1'"), desk.cell("impulse'")}),
                 QStringList({"4 m/s", "6 m/s", "1.41 N·s"}));
        VERIFY_SILENT(desk.falseLines());
        COMPARE_WITHIN(desk.velocityAtEnd(0), vec(4, 6), 1e-9);
    }

    void aBulletPassesThroughAPendulum()
    {
        TaskDesk desk(
            {Unknown},
            {"m1=7 g", "vx1=300 m/s", "m2=1 kg", "vx2=0", "thread2=75 cm", "swingmax2'=15°", "vx2'", "vx1'", "share'"},
            {"Body 2 swings up on a thread"});
        QCOMPARE(QStringList({desk.cell("vx2'"), desk.cell("vx1'"), desk.cell("share'")}),
                 QStringList({"0.708 m/s", "199 m/s", "56.0 %"}));
        VERIFY_SILENT(desk.falseLines());
    }

    void theUnknownIsAtTheStartOfAChain()
    {
        TaskDesk desk({Elastic}, {"m1=m", "m2=2m", "vx2=0", "approach1=2 m", "friction=0.3", "apart'=2 m", "start1"},
                      {"Body 1 slides over a rough floor", "Body 1 slides to rest", "Body 2 slides to rest"});
        QCOMPARE(desk.cell("start1"), "5.74 m/s");
        VERIFY_SILENT(desk.falseLines());
        desk.type("time", "10");
        const std::vector<BallState>& bodies = desk.playback().frame().balls;
        COMPARE_WITHIN(bodies[1].position.x - bodies[0].position.x - 2 * desk.lab().scene().balls[0].radius, 2, 1e-9);
    }

    /// Equal pucks part at a right angle, so the other gets 6 m/s · sin 30°.
    void aScatteringAngleLeadsToAnEquationThatAStudentCanSolve()
    {
        TaskDesk desk({Elastic, Space::Directions},
                      {"m1=m", "m2=m", "v1=6", "angle1=0", "v2=0", "angle1'=30", "v2'", "angle2'"});
        QCOMPARE(desk.cell("v2'") + " at " + desk.cell("angle2'"), "3 m/s at −60°");
        QVERIFY2(desk.working().contains("law of cosines") && !desk.working().contains("numerically"),
                 qPrintable(desk.working()));
        VERIFY_SILENT(desk.falseLines());
    }

    /// The ways are as the masses, the other way round.
    void aPlayerRecoilsWhileThePuckMovesOn()
    {
        TaskDesk desk({Apart}, {"m1=90", "m2=0.15", "vx1=0", "vx2'=45", "way2'=15 m", "way1'=? cm"},
                      {"Body 1 moves on steadily", "Body 2 moves on steadily"});
        QCOMPARE(desk.cell("way1'"), "2.5 cm");
        VERIFY_SILENT(desk.falseLines());
    }

    /// (75 · 6.2 + 50 · 5.5) / 125.
    void oneMassIsAMultipleOfTheOther()
    {
        TaskDesk desk({Stick}, {"m1=1.5 m2", "m2=50 kg", "vx1=6.2", "vx2=5.5", "vx1'"});
        QCOMPARE(desk.cell("vx1'"), "5.92 m/s");
        VERIFY_SILENT(desk.falseLines());
    }

    /// 4 · 4 · 235 / 239².
    void aNucleusGetsItsShareOfTheEnergy()
    {
        TaskDesk desk({Elastic}, {"m1=4 u", "m2=235 u", "vx2=0", "transfer'"});
        QCOMPARE(desk.cell("transfer'"), "6.58 %");
        VERIFY_SILENT(desk.falseLines());
        desk.enter({"E1=5 MeV", "E2'"});
        QCOMPARE(desk.cell("E2'"), "0.329 MeV");
    }

    void theMoonIsAnsweredThoughNoRunCanShowIt()
    {
        TaskDesk desk({Stick}, {"m1=2 t", "vx1=9000 km/h", "m2=7.36×10²² kg", "vx2=0", "vx2'"});
        QCOMPARE(desk.cell("vx2'"), "6.79×10⁻¹⁷ m/s");
        QVERIFY2(desk.status().startsWith("No run can show this task.") && desk.lab().scene().balls.empty(),
                 qPrintable(desk.status()));
        VERIFY_SILENT(desk.falseLines());
    }

    void energyWouldHaveToBeSetFree()
    {
        TaskDesk desk({Bounce}, {"m1=1 kg", "vx1=2", "m2=1 kg", "vx2=0", "vx1'=−1", "vx2'=3"});
        QCOMPARE(desk.status(), "Momentum fits, but 3 J would have to be set free.");
        QCOMPARE(desk.cell("e"), "");
    }

    void aJetIsStoppedByAWall()
    {
        TaskDesk desk({Jet}, {"massRate=1.5 kg/s", "vx1=20 m/s", "vx1'=0", "meanForce'"});
        QCOMPARE(desk.cell("meanForce'"), "30 N");
        VERIFY_SILENT(desk.falseLines());
    }
};

CAROM_SUITE(GivenAndSoughtTest)
#include "tst_GivenAndSought.moc"
