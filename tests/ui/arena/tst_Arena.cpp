#include "core/text/numbers/ValueInput.h"
#include "tests/ui/support/Desk.h"

using namespace carom;
using namespace carom::test;

namespace {

QColor colorAt(Desk& desk, Vec2 metres)
{
    return desk.arena().viewport()->grab().toImage().pixelColor(desk.pixelOf(metres));
}

} // namespace

class ArenaTest : public QObject {
    Q_OBJECT

private slots:
    void anUnsteadyHandBuildsAHeadOnCollision()
    {
        Desk desk{Scene()};
        const QPoint left = desk.pixelOf({1, 2});
        desk.drag(left, left + QPoint(90, 3));
        desk.click(desk.arena().viewport(), desk.pixelOf({4, 2}) + QPoint(0, 4));
        const Scene& scene = desk.lab().scene();
        QVERIFY(scene.balls.at(0).velocity.x > 0 && scene.balls.at(0).velocity.y == 0);
        QCOMPARE(scene.balls.at(1).position.y, scene.balls.at(0).position.y);
    }

    void aDragStoresTheShownValue()
    {
        Desk desk;
        desk.drag(desk.pixelOf({3, 2.3}), desk.pixelOf({4.123, 1.234}));
        COMPARE_WITHIN(desk.lab().scene().balls[1].position, vec(4.123, 1.234), 0.03);
        QVERIFY(desk.lab().scene().balls[1].position == vec(desk.text("x").toDouble(), desk.text("y").toDouble()));
    }

    void escapeCancelsADrag()
    {
        Desk desk;
        desk.drag(desk.pixelOf({3, 2.3}), desk.pixelOf({4, 1}), false);
        QVERIFY(desk.text("x") != "3");
        desk.press(Qt::Key_Escape);
        QTest::mouseRelease(desk.window().windowHandle(), Qt::LeftButton);
        QVERIFY(desk.text("x") == "3" && !desk.lab().document().isModified());
    }

    void theKeyboardSelectsMovesAndAims()
    {
        Desk desk;
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        desk.press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(QStringList({desk.text("x"), desk.text("vy")}), QStringList({"3.2", "0.1"}));
        desk.trigger("undo");
        desk.trigger("undo");
        QVERIFY(!desk.lab().document().isModified());
    }

    void zoomPanAndFit()
    {
        Desk desk;
        const QPoint corner = desk.pixelOf({0, 0});
        const double scale = desk.arena().context().camera.scale();
        const QPoint from = desk.arena().viewport()->mapTo(&desk.window(), desk.pixelOf({3, 2}));
        QTest::mousePress(desk.window().windowHandle(), Qt::MiddleButton, {}, from);
        QTest::mouseMove(desk.window().windowHandle(), from + QPoint(-40, 20));
        QTest::mouseRelease(desk.window().windowHandle(), Qt::MiddleButton, {}, from + QPoint(-40, 20));
        QCOMPARE(desk.pixelOf({0, 0}), corner + QPoint(-40, 20));
        desk.press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(desk.arena().context().camera.scale() > scale);
        desk.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(desk.pixelOf({0, 0}), corner);
    }

    void aWrappedBallShowsOnBothEdges()
    {
        Desk desk(SceneBuilder::wrapping().ball({0.1, 2.2}, {}, 1, 0.5));
        QCOMPARE(colorAt(desk, {0.3, 2.45}), QColor(0x0072b2));
        QCOMPARE(colorAt(desk, {5.8, 2.3}), QColor(0x0072b2));
    }

    void atomsAndPlanetsAreDrawnAndDragged()
    {
        for (const double metre : {1e-10, 1e9}) {
            Desk desk(SceneBuilder::walled(6 * metre, 4 * metre).ball(Vec2{2, 2} * metre, {500, 0}, 1, 0.5 * metre));
            QCOMPARE(colorAt(desk, Vec2{2, 2.35} * metre), QColor(0x0072b2));
            desk.drag(desk.pixelOf(Vec2{2, 2.3} * metre), desk.pixelOf(Vec2{3, 2.3} * metre));
            COMPARE_WITHIN(std::get<EnteredValue>(readValue(desk.text("x"), Dimension::Length)).value / metre, 3, 0.03);
        }
    }

