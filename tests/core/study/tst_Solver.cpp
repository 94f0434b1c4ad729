#include "core/study/Solver.h"
#include "core/study/Sweep.h"
#include "core/study/ValueChoices.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <set>

using namespace carom;
using namespace carom::test;

class SolverTest : public QObject {
    Q_OBJECT

    static StartSearch taskOf(const QString& unknowns, std::vector<Fact> facts)
    {
        StartSearch task{{}, std::move(facts)};
        for (const QString& name : unknowns.split(' ')) {
            task.unknowns.push_back(ValueName::parse(name).value_or(ValueName()));
        }
        return task;
    }

    static Solutions solved(const Scene& scene, const StartSearch& task)
    {
        return solve(scene, task, [](double) { return true; }).value_or(Solutions());
    }

    static Scene headOn()
    {
        Scene scene = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2}, {});
        scene.track = true;
        return scene;
    }

    /// Two balls that meet off centre.
    static Scene randomHit(Random& random)
    {
        const Vec2 aim = fromPolar(1, random.between(-40, 40));
        const double speed = std::pow(10, random.between(-1, 2));
        Scene scene = SceneBuilder::open()
                          .ball({1, 2}, aim * speed, std::pow(10, random.between(-1, 1)))
                          .ball(vec(1, 2) + aim * 2 + perpendicular(aim) * random.between(-0.4, 0.4),
                                aim * (speed * random.between(-1, 0.3)), std::pow(10, random.between(-1, 1)));
        scene.restitution = random.between(0.1, 1);
        return scene;
    }

