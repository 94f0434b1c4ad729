#include "tests/ui/charts/ChartStand.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/charts/ReadChart.h"
#include "ui/charts/TimeChart.h"
#include "ui/print/Pictures.h"

#include <set>

using namespace carom;
using namespace carom::test;

namespace {

QStringList curveNames(const TimeChart& chart)
{
    QStringList names;
    for (const Curve& curve : chart.curves()) {
        names << curve.label.section('\n', 0, 0);
    }
    return names;
}

double readOff(const TimeChart& chart, const auto& roleOrLabel, double time)
{
    const Curve* curve = findCurve(chart, roleOrLabel);
    return curve ? curve->valueAt(time).value_or(std::nan("")) : std::nan("");
}

} // namespace

class TimeChartsTest : public QObject {
    Q_OBJECT

private slots:
    void anElasticCollisionHasOneTotalInEachChart()
    {
        ChartStand stand(cartHitsCart(2, 1.5, 1), Page::Charts);
        stand.seek(2);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        const TimeChart& momentum = stand.chartOf<TimeChart>(Quantity::MomentumX);
        QCOMPARE(curveNames(energy), QStringList({"total energy", "1", "2"}));
        QCOMPARE(curveNames(momentum), QStringList({"total momentum", "1", "2"}));
        COMPARE_NEAR(readOff(energy, Curve::Role::Total, 1.5), 2.25);
        COMPARE_NEAR(readOff(momentum, Curve::Role::Total, 1.5), 3);
    }

    void aHeadingSaysWhetherAndWhyTheTotalChanges()
    {
        const auto verdicts = [](const Scene& scene, double time) {
            ChartStand stand(scene, Page::Charts);
            stand.seek(time);
            return QStringList{verdictOf(stand.chartOf<TimeChart>(Quantity::Energy)),
                               verdictOf(stand.chartOf<TimeChart>(Quantity::MomentumX))};
        };
        Scene scene = cartHitsCart(2, 1.5, 1);
        QCOMPARE(verdicts(scene, 0.9), QStringList({"total 2.25 J", "total 3 kg·m/s"}));
        QCOMPARE(verdicts(scene, 1.1), QStringList({"total 2.25 J: conserved", "total 3 kg·m/s: conserved"}));
        scene.restitution = 0.5;
        QCOMPARE(verdicts(scene, 1.1).front(), "total 2.25 J: conserved, partly as internal energy");
        scene.arena.boundary = Boundary::Walls;
        QCOMPARE(verdicts(scene, 1.1).back(), "total: only walls change it");
        scene.arena.boundary = Boundary::Wrap;
        QCOMPARE(verdicts(scene, 1.1).back(), "total 3 kg·m/s: conserved");
        scene.balls.push_back(
            {.position = {0.4, scene.balls[0].position.y}, .velocity = {}, .radius = 0.1, .fixed = true});
        QCOMPARE(verdicts(scene, 1.1).back(), "total: only fixed balls change it");
        scene.method = Method::RunOn;
        QCOMPARE(verdicts(scene, 1.1), QStringList({"total 2.25 J", "total 3 kg·m/s"}));
        // 2 N give 1 kg a speed of 2 m/s in a second.
        QCOMPARE(verdicts(SceneBuilder::open().cart(1).push({0, 2, 0, 1}), 1),
                 QStringList({"total 2 J: only pushes change it", "total: outside forces change it"}));
    }

    void thePresentValuesStandAtThePlayhead()
    {
        ChartStand stand(cartHitsCart(2, 1.5, 1), Page::Charts);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        const TimeChart& momentum = stand.chartOf<TimeChart>(Quantity::MomentumX);
        stand.seek(2);
        QCOMPARE(captionsOf(energy), QStringList({"1: 0.25", "2: 2.00"}));
        QCOMPARE(captionsOf(momentum), QStringList({"1: 1", "2: 2", "3"}));
        stand.seek(0.5);
        QCOMPARE(captionsOf(energy), QStringList({"1: 2.25", "2: 0"}));
        COMPARE_WITHIN(energy.labels().front().box.left(), energy.pixelOf(0.5, 0).x(), 12);
    }

