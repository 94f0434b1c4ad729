#include "core/lesson/StandardSetUps.h"
#include "core/scene/Validation.h"
#include "core/scene/track/TrackEdits.h"
#include "core/study/Outcome.h"
#include "core/study/Solver.h"
#include "core/study/Sweep.h"
#include "core/study/Trials.h"
#include "core/study/ValueChoices.h"
#include "core/study/ValueRange.h"
#include "core/track/CollisionOutlook.h"
#include "core/track/TrackSimulation.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TrackScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

ValueName valueCalled(const QString& text)
{
    return ValueName::parse(text).value_or(ValueName());
}

double outcomeOn(const Scene& scene, const QString& formula, Moment end = {})
{
    return Outcome(std::make_shared<const Scene>(scene), end).evaluate(formula).value_or(std::nan(""));
}

/// NaN unless there is just one.
double onlySolution(const Scene& scene, const QString& unknown, const Fact& fact, Moment end = {})
{
    const Solutions found =
        solve(scene, {{valueCalled(unknown)}, {fact}, end}, [](double) { return true; }).value_or(Solutions());
    return found.values.size() == 1 ? found.values[0][0] : std::nan("");
}

Scene setUpCalled(const QString& id)
{
    const std::vector<StandardSetUp> all = standardSetUps();
    return std::ranges::find(all, id, &StandardSetUp::id)->scene;
}

} // namespace

class TrackStudiesTest : public QObject {
    Q_OBJECT

private slots:
    void theRiseOfAPendulumGivesTheBulletsSpeed()
    {
        const Scene scene = SceneBuilder::open().stick().cart(1, 50, 0.01, 0.01).cart(3, 0, 1.99, 0.1).thread(2, 3);
        COMPARE_WITHIN(onlySolution(scene, "vx1", {"hmax2'", 0.051}), 200 * std::sqrt(2 * 9.81 * 0.051), 1e-6);
        COMPARE_NEAR(outcomeOn(scene, "hmax1' - hmax2'"), 0.0);
        COMPARE_WITHIN(outcomeOn(scene, "swingmax2'"), std::acos(1 - 0.0625 / (4 * 9.81)) * 180 / std::numbers::pi,
                       1e-10);
    }

    void theStoppingTimeOfAnEggGivesTheForce()
    {
        Scene scene =
            SceneBuilder::walled(80).sections({{80, 90}}).restitution(1, 0).soft(1e6).cart(75.06, 0, 0.05, 0.06);
        scene.stiffness = onlySolution(scene, "k", {"contactTime'", 0.002});
        QVERIFY(std::isfinite(scene.stiffness));
        COMPARE_WITHIN(outcomeOn(scene, "h1"), 75.0, 1e-12);
        COMPARE_WITHIN(outcomeOn(scene, "meanForce'"), 25 * std::sqrt(2 * 9.81 * 75) + 0.05 * 9.81, 1e-4);
    }

    void theDistanceSlidGivesTheFrictionOrTheHeight()
    {
        const Scene scene =
            SceneBuilder::open().sections({{6, 0, 0.4}}).cart(1.5, 0, 0.8, 0.1).thread(1, 2).cart(2.2, 0, 2.4, 0.1);
        const double height = 1 - std::cos(0.5);
        COMPARE_NEAR(outcomeOn(scene, "slide2'"), height / 1.6);
        COMPARE_NEAR(outcomeOn(scene, "hmax1'"), height / 4);
        COMPARE_WITHIN(onlySolution(scene, "h1", {"slide2'", 0.125}), 0.2, 1e-9);
        COMPARE_WITHIN(onlySolution(scene, "friction1", {"slide2'", height}), 0.25, 1e-9);
    }

    /// A ball that falls from 2 m rises to 2 e²ⁿ m after its nth bounce, however the run has got there.
    void theRunKeepsEachReach()
    {
        const Scene scene = SceneBuilder::walled().restitution(1, 0.99).sections({{6, 90}}, 10).cart(2.25);
        Timeline timeline(std::make_shared<const Scene>(scene), {.leastEventsBetweenCheckpoints = 7});
        for (const double time : {30.0, 0.1, 55.5, 12.0}) {
            timeline.seek(time);
            const auto bounces = static_cast<double>(timeline.frame().totals.wallCollisions);
            const Reach reach = Reaches(timeline).of(0).value_or(Reach());
            COMPARE_WITHIN(reach.height, 2 * std::pow(0.99, 2 * bounces), 1e-12);
            COMPARE_WITHIN(reach.distance.value_or(0), reach.height, 1e-12);
        }
    }

