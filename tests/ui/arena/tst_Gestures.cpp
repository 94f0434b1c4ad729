#include "core/io/scenes/SceneReader.h"
#include "tests/ui/arena/Hand.h"
#include "ui/arena/tools/Handles.h"

#include <QClipboard>
#include <QMimeData>

using namespace carom;
using namespace carom::test;

namespace {

using Balls = std::vector<BallIndex>;

Scene threeBalls()
{
    return SceneBuilder::walled()
        .ball({1, 1}, {0.5, 0}, 2, 0.4)
        .ball({2.5, 1}, {}, 1, 0.3)
        .ball({4, 3}, {0, -0.5}, 3, 0.4);
}

QPoint pixelAt(std::optional<Vec2> pixel)
{
    return toPoint(pixel.value_or(Vec2{})).toPoint();
}

void pointAt(Desk& desk, Vec2 metres)
{
    QTest::mouseMove(desk.window().windowHandle(),
                     desk.arena().viewport()->mapTo(&desk.window(), desk.pixelOf(metres)));
}

void rightClick(Desk& desk, Vec2 metres)
{
    QTest::mouseClick(desk.window().windowHandle(), Qt::RightButton, {},
                      desk.arena().viewport()->mapTo(&desk.window(), desk.pixelOf(metres)));
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aRimOrItsHandleResizesABall()
    {
        Desk desk(threeBalls());
        Hand(desk).drag(desk.pixelOf({4.4, 3}), desk.pixelOf({4.613, 3}));
        const Ball grown = desk.lab().scene().balls[2];
        COMPARE_WITHIN(grown.radius, 0.613, 0.03);
        QVERIFY(grown.position == vec(4, 3) && grown.mass == 3 && grown.radius == desk.text("radius").toDouble());
        const QPoint handle = pixelAt(sizeHandleOf(desk.arena().context()));
        Hand(desk, true).drag(handle, handle + desk.pixelOf({0.3, 0}) - desk.pixelOf({0, 0}));
        COMPARE_WITHIN(desk.lab().scene().balls[2].radius, grown.radius - 0.3, 0.03);
        desk.trigger("undo");
        desk.trigger("undo");
        QVERIFY(!desk.lab().document().isModified());
    }

    void aSmallBallIsMovedByItsRim()
    {
        Desk desk(SceneBuilder::walled().ball({2, 2}, {}, 1, 0.06).ball({5, 3}));
        desk.drag(desk.pixelOf({1.94, 2}), desk.pixelOf({0.94, 2}));
        QCOMPARE(desk.lab().scene().balls[0].radius, 0.06);
        COMPARE_WITHIN(desk.lab().scene().balls[0].position, vec(1, 2), 0.03);
    }

    void anySideMovesWhileTheBallsStayInThePicture()
    {
        // Where it is taken, where it is pulled to, and the size at which the nearest ball stops it.
        for (const auto& [from, to, size] : {std::tuple(vec(6, 2), vec(5, 2), vec(5, 4)),
                                             {vec(6, 2), vec(2, 2), vec(4.4, 4)},
                                             {vec(0, 2), vec(3, 2), vec(5.4, 4)},
                                             {vec(3, 4), vec(3, 1), vec(6, 3.4)},
                                             {vec(0, 0), vec(2, 2), vec(5.4, 3.4)}}) {
            Desk desk(threeBalls());
            const ArenaContext& context = desk.arena().context();
            const Vec2 before = context.geometry->centreOf(1);
            Hand hand(desk);
            hand.press(desk.pixelOf(from));
            hand.moveTo(desk.pixelOf(to));
            COMPARE_WITHIN(context.geometry->centreOf(1), before, 1e-6);
            hand.release();
            const Arena arena = desk.lab().scene().arena;
            QVERIFY2(vec(arena.width, arena.height) == size,
                     qPrintable(mismatch({arena.width, arena.height}, size, 0)));
            QVERIFY(context.camera.region().size() == size && !context.camera.isMovedByUser());
            desk.trigger("undo");
            QVERIFY(!desk.lab().document().isModified());
        }
    }

    void aSideAtTheScreensEdgeStillEnlargesTheBox()
    {
        Desk desk(threeBalls());
        const QPoint side = desk.pixelOf({0, 2});
        const QPoint edge = desk.arena().viewport()->mapFromGlobal(desk.window().screen()->geometry().topLeft());
        Hand(desk).drag(side, {edge.x(), side.y()});
        QVERIFY(desk.lab().scene().arena.width >= 8.5);
        COMPARE_NEAR(desk.lab().scene().arena.width - desk.lab().scene().balls[2].position.x, 2);
        QVERIFY(desk.arena().rect().contains(desk.pixelOf({0, 0})));
    }

    void escapePutsASideAndTheViewBack()
    {
        Desk desk(threeBalls());
        const QPoint corner = desk.pixelOf({0, 0});
        desk.drag(desk.pixelOf({0, 2}), desk.pixelOf({0.5, 2}), false);
        desk.press(Qt::Key_Escape);
        QTest::mouseRelease(desk.window().windowHandle(), Qt::LeftButton);
        QVERIFY(desk.pixelOf({0, 0}) == corner && !desk.lab().document().isModified());
    }

    void aFrameSelectsAndTheSelectionMovesAsOne()
    {
        for (const bool isFinger : {false, true}) {
            Desk desk(threeBalls());
            Hand hand(desk, isFinger);
            hand.drag(desk.pixelOf({3.2, 2}), desk.pixelOf({0.8, 0.9}));
            QCOMPARE(desk.lab().selection().balls(), (Balls{0, 1}));
            QVERIFY(!desk.arena().context().camera.isMovedByUser());
            hand.drag(desk.pixelOf({2.5, 1}), desk.pixelOf({0.5, 2})); // The wall stops the other one.
            const std::vector<Ball> balls = desk.lab().scene().balls;
            COMPARE_WITHIN(balls[0].position, vec(0.4, 2), 0.03);
            COMPARE_NEAR(balls[1].position - balls[0].position, vec(1.5, 0));
            QVERIFY(balls[2].position == vec(4, 3));
            desk.press(Qt::Key_Right, Qt::ControlModifier);
            COMPARE_NEAR(desk.lab().scene().balls[1].position - desk.lab().scene().balls[0].position, vec(1.5, 0));
            hand.tap(desk.pixelOf(desk.lab().scene().balls[0].position));
            QCOMPARE(desk.lab().selection().balls(), Balls{0});
        }
    }

    void copiesComeUnderThePointerAlsoInAnotherScene()
    {
        Desk desk(threeBalls());
        desk.lab().selection().set({0, 1});
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(parseScene(QApplication::clipboard()->text().toUtf8()).scene.ballCount(), 2U);
        pointAt(desk, {1.7, 3});
        desk.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(desk.lab().selection().balls(), (Balls{3, 4}));
        const std::vector<Ball> balls = desk.lab().scene().balls;
        COMPARE_WITHIN(balls.at(3).position, vec(1, 3), 0.03);
        COMPARE_NEAR(balls.at(4).position - balls[3].position, vec(1.5, 0));
        QVERIFY(balls[3].mass == 2 && balls[3].velocity == vec(0.5, 0) && balls[3].color != balls[0].color);
        desk.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(desk.lab().scene().ballCount(), 3U);

        desk.lab().open(SceneBuilder::open().cart(5));
        desk.trigger("paste");
        // The pointer is left of the cart, which therefore becomes the last.
        QVERIFY(desk.lab().scene().track && desk.lab().scene().balls.at(0).mass == 2);
        QVERIFY(desk.lab().scene().balls.at(2).position.x == 5 && desk.lab().selection().balls() == (Balls{0, 1}));
        desk.trigger("undo");
        QVERIFY(!desk.lab().document().isModified());
    }

    void aCartThatIsPlacedBetweenOthersTakesTheNumberOfItsPlace()
    {
        for (const Editing editing : {Editing::AtStart, Editing::Now}) {
            Scene scene = SceneBuilder::walled().cart(1, 1, 2).cart(5, 0, 3).push({1, 4, 0.5, 2});
            scene.editing = editing;
            Desk desk(scene);
            desk.click("place");
            Hand(desk).drag(desk.pixelOf({3, 2}), desk.pixelOf({2, 2}));
            const Scene& placed = desk.lab().scene();
            QCOMPARE(ballsFromLeft(placed), (Balls{0, 1, 2}));
            QVERIFY(placed.balls[1].velocity.x < 0 && placed.balls[2] == scene.balls[1] &&
                    placed.pushes.at(0).ball == 2);
            QCOMPARE(desk.lab().selection().balls(), Balls{1});
            desk.trigger("undo");
            QVERIFY(desk.lab().scene() == scene);
        }
    }

    void aFieldKeepsTheKeysOfTheClipboard()
    {
        Desk desk(threeBalls());
        desk.startTyping("mass1", "25");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_V, Qt::Key_V}) {
            desk.press(key, Qt::ControlModifier);
        }
        QCOMPARE(desk.text("mass1"), "2525");
        QVERIFY(desk.lab().scene().ballCount() == 3 && desk.lab().selection().balls().size() == 1);
    }

    void damagedBallsOnTheClipboardChangeNothing()
    {
        Desk desk(threeBalls());
        auto content = std::make_unique<QMimeData>();
        content->setData("application/x-carom-balls", "{\"balls\": [");
        QApplication::clipboard()->setMimeData(content.release());
        desk.trigger("paste");
        QVERIFY(desk.notice().startsWith("The balls on the clipboard cannot be read: "));
        QVERIFY(!desk.lab().document().isModified());
    }

    void theMenuComesByRightClickKeyLongPressAndButton()
    {
        Desk desk(threeBalls());
        rightClick(desk, {2.5, 1});
        QVERIFY(choose(desk, "doubleMass") && desk.lab().scene().balls[1].mass == 2);
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, desk.arena().mapToGlobal(QPoint()));
        QCoreApplication::sendEvent(&desk.arena(), &key);
        QVERIFY(choose(desk, "fixSelected") && desk.lab().scene().balls[1].fixed);

        Hand finger(desk, true);
        finger.tap(desk.pixelOf({4, 3}));
        QVERIFY(!openMenu());
        finger.tap(pixelAt(menuButtonOf(desk.arena().context())));
        QVERIFY(choose(desk, "setAtRest") && desk.lab().scene().balls[2].velocity == Vec2{});
        finger.tap(desk.pixelOf({1.5, 2.5}), 700);
        QVERIFY(choose(desk, "addHere"));
        COMPARE_WITHIN(desk.lab().scene().balls.at(3).position, vec(1.5, 2.5), 0.03);
        desk.trigger("selectAll");
        finger.tap(desk.pixelOf({1, 1}), 700);
        QVERIFY(choose(desk, "delete") && desk.lab().scene().balls.empty());
    }

    void aRealTouchDragsAndDrawsAFrame()
    {
        static QPointingDevice* const board = QTest::createTouchDevice();
        Desk desk(threeBalls());
        const auto slide = [&](Vec2 from, Vec2 to) {
            QWindow* window = desk.window().windowHandle();
            const auto inWindow = [&](Vec2 at) {
                return desk.arena().viewport()->mapTo(&desk.window(), desk.pixelOf(at));
            };
            QTest::touchEvent(window, board).press(0, inWindow(from));
            QTest::touchEvent(window, board).move(0, inWindow((from + to) / 2));
            QTest::touchEvent(window, board).move(0, inWindow(to));
            QTest::touchEvent(window, board).release(0, inWindow(to));
            desk.settle();
        };
        slide({5, 3}, {2, 0.5});
        QCOMPARE(desk.lab().selection().balls(), (Balls{1, 2}));
        slide({2.5, 1}, {3.5, 1});
        COMPARE_WITHIN(desk.lab().scene().balls[2].position, vec(5, 3), 0.03);
    }

    void aBallIsPlacedUnderThePointerInMidRunAndNothingJumps()
    {
        for (const Editing editing : {Editing::AtStart, Editing::Now}) {
            Scene scene = threeBalls();
            scene.editing = editing;
            Desk desk(scene);
            desk.seeker().seek(1);
            QTest::mouseDClick(desk.window().windowHandle(), Qt::LeftButton, {},
                               desk.arena().viewport()->mapTo(&desk.window(), desk.pixelOf({2, 3})));
            desk.settle();
            const std::vector<BallState> balls = desk.playback().frame().balls;
            COMPARE_WITHIN(balls.at(3).position, vec(2, 3), 0.03);
            QVERIFY(balls[0].position == vec(1.5, 1) && balls[2].position == vec(4, 2.5));
            QCOMPARE(desk.lab().selection().balls(), Balls{3});
        }
    }

    void whilePlacingAClickOnABallSelectsItAndOneBesideItAddsOne()
    {
        Desk desk(threeBalls());
        desk.trigger("place");
        desk.clickAt({2.5, 1});
        QVERIFY(desk.lab().selection().balls() == Balls{1} && !desk.lab().document().isModified());
        desk.clickAt({4, 3.55}); // There is no room for it there.
        QCOMPARE(desk.lab().scene().ballCount(), 4U);
        QVERIFY(desk.lab().scene().balls[2].position == vec(4, 3));
    }
};

CAROM_SUITE(GesturesTest)
#include "tst_Gestures.moc"
