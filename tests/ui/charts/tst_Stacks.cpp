#include "core/scene/Edits.h"
#include "core/scene/Random.h"
#include "tests/ui/charts/ChartStand.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/charts/ReadChart.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/GasDiagram.h"
#include "ui/charts/TimeChart.h"

using namespace carom;
using namespace carom::test;

namespace {

Scene reachedInto(Scene scene)
{
    scene.editing = Editing::Now;
    return scene;
}

/// 1 kg at 1 m/s, 2 kg at rest and 4 kg at 0.5 m/s along y, in a box so large that they meet nothing for 10 s.
Scene roomyBox()
{
    return reachedInto(
        SceneBuilder::walled(30, 20).ball({1, 2}, {1, 0}).ball({15, 15}, {}, 2).ball({25, 1}, {0, 0.5}, 4));
}

void changeNow(ChartStand& stand, const Edit& edit)
{
    QVERIFY(!stand.lab().edit([] { return QString(); }, edit));
}

double heightOf(const QList<QPointF>& line, double time)
{
    return valueOnLine(line, time).value_or(std::nan(""));
}

/// How thick the curve's bands are drawn; those beneath zero count negative.
double thicknessOf(const Curve& curve, double time)
{
    double thickness = 0;
    for (const Curve::Band& band : curve.bands) {
        thickness += heightOf(band.top, time) - heightOf(band.bottom, time);
    }
    return thickness;
}

/// Checks that the balls' bands lie on each other without a gap, and with the stores reach the total.
void checkThatItAddsUp(const TimeChart& chart, double time, double tolerance)
{
    std::array<double, 2> reached{}; // Above and below zero.
    for (const bool ofBalls : {true, false}) {
        for (const Curve& curve : chart.curves()) {
            for (std::size_t side = 0; side < curve.bands.size() && curve.isOfBalls() == ofBalls; ++side) {
                COMPARE_WITHIN(heightOf(curve.bands[side].bottom, time), reached.at(side), tolerance);
                const double top = heightOf(curve.bands[side].top, time);
                QVERIFY((side == 0 ? top - reached.at(side) : reached.at(side) - top) >= -tolerance);
                reached.at(side) = top;
            }
        }
    }
    COMPARE_WITHIN(reached[0] + reached[1], heightOf(findCurve(chart, Curve::Role::Total)->points, time), tolerance);
}

double shareOf(Quantity quantity, double mass, Vec2 velocity)
{
    return quantity == Quantity::Energy ? mass * (velocity.x * velocity.x + velocity.y * velocity.y) / 2
                                        : mass * velocity.x;
}

QStringList readingsOf(const TimeChart& chart, double time)
{
    QStringList rows;
    for (const TooltipRow& row : chart.readingsAt(time)) {
        rows << (row.name + ' ' + row.value).simplified();
    }
    return rows;
}

QStringList rowsOfEnergy(ChartStand& stand)
{
    QStringList rows;
    for (const Balance::Row& row : stand.chartOf<BarChart>(Quantity::Energy).balance().rows) {
        rows << row.name + '|' + row.amounts.front().text + '|' + row.amounts.back().text;
    }
    return rows;
}

constexpr std::array stacked{Quantity::Energy, Quantity::MomentumX};

} // namespace

class StacksTest : public QObject {
    Q_OBJECT

private slots:
    void eachBandIsItsBallsShare()
    {
        for (const double restitution : {1.0, 0.7}) {
            Scene scene = fiveBallScene();
            scene.restitution = restitution;
            ChartStand stand(scene, Page::Charts);
            stand.seek(9);
            for (const double time : {0.0, 1.3, 2.9, 4.1, 6.7, 9.0}) {
                const Frame frame = run(scene, time).frame;
                for (const Quantity quantity : stacked) {
                    const TimeChart& chart = stand.chartOf<TimeChart>(quantity);
                    checkThatItAddsUp(chart, time, 1e-9);
                    for (BallIndex ball = 0; ball < 5; ++ball) {
                        COMPARE_WITHIN(thicknessOf(*findCurve(chart, QString::number(ball + 1)), time),
                                       shareOf(quantity, scene.balls[ball].mass, frame.balls[ball].velocity), 1e-9);
                    }
                }
            }
        }
    }

