#include "core/io/BuiltInLessons.h"
#include "core/scene/groups/NewBalls.h"
#include "tests/ui/support/Desk.h"
#include "ui/arena/track/TrackGeometry.h"

#include <QMenu>

using namespace carom;
using namespace carom::test;

namespace {

/// A wagon of 150 t at 72 km/h runs into one at rest.
Scene twoWagons()
{
    Scene scene;
    scene.track = true;
    scene.arena = {120, 2, Boundary::Open};
    scene.balls = {{{20, 1}, {20, 0}, 150e3, 8}, {{60, 1}, {}, 150e3, 8}};
    scene.units = {{Dimension::Mass, "t"}, {Dimension::Speed, "km/h"}};
    return scene;
}

/// The arena's labels that begin with that text.
QStringList labelsFrom(Desk& desk, const QString& start)
{
    return desk.arenaLabels().filter(QRegularExpression('^' + QRegularExpression::escape(start)));
}

/// Opens the menu of the selected body's colour, and gives its entry of that name, if it has one.
QAction* lookEntry(Desk& desk, const QString& name)
{
    desk.click("color");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, name, &QAction::text);
    menu->setAttribute(Qt::WA_DeleteOnClose, false);
    menu->close();
    return found == actions.end() ? nullptr : *found;
}

} // namespace

class LooksAndUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLookIsChosenInTheMenuOfColoursAndChangesNoRun()
    {
        Desk desk(SceneBuilder::open().track().ball({1, 2}, {1.5, 0}).ball({4, 2}, {}));
        desk.lab().selection().set({1});
        desk.type("time", "1");
        const auto fillsCorner = [&] { // A cart has the rail beside its wheels there, and a block its body.
            const QRectF box = desk.track().boxOf(desk.lab().scene().balls[1], desk.track().centreOf(1).x);
            const QImage picture = desk.arena().viewport()->grab().toImage();
            return picture.pixelColor((box.bottomLeft() + QPointF(4, -4)).toPoint()) == QColor(paletteColor(1));
        };
        QVERIFY(lookEntry(desk, "Cart")->isChecked() && !fillsCorner());
        lookEntry(desk, "Block")->trigger();
        QVERIFY(desk.lab().scene().balls[1].look == Look::Block && fillsCorner());
        QVERIFY(desk.playback().time() == 1 && !desk.lab().earlierTrial());
        desk.trigger("undo");
        QVERIFY(desk.lab().scene().balls[1].look == Look::Cart);
        desk.click("thread");
        QVERIFY(lookEntry(desk, "Ball")->isChecked() && !lookEntry(desk, "Cart")->isEnabled());
        desk.click("plane");
        QVERIFY(!lookEntry(desk, "Block"));
    }

    void everyLookCanBeGrabbedAndKeptByACopy()
    {
        for (const Look look : {Look::Cart, Look::Ball, Look::Block, Look::Bullet}) {
            Scene scene = SceneBuilder::open().track().ball({1, 2}, {1.5, 0}).ball({4, 2}, {});
            scene.balls[0].look = look;
            Desk desk(scene);
            QVERIFY(desk.track().boxOf(scene.balls[0], 0).bottom() <= desk.track().layout().rail + 1e-9);
            desk.drag(desk.pixelOf({1.2, 2}), desk.pixelOf({2.2, 2}));
            COMPARE_WITHIN(desk.lab().scene().balls[0].position, vec(2, 2), 0.02);
            QVERIFY(!desk.lab().edit([] { return QString(); }, edits::duplicateBalls({0})));
            QVERIFY(desk.lab().scene().balls[2].look == look);
        }
    }

    void aRampsAngleStandsAtItsFoot()
    {
        for (const double slope : {-30.0, 30.0, -5.0}) {
            Scene scene = SceneBuilder::open().track().ball({3, 2}, {});
            scene.sections = {{2}, {2, slope}, {2}};
            Desk desk(scene);
            QCOMPARE(desk.arenaLabels().filter("°"), QStringList{QString::number(std::abs(slope)) + "°"});
            const std::vector<LabelPlacer::Label>& labels = desk.arena().context().labels.labels();
            const Vec2 place = toVec(labels.front().place.value_or(QRectF()).center());
            const auto distanceTo = [&](double x) { return length(desk.track().poseAt({}, {x, 2}).centre - place); };
            QVERIFY(distanceTo(slope > 0 ? 2 : 4) < distanceTo(slope > 0 ? 4 : 2));
        }
    }

    /// 150 t at 20 m/s have 3×10⁶ kg m/s and 30 MJ.
    void labelsSpeakInTheScenesUnits()
    {
        Desk desk(twoWagons());
        desk.lab().options().set(Option::Values, true);
        QCOMPARE(labelsFrom(desk, "v1").join("").remove(' '), "v1=72km/hp1=3×10⁶kg·m/sE1=30MJ");
        QCOMPARE(desk.arena().context().readouts.given(Dimension::Mass, 150e3).simplified(), "150 t");
        desk.lab().options().set(Option::Values, false);
        QVERIFY(!desk.lab().edit([] { return QString(); }, edits::showIn(Dimension::Speed, "cm/s")));
        QCOMPARE(labelsFrom(desk, "v1"), QStringList{"v1 = 2000 cm/s"});
    }

    /// The peak is v √(k μ) = 20 m/s · √(3 MN/m · 75 t) = 9.49 MN.
    void aLargeForceGetsAPrefix()
    {
        Scene scene = twoWagons();
        scene.stiffness = 3e6;
        Desk desk(scene);
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(labelsFrom(desk, "F"), QStringList({"F1 = −9.49 MN", "F2 = 9.49 MN"}));
    }

    void aDraggedVelocityIsRoundInItsUnit()
    {
        Desk desk(twoWagons());
        desk.lab().options().set(Option::Snap, true);
        desk.drag(toPoint(desk.track().handleOf(0)).toPoint(), toPoint(desk.track().tipOf(0, {14, 0})).toPoint());
        const double shown = desk.lab().scene().balls[0].velocity.x * 3.6;
        QVERIFY2(std::abs(shown - 50) < 11 && std::abs(std::remainder(shown, 5)) < 1e-9,
                 qPrintable(QString::number(shown)));
    }

    /// The cart of the lesson starts 0.3 m up.
    void heightsAndAnglesFollowTheirUnits()
    {
        Scene scene = builtInLesson("ramp").scene;
        scene.units = {{Dimension::Length, "cm"}, {Dimension::Angle, "rad"}};
        Desk desk(scene);
        QCOMPARE(labelsFrom(desk, "h1"), QStringList{"h1 = 30 cm"});
        QCOMPARE(desk.arenaLabels().filter("rad"), QStringList{"0.524 rad"});
    }
};

CAROM_SUITE(LooksAndUnitsTest)
#include "tst_LooksAndUnits.moc"
