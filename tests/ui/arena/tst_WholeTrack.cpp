#include "core/io/BuiltInLessons.h"
#include "core/lesson/StandardSetUps.h"
#include "core/text/BallNames.h"
#include "tests/ui/charts/FindCurve.h"
#include "tests/ui/charts/ReadChart.h"
#include "tests/ui/support/Desk.h"
#include "ui/arena/track/TrackGeometry.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/TimeChart.h"

using namespace carom;
using namespace carom::test;

namespace {

Scene setUpCalled(const QString& id)
{
    const std::vector<StandardSetUp> all = standardSetUps();
    return std::ranges::find(all, id, &StandardSetUp::id)->scene;
}

QPoint pixelAt(Vec2 pixel)
{
    return toPoint(pixel).toPoint();
}

/// Only a strip has no need to turn its carts.
bool isStrip(Desk& desk)
{
    return desk.track().turnInto({{}, {0, 1}}).isIdentity();
}

const TimeChart& timeChartOf(Desk& desk, Quantity quantity)
{
    const QList<TimeChart*> charts = desk.find<QWidget>("chartsPage")->findChildren<TimeChart*>();
    return **std::ranges::find(charts, quantity, &TimeChart::quantity);
}

/// Each row as it reads: "Cart 1|2.25|0.25".
QStringList rowsOfBars(Desk& desk, Quantity quantity)
{
    QStringList rows;
    for (const Balance::Row& row : balanceOf(desk.lab(), quantity, PaintStyle(desk.window())).rows) {
        rows << row.name + '|' + row.amounts.front().text + '|' + row.amounts.back().text;
    }
    return rows;
}

} // namespace

class WholeTrackTest : public QObject {
    Q_OBJECT

private slots:
    void everySetUpOpensFromItsPictureWithAllInSight()
    {
        Desk desk;
        for (const StandardSetUp& setUp : allSetUps()) {
            desk.openNew(setUp.id);
            QVERIFY(desk.lab().scene() == setUp.scene && !desk.lab().document().isModified());
            QVERIFY2(!setUp.scene.track || desk.arenaLabels().filter("no room").isEmpty(),
                     qPrintable(desk.arenaLabels().join('|')));
            for (BallIndex ball = 0; ball < setUp.scene.ballCount(); ++ball) {
                QVERIFY2(desk.arena().context().camera.sees(desk.arena().context().geometry->centreOf(ball), 0),
                         qPrintable(setUp.id));
            }
        }
    }

    void theRailIsDraggedIntoARamp()
    {
        Desk desk(setUpCalled("two-carts"));
        const ArenaContext& context = desk.arena().context();
        const auto onRail = [&](double x) {
            return Vec2{context.camera.toPixels({x, 1}).x, desk.track().layout().rail + 1};
        };
        const Vec2 pivot = onRail(2.1);
        const Vec2 grip = onRail(1.5);
        const Vec2 other = context.geometry->centreOf(1);
        desk.drag(pixelAt(grip), pixelAt(pivot + rotated(grip - pivot, std::numbers::pi / 6)), false);
        QCOMPARE(desk.lab().scene().sections.size(), 2U);
        const Section ramp = desk.lab().scene().sections[0];
        QVERIFY2(ramp.length == 2.1 && std::abs(ramp.slope + 30) <= 1 && ramp.slope == std::round(ramp.slope),
                 qPrintable(QString::number(ramp.slope)));
        QVERIFY(length(context.geometry->centreOf(1) - other) < 1e-6); // What is not dragged holds still.
        COMPARE_NEAR(degreesOf(context.geometry->poseOf(0).along), -ramp.slope);
        QTest::mouseRelease(desk.arena().viewport(), Qt::LeftButton);
        desk.trigger("undo");
        QVERIFY(desk.lab().scene() == setUpCalled("two-carts") && isStrip(desk));
    }

