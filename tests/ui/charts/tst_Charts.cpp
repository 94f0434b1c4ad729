#include "tests/ui/support/Desk.h"
#include "ui/charts/EnergyBars.h"
#include "ui/charts/MomentumDiagram.h"
#include "ui/charts/TimeChart.h"

using namespace carom;
using namespace carom::test;

namespace {

TimeChart& chartOf(Desk& desk, Quantity quantity)
{
    const QList<TimeChart*> charts = desk.window().findChildren<TimeChart*>();
    return **std::ranges::find(charts, quantity, &TimeChart::quantity);
}

double valueOf(const TimeChart& chart, const QString& label, double time)
{
    const auto curve = std::ranges::find(chart.curves(), label, &Curve::label);
    return curve == chart.curves().end() ? std::nan("") : curve->valueAt(time).value_or(std::nan(""));
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheWallsTookKeepsTheSumLevel()
    {
        Desk desk(SceneBuilder::walled().ball({4.75, 2}, {1, 0}).restitution(1, 0.5));
        desk.type("time", "2");
        const TimeChart& momentum = chartOf(desk, Quantity::MomentumX);
        const TimeChart& energy = chartOf(desk, Quantity::Energy);
        COMPARE_NEAR(valueOf(momentum, "All balls", 1.5), -0.5);
        COMPARE_NEAR(valueOf(momentum, "Walls", 1.5), 1.5);
        COMPARE_NEAR(valueOf(energy, "Internal", 1.5), 0.375);
        for (const double time : {0.0, 0.9, 1.0, 2.0}) {
            COMPARE_NEAR(valueOf(momentum, "Total", time), 1);
            COMPARE_NEAR(valueOf(energy, "Total", time), 0.5);
        }
        QVERIFY(energy.values().least <= 0 && chartOf(desk, Quantity::MomentumY).values().most > 0);
    }

    void aClickSeeks()
    {
        Desk desk;
        TimeChart& chart = chartOf(desk, Quantity::Energy);
        desk.click(chart.viewport(), chart.pixelOf(3, 1).toPoint());
        COMPARE_WITHIN(desk.playback().time(), 3, 0.03);
    }

    void aCrowdShowsTheTotalAndTheSelected()
    {
        Desk desk(gasScene(25, 0.3, 1));
        desk.lab().selection().set({3, 11});
        desk.type("time", "19");
        QStringList labels;
        for (const Curve& curve : chartOf(desk, Quantity::Energy).curves()) {
            labels << curve.label;
            QVERIFY(curve.points.size() <= 330);
        }
        QCOMPARE(labels, QStringList({"All balls", "4", "12"}));
    }

    void everyViewFollowsTheCentreOfMassFrame()
    {
        Desk desk;
        desk.trigger("centreOfMassFrame");
        desk.type("time", "2");
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::MomentumX), "All balls", 2), 0);
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::Energy), "2", 2), 0.5);
        desk.showTab("results", 1);
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::VelocityX), "2", 0.5), -1);
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::PositionX), "2", 0.5), 2.5);
        COMPARE_NEAR(desk.arena().context().frame().balls[0].position, vec(1.46, 1.52));
        desk.showTab("results", 3);
        QCOMPARE(desk.find<QTableView>("balance")->model()->index(1, 2).data().toString(), "−1");

        desk.trigger("fiveBalls");
        desk.trigger("centreOfMassFrame");
        QVERIFY(desk.notice().contains("open arena") && !desk.find<QAction>("centreOfMassFrame")->isChecked());
    }

    void arrowsAndBarsAddUp()
    {
        Desk desk;
        desk.type("time", "2");
        const auto arrows = desk.find<MomentumDiagram>()->arrows();
        QCOMPARE(arrows.size(), 3U);
        COMPARE_NEAR(arrows[1].from, vec(1.72, -0.96));
        COMPARE_NEAR(arrows[1].to, vec(3, 0));
        COMPARE_NEAR(arrows[2].to, vec(3, 0));
        const auto bars = desk.find<EnergyBars>()->bars();
        COMPARE_NEAR(bars.at(0).joules, 0.97);
        COMPARE_NEAR(bars.at(1).joules, 1.28);
        COMPARE_NEAR(bars.at(2).joules, 2.25);
    }
};

CAROM_SUITE(ChartsTest)
#include "tst_Charts.moc"