    void aSingleCartIsLookedAtWhereItStops()
    {
        const Scene rough = SceneBuilder::open().sections({{6, 0, 0.2}}, 10).cart(1, 2, 2);
        for (const auto& [formula, value] :
             {std::pair{"t'", 1.0}, {"slide1'", 1.0}, {"heat'", 4.0}, {"outside'", -4.0}}) {
            COMPARE_NEAR(outcomeOn(rough, formula), value);
        }
        COMPARE_NEAR(outcomeOn(rough, "slide1'", Moment::atTime(0.3)), 1.0);
        COMPARE_WITHIN(onlySolution(rough, "g", {"slide1'", 2}), 5.0, 1e-9);
        COMPARE_WITHIN(onlySolution(SceneBuilder::open().sections({{6, 10}}, 10).cart(1, 2), "slope1", {"t'", 0.4}),
                       30.0, 1e-8);

        const Scene pushed = SceneBuilder::open().cart(1, 2.8, 200).push({0, -100, 0, 0.2});
        COMPARE_WITHIN(onlySolution(pushed, "push1", {"vx1'", -1.2}, Moment::atTime(1)), -4000.0, 1e-6);
        QVERIFY(std::isnan(outcomeOn(pushed, "slide1'", Moment::atTime(1))));
    }

    /// F Δt = m (v′ − v), with 1 kg at 2 m/s and 1 s.
    void aPushedCartIsLookedAtWhenThePushEnds()
    {
        const Scene scene = setUpCalled("push");
        for (const double after : {0.0, 1.0, -1.0, 5.0}) {
            COMPARE_WITHIN(onlySolution(scene, "push1", {"vx1'", after}), after - 2, 1e-9);
        }
        COMPARE_WITHIN(onlySolution(scene, "pushTime1", {"vx1'", 0}), 2.0 / 3, 1e-9);
        COMPARE_WITHIN(onlySolution(scene, "m1", {"vx1'", 0}), 1.5, 1e-9);

        // Friction takes 2 m/s²: it rests, gains 3 m/s² in a row of two pushes, and rests again.
        const Scene rough =
            SceneBuilder::open().sections({{6, 0, 0.2}}, 10).cart(1, 2).push({0, 5, 3, 4}).push({0, 5, 2, 3});
        for (const auto& [number, time] : {std::pair(1, 1.0), {2, 4.0}, {3, 7.0}}) {
            COMPARE_NEAR(outcomeOn(rough, "t'", Moment::atCollision(number)), time);
        }
        QVERIFY(!Outcome(std::make_shared<const Scene>(rough), Moment::atCollision(4)).hasHappened());
    }

    void aSolutionIsTheEditorsEdit()
    {
        const Scene row = SceneBuilder::open(20).cart(1).push({0, 2, 0, 1}).push({0, -1, 1, 2});
        COMPARE_WITHIN(onlySolution(row, "pushTime1", {"vx1'", 3}), 2.0, 1e-9);
        const auto after = [](const Edit& edit, const Scene& scene) { return std::get<Scene>(applied(edit, scene)); };
        QCOMPARE(after(withValues({valueCalled("pushTime1")}, {2}), row).pushes,
                 (std::vector<Push>{{0, 2, 0, 2}, {0, -1, 2, 3}}));

        QCOMPARE(after(valueCalled("length2").setTo(4), setUpCalled("ramp")).arena.width, 5.0);
        COMPARE_NEAR(valueCalled("h1").atStartOf(after(valueCalled("r1").setTo(0.2), setUpCalled("drop"))), 2.0);
        COMPARE_NEAR(valueCalled("swing5").atStartOf(after(valueCalled("swing1").setTo(10), setUpCalled("cradle"))),
                     10.0);
    }