    void aRampIsDraggedLevel()
    {
        Desk desk(setUpCalled("ramp"));
        const ArenaContext& context = desk.arena().context();
        const double foot = desk.lab().scene().sections[0].length;
        const auto onRail = [&](double x) {
            const Scene& scene = desk.lab().scene();
            const Vec2 along = context.profile.poseAt(scene, scene.balls[0], x).along;
            const Pose pose{context.camera.toPixels(context.profile.pointAt(scene, x)), {along.x, -along.y}};
            return pose.centre - pose.up() * (desk.track().layout().lift + 1);
        };
        const Vec2 pivot = context.camera.toPixels(context.profile.pointAt(desk.lab().scene(), foot));
        const Vec2 grip = onRail(0.75 * foot);
        desk.drag(pixelAt(grip), pixelAt(pivot + rotated(grip - pivot, -std::numbers::pi / 6)), false);
        QVERIFY(isStrip(desk));
        QVERIFY(desk.track().layout().levelOf(1) < desk.track().layout().levelOf(0)); // Labels have lanes again.
        QTest::mouseRelease(desk.arena().viewport(), Qt::LeftButton);
    }

    void aCartIsDraggedAlongTheRampAndAimedDownIt()
    {
        Desk desk(setUpCalled("ramp"));
        const ArenaContext& context = desk.arena().context();
        const Vec2 downhill = fromPolar(1, 30);
        desk.drag(pixelAt(context.geometry->centreOf(0)),
                  pixelAt(context.geometry->centreOf(0) + downhill * (0.3 * context.camera.scale())));
        QVERIFY(std::abs(desk.lab().scene().balls[0].position.x - 0.7) < 0.011);
        desk.drag(pixelAt(context.geometry->handleOf(0)),
                  pixelAt(context.geometry->handleOf(0) + downhill * context.arrows.ofVelocity({2, 0}).x));
        QVERIFY(std::abs(desk.lab().scene().balls[0].velocity.x - 2) < 0.11);
    }

    /// 1 m · (1 − cos 40°) = 0.234 m.
    void aHandPullsTwoBallsOfTheCradleAside()
    {
        Desk desk(setUpCalled("cradle"));
        const ArenaContext& context = desk.arena().context();
        const Vec2 pivot = context.geometry->centreOf(1) - Vec2{0, context.camera.scale()};
        desk.drag(pixelAt(context.geometry->centreOf(1)), pixelAt(pivot + fromPolar(context.camera.scale(), 130)));
        QCOMPARE(desk.arenaLabels().filter("= 0.234 m"), QStringList({"h1 = 0.234 m", "h2 = 0.234 m"}));
        desk.press(Qt::Key_PageDown);
        const std::vector<BallState>& balls = desk.playback().frame().balls;
        const double speed = std::sqrt(2 * 9.81 * (1 - std::cos(40 * std::numbers::pi / 180)));
        for (BallIndex ball = 0; ball < 5; ++ball) {
            QVERIFY(std::abs(balls[ball].velocity.x - (ball < 3 ? 0 : speed)) < 1e-6);
        }
    }

    void sectionsAreTypedWithSlopeOrHeight()
    {
        Desk desk(setUpCalled("two-carts"));
        const auto sections = [&] { return desk.lab().scene().sections; };
        desk.click("addSection");
        desk.type("length1", "2 m");
        desk.type("rise1", "100 cm");
        QVERIFY(sections() == std::vector<Section>({{2, -30}, {3}}) && desk.lab().scene().arena.width == 5);
        desk.type("rise1", "3 m"); // Too high for its length.
        QCOMPARE(sections()[0], Section({6, -30}));
        desk.type("slope1", "−100");
        QVERIFY(desk.refusal().contains("slope from −90° to 90°"));
        desk.press(Qt::Key_Escape);
        desk.type("gravity", "10 m/s²");
        QCOMPARE(desk.lab().scene().gravity, 10);
        desk.type("width", "12");
        QCOMPARE(sections()[1].length, 6);
        desk.click("removeSection1");
        QVERIFY(sections().empty() && desk.lab().scene().arena.width == 12);
    }