    void aJamIsNamedAndMarked()
    {
        Desk desk(SceneBuilder::walled(2, 2).ball({0.5, 1}, {1, 0}, 1, 0.5).ball({1.5, 1}, {}, 1, 0.5));
        desk.press(Qt::Key_Right);
        QVERIFY(desk.notice().startsWith("Balls 1 and 2 are jammed"));
        QCOMPARE(colorAt(desk, {1.5, 1.5 + 4 / desk.arena().context().camera.scale()}),
                 desk.arena().context().style.warning);
    }

    void trailsAreRightAfterAJump()
    {
        Desk desk;
        desk.trigger("grid");
        desk.trigger("velocityArrows");
        desk.type("time", "3");
        const Vec2 onPath{3.46, 1.52}; // Ball 1 at t = 2 s.
        QCOMPARE(colorAt(desk, onPath), QColor(Qt::white));
        desk.trigger("trails");
        QVERIFY(colorAt(desk, onPath) != QColor(Qt::white));
        desk.type("time", "1.2");
        QCOMPARE(colorAt(desk, onPath), QColor(Qt::white));
    }

    void ballsThatHaveLeftArePointedTo()
    {
        Desk desk(SceneBuilder::open().ball({3, 2}, {1, 0}));
        desk.type("time", "50");
        QVERIFY(desk.arenaLabels().contains("v1 = 1 m/s"));
        const QPoint edge(desk.arena().width() - 18, desk.pixelOf({3, 2}).y());
        QCOMPARE(desk.arena().viewport()->grab().toImage().pixelColor(edge), QColor(0x0072b2));
    }

    void theViewFitsWhatWillHappenAndThenHoldsStill()
    {
        Desk desk;
        const Camera& camera = desk.arena().context().camera;
        const auto shows = [&](Vec2 place) { return camera.visible().contains({place, place}); };
        // One second after the hit, and closer than the whole arena would be.
        QVERIFY(shows({1.1, 2}) && shows({4.28, 3.26}) && shows({3.46, 1.52}) && camera.visible().size().x < 5.25);
        const Region before = camera.visible();
        desk.type("mass2", "1.1");
        QVERIFY(camera.visible() == before);
        desk.type("x", "14");
        QVERIFY(shows({1.1, 2}) && shows({14, 2.3}));
    }

    void theWayBackShowsOnlyWhileItIsNeeded()
    {
        Desk desk;
        const auto* list = desk.find<QAction>("listCollisions");
        desk.showTab("results", static_cast<int>(Page::Table));
        QVERIFY(!desk.find<QToolButton>("fit")->isVisible() && !list->isVisible());
        desk.trigger("zoomIn");
        desk.click("fit");
        QVERIFY(!desk.find<QToolButton>("fit")->isVisible() && !desk.arena().context().camera.isMovedByUser());

        desk.trigger("add");
        QVERIFY(list->isVisible());
    }

    void aLessonsViewDoesNotTellWhereTheBallsWillGo()
    {
        Desk desk;
        desk.window().opener().openLesson("heavy-on-light");
        const Region region = desk.arena().context().camera.region();
        desk.type("mass2", "100");
        desk.trigger("fit");
        QVERIFY(desk.arena().context().camera.region() == region);
    }

    void goingBackToTheStartGivesUpADrag()
    {
        Desk desk;
        desk.seeker().seek(0.2);
        desk.drag(desk.pixelOf({3, 2.3}), desk.pixelOf({4, 3}), false);
        QVERIFY(desk.lab().isInGesture());
        desk.press(Qt::Key_Home);
        QTest::mouseRelease(desk.arena().viewport(), Qt::LeftButton);
        QVERIFY(desk.lab().scene() == obliqueScene() && desk.playback().time() == 0);
    }
};

CAROM_SUITE(ArenaTest)
#include "tst_Arena.moc"
