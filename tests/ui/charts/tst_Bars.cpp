#include "tests/ui/charts/ChartStand.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/MomentumDiagram.h"
#include "ui/results/BeforeAndAfterModel.h"

using namespace carom;
using namespace carom::test;

namespace {

/// Each row as it reads: "Cart 1|2.25|0.25".
QStringList barRows(ChartStand& stand, Quantity quantity)
{
    QStringList rows;
    for (const Balance::Row& row : stand.chartOf<BarChart>(quantity).balance().rows) {
        rows << row.name;
        for (const Balance::Amount& amount : row.amounts) {
            rows.back() += '|' + amount.text;
        }
    }
    return rows;
}

QString faultInBars(ChartStand& stand)
{
    for (const BarChart* chart : stand.visible<BarChart>()) {
        std::vector<QRectF> boxes;
        for (const ChartLabel& label : chart->layOut(chart->balance()).labels) {
            boxes.push_back(label.box);
        }
        if (const QString clash = clashAmong(boxes, chart->rect()); !clash.isEmpty()) {
            return chart->accessibleName() + ": " + clash;
        }
    }
    for (MomentumDiagram* diagram : stand.visible<MomentumDiagram>()) {
        diagram->grab();
        std::size_t wanted = 0;
        for (const MomentumDiagram::Chain& chain : diagram->chains()) {
            wanted += 1 + chain.arrows.size();
        }
        return diagram->labelBoxes().size() == wanted ? clashAmong(diagram->labelBoxes(), diagram->rect())
                                                      : "an arrow has no label";
    }
    return {};
}

} // namespace

class BarsTest : public QObject {
    Q_OBJECT

private slots:
    void beforeACollisionOnlyThePresentShows()
    {
        ChartStand stand(cartHitsCart(2, 1.5, 1, 0), Page::Diagrams);
        stand.seek(2);
        stand.seek(0.5);
        QCOMPARE(stand.chartOf<BarChart>(Quantity::Energy).balance().stages, QStringList({"now"}));
        QCOMPARE(barRows(stand, Quantity::Energy), QStringList({"Cart 1|2.25", "Cart 2|0.00", "total energy|2.25"}));
        QCOMPARE(barRows(stand, Quantity::MomentumX), QStringList({"Cart 1|3", "Cart 2|0", "total momentum|3"}));
        QVERIFY(stand.visible<MomentumDiagram>().isEmpty());
    }

    void cartsThatStickKeepMomentumButNotKineticEnergy()
    {
        ChartStand stand(cartHitsCart(2, 1.5, 1, 0), Page::Diagrams);
        stand.seek(2);
        QCOMPARE(stand.chartOf<BarChart>(Quantity::Energy).balance().stages, QStringList({"before", "after"}));
        QCOMPARE(barRows(stand, Quantity::Energy),
                 QStringList({"Cart 1|2.25|1.00", "Cart 2|0.00|0.50", "kinetic|2.25|1.50", "internal|0.00|0.75",
                              "total energy|2.25|2.25"}));
        QCOMPARE(barRows(stand, Quantity::MomentumX), QStringList({"Cart 1|3|2", "Cart 2|0|1", "total momentum|3|3"}));
    }

    void aTotalThatItsShownPartsMissIsMarked()
    {
        ChartStand stand(cartHitsCart(2, 1.5, 1, 0.336), Page::Diagrams);
        stand.seek(2); // 0.692224 J and 0.892448 J remain, and 0.665328 J are converted.
        QCOMPARE(
            barRows(stand, Quantity::Energy).last(3),
            QStringList({"kinetic|2.250|≈\u20091.585", "internal|0.000|0.665", "total energy|2.250|≈\u20092.250"}));
    }

    void aSpringIsUsedUpAndMomentaHaveSigns()
    {
        for (const double release : {0.0, 1.0}) {
            ChartStand stand(springBetweenCarts(release), Page::Diagrams);
            QCOMPARE(barRows(stand, Quantity::Energy),
                     QStringList({"Cart 1|0", "Cart 2|0", "kinetic|0", "spring|6", "total energy|6"}));
            stand.seek(1.5);
            QCOMPARE(barRows(stand, Quantity::Energy),
                     QStringList({"Cart 1|0.0|4.5", "Cart 2|0.0|1.5", "kinetic|0.0|6.0", "spring|6.0|0.0",
                                  "total energy|6.0|6.0"}));
            QCOMPARE(barRows(stand, Quantity::MomentumX),
                     QStringList({"Cart 1|0|−3", "Cart 2|0|3", "total momentum|0|0"}));

            const BarChart& chart = stand.chartOf<BarChart>(Quantity::MomentumX);
            const BarChart::Layout layout = chart.layOut(chart.balance());
            const QImage picture = stand.chartOf<BarChart>(Quantity::MomentumX).grab().toImage();
            const auto colorAt = [&](std::size_t row, double momentum) {
                const QPointF place(layout.zeros[1] + momentum * layout.pixelsPerUnit, layout.rows[row].center().y());
                return picture.pixelColor(place.toPoint());
            };
            QCOMPARE(colorAt(0, -2.8), QColor::fromRgb(paletteColor(0)));
            QCOMPARE(colorAt(0, 1), chart.palette().color(QPalette::Base));
            QCOMPARE(colorAt(1, 2.8), QColor::fromRgb(paletteColor(1)));
        }
    }

    void aWallTakesTwiceTheMomentum()
    {
        Scene scene = SceneBuilder::walled().ball({4.75, 2}, {1, 0}, 2);
        scene.track = true;
        ChartStand stand(scene, Page::Diagrams);
        stand.seek(2);
        QCOMPARE(barRows(stand, Quantity::MomentumX), QStringList({"Cart 1|2|−2", "walls|0|4", "cart + walls|2|2"}));
        QCOMPARE(barRows(stand, Quantity::Energy), QStringList({"Cart 1|1|1"}));
    }

