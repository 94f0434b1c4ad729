#include "core/scene/Edits.h"
#include "core/scene/Geometry.h"
#include "core/scene/Scales.h"
#include "core/scene/Shuffle.h"
#include "core/scene/Validation.h"
#include "core/scene/groups/NewBalls.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

using Kind = Problem::Kind;

Scene after(const Edit& edit, const Scene& scene)
{
    return std::get<Scene>(applied(edit, scene));
}

bool refuses(const Edit& edit, const Scene& scene, const Problem& expected)
{
    const auto result = applied(edit, scene);
    return std::holds_alternative<Problem>(result) && std::get<Problem>(result) == expected;
}

const Scene pair = SceneBuilder::walled().ball({1, 2}, {1, 0.5}, 2).ball({3, 2});

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void illegalScenesAreRefusedByName()
    {
        QVERIFY(refuses(edits::setRadius(0, 1.2), pair, {Kind::InWall, {0}}));
        QVERIFY(refuses(edits::setRadius(1, 1.9), pair, {Kind::Overlap, {0, 1}}));
        QVERIFY(refuses(edits::setRadius(1, 0), pair, {Kind::Radius, {1}}));
        QVERIFY(refuses(edits::addBallAt({3.1, 2}), pair, {Kind::Overlap, {1, 2}}));
        QVERIFY(refuses(edits::setArena({3, 4}), pair, {Kind::InWall, {1}}));
        QVERIFY(refuses(edits::setArena({-1, 4}), pair, {Kind::ArenaSize}));
        QVERIFY(refuses(edits::moveBall(7, {}), pair, {Kind::NoSuchBall, {7}}));
        QVERIFY(
            refuses(edits::changeScene([](Scene& scene) { scene.stick = true; }), pair, {Kind::StickNeedsOpenArena}));
    }

    void limitsAreInclusive()
    {
        const auto withMass = [](double mass) {
            return edits::changeBall(0, [mass](Ball& ball) { ball.mass = mass; });
        };
        QCOMPARE(after(withMass(1e12), pair).balls[0].mass, 1e12);
        QVERIFY(refuses(withMass(2e12), pair, {Kind::MassRatio, {0, 1}}));
        QVERIFY(refuses(withMass(std::nan("")), pair, {Kind::Mass, {0}}));
        QVERIFY(refuses(edits::setRadius(0, 1e-7), pair, {Kind::RadiusTooSmallForArena, {0}}));
        QVERIFY(refuses(edits::setVelocity(0, {1e31, 0}), pair, {Kind::TooFast, {0}}));
    }

    void overlapAcrossAWrappedEdgeIsFound()
    {
        const Scene scene = SceneBuilder::wrapping().ball({0.1, 2}).ball({3, 2});
        QVERIFY(refuses(edits::moveBall(1, {5.9, 2}), scene, {Kind::Overlap, {0, 1}}));
        QCOMPARE(images(scene.arena, {0.1, 0.1}, 0.25).size(), 4U);
    }

    void draggedBallsStopAtWallsAndNeighbours()
    {
        QVERIFY(after(edits::dragBall(0, {-5, 2.034}, 0.1), pair).balls[0].position == vec(0.25, 2));
        QVERIFY(after(edits::dragBall(0, {2.8, 2.02}, 0.01), pair).balls[0].position == vec(2.5, 2));
        QVERIFY(after(edits::dragBall(0, {0.31, 0.68}, 0.1), pair).balls[0].position == vec(0.3, 0.7));
    }

    void aFullArenaRefusesMore()
    {

        const Scene crowd = after(edits::addRandomBalls({200, 1, 1, 0.1}, 3), pair);
        QCOMPARE(crowd.ballCount(), 202U);
        COMPARE_NEAR(length(crowd.balls.back().velocity), 1);
        VERIFY_SILENT(brokenLaw(crowd, startFrame(crowd)));
        QVERIFY(refuses(edits::addRandomBalls({100'000, 1, 1, 0.1}, 3), pair, {Kind::NoRoom}));
        QVERIFY(refuses(edits::duplicateBalls({0}), SceneBuilder::walled(0.6, 0.6).ball({0.3, 0.3}), {Kind::NoRoom}));
    }

    void theTrackLinesBallsUpInTheirOrder()
    {
        const Scene scene = after(edits::setTrack(true), SceneBuilder::walled().ball({2, 1}, {1, 1}).ball({2.1, 3}));
        QVERIFY(scene.balls[0].position == vec(2, 2) && scene.balls[1].position == vec(2.5, 2));
        QVERIFY(scene.balls[0].velocity == vec(1, 0));
    }

    void aSpringHoldsItsBallsTogether()
    {
        Scene scene = after(edits::addSpring({0, 1, 6, 1}), pair);
        scene = after(edits::moveBall(1, {4, 1}), scene);
        COMPARE_NEAR(scene.balls[0].position, vec(3.5, 1));
        QVERIFY(scene.balls[0].velocity == scene.balls[1].velocity);
        QVERIFY(after(edits::removeBalls({0}), scene).springs.empty());
    }

    void theClockSuitsAtoms()
    {
        QCOMPARE(scalesOf(obliqueScene()).timeUnit, 1.0);
        // 500 m/s cross 6 nm in 12 ps.
        QCOMPARE(scalesOf(SceneBuilder::walled(6e-9, 4e-9).ball({1e-9, 1e-9}, {500, 0}, 1e-26, 1e-10)).timeUnit * 1e12,
                 1.0);
    }

    void theClockLeavesRealTimeOnlyIfNothingCouldBeSeen()
    {
        const auto unitAt = [](double speed) {
            return scalesOf(SceneBuilder::walled().ball({1, 2}, {speed, 0})).timeUnit;
        };
        for (const double speed : {0.01, 0.05, 30.0, 100.0}) { // They cross the 6 m in 600 s to 0.06 s.
            QCOMPARE(unitAt(speed), 1.0);
        }
        QCOMPARE(scalesOf(SceneBuilder::open().cart(1, 30)).timeUnit, 1.0);
        QCOMPARE(scalesOf(SceneBuilder::open().cart(1, 30), Pace::Easy).timeUnit, 0.1);
        QCOMPARE(unitAt(300), 0.01);     // 0.02 s are shown in 2 s.
        QCOMPARE(unitAt(0.001), 1000.0); // 6000 s are shown in 6 s.
    }

    void aChainOfSpringsStaysTogether()
    {
        Scene scene = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2}).ball({3.5, 2});
        scene.springs = {{1, 2, 1, 1}};
        scene = std::get<Scene>(applied(edits::addSpring({0, 1, 1, 1}), scene));
        COMPARE_NEAR(scene.balls[2].position, vec(2, 2));
        COMPARE_NEAR(scene.balls[2].velocity, vec(1, 0));
        scene = std::get<Scene>(applied(edits::setRadius(0, 0.125), scene));
        COMPARE_NEAR(scene.balls[1].position, vec(1.375, 2));
        COMPARE_NEAR(scene.balls[2].position, vec(1.875, 2));
    }

    void aNewBallHasOneKilogramAndComesLevelWithTheFirst()
    {
        const Scene scene = std::get<Scene>(applied(edits::addBall(), SceneBuilder::walled().ball({1, 2}, {}, 3)));
        QVERIFY(scene.balls[1].mass == 1 && scene.balls[1].position == vec(2.5, 2));
        const Scene atoms = std::get<Scene>(applied(edits::addBall(), SceneBuilder::walled().ball({1, 2}, {}, 1e-26)));
        QVERIFY(atoms.balls[1].mass == 1e-26);
    }
};

CAROM_SUITE(EditsTest)
#include "tst_Edits.moc"