    void internalEnergyAppearsWhenThereIsSome()
    {
        ChartStand stand(cartHitsCart(2, 1.5, 1, 0), Page::Charts);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        stand.seek(0.9);
        QCOMPARE(curveNames(energy), QStringList({"total energy", "1", "2"}));
        stand.seek(2);
        QCOMPARE(curveNames(energy), QStringList({"total energy", "internal", "kinetic", "1", "2"}));
        COMPARE_NEAR(readOff(energy, Curve::Role::Kinetic, 2), 1.5); // 3 kg at 1 m/s.
        COMPARE_NEAR(readOff(energy, "internal", 2), 0.75);
        COMPARE_NEAR(readOff(energy, Curve::Role::Total, 2), 2.25);
        COMPARE_NEAR(findCurve(energy, "internal")->bands.front().bottom.back().y(), 1.5);
        COMPARE_NEAR(findCurve(energy, "internal")->bands.front().top.back().y(), 2.25);
    }

    void aSpringHoldsAPositiveAmountUntilItIsUsedUp()
    {
        for (const double release : {0.0, 1.0}) {
            ChartStand stand(springBetweenCarts(release), Page::Charts);
            const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
            for (const double time : {0.0, release + 1e-3, 1.5}) {
                stand.seek(time);
                QCOMPARE(curveNames(energy), QStringList({"total energy", "spring", "kinetic", "1", "2"}));
                COMPARE_NEAR(readOff(energy, "spring", 0), 6);
                COMPARE_NEAR(readOff(energy, "spring", time), time == 0 ? 6 : 0);
                COMPARE_NEAR(readOff(energy, Curve::Role::Kinetic, time), time == 0 ? 0 : 6);
                COMPARE_NEAR(readOff(energy, Curve::Role::Total, time), 6);
            }
        }
    }

    /// The spring gives the middle cart 1.5 m/s, which it shares with 4 kg at the same instant.
    void aVelocityThatLastsNoTimeIsNotDrawn()
    {
        for (const double release : {0.0, 0.5}) {
            ChartStand stand(SceneBuilder::open().track().restitution(0).cart(1).cart(1.5).cart(2, 0, 4).spring(
                                 {0, 1, 2.25, release}),
                             Page::Motion);
            stand.seek(1);
            const std::vector<Curve>& curves = stand.chartOf<TimeChart>(Quantity::VelocityX).curves();
            const Curve& middle = *std::ranges::find(curves, QStringLiteral("2"), &Curve::label);
            COMPARE_NEAR(middle.valueAt(0).value_or(1), 0);
            COMPARE_NEAR(std::ranges::max(middle.points, {}, &QPointF::y).y(), 0.3);
        }
    }

    void aSpringsEnergyCanEndAsInternalEnergy()
    {
        Scene scene = springBetweenCarts(1);
        scene.arena.boundary = Boundary::Walls;
        scene.wallRestitution = 0;
        ChartStand stand(scene, Page::Charts);
        stand.resize({1366, 900}, 13);
        stand.seek(2.5); // The light cart has lost its 4.5 J at the wall.
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        COMPARE_NEAR(readOff(energy, "internal", 1.5), 0);
        COMPARE_NEAR(readOff(energy, "internal", 2.5), 4.5);
        for (const Curve& curve : energy.curves()) {
            QVERIFY(std::ranges::min(curve.points, {}, &QPointF::y).y() >= 0);
        }
        QCOMPARE(energy.values().ticks().front(), 0.0);
        QCOMPARE(curveNames(stand.chartOf<TimeChart>(Quantity::MomentumX)),
                 QStringList({"total momentum", "carts + walls", "1", "2"}));
    }

    void whatTheWallsTookKeepsTheSumLevel()
    {
        ChartStand stand(SceneBuilder::walled().ball({4.75, 2}, {1, 0}).restitution(1, 0.5), Page::Charts);
        stand.seek(2);
        const TimeChart& momentum = stand.chartOf<TimeChart>(Quantity::MomentumX);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);

        QCOMPARE(curveNames(momentum), QStringList({"ball + walls", "walls", "1"}));
        QCOMPARE(curveNames(energy), QStringList({"total energy", "internal", "1"}));

