#include "tests/ui/charts/ChartStand.h"
#include "tests/ui/charts/FindCurve.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/GasDiagram.h"
#include "ui/charts/MomentumDiagram.h"
#include "ui/charts/TimeChart.h"
#include "ui/results/TotalsLine.h"

using namespace carom;
using namespace carom::test;

namespace {

/// The numbers of an axis, and then its unit.
QString readOut(const AxisRange& axis)
{
    QStringList texts;
    for (const double tick : axis.ticks()) {
        texts << axis.numberAt(tick);
    }
    return (texts << axis.unit.symbol()).join(' ').simplified();
}

QString readOut(const Balance& balance)
{
    QStringList texts;
    for (const Balance::Row& row : balance.rows) {
        texts << row.amounts.front().text + '|' + row.amounts.back().text;
    }
    return (texts << balance.unit.symbol()).join(' ').simplified();
}

} // namespace

class ChartUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAreRoundInTheChosenUnits()
    {
        ChartStand stand(wagons({{Dimension::Mass, "t"}, {Dimension::Speed, "km/h"}}), Page::Motion);
        stand.seek(2);
        const TimeChart& velocity = stand.chartOf<TimeChart>(Quantity::VelocityX);
        QCOMPARE(readOut(velocity.values()), "0 10 20 30 40 50 60 70 80 km/h");
        COMPARE_NEAR(velocity.values().ticks().at(1), 10 / 3.6);
        QCOMPARE(findCurve(velocity, Curve::Role::CentreOfMass)->label.simplified(), "centre of mass 36 km/h");

        stand.lab().edit([] { return QString(); },
                         edits::inTurn({edits::showIn(Dimension::Speed, {}), edits::showIn(Dimension::Time, "ms")}));
        QCOMPARE(readOut(velocity.values()), "0 5 10 15 20 m/s");
        QCOMPARE(readOut(velocity.times()), "0 1000 2000 3000 4000 5000 ms");
    }

    /// Of 30 MJ, half is converted. 3×10⁶ kg m/s are shared.
    void largeValuesShareOnePrefix()
    {
        ChartStand stand(wagons(), Page::Diagrams);
        stand.seek(2);
        QCOMPARE(readOut(stand.chartOf<BarChart>(Quantity::Energy).balance()),
                 "30.0|7.5 0.0|7.5 30.0|15.0 0.0|15.0 30.0|30.0 MJ");
        QCOMPARE(readOut(stand.chartOf<BarChart>(Quantity::MomentumX).balance()), "3.0|1.5 0.0|1.5 3.0|3.0 10⁶ kg·m/s");
        TotalsLine line(stand.lab());
        line.show();
        const QString totals = QTextDocumentFragment::fromHtml(line.text()).toPlainText().simplified();
        QCOMPARE(totals, "Total p = 3×10⁶ kg·m/s Ek = 15 MJ");
    }

    /// 75 t of reduced mass meet 3 MN/m at 20 m/s. The force rises from nothing to 9.49 MN in 0.248 s.
    void aGrowingForceKeepsItsUnit()
    {
        ChartStand stand(wagons({}, 3e6), Page::Charts);
        const TimeChart& force = stand.chartOf<TimeChart>(Quantity::ForceX);
        for (const double time : {0.0, 0.5, 1.00001, 1.001, 1.1, 1.24, 2.0}) {
            stand.seek(time);
            QCOMPARE(force.values().unit.symbol(), "MN");
            const Curve* area = findCurve(force, Curve::Role::Area);
            QVERIFY(time < 1 || (area && area->label.endsWith("MN·s")));
        }
        QCOMPARE(findCurve(force, Curve::Role::Area)->label.simplified(), "area = Δp₁ = −1.5 MN·s");
        QCOMPARE(findCurve(force, Curve::Role::Mean)->label.simplified(), "mean 6.04 MN");
    }

    /// 2 g at 0.5 m/s have 0.25 mJ.
    void smallValuesGetAPrefixToo()
    {
        ChartStand stand(cartHitsCart(0.002, 0.5, 0.002), Page::Charts);
        stand.seek(2);
        QCOMPARE(readOut(stand.chartOf<TimeChart>(Quantity::Energy).values()), "0 50 100 150 200 250 μJ");
    }

    void aValueThatOutgrowsItsUnitGetsALargerOne()
    {
        ChartStand stand(SceneBuilder::open().ball({1, 2}, {1, 0}), Page::Motion);
        const TimeChart& position = stand.chartOf<TimeChart>(Quantity::PositionX);
        QCOMPARE(position.values().unit.symbol(), "m");
        stand.seek(3e5);
        QCOMPARE(position.values().unit.symbol(), "km");
    }

    void arrowsAndGasSpeakTheChosenUnits()
    {
        Scene scene = obliqueScene();
        scene.units = {{Dimension::Mass, "g"}, {Dimension::Momentum, "g·m/s"}, {Dimension::Energy, "mJ"}};
        ChartStand stand(scene, Page::Diagrams);
        stand.seek(2);
        const MomentumDiagram::Chain after = stand.visible<MomentumDiagram>().at(0)->chains().at(1);
        QCOMPARE(after.arrows.at(1).components + after.unit.symbol(), "(1280, 960)g·m/s");

        QStringList figures;
        for (const TooltipRow& row : GasDiagram(stand.lab()).figures(gasStateOf(scene, startFrame(scene)))) {
            figures << (row.name + ": " + row.value).simplified();
        }
        QVERIFY2(figures.contains("Mean energy, 2000 g: 2250 mJ"), qPrintable(figures.join('|')));
    }
};

CAROM_SUITE(ChartUnitsTest)
#include "tst_ChartUnits.moc"