    /// Each run must be given up within a few swings.
    void aCollisionThatCannotComeIsNotWaitedFor()
    {
        const Scene pendulum = SceneBuilder::open().cart(1.2, 0, 1, 0.1).thread(1, 1).cart(4, 0, 1, 0.1);
        const Scene valley = SceneBuilder::open().sections({{1, -30}, {1, 30}, {4}}).cart(0.5, 0, 1, 0.1).cart(4);
        const Scene inStep = SceneBuilder::open().cart(1.5).thread(1, 1).cart(2.1).thread(1, 1.6);
        for (const Scene& scene : {pendulum, valley, inStep}) {
            const StartSearch task{{valueCalled("m1")}, {{"vx2'", 1}}};
            int questions = 0;
            const Solutions found = solve(scene, task, [&](double) { return ++questions > 0; }).value_or(Solutions());
            QVERIFY(found.values.empty());
            QCOMPARE(describe(found.obstacle, task, scene).section(" of ", 0, 0),
                     "Collision 1 does not happen with any value");
            QVERIFY2(questions * stepsBetweenQuestions < 500'000, qPrintable(QString::number(questions)));
        }
    }

    void noCollisionThatComesIsGivenUp()
    {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            const auto scene = std::make_shared<const Scene>(anyTrack(seed));
            CollisionOutlook outlook(*scene);
            TrackSimulation simulation(scene);
            bool isOver = false;
            for (int steps = 0; steps < 1500; ++steps) {
                isOver = isOver || (simulation.isBetweenEvents() && !outlook.mayCollide(simulation.state()));
                QVERIFY2(simulation.step(100) != Simulation::Step::Impact || !isOver,
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void aFactWithoutAValueIsNamed()
    {
        const StartSearch task{{valueCalled("m1")}, {{"slide1'", 1}}};
        const Scene scene = setUpCalled("two-carts");
        QCOMPARE(solve(scene, task, [](double) { return true; }).value_or(Solutions()).obstacle.kind,
                 Obstacle::Kind::NoValue);
    }

    void allThatIsOfferedHasWordsAndCanBeSet()
    {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const Scene scene = anyTrack(seed);
            for (const ValueName& name : startValuesOf(scene, {0})) {
                const auto [from, to] = ValueRange::of(name, scene).toVary;
                QVERIFY2(name.isStartValue() && from < to && wordsFor(name, scene) != name.text(),
                         qPrintable(name.text()));
                Scene same = scene;
                QVERIFY(!name.setTo(name.atStartOf(scene))(same));
                COMPARE_WITHIN(name.atStartOf(same), name.atStartOf(scene), 1e-9);
            }
            for (const ValueName& name : outcomesOf(scene, {0})) {
                QVERIFY2(wordsFor(name, scene) != name.text(), qPrintable(name.text()));
            }
        }
        Scene rougher = setUpCalled("sliding-block");
        QVERIFY(!valueCalled("friction2").setTo(0.5)(rougher));
        QVERIFY(differOnlyIn(valueCalled("friction2"), rougher, setUpCalled("sliding-block")));
        QVERIFY(valueCalled("push1").setTo(1)(rougher) == Problem{Problem::Kind::NoSuchPart});
    }

    void theStandardSetUpsDoWhatTheirNamesSay()
    {
        QCOMPARE(standardSetUps().size(), 18U);
        for (const StandardSetUp& setUp : standardSetUps()) {
            QVERIFY2(!findProblem(setUp.scene) && !run(setUp.scene, 20).stopReason, qPrintable(setUp.name()));
            QVERIFY2(outcomeOn(setUp.scene, "t'") < 1.5, qPrintable(setUp.id));
        }
        QCOMPARE(outcomeOn(setUpCalled("billiards"), "moving'", Moment::atTime(10)), 0.0);
        QCOMPARE(outcomeOn(setUpCalled("curling"), "miss1'<ringR and miss2'>ringR", Moment::atTime(10)), 1.0);
        COMPARE_NEAR(outcomeOn(setUpCalled("two-carts"), "vx2'"), 2.0);
        COMPARE_NEAR(outcomeOn(setUpCalled("wall"), "vx1'"), -2.0);
        COMPARE_NEAR(outcomeOn(setUpCalled("recoil"), "vx1'"), -1.0);
        COMPARE_NEAR(outcomeOn(setUpCalled("ramp"), "hmax1'"), 0.3 / 9);
        COMPARE_NEAR(outcomeOn(setUpCalled("sliding-block"), "slide2'"), 10 / 9.81);
        COMPARE_NEAR(outcomeOn(setUpCalled("drop"), "hmax1'"), 2 * 0.64);
        COMPARE_NEAR(outcomeOn(setUpCalled("ballistic-pendulum"), "hmax2'"), 1.5 * 1.5 / (2 * 9.81));
        COMPARE_NEAR(run(setUpCalled("push"), 2).frame.balls[0].velocity.x, 2 - 3);
        COMPARE_NEAR(outcomeOn(setUpCalled("pendulum-and-block"), "slide2'"), (1 - std::sqrt(0.5)) / 0.3);
        COMPARE_WITHIN(outcomeOn(setUpCalled("cradle"), "swingmax1'", Moment::atCollision(100)), 30.0, 1e-6);
        COMPARE_WITHIN(outcomeOn(setUpCalled("cradle"), "v2' + v3' + v4' + v5'", Moment::atCollision(100)), 0.0, 1e-9);
    }
};

CAROM_SUITE(TrackStudiesTest)
#include "tst_TrackStudies.moc"