    /// Soft balls change gradually, and two that stick off centre circle each other.
    void sharesThatChangeWithoutAHitAddUpToo()
    {
        Scene soft = fiveBallScene();
        soft.stiffness = 2000;
        Scene pair = obliqueScene();
        pair.stick = true;
        for (const Scene& scene : {soft, pair}) {
            ChartStand stand(reachedInto(scene), Page::Charts);
            for (const double time : {1.7, 2.3, 4.6}) {
                stand.seek(time);
                const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
                const double end = findCurve(energy, "1")->points.back().x();
                COMPARE_WITHIN(thicknessOf(*findCurve(energy, "1"), end),
                               shareOf(Quantity::Energy, scene.balls[0].mass, run(scene, end).frame.balls[0].velocity),
                               1e-3);
                for (const QPointF point : findCurve(energy, "1")->points) {
                    checkThatItAddsUp(energy, point.x(), 1e-3);
                }
            }
        }
    }

    void manyBallsShareTheBandsOfTheirColours()
    {
        for (const BallIndex count : {30, 300}) {
            const Scene scene = gasScene(count, 0.2, 1);
            ChartStand stand(scene, Page::Charts);
            stand.lab().selection().set({0});
            const double end = 8 * stand.lab().playback().scales().timeUnit;
            stand.seek(end);
            const Frame frame = run(scene, end).frame;
            for (const Quantity quantity : stacked) {
                const TimeChart& chart = stand.chartOf<TimeChart>(quantity);
                QCOMPARE(std::ranges::count_if(chart.curves(), &Curve::isBand), 9); // Eight colours and ball 1.
                checkThatItAddsUp(chart, end, 1e-9);
                for (const Curve& curve : chart.curves()) {
                    double expected = 0;
                    for (BallIndex ball = 0; ball < count; ++ball) {
                        const bool isIn = curve.color == PaintStyle(chart).legible(paletteColor(ball)) &&
                                          (ball == 0) == (curve.role == Curve::Role::Ball);
                        expected += isIn ? shareOf(quantity, 1, frame.balls[ball].velocity) : 0;
                    }
                    COMPARE_WITHIN(thicknessOf(curve, end), expected, 1e-9);
                    QVERIFY(curve.points.size() <= 520);
                }
            }
            for (int step = 0; step <= 50; ++step) {
                checkThatItAddsUp(stand.chartOf<TimeChart>(Quantity::Energy), end * step / 50, 1e-9);
            }
        }
    }

    void aGasIsTheChosenBallAndTheOthers()
    {
        ChartStand stand(gasScene(2000, 0.2, 1), Page::Charts);
        stand.lab().selection().set({6});
        stand.seek(0.5);
        for (const Quantity quantity : stacked) {
            const TimeChart& chart = stand.chartOf<TimeChart>(quantity);
            QCOMPARE(chart.curves().size(), 3U);
            COMPARE_WITHIN(thicknessOf(*findCurve(chart, "7"), 0.5),
                           shareOf(quantity, 1, stand.lab().playback().frame().balls[6].velocity), 1e-9);
            QVERIFY(findCurve(chart, "others"));
            checkThatItAddsUp(chart, 0.5, 1e-9);
        }
    }

