#include "core/lesson/StandardSetUps.h"
#include "tests/ui/support/Desk.h"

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
        QVERIFY(paleness(4.8) < paleness(4.2) && paleness(4.2) < 255);
        QCOMPARE(paleness(2), 255);
    }
};

CAROM_SUITE(CalmPictureTest)
#include "tst_CalmPicture.moc"
