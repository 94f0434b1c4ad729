#include "tests/ui/support/Desk.h"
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
    void aClickSeeks()
    {
        Desk desk;
        desk.window().resize(1800, 740);
        desk.settle();
        TimeChart& chart = chartOf(desk, Quantity::Energy);
        desk.click(chart.viewport(), chart.pixelOf(3, 1).toPoint());
        COMPARE_WITHIN(desk.playback().time(), 3, 0.03);
    }

    void everyViewFollowsTheCentreOfMassFrame()
    {
        Desk desk;
        desk.trigger("centreOfMassFrame");
        desk.type("time", "2");
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::MomentumX), "total momentum", 2), 0);
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::Energy), "2", 2), 0.5);
        desk.showTab("results", 1);
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::VelocityX), "2", 0.5), -1);
        COMPARE_NEAR(valueOf(chartOf(desk, Quantity::PositionX), "2", 0.5), 2.5);
        COMPARE_NEAR(desk.arena().context().frame().balls[0].position, vec(1.46, 1.52));
        desk.showTab("results", 3);
        QCOMPARE(desk.find<QTableView>("balance")->model()->index(1, 2).data().toString(), "−1.00");

        desk.openNew("billiards");
        desk.trigger("centreOfMassFrame");
        QVERIFY(desk.notice().contains("open arena") && !desk.find<QAction>("centreOfMassFrame")->isChecked());
    }
};

CAROM_SUITE(ChartsTest)
#include "tst_Charts.moc"