    /// The first ball meets the right wall at 1 s and the left one at 6.5 s, the second the top at 2.5 s.
    void theTotalMomentumStepsOnlyAtTheMarkedWallHits()
    {
        ChartStand stand(reachedInto(SceneBuilder::walled().ball({4.75, 1}, {1, 0}, 2).ball({1, 2.5}, {0, 0.5})),
                         Page::Charts);
        stand.seek(7);
        const TimeChart& chart = stand.chartOf<TimeChart>(Quantity::MomentumX);
        QCOMPARE(findCurve(chart, Curve::Role::Total)->points,
                 QList<QPointF>({{0, 2}, {1, 2}, {1, -2}, {6.5, -2}, {6.5, 2}, {7, 2}}));
        QCOMPARE(chart.marks().walls.size(), 2U);
        for (const auto& [place, time] : {std::pair{0, 1.0}, {1, 6.5}}) {
            COMPARE_NEAR(chart.marks().walls.at(place).from, time);
            COMPARE_NEAR(chart.marks().walls.at(place).until, time);
        }
        QVERIFY(readingsOf(chart, 2).contains("walls 4 kg·m/s"));
        QVERIFY(stand.chartOf<TimeChart>(Quantity::Energy).marks().walls.empty());
        stand.showComponent("y");
        QCOMPARE(chart.marks().walls.size(), 1U);
        COMPARE_NEAR(chart.marks().walls.front().from, 2.5);
    }

    void edgesThatWrapKeepTheTotalLevel()
    {
        Scene scene = fiveBallScene();
        scene.arena.boundary = Boundary::Wrap;
        ChartStand stand(scene, Page::Charts);
        stand.seek(30);
        const TimeChart& chart = stand.chartOf<TimeChart>(Quantity::MomentumX);
        QCOMPARE(findCurve(chart, Curve::Role::Total)->points.size(), 2);
        QVERIFY(chart.marks().walls.empty() && verdictOf(chart).endsWith(": conserved"));
    }

    void theWindowFollowsTheClock()
    {
        ChartStand stand(fiveBallScene(), Page::Charts);
        const TimeChart& chart = stand.chartOf<TimeChart>(Quantity::Energy);
        stand.seek(603);
        COMPARE_NEAR(chart.times().least, 593);
        stand.seek(595);
        COMPARE_NEAR(chart.times().least, 593);
        stand.seek(41);
        QVERIFY(chart.times().least > 30 && chart.times().least < 41 && chart.times().most < 55);
        COMPARE_WITHIN(
            thicknessOf(*findCurve(chart, "1"), 41),
            shareOf(Quantity::Energy, fiveBallScene().balls[0].mass, run(fiveBallScene(), 41).frame.balls[0].velocity),
            1e-9);
    }

    /// 2 kg are given 1.5 m/s, and so 2.25 J and 3 kg m/s.
    void whatTheHandGaveIsMarkedAndBooked()
    {
        ChartStand stand(roomyBox(), Page::Charts);
        stand.seek(2);
        changeNow(stand, edits::setVelocity(1, {1.5, 0}));
        stand.seek(3);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        const TimeChart& momentum = stand.chartOf<TimeChart>(Quantity::MomentumX);
        QCOMPARE(findCurve(energy, Curve::Role::Total)->points, QList<QPointF>({{0, 1}, {2, 1}, {2, 3.25}, {3, 3.25}}));
        QCOMPARE(verdictOf(energy), "total 3.25 J: the hand gave 2.25 J");
        QVERIFY(readingsOf(energy, 2.5).contains("by hand 2.25 J"));
        QVERIFY(readingsOf(momentum, 2.5).contains("by hand 3 kg·m/s"));
        for (const auto& [chart, given] : {std::pair{&energy, 2.25}, {&momentum, 3.0}}) {
            QCOMPARE(chart->marks().hand.size(), 1U);
            COMPARE_NEAR(chart->marks().hand.front().from, 2);
            COMPARE_NEAR(chart->marks().hand.front().given.value_or(0), given);
            VERIFY_SILENT(faultInLabels(*chart));
        }
        stand.seek(1);
        QVERIFY(!verdictOf(energy).contains("conserved"));
        stand.lab().undo();
        QVERIFY(energy.marks().hand.empty());
    }

