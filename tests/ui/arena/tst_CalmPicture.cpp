#include "core/lesson/StandardSetUps.h"
#include "core/scene/Edits.h"
#include "tests/ui/support/Desk.h"

#include <QAction>

using namespace carom;
using namespace carom::test;

namespace {

QImage paintedArena(Desk& desk)
{
    return desk.arena().viewport()->grab().toImage();
}

/// Pixels of the text's colour, which arrows have, within that many pixels of a point.
int inkAround(Desk& desk, QPoint centre, int reach)
{
    const QImage picture = paintedArena(desk);
    int count = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            count += picture.pixelColor(centre + QPoint(x, y)) == desk.arena().context().style.ink ? 1 : 0;
        }
    }
    return count;
}

/// Ball 1 runs along y = 1.2 m and ball 2 along y = 3.2 m, both at 1 m/s from x = 1 m.
Scene twoLanes(Boundary boundary = Boundary::Walls)
{
    Scene scene = SceneBuilder::walled().ball({1, 1.2}, {1, 0}, 1, 0.1).ball({1, 3.2}, {1, 0}, 1, 0.1);
    scene.arena.boundary = boundary;
    scene.editing = Editing::Now;
    return scene;
}

void change(Desk& desk, const Edit& edit)
{
    QVERIFY(!desk.lab().edit([] { return QString(); }, edit));
    desk.settle();
}

bool isBareAt(Desk& desk, Vec2 metres)
{
    return paintedArena(desk).pixelColor(desk.pixelOf(metres)) == desk.arena().context().style.paper;
}

} // namespace

