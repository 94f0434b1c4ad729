#include "core/io/BuiltInLessons.h"
#include "tests/support/Checks.h"
#include "tests/support/Suites.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/support/Desk.h"
#include "ui/arena/layers/Discs.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/TimeChart.h"
#include "ui/results/SolutionSheet.h"

#include <QTabWidget>
#include <QTest>

#include <numbers>

using namespace carom;
using namespace carom::test;

class InsideTheContactTest : public QObject {
    Q_OBJECT

    /// They touch at 1 s, with a reduced mass of 2/3 kg.
    static Scene carts(double stiffness, double restitution = 1)
    {
        return SceneBuilder::open()
            .track()
            .soft(stiffness)
            .restitution(restitution)
            .ball({1, 2}, {1.5, 0}, 2)
            .ball({3, 2});
    }

    static const TimeChart& chartOf(Desk& desk, Quantity quantity)
    {
        const QList<TimeChart*> charts = desk.find<QWidget>("chartsPage")->findChildren<TimeChart*>();
        return **std::ranges::find(charts, quantity, &TimeChart::quantity);
    }

    static void goOn(Desk& desk, int stops)
    {
        for (int stop = 0; stop < stops; ++stop) {
            desk.press(Qt::Key_PageDown);
        }
    }

private slots:
    void theContactTimeIsTypedAndTheConstantIsKept()
    {
        Desk desk(carts(rigid));
        QVERIFY(!chartOf(desk, Quantity::ForceX).isVisible());
        desk.click("soft");
        QVERIFY(chartOf(desk, Quantity::ForceX).isVisible());
        desk.type("contactTime", "200 ms");
        QCOMPARE(desk.text("contactTime"), "200");
        const double stiffness = 2.0 / 3 * std::pow(std::numbers::pi / 0.2, 2);
        COMPARE_NEAR(desk.lab().scene().stiffness, stiffness);
        desk.type("mass2", "2");
        QCOMPARE(desk.text("contactTime"), "245"); // By the root of the reduced masses' ratio, 1.5.
        desk.type("stiffness", "0.4 kN/m");
        QCOMPARE(desk.text("contactTime"), "157"); // π/20 s.
        desk.type("contactTime", "0");
        QVERIFY(desk.refusal().contains("choose Rigid"));
        desk.press(Qt::Key_Escape);
        desk.click("rigid");
        QVERIFY(!desk.lab().scene().isSoft());
    }

    void anObliqueContactLastsAsLongAsWasTyped()
    {
        Desk desk(openingScene());
        desk.click("soft");
        desk.type("contactTime", "0.2");
        goOn(desk, 3);
        COMPARE_WITHIN(desk.playback().time(), 1.2, 1e-8);
    }

    /// The peak is 1.5 m/s · √(600 · 2/3) kg/s, at 1.5 m/s · √(2/3 / 600) s of compression.
    void theForcesAreEqualAndOppositeAndTheBumpersGiveWay()
    {
        Desk desk(carts(600));
        goOn(desk, 2);
        QCOMPARE(desk.arenaLabels().filter("F"), QStringList({"F1 = −30 N", "F2 = 30 N"}));
        const ArenaContext& context = desk.arena().context();
        for (const BallIndex cart : {0U, 1U}) {
            COMPARE_NEAR(flatsOf(context, cart).at(0).distance / context.camera.scale(), 0.25 - 0.05 / 2);
        }
        goOn(desk, 1);
        QVERIFY(desk.arenaLabels().filter("F").isEmpty());
    }

    void theAreaUnderTheForceIsTheChangeOfMomentum()
    {
        Desk desk(carts(600, 0.5));
        const auto areaOfFirst = [&] { return findCurve(chartOf(desk, Quantity::ForceX), Curve::Role::Area)->label; };
        goOn(desk, 2);
        QCOMPARE(areaOfFirst(), "area = Δp₁\n= −1\u00a0N·s");
        goOn(desk, 1);
        QCOMPARE(areaOfFirst(), "area = Δp₁\n= −1.5\u00a0N·s");
        desk.showTab("results", static_cast<int>(Page::Table));
        // The contact lasts π/2 · 1.5 / 30 s.
        QCOMPARE(
            desk.text("contactFigures"),
            "Contact time 0.0785 s; Impulse 1.5 N·s; Mean force 19.1 N; Peak force 30 N; Greatest compression 0.05 m");
        desk.trigger("showWorking");
        const QString working = desk.find<QWidget>("working")
                                    ->findChild<QTabWidget*>()
                                    ->currentWidget()
                                    ->findChild<SolutionSheet*>()
                                    ->accessibleDescription();
        QVERIFY2(working.startsWith("Conservation of momentum") && working.simplified().endsWith("19.1 N"),
                 qPrintable(working));
    }