    void aCarryIsOneMark()
    {
        ChartStand stand(roomyBox(), Page::Charts);
        Lab& lab = stand.lab();
        stand.seek(1);
        lab.player().play();
        lab.beginGesture();
        lab.hold({0});
        for (int frame = 1; frame <= 60; ++frame) {
            lab.player().advance((frame == 30 ? 60.0 : 1.0) / 60 / lab.player().speed() /
                                 lab.playback().scales().timeUnit);
            lab.preview(edits::moveBall(0, {2 + 0.02 * frame, 3}));
        }
        lab.player().pause();
        QCOMPARE(verdictOf(stand.chartOf<TimeChart>(Quantity::Energy)), "total 0.5 J: ball 1 is held");
        QVERIFY(!stand.chartOf<TimeChart>(Quantity::Energy).marks().hand.at(0).given);
        lab.hold({});
        lab.preview(edits::setVelocity(0, {3, 0}));
        lab.commitGesture([] { return QString(); });
        const double thrown = lab.playback().time();
        stand.seek(thrown + 1);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        QCOMPARE(energy.marks().hand.size(), 1U);
        const Marks::Mark& mark = energy.marks().hand.front();
        COMPARE_NEAR(mark.from, 1);
        COMPARE_NEAR(mark.until, thrown);
        COMPARE_NEAR(mark.given.value_or(0), 4); // From 0.5 J to 4.5 J.
        for (const double time : {0.5, (1 + thrown) / 2, thrown + 0.5}) {
            checkThatItAddsUp(energy, time, 1e-9);
            COMPARE_NEAR(thicknessOf(*findCurve(energy, "1"), time), time < 1 ? 0.5 : (time < thrown ? 0 : 4.5));
        }
    }

    void bandsFollowMassesThatChangeAndBallsThatComeAndGo()
    {
        ChartStand stand(roomyBox(), Page::Charts);
        stand.seek(1);
        changeNow(stand, edits::changeBall(2, [](Ball& ball) { ball.mass = 8; }));
        stand.seek(2);
        changeNow(stand, edits::removeBalls({0}));
        stand.seek(3);
        changeNow(stand, edits::changeScene([](Scene& scene) { scene.balls.push_back({{10, 10}, {-2, 0}, 3}); }));
        stand.seek(4);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        for (const double time : {0.5, 1.5, 2.5, 3.5}) {
            COMPARE_NEAR(thicknessOf(*findCurve(energy, "removed"), time), time < 2 ? 0.5 : 0);
            COMPARE_NEAR(thicknessOf(*findCurve(energy, "2"), time), time < 1 ? 0.5 : 1);
            COMPARE_NEAR(thicknessOf(*findCurve(energy, "3"), time), time < 3 ? 0 : 6);
            checkThatItAddsUp(energy, time, 1e-9);
            checkThatItAddsUp(stand.chartOf<TimeChart>(Quantity::MomentumX), time, 1e-9);
        }
        QCOMPARE(captionsOf(energy), QStringList({"1: 0", "2: 1", "3: 6"}));
        stand.seek(0.5);
        QCOMPARE(captionsOf(energy), QStringList({"1: 0.5", "2: 0", "3: 0.5"}));
        QVERIFY(readingsOf(energy, 3.5).contains("added later 6 J"));
    }

