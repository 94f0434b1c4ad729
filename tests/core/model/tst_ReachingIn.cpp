#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/model/Lab.h"
#include "core/scene/Geometry.h"
#include "core/scene/Random.h"
#include "core/scene/Validation.h"
#include "core/timeline/Trajectories.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

namespace {

/// Set CAROM_SEEDS to try more.
std::uint64_t seedsToReachIn(int usual)
{
    return static_cast<std::uint64_t>(std::max(usual, qEnvironmentVariableIntValue("CAROM_SEEDS")));
}

Text byHand()
{
    return [] { return QString("by hand"); };
}

/// Of 6 m by 4 m, with the balls' radii 0.25 m.
Scene smallBox()
{
    return editedNow(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 3}, {0, 0}).ball({5, 1}, {0, 0.5}));
}

/// One of each way in which a scene is simulated.
std::vector<Scene> scenesToReachInto()
{
    const Scene box = SceneBuilder::walled()
                          .ball({1, 2}, {2, 0.3})
                          .ball({3, 2.2}, {-1, 1})
                          .ball({5, 1}, {-2, 1.5})
                          .ball({4, 3}, {1, -1});
    std::vector<Scene> scenes(4, box);
    scenes[1].restitution = 0.8;
    scenes[2].arena.boundary = Boundary::Wrap;
    scenes[3].stiffness = 40'000;
    scenes.push_back(SceneBuilder::walled().cart(1, 2).cart(3, -1).cart(5));
    scenes.push_back(
        SceneBuilder::walled().sections({{3, -10, 0.02}, {3, 10}}, 10).cart(1, 1).cart(3).cart(5).push({1, 2, 0.5, 2}));
    std::ranges::transform(scenes, scenes.begin(), editedNow);
    return scenes;
}

void playFor(Lab& lab, double seconds)
{
    const double until = lab.playback().time() + seconds;
    lab.player().play();
    while (lab.playback().isPlaying() && lab.playback().time() < until * (1 - 1e-12)) {
        lab.player().advance((until - lab.playback().time()) / lab.player().speed());
    }
}

void goTo(Lab& lab, double time)
{
    lab.seeker().seek(time);
    QTRY_VERIFY(!lab.playback().isSeeking());
}

Edit massOf(BallIndex ball, double mass)
{
    return edits::changeBall(ball, [mass](Ball& own) { own.mass = mass; });
}

/// Does one thing that a hand can do, and holds that no other ball moves by it.
void reachInAtRandom(Lab& lab, Random& random)
{
    const BallIndex ball = random.below(lab.scene().ballCount());
    const auto anywhere = [&] { return onTrackIfAny(lab.scene(), {random.between(0, 6), random.between(0, 4)}); };
    const Vec2 velocity{random.between(-3, 3), random.between(-3, 3)};
    const auto sparesTheOthers = [&](const std::function<void()>& act) {
        const Frame before = lab.playback().frame();
        const Leg leg = lab.playback().leg();
        act();
        QCOMPARE(lab.playback().time(), before.time);
        for (BallIndex other = 0; other < before.balls.size(); ++other) {
            if (const auto index = lab.playback().leg().indexOf(leg.idOf(other)); index && other != ball) {
                QVERIFY(lab.playback().frame().balls[*index] == before.balls[other]);
            }
        }
        QVERIFY(!findProblem(lab.sceneNow()));
    };
    const std::array<Edit, 6> all{
        massOf(ball, random.between(0.2, 5)),
        edits::setVelocity(ball, velocity),
        edits::changeBall(ball, [radius = random.between(0.1, 0.6)](Ball& own) { own.radius = radius; }),
        edits::addBallAt(anywhere()),
        edits::changeScene([e = random.between(0.7, 1)](Scene& scene) { scene.restitution = e; }),
        ball > 1 ? edits::removeBalls({ball}) : edits::moveBall(ball, anywhere())};
    if (const std::uint32_t choice = random.below(8); choice < all.size()) {
        sparesTheOthers([&] { lab.edit(byHand(), all.at(choice)); });
        return;
    }
    lab.beginGesture();
    sparesTheOthers([&] { lab.hold({ball}); });
    for (int move = 0; move < 6; ++move) {
        playFor(lab, move % 3 == 0 ? 0 : 0.1);
        sparesTheOthers([&] { lab.preview(edits::moveBall(ball, anywhere())); });
    }
    sparesTheOthers([&] {
        lab.hold({});
        lab.preview(edits::setVelocity(ball, velocity));
        lab.commitGesture(byHand());
    });
}