    /// Equal carts swap, and then 1.5 m/s is shared.
    void onePairGetsABumperOfItsOwn()
    {
        Desk desk(SceneBuilder::open().track().ball({1, 2}, {1.5, 0}).ball({2, 2}, {}).ball({3, 2}, {}));
        desk.lab().selection().set({2});
        desk.click("trackFold");
        auto* kinds = desk.find<QComboBox>("bumper");
        QCOMPARE(kinds->accessibleName(), "Bumper between 2 and 3");
        QTest::keyClick(kinds, Qt::Key_End);
        desk.type("time", "3");
        QCOMPARE(desk.playback().frame().balls[2].velocity.x, 0.75);
        desk.lab().selection().set({0});
        desk.trigger("delete");
        QVERIFY(kinds->accessibleName() == "Bumper between 1 and 2" && kinds->currentText() == "sticking");
        for (int step = 0; step < 3; ++step) {
            QTest::keyClick(kinds, Qt::Key_Up);
        }
        QVERIFY(desk.lab().scene().bumpers.empty());
    }

    /// 2 N for 1 s and 1 N for 0.5 s give 1 kg 2.5 m/s, and so 3.125 J.
    void pushesInARowMakeASteppedForce()
    {
        Desk desk(SceneBuilder::open().track().ball({1, 2}, {}));
        desk.click("addPush");
        desk.click("addPush");
        desk.type("push1", "2 N");
        desk.type("push2", "1 N");
        desk.type("pushTime1", "1 s");
        QVERIFY(desk.lab().scene().pushes == std::vector<Push>({{0, 2, 0, 1}, {0, 1, 1, 1.5}}));
        desk.type("pushed2", "3");
        QCOMPARE(desk.refusal(), "There is no cart 3 to push.");
        desk.press(Qt::Key_Escape);
        desk.type("time", "2");
        const TimeChart& force = timeChartOf(desk, Quantity::ForceX);
        QVERIFY(force.isVisible() && findCurve(force, Curve::Role::Area)->label.simplified().endsWith("2.5 N·s"));
        QVERIFY(findCurve(force, Curve::Role::Ball)->valueAt(0.5) == 2 &&
                findCurve(force, Curve::Role::Ball)->valueAt(1.2) == 1);
        const TimeChart& energy = timeChartOf(desk, Quantity::Energy);
        COMPARE_NEAR(findCurve(energy, Curve::Role::Supply)->valueAt(2).value_or(0), 3.125);
        QVERIFY(!verdictOf(energy).contains("conserved"));
        QVERIFY(rowsOfBars(desk, Quantity::MomentumX).contains("from outside|0.0|2.5"));
    }