private slots:
    void aHiddenStartValueIsFoundAgain()
    {
        const int seeds = qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 36;
        const QStringList hidden{"m1", "m2",   "e",     "v1",   "vx2",     "y2",
                                 "r1", "m2 e", "v1 m1", "y2 e", "m2 v1 e", "m1 y2 e"};
        std::set<int> tried{71}; // An almost central hit, with three unknowns.
        for (int seed = 0; seed < seeds; ++seed) {
            tried.insert(seed);
        }
        for (const int seed : tried) {
            Random random(seed);
            const Scene truth = randomHit(random);
            const Outcome outcome(std::make_shared<const Scene>(truth), {});
            StartSearch task = taskOf(hidden[seed % hidden.size()], {});
            Scene guess = truth;
            SearchPoint expected{};
            for (std::size_t k = 0; k < task.unknowns.size(); ++k) {
                const QString formula = QStringList{"vx1'", "vy2'", "t'"}.at(static_cast<qsizetype>(k));
                task.facts.push_back({formula, outcome.evaluate(formula).value_or(0)});
                expected.at(k) = task.unknowns[k].atStartOf(truth);
                // Far off: with that y, the balls miss each other.
                task.unknowns[k].setTo(
                    QMap<QString, double>{{"e", 0}, {"y2", 9}, {"r1", 0.01}}.value(task.unknowns[k].text(), 77))(guess);
            }
            const Solutions found = solved(guess, task);
            const auto isTruth = [&](const SearchPoint& values) {
                return std::ranges::equal(values, expected,
                                          [](double a, double b) { return std::abs(a - b) <= 1e-6 * std::abs(b); });
            };
            QVERIFY2(std::ranges::any_of(found.values, isTruth), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aBulletsSpeedIsFoundFromAWalkingPace()
    {
        Scene scene = headOn();
        scene.stick = true;
        scene.balls[0].mass = 0.01;
        scene.balls[1].mass = 1.99;
        QVERIFY(solved(scene, taskOf("vx1", {{"vx2'", 2}})).values == std::vector{SearchPoint{400}});
    }

    void twoSolutionsComeNearestFirst()
    {
        // Equal balls turn by 30° at an offset of 0.5 m · cos 30°.
        const Scene scene = SceneBuilder::open().ball({1, 2}, {6, 0}).ball({3, 1.9}, {});
        const Solutions found = solved(scene, taskOf("y2", {{"turn1'", 30}}));
        QCOMPARE(found.values.size(), 2U);
        COMPARE_WITHIN(found.values[0][0], 2 - std::sqrt(3) / 4, 1e-9);
        COMPARE_WITHIN(found.values[1][0], 2 + std::sqrt(3) / 4, 1e-9);
    }

    void aSolutionAtAnEdgeOrAPeakIsFound()
    {
        Scene scene = headOn();
        scene.restitution = 0.3;
        QVERIFY(solved(scene, taskOf("e", {{"vx2'", 1}})).values == std::vector{SearchPoint{1}});
        scene = headOn();
        scene.balls[1].mass = 3.7;
        QVERIFY(solved(scene, taskOf("m2", {{"E2'", 0.5}})).values == std::vector{SearchPoint{1}});
    }

    void aPeakBetweenTheProbesIsFound()
    {
        // An equal cart takes all the energy, and any other less.
        Scene scene = headOn();
        scene.balls[0].mass = 1.37;
        scene.balls[1].mass = 3.7;
        const std::vector<SearchPoint> masses = solved(scene, taskOf("m2", {{"E2'", 1.37 / 2}})).values;
        QCOMPARE(masses.size(), 1U);
        COMPARE_WITHIN(masses.front()[0], 1.37, 1e-4);
    }

    void aNearMissIsNoSolution()
    {
        // Cart 2 cannot get more than all the 0.5 J.
        QVERIFY(solved(headOn(), taskOf("m2", {{"E2'", 0.501}})).values.empty());
    }

    void aGrazingHitIsFoundOnBothSides()
    {
        const Scene scene = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2.1});
        const Solutions found = solved(scene, taskOf("y2", {{"v2'", 0.001}}));
        QCOMPARE(found.values.size(), 2U);
        COMPARE_WITHIN(found.values[0][0], 2 + 0.5 * std::sqrt(1 - 1e-6), 1e-10);
    }

    void aDirectionMayBeGivenBeyondHalfATurn()
    {
        // Ball 2 leaves along the line of centres.
        const Scene scene = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2.1});
        COMPARE_WITHIN(solved(scene, taskOf("y2", {{"angle2'", 330}})).values.at(0)[0], 1.75, 1e-9);
    }

    void aBallAtRestGetsItsSpeedBeforeItsDirection()
    {
        Scene scene = SceneBuilder::open().ball({1, 2});
        QVERIFY(!withValues(taskOf("angle1 v1", {}).unknowns, {90, 2})(scene));
        COMPARE_NEAR(scene.balls[0].velocity, vec(0, 2));
    }

    void factsThatFixNothingKeepTheScenesValue()
    {
        const Solutions found = solved(headOn(), taskOf("m2", {{"px'", 1}}));
        QVERIFY(found.areMany() && found.values.front() == SearchPoint{1});
    }

    void whatCannotBeIsExplained()
    {
        const auto reasonFor = [](const Scene& scene, const StartSearch& task) {
            const Solutions found = solved(scene, task);
            return found.values.empty() ? describe(found.obstacle, task, scene).simplified() : "solved";
        };
        for (const double speed : {2.0, 3.0}) {
            QCOMPARE(reasonFor(headOn(), taskOf("m2", {{"vx2'", speed}})),
                     "Cart 2 leaves at less than 2 m/s, whatever its mass.");
        }
        QCOMPARE(reasonFor(headOn(), taskOf("e", {{"vx2'", 0.2}})),
                 "“Velocity of cart 2 afterwards” is never less than 0.5 m/s, whatever is chosen for “Elasticity "
                 "between carts”.");
        QVERIFY(reasonFor(headOn(), taskOf("m2", {{"px'", 5}})).contains("is always 1 kg·m/s"));
        // These need e = 1.5.
        QVERIFY(reasonFor(headOn(), taskOf("m2 e", {{"vx1'", -0.25}, {"vx2'", 1.25}})).startsWith("No choice of"));
        const Scene miss = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 3}, {});
        QVERIFY(reasonFor(miss, taskOf("m2", {{"vx2'", 1}})).startsWith("Collision 1 does not happen"));
    }

    void neitherAWallNorRoundingPassesForTheCollision()
    {
        // 3 kg keeps half its speed against 1 kg. At −3 m/s it would only come back from the wall.
        Scene scene = headOn();
        scene.balls[0].mass = 3;
        QVERIFY(solved(scene, taskOf("vx1", {{"vx1'", 0}})).values.empty());
        scene.arena.boundary = Boundary::Walls;
        QVERIFY(solved(scene, taskOf("vx1", {{"vx1'", 3}})).values == std::vector{SearchPoint{6}});
    }

    void theEndOfTheSearchIsNoLaw()
    {
        for (const StartSearch& task : {taskOf("x2", {{"t'", 30}}), taskOf("m1", {{"E1'", 1e9}})}) {
            const Solutions found = solved(headOn(), task);
            QVERIFY(found.values.empty() && found.obstacle.kind == Obstacle::Kind::NoFit);
        }
    }

    void bothCanBeCancelled()
    {
        const auto giveUp = [](double share) { return share < 0.2; };
        const StartSearch task = taskOf("m2", {{"vx2'", 1}});
        QVERIFY(!solve(headOn(), task, giveUp) && !runSweep(headOn(), {task.unknowns[0], 1, 2}, giveUp));
    }

    void everyChoiceHasWordsAndCanBeSet()
    {
        Scene scene = fiveBallScene();
        scene.springs.push_back({});
        for (const ValueName& name : startValuesOf(scene, {0})) {
            Scene changed = scene;
            QVERIFY(!name.setTo(0.125)(changed) && wordsFor(name, scene) != name.text());
            COMPARE_NEAR(name.atStartOf(changed), 0.125);
        }
        for (const ValueName& name : outcomesOf(scene, {0})) {
            QVERIFY(wordsFor(name, scene) != name.text() && ValueName::parse(name.text()) == name);
        }
    }
};

CAROM_SUITE(SolverTest)
#include "tst_Solver.moc"