    /// Of the 0.75 J that can be converted, a quarter comes back.
    void theKineticEnergyDipsIntoTheSpring()
    {
        Desk desk(carts(600, 0.5));
        goOn(desk, 2);
        const auto energy = [&](const QString& label) {
            return findCurve(chartOf(desk, Quantity::Energy), label)->valueAt(desk.playback().time()).value_or(-1);
        };
        COMPARE_NEAR(energy("kinetic"), 1.5);
        COMPARE_NEAR(energy("spring"), 0.1875);
        COMPARE_NEAR(energy("internal"), 0.5625);
        const Balance bars = desk.find<QWidget>("diagramsPage")->findChild<BarChart*>()->balance();
        COMPARE_NEAR(bars.rows.back().amounts.back().value, 2.25);
        goOn(desk, 1);
        COMPARE_NEAR(energy("kinetic"), 1.6875);
        COMPARE_NEAR(energy("total energy"), 2.25);
    }

    void theClockStaysAtTheDeepestPointThroughAnEdit()
    {
        Desk desk(carts(600));
        goOn(desk, 2);
        desk.type("mass2", "4");
        QCOMPARE(desk.notice(), "Deepest point: both move at 0.5 m/s, and 1.5 J are stored in the spring.");
    }

    void twoMillisecondsAreSteppedThroughAndFillTheCharts()
    {
        Desk desk(carts(600));
        desk.type("x", "1.02"); // Between two frames.
        desk.type("contactTime", "2 ms");
        desk.type("time", "950"); // The clock has taken the typed unit.
        desk.trigger("nextFrame");
        QVERIFY2(desk.notice().startsWith("First touch"), qPrintable(desk.notice()));
        int inside = 0;
        for (desk.trigger("nextFrame"); !desk.playback().frame().contacts.empty(); desk.trigger("nextFrame")) {
            QCOMPARE(desk.notice(), "Slow motion for this short contact: about 500 times slower.");
            ++inside;
        }
        QVERIFY(inside >= 19 && inside <= 20);
        for (const Quantity quantity : {Quantity::Energy, Quantity::MomentumX, Quantity::ForceX}) {
            const AxisRange& times = chartOf(desk, quantity).times();
            const double touch = 1.48 / 1.5;
            QVERIFY2(times.least < touch && times.most > touch + 0.002 && times.most - times.least < 0.005,
                     qPrintable(QString("%1 to %2").arg(times.least).arg(times.most)));
        }
        desk.type("time", "1 s");
        desk.trigger("previousFrame");
        QVERIFY2(desk.notice().startsWith("Parting"), qPrintable(desk.notice()));
        desk.trigger("previousFrame");
        QVERIFY(!desk.playback().frame().contacts.empty());
    }

    void tooSoftAContactIsMendedByOneClick()
    {
        Desk desk(carts(1));
        desk.type("time", "3");
        QVERIFY2(desk.notice().contains("too soft"), qPrintable(desk.notice()));
        desk.click("noticeOffer");
        desk.type("time", "3");
        COMPARE_NEAR(desk.playback().frame().balls[1].velocity.x, 2);
    }

    void tooSoftABumperIsMendedAndTheOtherContactsStayRigid()
    {
        Desk desk(SceneBuilder::open().cart(1, 1.5, 2).cart(3).bumper({0, 1, {}, {}, 1}));
        desk.type("time", "3");
        desk.click("noticeOffer");
        desk.type("time", "3");
        COMPARE_WITHIN(desk.playback().frame().balls[1].velocity.x, 2, 1e-10);
        QCOMPARE(desk.lab().scene().stiffness, rigid);
    }
};

CAROM_SUITE(InsideTheContactTest)
#include "tst_InsideTheContact.moc"
