#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Traits.h"
#include "core/scene/Validation.h"
#include "core/scene/groups/NewBalls.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/ProblemText.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

Scene trackWithEveryPart()
{
    return SceneBuilder::open(8)
        .cart(0.5)
        .cart(3)
        .cart(5)
        .thread(2, 5.5)
        .sections({{2, -30}, {6, 0, 0.2}}, 10)
        .bumper({1, 2, 0.5, false, 200})
        .push({1, -4, 0.5, 0.7});
}

} // namespace

class TrackPartsTest : public QObject {
    Q_OBJECT

private slots:
    void theSideViewFollowsTheSections()
    {
        const Scene scene = trackWithEveryPart();
        QVERIFY(sectionAt(scene, -9) == 0 && sectionAt(scene, 2) == 1 && sectionAt(scene, 99) == 1);
        COMPARE_NEAR(pointOnTrack(scene, 3), vec(std::sqrt(3) + 1, -1));
        COMPARE_NEAR(pointOnTrack(scene, -2), vec(-std::sqrt(3), 1));
        COMPARE_NEAR(heightOf(scene, 0, 0.5), 0.75);
        COMPARE_NEAR(heightOf(scene, 2, 5), 2 * (1 - std::cos(0.25)));
        COMPARE_NEAR(heightOf(SceneBuilder::walled().cart(2).sections({{6, 90}}), 0, 2), 1.75);
    }

    void aBumperOverridesOnlyWhatItNames()
    {
        const Scene scene =
            SceneBuilder::walled().cart(1).cart(2).cart(3).stick().restitution(0.7).bumper({2, 1, {}, false, 200});
        QVERIFY(sticksAt(scene, {0, 1}) && !sticksAt(scene, {1, 2}) && !sticksAt(scene, {0}));
        QVERIFY(restitutionAt(scene, {0, 1}) == 0 && restitutionAt(scene, {1, 2}) == 0.7);
        QVERIFY(stiffnessAt(scene, {0, 1}) == rigid && stiffnessAt(scene, {1, 2}) == 200 && scene.isSoft());
        QVERIFY(!findProblem(scene));
    }

    void filesKeepEveryPartAndStayOldIfTheyCan()
    {
        const Scene three = SceneBuilder::open().cart(1).cart(2).cart(3).stick();
        for (const Scene& scene : {trackWithEveryPart(), three}) {
            const LoadedScene loaded = parseScene(sceneToJson(scene));
            QVERIFY(loaded.scene == scene && loaded.warnings.isEmpty());
            const QByteArray asTrial =
                sceneToJson(obliqueScene(), {}, Trials().with(std::make_shared<const Scene>(scene)));
            QVERIFY(*parseScene(asTrial).trials.rows.at(0).scene == scene);
        }
        const Scene pair = SceneBuilder::open().cart(1).cart(2).stick();
        QVERIFY(!traitsOf(pair).followsTrack);
    }

    void whatMakesNoSenseIsRefusedByName()
    {
        using enum Problem::Kind;
        const std::vector<std::pair<Problem::Kind, void (*)(Scene&)>> cases{
            {PartsNeedTrack, [](Scene& scene) { scene.track = false; }},
            {FramesLackTrackParts, [](Scene& scene) { scene.method = Method::RunOn; }},
            {TooManyCarts, [](Scene& scene) { scene.balls.resize(101, scene.balls[0]); }},
            {TrackDoesNotClose, [](Scene& scene) { scene.arena.boundary = Boundary::Wrap; }},
            {Gravity, [](Scene& scene) { scene.gravity = -1; }},
            {SectionValues, [](Scene& scene) { scene.sections[0].slope = 91; }},
            {BumperBalls, [](Scene& scene) { scene.bumpers[0].second = 3; }},
            {BumperBalls, [](Scene& scene) { scene.bumpers.push_back({2, 1}); }},
            {BumperValues, [](Scene& scene) { scene.bumpers[0].stiffness = 0; }},
            {PushBall, [](Scene& scene) { scene.pushes[0].ball = 3; }},
            {PushValues, [](Scene& scene) { scene.pushes[0].until = 0.5; }},
            {ThreadValues, [](Scene& scene) { scene.balls[2].thread = {0, 5}; }},
            {SlackThread, [](Scene& scene) { scene.balls[2].thread = {0.3, 5.5}; }},
        };
        for (const auto& [kind, change] : cases) {
            Scene scene = trackWithEveryPart();
            change(scene);
            const Problem problem = findProblem(scene).value_or(Problem{Problem::Kind::Jam});
            QCOMPARE(static_cast<int>(problem.kind), static_cast<int>(kind));
            QVERIFY(!describe(problem).isEmpty());
        }
    }

    void partsStayWithTheirCarts()
    {
        const Scene scene = trackWithEveryPart();
        const auto after = [&](const Edit& edit) { return std::get<Scene>(applied(edit, scene)); };
        const auto arcOf = [](const Ball& ball) { return ball.position.x - ball.thread.value_or(Pendulum()).restX; };
        const Scene fewer = after(edits::removeBalls({0}));
        QVERIFY(bumperBetween(fewer, 0, 1) && fewer.pushes.at(0).ball == 0 && fewer.balls[1].thread);
        QVERIFY(after(edits::removeBalls({1})).bumpers.empty() && after(edits::removeBalls({1})).pushes.empty());
        QCOMPARE(after(edits::duplicateBalls({1})).pushes.at(1).ball, 3U);
        COMPARE_NEAR(arcOf(after(edits::duplicateBalls({2})).balls[3]), -0.5);
        COMPARE_NEAR(arcOf(after(edits::moveBall(2, {6, 2})).balls[2]), 0.5);
        COMPARE_NEAR(arcOf(after(edits::dragBall(2, {20, 2}, 0.1)).balls[2]), std::numbers::pi);
        COMPARE_NEAR(arcOf(after(edits::setSwing(2, 45)).balls[2]), std::numbers::pi / 2);
        COMPARE_NEAR(arcOf(after(edits::setHeight(2, 2 - std::sqrt(3))).balls[2]), -std::numbers::pi / 3);
        COMPARE_NEAR(after(edits::setHeight(0, 0.3)).balls[0].position.x, 1.4);
        const Scene replaced = after(edits::replaceBalls(SceneBuilder::open().cart(1)));
        QVERIFY(replaced.bumpers.empty() && replaced.pushes.empty() && replaced.sections == scene.sections);
        QVERIFY(!hasTrackParts(after(edits::setTrack(false))));
        QCOMPARE(describeDroppedParts(scene),
                 "Leaving the track drops the slopes, the friction, the bumpers, the pushes and the threads.");
        QVERIFY(describeDroppedParts(SceneBuilder::open().cart(1)).isEmpty());
    }

    void scalesFitAStartFromRest()
    {
        COMPARE_NEAR(scalesOf(SceneBuilder::open().cart(0.4).sections({{2, -30}, {4}}, 10)).speed, 4.0);
        COMPARE_NEAR(scalesOf(SceneBuilder::open().cart(1, 0, 2).push({0, 6, 0, 1})).energy, 9.0);
        QCOMPARE(scalesOf(SceneBuilder::open().cart(1, 200, 0.01).cart(3, 0, 2).thread(2, 3)).timeUnit, 1.0);
    }
};

CAROM_SUITE(TrackPartsTest)
#include "tst_TrackParts.moc"