    void everyPageStaysRightWhateverAHandDoes()
    {
        for (const Page page : {Page::Charts, Page::Motion, Page::Diagrams, Page::Gas}) {
            Random random(7);
            Scene scene = fiveBallScene();
            scene.restitution = 0.9;
            ChartStand stand(reachedInto(scene), page);
            stand.resize({430, 420}, 13);
            Lab& lab = stand.lab();
            for (int move = 0; move < 60; ++move) {
                stand.seek(std::max(0.0, lab.playback().time() + random.between(-0.5, 1.5)));
                const BallIndex ball = random.below(std::max<BallIndex>(1, lab.scene().ballCount()));
                const double mass = random.between(0.5, 5);
                const std::array choices{edits::addBall(),
                                         edits::addBall(),
                                         edits::removeBalls({ball}),
                                         edits::setFixed(ball, move % 2 == 0),
                                         edits::setVelocity(ball, fromPolar(1, random.between(0, 360))),
                                         edits::changeBall(ball, [mass](Ball& own) { own.mass = mass; })};
                lab.edit([] { return QString(); }, choices.at(random.below(choices.size())));
                stand.page().grab();
                for (const TimeChart* chart : stand.visible<TimeChart>()) {
                    VERIFY_SILENT(faultInLabels(*chart));
                    const double time = random.between(chart->times().least, lab.playback().horizon());
                    if (page == Page::Charts) {
                        checkThatItAddsUp(
                            *chart, std::min(time, findCurve(*chart, Curve::Role::Total)->points.back().x()), 1e-9);
                    }
                }
            }
        }
    }

    /// Of 0.5 J, the wall leaves a quarter.
    void internalEnergyStaysWhenTheHitsAreMadeElastic()
    {
        ChartStand stand(reachedInto(SceneBuilder::walled().ball({4.75, 2}, {1, 0}).restitution(1, 0.5)), Page::Charts);
        stand.seek(2);
        changeNow(stand, edits::changeScene([](Scene& scene) { scene.wallRestitution = 1; }));
        stand.seek(40);
        const TimeChart& energy = stand.chartOf<TimeChart>(Quantity::Energy);
        COMPARE_NEAR(thicknessOf(*findCurve(energy, "internal"), 40), 0.375);
        checkThatItAddsUp(energy, 40, 1e-9);
    }

    void theBarsCompareWithTheStartScene()
    {
        ChartStand stand(roomyBox(), Page::Diagrams);
        stand.seek(1);
        changeNow(stand, edits::removeBalls({0}));
        stand.seek(2);
        changeNow(stand, edits::changeBall(1, [](Ball& ball) { ball.mass = 16; }));
        QCOMPARE(rowsOfEnergy(stand), QStringList({"Ball 1|0.0|0.0", "Ball 2|0.5|2.0", "others|0.5|0.0",
                                                   "total energy|1.0|2.0", "by hand|0|1"}));
    }

    void motionFollowsABallThatIsRenumbered()
    {
        ChartStand stand(roomyBox(), Page::Motion);
        stand.seek(1);
        changeNow(stand, edits::removeBalls({0}));
        stand.seek(2);
        const TimeChart& position = stand.chartOf<TimeChart>(Quantity::PositionY);
        COMPARE_NEAR(heightOf(findCurve(position, "2")->points, 0.5), 1.25);
        COMPARE_NEAR(heightOf(findCurve(position, "2")->points, 2), 2);
        QCOMPARE(position.marks().hand.size(), 1U);
    }

    /// From 1 s on, 1 kg at 4 m/s meets a wall of the box of 6 m by 4 m at 1.9375 s and at 3.3125 s.
    void thePressureIsThatSinceTheHandActed()
    {
        ChartStand stand(reachedInto(SceneBuilder::walled().ball({1, 2}, {1, 0})), Page::Gas);
        stand.seek(1);
        changeNow(stand, edits::setVelocity(0, {4, 0}));
        stand.seek(3.5);
        const Lab& lab = stand.lab();
        const std::vector<TooltipRow> rows =
            stand.visible<GasDiagram>().at(0)->figures(gasStateOf(lab.scene(), lab.playback().frame()));
        const auto pressure = std::ranges::find(rows, QStringLiteral("Mean pressure on the walls"), &TooltipRow::name);
        QCOMPARE(pressure->value.simplified(), "0.32 N/m"); // 16 N s in 2.5 s on 20 m.
    }
};

CAROM_SUITE(StacksTest)
#include "tst_Stacks.moc"