QByteArray savedFrom(const Lab& lab)
{
    const Revision& revision = lab.document().revision();
    return sceneToJson(*revision.scene, {}, {}, {}, revision.changes);
}

} // namespace

class ReachingInTest : public QObject {
    Q_OBJECT

private slots:
    void aMassChangesAtThisInstantAndTheClockGoesOn()
    {
        Lab lab;
        lab.open(smallBox());
        playFor(lab, 1);
        QVERIFY(!lab.edit(byHand(), massOf(0, 3)));
        QVERIFY(lab.playback().isPlaying());
        QCOMPARE(lab.scene().balls[0].mass, 3.0);
        QCOMPARE(lab.startScene()->balls[0].mass, 1.0);
        QCOMPARE(lab.editedScene().balls[0].position.x, 2.0);
        QCOMPARE(lab.playback().frame().totals.workByHand, 1.0); // 2 kg more at 1 m/s.
        QCOMPARE(lab.playback().frame().totals.momentumByHand.x, 2.0);
        QVERIFY(lab.document().trials().rows.empty());

        playFor(lab, 1);
        QList<double> masses;
        for (const BallSample& sample : ballHistory(lab.playback().timeline(), 0, 0, 2)) {
            masses << sample.mass;
        }
        QCOMPARE(masses, QList<double>({1, 1, 3, 3}));
        const std::vector<TotalsSample> history = totalsHistory(lab.playback().timeline(), 0, 2);
        QCOMPARE(history.size(), 3U);
        QCOMPARE(history[0].totals.kineticEnergy, 0.625);
        QCOMPARE(history[1].time, 1.0);
        QCOMPARE(history[1].totals.kineticEnergy, 1.625);
    }

    void othersBounceOffAHeldBallAndTheHandTakesTheirMomentum()
    {
        Lab lab;
        lab.open(smallBox());
        playFor(lab, 0.5);
        lab.beginGesture();
        lab.hold({1});
        QVERIFY(!lab.preview(edits::moveBall(1, {3, 2})));
        QVERIFY(lab.playback().isHeld(1));
        playFor(lab, 1.5); // The first ball arrives at x = 2.5 m after 1.5 s.
        QVERIFY(lab.playback().frame().balls[0] == BallState({{2, 2}, {-1, 0}}));
        QVERIFY(lab.playback().frame().balls[1] == BallState({{3, 2}, {}}));
        QVERIFY(lab.playback().frame().totals.momentumByHand == Vec2({-2, 0}));
        QVERIFY(lab.playback().frame().totals.momentumToWalls == Vec2());
        lab.commitGesture(byHand());
        QVERIFY(!lab.scene().balls[1].fixed && lab.playback().isPlaying());

        lab.undo();
        QCOMPARE(lab.playback().time(), 0.5);
        QVERIFY(lab.changes().empty() && !lab.document().undoLabel());
    }