class CalmPictureTest : public QObject {
    Q_OBJECT

private slots:
    void restIsSaidOnce()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 2}));
        const auto notes = [&] { return desk.arenaLabels().filter("rest"); };
        QCOMPARE(notes(), QStringList{"at rest"});
        desk.lab().open(SceneBuilder::walled().ball({1, 2}).ball({3, 2}));
        QCOMPARE(notes(), QStringList{"All at rest"});
        desk.lab().open(SceneBuilder::open().track().cart(1, 1).cart(3).cart(4));
        QCOMPARE(notes(), QStringList{"Carts 2 and 3 at rest"});
    }

    void arrowsAndLabelsKeepOffTheWallsAndLabelsOffTheBalls()
    {
        Desk desk(boxOfBalls());
        desk.arena().setFixedSize(915, 610);
        desk.lab().options().set(Option::Values, true);
        const ArenaContext& context = desk.arena().context();
        for (int step = 0; step < 60; ++step) {
            desk.seeker().seek(0.37 * step);
            desk.settle();
            QCOMPARE(desk.arenaLabels().filter("no room"), QStringList());
            const QRectF floor = context.geometry->floor();
            for (BallIndex ball = 0; ball < 5; ++ball) {
                const Vec2 centre = context.geometry->centreOf(ball);
                const Vec2 tip = context.geometry->tipOf(ball, context.frame().balls[ball].velocity);
                QVERIFY(length(clamped(tip, floor) - tip) < 0.01);
                for (const LabelPlacer::Label& label : context.labels.labels()) {
                    const QRectF place = label.place.value_or(QRectF());
                    QVERIFY(floor.contains(place));
                    QVERIFY2(length(clamped(centre, place) - centre) >= context.geometry->radiusOf(ball),
                             qPrintable(QString::number(step)));
                }
            }
        }
    }

    void anArrowPassesBehindAMass()
    {
        Desk desk(SceneBuilder::walled().ball({2.34, 1.93}, {1.9, 0}, 1, 0.2).ball({3, 2}, {}, 4, 0.45));
        desk.arena().setFixedSize(612, 412);
        desk.settle();
        const ArenaContext& context = desk.arena().context();
        const QPoint onMass = desk.pixelOf({2.95, 1.93});
        QVERIFY(context.geometry->tipOf(0, {1.9, 0}).x > onMass.x() + 4);
        QVERIFY(inkAround(desk, desk.pixelOf({2.67, 1.93}), 1) > 0);
        QCOMPARE(inkAround(desk, onMass, 4), 0);
    }

    void aBallInABoxHasAShortTrail()
    {
        Scene scene = SceneBuilder::walled().ball({1, 2.2}, {1, 0}, 1, 0.1);
        scene.editing = Editing::Now;
        Desk desk(scene);
        desk.lab().options().set(Option::Grid, false);
        desk.seeker().seek(4);
        const auto paleness = [&](double x) { return paintedArena(desk).pixelColor(desk.pixelOf({x, 2.2})).red(); };
        QVERIFY(paleness(4.6) < paleness(4.2) && paleness(4.2) < 255);
        QCOMPARE(paleness(2), 255);
    }

    void ghostsAreForFewBallsAtTheStart()
    {
        Scene scene = boxOfBalls();
        Desk desk(scene);
        const auto ghostsAfterAnEdit = [&] {
            desk.seeker().seek(0.5);
            change(desk, edits::setVelocity(0, desk.lab().editedScene().balls[0].velocity * 0.5));
            return std::pair(desk.arena().context().ballsAwayFromStart().size(), desk.lab().earlierTrial().has_value());
        };
        const auto ghosts = [](std::size_t outlines) { return std::pair(outlines, outlines > 0); };
        QCOMPARE(ghostsAfterAnEdit(), ghosts(0));
        QVERIFY(!desk.find<QAction>("earlierTrial")->isEnabled());
        scene.editing = Editing::AtStart;
        desk.lab().open(scene);
        QCOMPARE(ghostsAfterAnEdit(), ghosts(0));
        desk.trigger("earlierTrial");
        QCOMPARE(ghostsAfterAnEdit(), ghosts(5));
        desk.trigger("earlierTrial");
        scene.balls.resize(3);
        desk.lab().open(scene);
        QCOMPARE(ghostsAfterAnEdit(), ghosts(3));
        change(desk, edits::setEditing(Editing::Now));
        QCOMPARE(ghostsAfterAnEdit(), ghosts(0));
    }

    void nothingThatAHandDoesNowMovesTheViewOrScalesTheArrows()
    {
        for (const Boundary boundary : {Boundary::Walls, Boundary::Open}) {
            Desk desk(twoLanes(boundary));
            const ArenaContext& context = desk.arena().context();
            const auto view = [&] { return std::pair(context.camera.visible(), context.arrows.pixelsPerSpeed()); };
            const auto before = view();
            change(desk, edits::setVelocity(0, {30, 0}));
            QVERIFY(view() == before);
            const double arrow = context.geometry->tipOf(0, {30, 0}).x - context.geometry->rootOf(0, {30, 0}).x;
            QVERIFY(arrow > context.arrows.pixelsPerSpeed() && arrow < 0.31 * desk.arena().width());
            desk.seeker().seek(0.1);
            change(desk, edits::changeBall(1, [](Ball& ball) { ball.mass = 50; }));
            change(desk, edits::setArena({6, 4, Boundary::Wrap}));
            QVERIFY(view() == before);
            for (const double time : {0.05, 0.2}) {
                desk.seeker().seek(time);
                QVERIFY(view() == before);
            }
        }
    }

    void aBallThrownFromRestHasAnArrow()
    {
        Scene scene = twoLanes();
        scene.balls[0].velocity = scene.balls[1].velocity = {};
        Desk desk(scene);
        desk.seeker().seek(1);
        change(desk, edits::setVelocity(0, {2, 0}));
        const ArenaContext& context = desk.arena().context();
        const double metres = 2 * context.arrows.pixelsPerSpeed() / context.camera.scale();
        QVERIFY(metres > 0.4 && metres < 2);
    }

    void aTrailKeepsToItsBallAndBreaksWhereAHandMovedIt()
    {
        Desk desk(twoLanes());
        desk.lab().options().set(Option::Grid, false);
        desk.lab().options().set(Option::VelocityArrows, false);
        desk.lab().options().set(Option::Trails, true);
        desk.seeker().seek(2);
        change(desk, edits::removeBalls({0}));
        change(desk, edits::moveBall(0, {3, 2.2}));
        desk.seeker().seek(3);
        QVERIFY(!isBareAt(desk, {2.5, 3.2}) && !isBareAt(desk, {3.5, 2.2}));
        QVERIFY(isBareAt(desk, {3, 2.7}) && isBareAt(desk, {2.5, 1.2}));
    }

    void aHeldBallGlowsAndIsNotHatched()
    {
        Scene scene = twoLanes();
        scene.balls[1] = {{3.2, 2.7}, {}, 1, 0.6, false, paletteColor(1)};
        Desk desk(scene);
        desk.seeker().seek(0.5);
        const auto face = [&] {
            return paintedArena(desk).copy(QRect(desk.pixelOf({2.85, 3.05}), desk.pixelOf({3.55, 2.35})));
        };
        const QImage free = face();
        const Vec2 beside{3.8 + 7 / desk.arena().context().camera.scale(), 2.7};
        QVERIFY(isBareAt(desk, beside));
        desk.lab().beginGesture();
        desk.lab().hold({1});
        desk.settle();
        QVERIFY(desk.playback().isHeld(1) && face() == free && !isBareAt(desk, beside));
    }
};

CAROM_SUITE(CalmPictureTest)
#include "tst_CalmPicture.moc"