    /// 1 kg from 0.5 m up has 4.905 J, and slides 0.5 m / 0.25 on the rough part.
    void theBooksSayWhereTheEnergyGoes()
    {
        Scene scene = SceneBuilder::open().track().ball({1, 2}, {});
        scene.sections = {{2, -30}, {4, 0, 0.25}};
        Desk desk(scene);
        QCOMPARE(desk.find<QSlider>("timeSlider")->accessibleDescription(), "Descent, Sliding, Rest");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.notice(), "Cart 1 comes to rest at x = 4 m, after sliding 2 m.");
        const double end = desk.playback().time();
        const TimeChart& energy = timeChartOf(desk, Quantity::Energy);
        COMPARE_NEAR(findCurve(energy, "potential")->valueAt(0).value_or(0), 4.905);
        COMPARE_NEAR(findCurve(energy, "heat of friction")->valueAt(end).value_or(0), 4.905);
        QVERIFY(verdictOf(energy).contains("conserved") && !findCurve(energy, "internal"));
        for (const QPointF point : findCurve(energy, Curve::Role::Total)->points) {
            COMPARE_NEAR(point.y(), 4.905);
        }
        const Curve& outside = *findCurve(timeChartOf(desk, Quantity::MomentumX), Curve::Role::Supply);
        COMPARE_NEAR(std::ranges::max(outside.points, {}, &QPointF::y).y(), std::sqrt(9.81));
        QCOMPARE(
            rowsOfBars(desk, Quantity::Energy),
            QStringList({"Cart 1|0|0", "potential|4.91|0.00", "heat of friction|0.00|4.91", "total energy|4.91|4.91"}));
    }

    void theEndsOfAnUprightTrackAreItsFloorAndCeiling_data()
    {
        QTest::addColumn<double>("slope");
        QTest::addColumn<double>("velocity");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("summary");
        QTest::newRow("dropped") << 90.0 << 0.0 << "Floor" << "Ball 1 at the floor";
        QTest::newRow("thrown up") << 90.0 << 5.0 << "Ceiling" << "Ball 1 at the ceiling";
        QTest::newRow("x points down, dropped") << -90.0 << 0.0 << "Floor" << "Ball 1 at the floor";
        QTest::newRow("x points down, thrown up") << -90.0 << -9.0 << "Ceiling" << "Ball 1 at the ceiling";
        QTest::newRow("ramp") << 30.0 << 0.0 << "Wall" << "Ball 1 at a wall";
    }

    void theEndsOfAnUprightTrackAreItsFloorAndCeiling()
    {
        QFETCH(const double, slope);
        QFETCH(const double, velocity);
        QFETCH(const QString, name);
        QFETCH(const QString, summary);
        Scene scene = setUpCalled("drop");
        scene.sections[0].slope = slope;
        scene.balls[0].velocity.x = velocity;
        scene.stiffness = 1e6;
        Desk desk(scene);
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.arenaLabels().filter('F' + name.toLower()).size(), 1);
        desk.press(Qt::Key_PageDown);
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY2(desk.text("collisionSummary").contains(summary), qPrintable(desk.text("collisionSummary")));
        QCOMPARE(desk.find<QTableView>("balance")->model()->index(1, 0).data().toString(), name);
    }

    void aBodyIsCalledWhatItIsDrawnAs()
    {
        const Scene mixed = setUpCalled("pendulum-and-block");
        QCOMPARE(ballCalled(mixed, 0), "Ball 1");
        QCOMPARE(ballCalled(mixed, 1), "Block 2");
        QCOMPARE(ballsCalled(mixed, {0, 1}), "Bodies 1 and 2");
        QCOMPARE(ballCalled(setUpCalled("ballistic-pendulum"), 0), "Bullet 1");
        QCOMPARE(ballsCalled(setUpCalled("cradle"), {0, 1}), "Balls 1 and 2");
        QCOMPARE(ballsCalled(setUpCalled("ramp"), {0, 1}), "Carts 1 and 2");

        Desk desk(setUpCalled("drop"));
        QCOMPARE(desk.find<QAction>("add")->text(), "Add ball");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(rowsOfBars(desk, Quantity::MomentumX).filter("floor").size(), 2);
    }

    /// The block takes over 2 m/s at t = 0.85 s, and μ g = 1.962 m/s² slow it down.
    void aSlideIsMeasuredOnTheTrack()
    {
        Desk desk(setUpCalled("sliding-block"));
        const auto marks = [&] { return desk.arenaLabels().filter(QRegularExpression(R"(s\d =)")); };
        desk.type("time", "0.8");
        QCOMPARE(marks(), QStringList());
        desk.type("time", "1.35");
        QCOMPARE(marks(), QStringList{"s2 = 0.755 m"}); // v t − ½ μ g t².
        desk.type("time", "4");
        QCOMPARE(marks(), QStringList{"s2 = 1.02 m"}); // v² / (2 μ g).
    }

    void aPendulumThatWouldMissItsBlockOffersToMoveIt_data()
    {
        QTest::addColumn<double>("block");
        QTest::addColumn<double>("pulledBy");
        QTest::addColumn<double>("wanted");
        QTest::newRow("out of reach") << 3.5 << -0.5 << 1.7;
        QTest::newRow("met too late") << 1.8 << -0.5 << 1.7;
        QTest::newRow("met too early") << 1.6 << -0.5 << 1.7;
        QTest::newRow("from the right") << 0.4 << 0.5 << 1.3;
    }

    void aPendulumThatWouldMissItsBlockOffersToMoveIt()
    {
        QFETCH(const double, block);
        QFETCH(const double, pulledBy);
        QFETCH(const double, wanted);
        Scene scene = setUpCalled("pendulum-and-block");
        scene.balls[0].position.x = 1.5 + pulledBy;
        scene.balls[1].position.x = block;
        Desk desk(scene);
        QCOMPARE(desk.notice(), "Ball 1 does not meet block 2 at its lowest point.");
        desk.click("noticeOffer");
        QCOMPARE(desk.lab().scene().balls[1].position.x, wanted);
        QCOMPARE(desk.notice(), "");
        desk.press(Qt::Key_PageDown);
        COMPARE_WITHIN(std::abs(desk.lab().playback().frame().balls[1].velocity.x),
                       std::sqrt(2 * 9.81 * (1 - std::cos(0.5))), 1e-8);
    }

    void anOpenFoldLeavesTheCartsRowsInSight()
    {
        Desk desk(setUpCalled("two-carts"));
        const QRect beside = desk.placeOf(desk.find<QWidget>("sidePanel"));
        desk.click("moreEditors");
        auto* heading = desk.find<QWidget>("trackFold");
        heading->setFocus();
        desk.press(Qt::Key_Space);
        desk.settle();
        for (const QString id : {"mass1", "gravity", "friction1"}) {
            const auto* field = desk.find<QWidget>(id);
            QVERIFY2(field->visibleRegion().boundingRect() == field->rect(), qPrintable(id));
        }
        QCOMPARE(QApplication::focusWidget(), heading);
        desk.click("moreEditors");
        desk.settle();
        QCOMPARE(desk.placeOf(desk.find<QWidget>("sidePanel")), beside);
    }

    void theRemoteScrollsTheWorkingBeforeItGoesOn()
    {
        Desk desk(setUpCalled("pendulum-and-block"));
        desk.press(Qt::Key_PageDown);
        desk.window().presentation().setOn(true);
        desk.trigger("showWorking");
        desk.settle();
        const double hit = desk.playback().time();
        const auto* area =
            qobject_cast<QScrollArea*>(desk.find<QWidget>("working")->findChild<QTabWidget*>()->currentWidget());
        const QScrollBar* bar = area->verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        for (const auto& [key, end] : {std::pair(Qt::Key_PageUp, 0), {Qt::Key_PageDown, bar->maximum()}}) {
            for (int press = 0; press < 20 && bar->value() != end; ++press) {
                desk.press(key);
            }
            QCOMPARE(bar->value(), end);
            QCOMPARE(desk.playback().time(), hit);
        }
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.playback().time() > hit);
    }

    void leavingTheTrackSaysWhatIsDropped()
    {
        Desk desk(setUpCalled("ballistic-pendulum"));
        desk.click("plane");
        QCOMPARE(
            desk.notice(),
            "Leaving the track drops the threads. This is too fast to watch in real time, so it now plays at 0.01×.");
        QVERIFY(!desk.find<QWidget>("trackFold")->isVisible());
        desk.click("noticeOffer");
        QVERIFY(desk.lab().scene() == setUpCalled("ballistic-pendulum"));
    }
};

CAROM_SUITE(WholeTrackTest)
#include "tst_WholeTrack.moc"