    void aBallThatHasNoRoomGoesToTheNearestPlaceThatHas()
    {
        for (std::uint64_t seed = 0; seed < seedsToReachIn(60); ++seed) {
            Random random(seed);
            Scene scene = SceneBuilder::walled().ball({3, 2});
            for (int ball = 0; ball < 25; ++ball) {
                const auto more = applied(edits::addBallAt({random.between(0, 6), random.between(0, 4)}), scene);
                scene = std::holds_alternative<Scene>(more) ? std::get<Scene>(more) : scene;
            }
            const Vec2 wish{random.between(0.25, 5.75), random.between(0.25, 3.75)};
            Scene after = std::get<Scene>(applied(edits::givingWay(edits::moveBall(0, wish)), scene));
            const double way = length(after.balls[0].position - wish);
            after.balls[0] = scene.balls[0];
            QVERIFY(after == scene);
            // No point of a grid that leaves it 2 cm of air is nearer.
            for (int point = 0; point < 111 * 71; ++point) {
                const Vec2 place{0.25 + 0.05 * (point % 111), 0.25 + 0.05 * std::floor(point / 111.0)};
                const auto isClear = [&](const Ball& other) { return length(other.position - place) > 0.52; };
                QVERIFY(length(place - wish) >= way ||
                        !std::all_of(scene.balls.begin() + 1, scene.balls.end(), isClear));
            }
        }
    }

    void aGrowingBallGivesWayAndAWallPushesNone()
    {
        Lab lab;
        lab.open(smallBox());
        goTo(lab, 0.5);
        QVERIFY(!lab.edit(byHand(), edits::changeBall(1, [](Ball& ball) { ball.radius = 1.25; })));
        QVERIFY(lab.playback().frame().balls[1].position == Vec2({3, 2.75}));
        const auto refusal = lab.edit(byHand(), edits::setArena({5, 4}));
        QVERIFY(refusal && refusal->kind == Problem::Kind::InWall);
        const auto tooLarge = lab.edit(byHand(), edits::changeBall(1, [](Ball& ball) { ball.radius = 2.5; }));
        QVERIFY(tooLarge.has_value());
        QCOMPARE(lab.changes().size(), 1U);
    }

    void whatAThrowSetsOffAtOnceBelongsToTheNextMoment()
    {
        Lab lab;
        lab.open(editedNow(SceneBuilder::walled().ball({1, 2}).ball({1.5, 2})));
        goTo(lab, 1);
        QVERIFY(!lab.edit(byHand(), edits::setVelocity(0, {2, 0})));
        for (int visit = 0; visit < 2; ++visit) {
            QVERIFY(lab.playback().frame().balls[0].velocity == Vec2({2, 0}));
            QVERIFY(lab.playback().frame().balls[1].velocity == Vec2());
            lab.seeker().nextCollision();
            QVERIFY(lab.playback().isAtCollision());
            COMPARE_WITHIN(lab.playback().time(), 1, 1e-12);
            QVERIFY(lab.playback().frame().balls[1].velocity == Vec2({2, 0}));
            goTo(lab, 1);
        }
    }

    void noEditMovesAnotherBallAndAllIsRepeatedToTheBit()
    {
        const std::vector<Scene> scenes = scenesToReachInto();
        for (std::uint64_t seed = 0; seed < seedsToReachIn(24); ++seed) {
            Random random(seed);
            const Scene& scene = scenes[seed % scenes.size()];
            Lab lab;
            lab.open(scene);
            std::vector<Frame> seen;
            for (int turn = 0; turn < 14; ++turn) {
                playFor(lab, random.between(0.05, 0.5));
                if (turn % 3 == 0) {
                    lab.player().pause();
                }
                reachInAtRandom(lab, random);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QStringLiteral("seed %1, turn %2").arg(seed).arg(turn)));
                seen.push_back(lab.playback().frame());
            }
            QVERIFY(*lab.startScene() == scene);

