#include "core/io/BuiltInLessons.h"
#include "core/lesson/StandardSetUps.h"
#include "tests/ui/support/Desk.h"
#include "ui/drawing/Theme.h"

#include <QApplication>

using namespace carom;
using namespace carom::test;

namespace {

/// The pixels across the shortest body. A bullet, and the particles of a gas, are meant to be specks.
double shortestBodyIn(const ArenaContext& context)
{
    double shortest = never;
    for (const Ball& ball : context.scene().balls) {
        if (ball.look != Look::Bullet && !context.isCrowd()) {
            shortest = std::min(shortest, 2 * context.geometry->radiusOf(ball));
        }
    }
    return shortest;
}

/// The share of the picture's width or height that the camera's region fills, whichever is greater.
double filledShareOf(const Camera& camera)
{
    const Vec2 size = camera.region().size() * camera.fittingScale();
    return std::max(size.x / camera.picture().width(), size.y / camera.picture().height());
}

/// An arena of its own, whose size no layout changes.
struct LoneArena {
    LoneArena(Lab& lab, QSize size) : view(lab)
    {
        view.resize(size);
        view.show();
        QCoreApplication::processEvents();
    }

    const Camera& camera() const { return view.context().camera; }

    ArenaView view;
};

Camera cameraOnBox(bool isClosed)
{
    Camera camera;
    camera.aimAt({{}, {6, 4}}, true);
    camera.frame({0, 0, 620, 420}, {10, 10, 600, 400}, isClosed);
    return camera;
}

/// Two small balls meet at (2, 1) after 1 s, among others at rest.
Scene smallBallsInABox()
{
    return SceneBuilder::walled()
        .ball({0.95, 1}, {1, 0}, 1, 0.05)
        .ball({2.05, 1}, {}, 2, 0.05)
        .ball({5, 3}, {}, 1, 0.05)
        .ball({1, 3}, {}, 1, 0.05);
}

} // namespace

class FramingTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxFillsItsPane()
    {
        Desk desk(boxOfBalls());
        const auto areaIn = [&](QSize pane) {
            const LoneArena arena(desk.lab(), pane);
            return 6 * 4 * arena.camera().scale() * arena.camera().scale();
        };
        QVERIFY(areaIn({915, 610}) >= 0.5 * 1366 * 768);
        applyTheme(Theme::Light, 1, QSize(1920, 1080));
        QVERIFY(areaIn({1340, 895}) >= 0.55 * 1920 * 1080);
    }

    void bodiesStayRecognisableInEveryLesson_data()
    {
        QTest::addColumn<QSize>("window");
        QTest::addColumn<int>("textPixels");
        QTest::newRow("800 by 600") << QSize(800, 600) << 13;
        QTest::newRow("1080p at 200 %") << QSize(960, 540) << 13;
        QTest::newRow("text at 200 %") << QSize(1366, 768) << 26;
    }

    void bodiesStayRecognisableInEveryLesson()
    {
        QFETCH(const QSize, window);
        QFETCH(const int, textPixels);
        Desk desk;
        QFont font = QApplication::font();
        font.setPixelSize(textPixels);
        QApplication::setFont(font);
        desk.window().resize(window);
        const LoneArena smallest(desk.lab(), desk.arena().minimumSizeHint());
        QStringList faults;
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            desk.lab().open(loaded.scene, {}, loaded.lesson);
            for (bool leads = true; leads; desk.lab().guide().next()) {
                desk.player().pause();
                desk.settle();
                leads = desk.lab().lesson().leads();
                const double body = shortestBodyIn(desk.arena().context());
                const double share =
                    std::min(filledShareOf(desk.arena().context().camera), filledShareOf(smallest.camera()));
                if (body < 12 || share < 0.6) {
                    faults << QStringLiteral("%1: %2 px, %3 of the picture").arg(id).arg(body).arg(share);
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aBoxThatIsSeenWholeDoesNotPan()
    {
        Camera camera = cameraOnBox(true);
        camera.pan({300, -200});
        QVERIFY(camera.toPixels({0, 0}) == vec(10, 410) && !camera.isMovedByUser());
        camera.zoom(1e-6, {0, 0});
        camera.pan({300, -200});
        QVERIFY(camera.toPixels({3, 2}) == vec(310, 210) && camera.scale() == 50);
        camera.zoom(3, {0, 0}); // It halts where the box fits.
        QVERIFY(camera.toPixels({0, 0}) == vec(10, 410) && !camera.isMovedByUser());
    }

    void aCloserViewPansUpToTheWalls()
    {
        Camera camera = cameraOnBox(true);
        camera.zoom(2, camera.toPixels({2, 1}));
        COMPARE_NEAR(camera.toPixels({2, 1}), vec(210, 310));
        camera.pan({1e4, -1e4});
        COMPARE_NEAR(camera.toPixels({0, 0}), vec(10, 410));
    }

    void anOpenSceneCannotBeLost()
    {
        Camera camera = cameraOnBox(false);
        camera.pan({40, 0});
        COMPARE_NEAR(camera.toPixels({0, 0}), vec(50, 410));
        camera.pan({1e5, 1e5});
        COMPARE_NEAR(camera.toPixels({0, 4}), vec(310, 210));
        camera.zoom(1e-6, {0, 0});
        QVERIFY(camera.scale() == 10 && camera.visible().contains(camera.region()));
    }

    void aCollisionOfSmallBallsGetsACloseUp()
    {
        Desk desk(smallBallsInABox());
        const Camera& camera = desk.arena().context().camera;
        const Region whole = camera.visible();
        desk.seeker().nextCollision();
        QVERIFY(camera.visible() == whole); // It glides, and does not jump.
        QTRY_VERIFY(0.05 * camera.scale() > 27.9 * desk.arena().context().style.unit);
        QVERIFY(camera.visible().contains({{1.8, 0.8}, {2.2, 1.2}}) && !camera.isMovedByUser());
        desk.seeker().stepFrames(1);
        QTRY_VERIFY(camera.visible() == whole);
    }

    void largeBallsAndAUsersViewGetNoCloseUp()
    {
        Desk desk(boxOfBalls());
        const LoneArena large(desk.lab(), {915, 610});
        const Region whole = large.camera().visible();
        desk.seeker().nextCollision();
        QTest::qWait(100);
        QVERIFY(large.camera().visible() == whole);

        desk.lab().open(smallBallsInABox());
        desk.settle();
        desk.arena().zoom(1.5);
        const Camera& camera = desk.arena().context().camera;
        const double own = camera.scale();
        desk.seeker().nextCollision();
        QTRY_VERIFY(large.camera().scale() > 3 * large.camera().fittingScale());
        QCOMPARE(camera.scale(), own);
    }
};

CAROM_SUITE(FramingTest)
#include "tst_Framing.moc"