        COMPARE_NEAR(readOff(momentum, Curve::Role::Ball, 1.5), -0.5);
        COMPARE_NEAR(readOff(momentum, "walls", 1.5), 1.5);
        COMPARE_NEAR(readOff(energy, "internal", 1.5), 0.375);
        for (const double time : {0.0, 0.9, 1.0, 2.0}) {
            COMPARE_NEAR(readOff(momentum, Curve::Role::WithStores, time), 1);
            COMPARE_NEAR(readOff(energy, Curve::Role::Total, time), 0.5);
        }
        stand.showComponent("y");
        const TimeChart& alongY = stand.chartOf<TimeChart>(Quantity::MomentumY);
        QCOMPARE(curveNames(alongY), QStringList({"1"}));
        QVERIFY(energy.values().least <= 0 && alongY.values().most > 0);
    }

    void aCrowdShowsTheHeaviestOrTheSelected()
    {
        Scene scene = gasScene(25, 0.3, 1);
        scene.balls[6].mass *= 2;
        ChartStand stand(scene, Page::Motion);
        stand.lab().selection().set({});
        stand.seek(19);
        const TimeChart& velocity = stand.chartOf<TimeChart>(Quantity::VelocityX);
        QCOMPARE(curveNames(velocity), QStringList({"centre of mass", "7"}));
        stand.lab().selection().set({3, 11});
        QCOMPARE(curveNames(velocity), QStringList({"centre of mass", "4", "12"}));
        for (const Curve& curve : velocity.curves()) {
            QVERIFY(curve.points.size() <= 330);
        }
    }

    void theCentreOfMassGoesStraightThroughTheCollision()
    {
        ChartStand stand(cartHitsCart(6, 4, 2), Page::Motion);
        stand.seek(2);
        stand.seek(0.5);
        const TimeChart& position = stand.chartOf<TimeChart>(Quantity::PositionX);
        const TimeChart& velocity = stand.chartOf<TimeChart>(Quantity::VelocityX);
        for (const double time : {0.0, 0.5, 1.0, 1.7, 2.0}) {
            COMPARE_NEAR(readOff(position, Curve::Role::CentreOfMass, time), (6 * 1 + 2 * 5.5) / 8 + 3 * time);
            COMPARE_NEAR(readOff(velocity, Curve::Role::CentreOfMass, time), 3);
        }
        QCOMPARE(findCurve(position, Curve::Role::CentreOfMass)->label, "centre of mass\n3\u00a0m/s");

        stand.lab().playback().followCentreOfMass(true);
        COMPARE_NEAR(readOff(position, Curve::Role::CentreOfMass, 2), 2.125);
        QCOMPARE(findCurve(position, Curve::Role::CentreOfMass)->label, "centre of mass\n0\u00a0m/s");
    }

    void wallsBendThePathOfTheCentreOfMass()
    {
        const Scene scene = fiveBallScene();
        ChartStand stand(scene, Page::Motion);
        stand.seek(10);
        stand.seek(5);
        for (const double time : {0.0, 3.3, 7.1, 10.0}) {
            const BallState centre = centreOfMass(scene, run(scene, time).frame).value_or(BallState{});
            COMPARE_WITHIN(readOff(stand.chartOf<TimeChart>(Quantity::PositionY), Curve::Role::CentreOfMass, time),
                           centre.position.y, 1e-10);
            COMPARE_WITHIN(readOff(stand.chartOf<TimeChart>(Quantity::VelocityX), Curve::Role::CentreOfMass, time),
                           centre.velocity.x, 1e-10);
        }
    }

    void edgesThatWrapLeaveTheCentreOnlyAVelocity()
    {
        ChartStand stand(SceneBuilder::wrapping().ball({1, 1}, {3, 0}).ball({1, 3}), Page::Motion);
        stand.seek(4);
        QCOMPARE(curveNames(stand.chartOf<TimeChart>(Quantity::PositionX)), QStringList({"1", "2"}));
        COMPARE_NEAR(readOff(stand.chartOf<TimeChart>(Quantity::VelocityX), Curve::Role::CentreOfMass, 4), 1.5);
    }

    void aTrackHasNoY()
    {
        for (const Page page : {Page::Charts, Page::Motion}) {
            ChartStand stand(cartHitsCart(2, 1.5, 1), page);
            const QList<TimeChart*> charts = stand.visible<TimeChart>();
            QCOMPARE(charts.size(), 2);
            QVERIFY(std::ranges::none_of(charts, isAlongY, &TimeChart::quantity));
        }
    }

    void aPageArrangesItselfForItsPane()
    {
        for (const Page page : {Page::Charts, Page::Motion}) {
            ChartStand stand(fiveBallScene(), page);
            stand.resize({430, 420}, 13);
            const QList<TimeChart*> charts = stand.visible<TimeChart>();
            QCOMPARE(charts.size(), 2);
            QVERIFY(charts[0]->width() == 430 && charts[1]->y() > charts[0]->geometry().bottom());
            QVERIFY(charts[0]->axes().area.width() >= 380 && charts[0]->axes().area.right() >= 425);
            stand.showComponent("y");
            QCOMPARE(charts[1]->quantity(), page == Page::Charts ? Quantity::MomentumY : Quantity::VelocityY);
            stand.resize({1366, 240}, 13);
            QCOMPARE(stand.visible<TimeChart>().size(), page == Page::Charts ? 2 : 4);
            QVERIFY(charts[1]->height() == 240 && charts[1]->x() > charts[0]->geometry().right());
        }
    }

    void aPictureHasTheForceChartBesideTheOthers()
    {
        Scene scene = cartHitsCart(2, 1.5, 1);
        scene.stiffness = 100;
        ChartStand stand(scene, Page::Charts);
        stand.seek(2);
        const QImage image = chartsPicture(stand.lab(), Page::Charts, {1200, 240}).image(1);
        for (int third = 0; third < 3; ++third) {
            std::set<QRgb> colors;
            for (int pixel = 0; pixel < 400 * 240; ++pixel) {
                colors.insert(image.pixel(400 * third + pixel % 400, pixel / 400) & RGB_MASK);
            }
            QVERIFY2(colors.contains(paletteColor(0)) && colors.contains(paletteColor(1)), QByteArray::number(third));
        }
    }

    void thePlotTakesThreeQuartersOfTheHeight()
    {
        for (const Language language : allLanguages) {
            ChartStand stand(obliqueScene(), Page::Charts, language);
            const TimeChart& chart = stand.chartOf<TimeChart>(Quantity::Energy);
            QCOMPARE(chart.height(), 240);
            QVERIFY(chart.axes().area.height() >= 180);
        }
    }

    /// 1500 N brake 15 t.
    void theAreaCountsWhatHasScrolledAway()
    {
        ChartStand stand(SceneBuilder::open(200).cart(5, 6, 15'000, 2).push({0, -1500, 0, 54}), Page::Charts);
        for (const auto& [time, impulse] : {std::pair{10.0, "−15"}, {40.0, "−60"}, {54.0, "−81"}, {56.0, "−81"}}) {
            stand.seek(time);
            const Curve* area = findCurve(stand.chartOf<TimeChart>(Quantity::ForceX), Curve::Role::Area);
            QVERIFY(area);
            QCOMPARE(area->label, QString("area = Δp₁\n= %1\u00a0kN·s").arg(impulse));
            QVERIFY(time < 54 || area->points.front().x() > 0);
        }
    }

    void everyLabelIsWholeAndClearOfTheOthers()
    {
        for (const auto& [name, scene] : scenesToLabel()) {
            for (const Language language : allLanguages) {
                for (const Page page : {Page::Charts, Page::Motion}) {
                    ChartStand stand(scene, page, language);
                    for (const double time : {0.0, 1.2, 3.5, 5.0, 19.0}) {
                        stand.seek(time);
                        if (time == 5) { // The trial before adds its curves and a note.
                            stand.lab().edit([] { return QString(); },
                                             edits::changeBall(0, [](Ball& ball) { ball.mass *= 1.5; }));
                        }
                        for (const auto& [size, fontPixels] : standSizes) {
                            stand.resize(size, fontPixels);
                            for (const TimeChart* chart : stand.visible<TimeChart>()) {
                                const QString fault = faultInLabels(*chart);
                                QVERIFY2(fault.isEmpty(), qPrintable(QStringLiteral("%1 at %2 s, %3 px: %4")
                                                                         .arg(name)
                                                                         .arg(time)
                                                                         .arg(fontPixels)
                                                                         .arg(fault)));
                                QVERIFY(chart->values().least <= 0 && chart->values().most > 0);
                                QVERIFY(chart->values().ticks().size() >= 2);
                            }
                        }
                    }
                }
            }
        }
    }
};

CAROM_SUITE(TimeChartsTest)
#include "tst_TimeCharts.moc"