            const LoadedScene loaded = parseScene(savedFrom(lab));
            QVERIFY(loaded.warnings.isEmpty());
            Lab reopened;
            reopened.open(loaded.scene, {}, {}, {}, {}, loaded.changes);
            QCOMPARE(savedFrom(reopened), savedFrom(lab));
            int steps = 0;
            for (; lab.document().undoLabel(); ++steps) {
                lab.undo();
            }
            QVERIFY(lab.changes().empty());
            for (; steps > 0; --steps) {
                lab.redo();
            }
            const Totals start = startFrame(scene).totals;
            for (int visit = 0; visit < 20; ++visit) {
                const Frame& frame = seen[random.below(static_cast<std::uint32_t>(seen.size()))];
                for (Lab* one : {&lab, &reopened}) {
                    goTo(*one, frame.time);
                    QVERIFY(one->playback().frame() == frame);
                }
                const Totals& books = frame.totals;
                COMPARE_WITHIN(books.kineticEnergy + books.energyConverted + books.elasticEnergy +
                                   books.potentialEnergy - books.workDone,
                               start.kineticEnergy, 1e-6);
                QVERIFY(length(books.momentum + books.momentumToWalls - books.momentumFromOutside - start.momentum) <
                        1e-6);
            }
        }
    }

    /// The logs are cut back and filled again as changes are replaced, and must read like frames of a fresh run.
    void theHistoryOfEveryBallAgreesWithTheFrames()
    {
        const std::vector<Scene> scenes = scenesToReachInto();
        for (std::uint64_t seed = 0; seed < seedsToReachIn(18); ++seed) {
            Random random(seed);
            Lab lab;
            lab.open(scenes[seed % scenes.size()]);
            for (int turn = 0; turn < 14; ++turn) {
                turn % 5 == 4 ? goTo(lab, 0.7 * lab.playback().time()) : playFor(lab, random.between(0.05, 0.5));
                reachInAtRandom(lab, random);
            }
            const Timeline& timeline = lab.playback().timeline();
            const double now = lab.playback().time();
            Timeline fresh(lab.startScene(), {}, lab.changes());
            for (int visit = 0; visit < 30; ++visit) {
                const double time = random.between(0, now);
                fresh.seek(time);
                const Frame frame = fresh.frame();
                for (BallId id = 0; id < 20; ++id) {
                    const std::vector<BallSample> samples = ballHistory(timeline, id, 0, now);
                    const auto next = std::ranges::lower_bound(samples, time, {}, &BallSample::time);
                    const std::optional<BallIndex> index = fresh.leg().indexOf(id);
                    QCOMPARE(next != samples.begin() && next != samples.end(), index.has_value());
                    if (index) {
                        QCOMPARE(next->mass, fresh.leg().scene->balls[*index].mass);
                        QCOMPARE((next - 1)->mass, next->mass);
                        const Vec2 place = positionOnPath(ballPath(timeline, id, 0, now), time).value_or(Vec2{-9, -9});
                        QVERIFY(length(separation(fresh.scene().arena, place, frame.balls[*index].position)) < 1e-4);
                    }
                }
                const std::vector<TotalsSample> totals = totalsHistory(timeline, 0, now);
                const auto last = std::ranges::upper_bound(totals, time, {}, &TotalsSample::time) - 1;
                QCOMPARE(last->totals.workByHand, frame.totals.workByHand);
            }
        }
    }

    void aChangeDropsWhatCameLaterButANewNameDoesNot()
    {
        Lab lab;
        lab.open(smallBox());
        goTo(lab, 1);
        lab.edit(byHand(), edits::addBallAt({1, 1}));
        QVERIFY(lab.selection().current() == 3U);
        goTo(lab, 2);
        lab.edit(byHand(), edits::removeBalls({0}));
        QVERIFY(lab.selection().current() == 2U);
        goTo(lab, 1.5);
        for (const BallIndex ball : {1, 3}) {
            lab.edit(byHand(), edits::changeBall(ball, [](Ball& own) { own.name = "Ada"; }));
        }
        goTo(lab, 3);
        QCOMPARE(lab.scene().ballCount(), 3U);
        QVERIFY(lab.scene().balls[0].name == "Ada" && lab.scene().balls[2].name == "Ada");
        QVERIFY(lab.startScene()->balls[1].name == "Ada");

        goTo(lab, 0.5);
        lab.edit(byHand(), massOf(0, 2));
        QCOMPARE(lab.playback().horizon(), 0.5);
        QCOMPARE(lab.changes().size(), 1U);
    }

    void lookingAtTheStartLosesNothing()
    {
        Lab lab;
        lab.open(smallBox());
        goTo(lab, 1);
        lab.edit(byHand(), massOf(0, 2));
        lab.edit(byHand(), edits::setEditing(Editing::AtStart));
        QCOMPARE(lab.playback().time(), 0.0);
        goTo(lab, 2);
        QCOMPARE(lab.scene().balls[0].mass, 1.0);
        const LoadedScene saved = parseScene(savedFrom(lab));
        QVERIFY(saved.scene.editing == Editing::AtStart && saved.changes.size() == 1);

        lab.edit(byHand(), edits::setEditing(Editing::Now));
        goTo(lab, 2);
        QCOMPARE(lab.scene().balls[0].mass, 2.0);
        lab.editStart(byHand(), massOf(1, 5));
        QVERIFY(lab.changes().empty() && lab.playback().time() == 0);
        lab.undo();
        QVERIFY(lab.scene().balls[0].mass == 2 && lab.playback().time() == 2);
    }

    void whatARunCannotChangeMakesThePresentTheStart()
    {
        Lab lab;
        lab.open(smallBox());
        const QSignalSpy notices(&lab, &Lab::startMoved);
        goTo(lab, 1);
        QVERIFY(!lab.edit(byHand(), edits::changeScene([](Scene& scene) { scene.stiffness = 1000; })));
        QCOMPARE(notices.size(), 1);
        QVERIFY(lab.playback().time() == 0 && lab.startScene()->balls[0].position == Vec2({2, 2}));
    }

    void theClockSlowsDownOnlyForWhatCouldNotBeSeen()
    {
        Lab lab;
        lab.open(smallBox());
        const QSignalSpy notices(&lab, &Lab::slowedDown);
        goTo(lab, 1);
        lab.edit(byHand(), edits::setVelocity(0, {20, 0}));
        QVERIFY(notices.isEmpty() && lab.player().speed() == 1);
        lab.edit(byHand(), edits::setVelocity(0, {400, 0}));
        QVERIFY(notices.size() == 1 && lab.player().speed() < 0.1);
    }

    void aPauseAfterAThrowOffersItsFirstHit()
    {
        Lab lab;
        lab.open(smallBox());
        std::function<void()> accept;
        connect(&lab, &Lab::offerMade, this,
                [&](const Text&, const Text&, const std::function<void()>& offer) { accept = offer; });
        playFor(lab, 1);
        lab.edit(byHand(), edits::inTurn({edits::moveBall(0, {1, 3}), edits::setVelocity(0, {-3, 0})}));
        lab.noteThrow(0);
        playFor(lab, 5);
        lab.player().pause();
        QVERIFY(accept);
        accept();
        COMPARE_NEAR(lab.playback().time(), 2.0); // 0.75 m to the wall, and 2.25 m back to the second ball.
    }

    void whatAnEditDoesBesidesIsSaid()
    {
        Lab lab;
        lab.open(smallBox());
        const QSignalSpy dropped(&lab, &Lab::laterChangesDropped);
        goTo(lab, 2);
        lab.edit(byHand(), massOf(0, 2));
        goTo(lab, 1);
        lab.edit(byHand(), massOf(0, 3));
        QCOMPARE(dropped.size(), 1);
        lab.undo();
        QVERIFY(lab.playback().time() == 1 && lab.playback().horizon() == 2);

        lab.editStart(byHand(), edits::inTurn({}));
        QVERIFY(lab.changes().empty() && lab.playback().time() == 0);
        lab.undo();
        QCOMPARE(lab.changes().size(), 1U);
    }

    void aLargerBoxKeepsTheMeanPressureSoFar()
    {
        Lab lab;
        lab.open(smallBox());
        goTo(lab, 20);
        const double pressure = wallPressure(lab.scene().arena, lab.playback().frame());
        QVERIFY(pressure > 0 && !lab.edit(byHand(), edits::setArena({18, 12})));
        COMPARE_NEAR(wallPressure(lab.scene().arena, lab.playback().frame()), pressure);
    }
};

CAROM_SUITE(ReachingInTest)
#include "tst_ReachingIn.moc"
