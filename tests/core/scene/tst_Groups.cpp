#include "core/scene/groups/Groups.h"
#include "core/scene/groups/NewBalls.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

Scene madeBy(const Edit& edit, const Scene& scene)
{
    return std::get<Scene>(applied(edit, scene));
}

/// Three balls of 0.5 kg that touch, of which the first is pulled aside.
Scene smallCradle()
{
    Scene scene = SceneBuilder::open()
                      .cart(0.6, 0, 0.5, 0.1)
                      .thread(1, 1.1)
                      .cart(1.3, 0, 0.5, 0.1)
                      .thread(1, 1.3)
                      .cart(1.5, 0, 0.5, 0.1)
                      .thread(1, 1.5);
    return scene;
}

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewBallHangsInACradleAndTouchesTheLast()
    {
        for (const Edit& edit : {edits::addBall(), edits::duplicateBalls({0}), edits::addBallAt({1.75, 2})}) {
            const Ball ball = madeBy(edit, smallCradle()).balls.at(3);
            QVERIFY(ball.thread == Pendulum(1, 1.7) && ball.position.x == 1.7 && ball.mass == 0.5 &&
                    ball.radius == 0.1);
        }
    }

    void cartsStandInTheOrderOfTheirNumbersAndTheTrackGrows()
    {
        Scene scene = SceneBuilder::walled().cart(5, -1);
        scene.balls[0].look = Look::Block;
        for (int round = 0; round < 8; ++round) {
            scene = madeBy(round % 2 == 0 ? edits::addBall() : edits::duplicateBalls({0}), scene);
        }
        QCOMPARE(ballsFromLeft(scene), firstBalls(9));
        QVERIFY(scene.balls[0].position.x == 5 && scene.balls[7].look == Look::Block && scene.arena.width > 6);
        QCOMPARE(madeBy(edits::addBall(), SceneBuilder::walled().cart(5)).arena.width, 6.0);
    }

    void whereSizeFollowsMassANewBallHasTheScenesMassPerArea()
    {
        Scene scene = SceneBuilder::walled().ball({1, 1}, {}, 4, 0.6).ball({3, 1}, {}, 0.25, 0.15);
        scene.sizeFollowsMass = true;
        const Ball ball = madeBy(edits::addBallAt({1, 3}), scene).balls.at(2);
        QVERIFY(ball.mass == 1 && ball.radius == 0.3 && ball.position == vec(1, 3));
    }

    void amongEqualBallsANewOneIsEqualToo()
    {
        const Scene table =
            SceneBuilder::walled().ball({1, 1}, {}, 0.17, 0.04).ball({2, 1}, {}, 0.17, 0.04).fixedBall({3, 2}, 1);
        const Ball ball = madeBy(edits::addBall(), table).balls.at(3);
        QVERIFY(ball.mass == 0.17 && ball.radius == 0.04 && !ball.fixed);
    }

    void aSpringIsCopiedAndMovedWithItsBalls()
    {
        const Scene scene = SceneBuilder::walled().ball({1, 2}).ball({1.5, 2}).ball({5, 1}).spring({0, 1, 3, 1});
        const Scene twice = madeBy(edits::duplicateBalls({1, 0}), scene);
        QVERIFY(twice.springs.at(1) == SpringRelease(3, 4, 3, 1));
        COMPARE_NEAR(twice.balls[4].position - twice.balls[3].position, vec(0.5, 0));
        QVERIFY(madeBy(edits::dragBalls({1, 2}, 2, {5, 2}, 0.1), scene).balls[0].position == vec(1, 3));
    }

    void copiesThatHaveNoRoomTogetherGoOneByOne()
    {
        const Scene corners = SceneBuilder::walled().ball({0.25, 0.25}).ball({5.75, 3.75});
        QCOMPARE(madeBy(edits::duplicateBalls({0, 1}), corners).ballCount(), 4U);
        const Scene gas = gasScene(2000, 0.1, 1);
        QCOMPARE(madeBy(edits::duplicateBalls(firstBalls(2000)), gas).ballCount(), 4000U);
    }

    void aBallFromThePlaneJoinsATrackAndOneFromAThreadThePlane()
    {
        const Scene carts = madeBy(edits::addCopies(SceneBuilder::walled().ball({1, 1}, {1, 2}).ball({1, 3})),
                                   SceneBuilder::walled().cart(2));
        QVERIFY(carts.balls.at(1).velocity == vec(1, 0) && ballsFromLeft(carts) == firstBalls(3));
        QVERIFY(!hasThreads(madeBy(edits::addCopies(smallCradle(), vec(3, 3)), obliqueScene())));
    }

    void aGroupGivesWayToABallThatIsNotInIt()
    {
        const Scene scene = SceneBuilder::walled().ball({1, 1}).ball({2, 1}).ball({4, 3});
        const Scene moved = madeBy(edits::dragBalls({0, 1}, 0, {2.9, 3}, 0.01), scene);
        QVERIFY(moved.balls[2] == scene.balls[2]);
        COMPARE_NEAR(moved.balls[1].position - moved.balls[0].position, vec(1, 0));
        COMPARE_WITHIN(moved.balls[0].position, vec(2.5, 3), 0.2);
    }
};

CAROM_SUITE(GroupsTest)
#include "tst_Groups.moc"
