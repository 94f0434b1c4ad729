#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Checks.h"
#include "tests/ui/arena/Hand.h"

using namespace carom;
using namespace carom::test;

class WallsTest : public QObject {
    Q_OBJECT

private slots:
    void wallsAreDrawnWithSnappingDraggedTypedAndDeleted()
    {
        Desk desk(SceneBuilder::walled().ball({5, 3.5}));
        Hand hand(desk);
        const auto walls = [&] { return desk.lab().scene().walls; };
        desk.click("drawWalls");
        hand.drag(desk.pixelOf({1, 1}), desk.pixelOf({3.01, 1.03}));
        hand.drag(desk.pixelOf({3.04, 0.97}), desk.pixelOf({4.02, 1.98}));
        QCOMPARE(walls().at(0), (Wall{{1, 1}, {3, 1}}));
        QCOMPARE(walls().at(1).from, vec(3, 1));
        COMPARE_NEAR(degreesOf(walls().at(1).to - walls().at(1).from), 45.0);

        desk.type("wallAngle", "90");
        desk.type("wallLength", "150 cm");
        desk.type("wallE", "1/2");
        QCOMPARE(walls().at(1).to, vec(3, 2.5));
        QCOMPARE(walls().at(1).restitution, 0.5);
        QCOMPARE(parseScene(sceneToJson(desk.lab().scene())).scene, desk.lab().scene());

        desk.click("move");
        hand.drag(desk.pixelOf({2, 1}), desk.pixelOf({2, 0.5}));
        QCOMPARE(walls().at(0), (Wall{{1, 0.5}, {3, 0.5}}));
        hand.drag(desk.pixelOf({3, 0.5}), desk.pixelOf({3.03, 2.47}));
        QCOMPARE(walls().at(0).to, vec(3, 2.5));
        desk.trigger("delete");
        QCOMPARE(walls().size(), 1U);
        QCOMPARE(desk.lab().scene().ballCount(), 1U);
        desk.trigger("undo");
        QCOMPARE(walls().size(), 2U);
    }

    void aWallThroughABallIsRefusedByName()
    {
        Desk desk(SceneBuilder::walled().ball({1, 1}).ball({3, 2}));
        desk.click("drawWalls");
        Hand(desk).drag(desk.pixelOf({3, 1}), desk.pixelOf({3, 3}));
        desk.settle();
        QCOMPARE(desk.notice(), "Wall 1 would go through ball 2.");
        QVERIFY(desk.lab().scene().walls.empty());
    }

    void aPartitionIsDrawnIntoARunningGasAndPulledOut()
    {
        Desk desk;
        desk.openNew("gas");
        const auto onRight = [&] {
            return std::ranges::count_if(desk.playback().frame().balls,
                                         [](const BallState& ball) { return ball.position.x > 3; });
        };
        desk.seeker().seek(1);
        desk.click("drawWalls");
        Hand(desk).drag(desk.pixelOf({3, 0.02}), desk.pixelOf({3.02, 3.98}));
        QCOMPARE(desk.lab().scene().walls, (std::vector<Wall>{{{3, 0}, {3, 4}}}));
        const auto shutIn = onRight();
        std::set<std::ptrdiff_t> counts;
        for (int second = 2; second <= 12; ++second) {
            desk.seeker().seek(second);
            QTRY_COMPARE(desk.playback().time(), second);
            QVERIFY(second > 6 || onRight() == shutIn);
            counts.insert(onRight());
            second == 6 ? desk.trigger("deleteWall") : void();
        }
        QCOMPARE_GT(counts.size(), 1U);
        desk.seeker().seek(0.5);
        QTRY_VERIFY(desk.lab().scene().walls.empty());
    }

    void oneChoiceMakesTheTableRoughOrSwitchesGravityOn()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {2, 0}));
        desk.click("rough");
        desk.type("tableFriction", "0.1");
        desk.seeker().seek(10);
        COMPARE_NEAR(desk.playback().frame().balls[0].position, vec(1 + 4 / (2 * 0.981), 2));
        desk.click("fromSide");
        desk.seeker().seek(0.5);
        COMPARE_NEAR(desk.playback().frame().balls[0].position, vec(2, 2 - 9.81 / 8));
        desk.trigger("track");
        QVERIFY(desk.notice().contains("Leaving the plane drops the view from the side."));
    }

    /// 30 g leave a ledge 1 m high at 2 m/s, first after an elastic hit on 10 g and then alone.
    void theLedgeExperimentGivesThreeRanges()
    {
        Desk desk;
        desk.openNew("ledge");
        const auto rangeOf = [&](BallIndex ball) {
            return Outcome(desk.lab().startScene(), Moment::atTime(1.2))
                .valueOf(ValueName::of(u"range", ball).afterwards());
        };
        const auto shown = [&] {
            desk.seeker().seek(1.2);
            desk.settle();
            return desk.arenaLabels().join('|').replace(QChar::Nbsp, ' ');
        };
        const QString hit = shown();
        QVERIFY2(hit.contains("0.452 m") && hit.contains("1.35 m"), qPrintable(hit));
        const double afterHit = 0.03 * rangeOf(0) + 0.01 * rangeOf(1);

        desk.lab().selection().set({1});
        desk.trigger("delete");
        const QString alone = shown();
        QVERIFY2(alone.contains("0.903 m") && alone.contains("0.452 m") && alone.contains("1.35 m"), qPrintable(alone));
        COMPARE_WITHIN(rangeOf(0), 2 * std::sqrt(2 / 9.81), 1e-9);
        COMPARE_WITHIN(afterHit, 0.03 * rangeOf(0), 1e-9);
    }

    void aTaskInThePlaneSlidesToRest()
    {
        Desk desk;
        desk.lab().task().change(taskNaming({{"m1", "1000"},
                                             {"m2", "1000"},
                                             {"vx1", "12"},
                                             {"vy1", "0"},
                                             {"vx2", "0"},
                                             {"vy2", "16"},
                                             {"stick", "1"},
                                             {"friction", "0.5"},
                                             {"slide1'", "?"}}));
        QCOMPARE(desk.lab().scene().friction, 0.5);
        const Vec2 way = run(desk.lab().scene(), 10).frame.balls[0].position - desk.lab().scene().balls[0].position;
        COMPARE_WITHIN(way, vec(0.6, 0.8) * (100 / 9.81), 1e-9);
    }
};

CAROM_SUITE(WallsTest)
#include "tst_Walls.moc"