    /// At the deepest point the cart is at rest, half a period of 2 kg on 200 N/m being 0.1 π s.
    void insideASoftContactTheWallHasItsShare()
    {
        Scene scene = SceneBuilder::walled().ball({4.75, 2}, {1, 0}, 2);
        scene.track = true;
        scene.stiffness = 200;
        ChartStand stand(scene, Page::Diagrams);
        stand.seek(1 + std::numbers::pi / 20);
        const std::vector<Balance::Row> rows = stand.chartOf<BarChart>(Quantity::MomentumX).balance().rows;
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(rows[1].name, "walls");
        COMPARE_WITHIN(rows[1].amounts.at(0).value, 2, 1e-6);
        COMPARE_WITHIN(rows[2].amounts.at(0).value, 2, 1e-6);
    }

    void ofACradleTheFirstAndTheLastShow()
    {
        SceneBuilder builder = SceneBuilder::open().ball({0.5, 2}, {1, 0}, 2);
        for (const double x : {2.0, 2.5, 3.0, 3.5}) {
            builder.ball({x, 2}, {}, 2);
        }
        ChartStand stand(builder, Page::Diagrams);
        QCOMPARE(barRows(stand, Quantity::Energy), QStringList({"Ball 1|1", "others|0", "total energy|1"}));
        stand.seek(2);
        QCOMPARE(barRows(stand, Quantity::Energy),
                 QStringList({"Ball 1|1|0", "Ball 5|0|1", "others|0|0", "total energy|1|1"}));
    }

    void theSumOfSomeBallsIsNotCalledTheTotal()
    {
        Scene scene = cartHitsCart(2, 1.5, 1);
        scene.balls.push_back({{11, 2}, {1, 0}});
        ChartStand stand(scene, Page::Diagrams);
        stand.seek(2);
        QCOMPARE(barRows(stand, Quantity::Energy).back(), "together|2.25|2.25");
        QCOMPARE(barRows(stand, Quantity::MomentumX).back(), "together|3|3");
    }

    void theNumbersAreThoseOfTheTable()
    {
        for (const Scene& scene :
             {cartHitsCart(0.2, 0.32, 0.5, 0), cartHitsCart(1, 7, 99, 0.7), cartHitsCart(1000, 1, 1)}) {
            ChartStand stand(scene, Page::Diagrams);
            stand.seek(1.5);
            BeforeAndAfterModel table;
            table.show(stand.lab().scene(), stand.lab().playback().lastCollision());
            // After the name and the mass come velocity, momentum and energy, each before, after and as a change.
            for (const auto& [quantity, column] : {std::pair{Quantity::MomentumX, 5}, std::pair{Quantity::Energy, 8}}) {
                const Balance balance = stand.chartOf<BarChart>(quantity).balance();
                for (int row = 0; row < 3; ++row) {
                    for (int stage = 0; stage < 2; ++stage) {
                        QCOMPARE(balance.rows.at(row).amounts.at(stage).text,
                                 table.index(row, column + stage).data().toString());
                    }
                }
            }
        }
    }

    void inThePlaneBothChainsEndAtTheSameTip()
    {
        ChartStand stand(obliqueScene(), Page::Diagrams);
        const MomentumDiagram& diagram = *stand.visible<MomentumDiagram>().at(0);
        QCOMPARE(diagram.chains().size(), 1U);
        stand.seek(2);
        const std::vector<MomentumDiagram::Chain> chains = diagram.chains();
        QCOMPARE(chains.size(), 2U);
        COMPARE_NEAR(chains[0].arrows.at(0).to, vec(3, 0));
        COMPARE_NEAR(chains[1].arrows.at(1).from, vec(1.72, -0.96));
        QCOMPARE(chains[1].arrows.at(1).components, "(1.28, 0.96)");
        for (const MomentumDiagram::Chain& chain : chains) {
            QCOMPARE(chain.arrows.size(), 3U);
            COMPARE_NEAR(chain.arrows[1].to, vec(3, 0));
            COMPARE_NEAR(chain.arrows[2].from, vec(0, 0));
            COMPARE_NEAR(chain.arrows[2].to, vec(3, 0));
        }
        QCOMPARE(barRows(stand, Quantity::Energy),
                 QStringList({"Ball 1|2.25|0.97", "Ball 2|0.00|1.28", "total energy|2.25|2.25"}));
    }

    void withoutBallsThereAreNoBars()
    {
        ChartStand stand(SceneBuilder::open(), Page::Diagrams);
        QCOMPARE(barRows(stand, Quantity::Energy), QStringList());
        VERIFY_SILENT(faultInBars(stand));
    }

    void everyTextIsWholeAndClearOfTheOthers()
    {
        for (const auto& [name, scene] : scenesToLabel()) {
            for (const Language language : allLanguages) {
                ChartStand stand(scene, Page::Diagrams, language);
                for (const double time : {0.0, 1.2, 3.5, 19.0}) {
                    stand.seek(time);
                    for (const auto& [size, fontPixels] : standSizes) {
                        stand.resize(size, fontPixels);
                        const QString fault = faultInBars(stand);
                        QVERIFY2(fault.isEmpty(), qPrintable(QStringLiteral("%1 at %2 s, %3 px: %4")
                                                                 .arg(name)
                                                                 .arg(time)
                                                                 .arg(fontPixels)
                                                                 .arg(fault)));
                    }
                }
            }
        }
    }
};

CAROM_SUITE(BarsTest)
#include "tst_Bars.moc"
