#include "core/study/Solver.h"
#include "core/study/Sweep.h"
#include "core/study/Trials.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

class SoftStudiesTest : public QObject {
    Q_OBJECT

    static ValueName named(const QString& text) { return ValueName::parse(text).value_or(ValueName()); }
    static double resultOf(const Scene& scene, const QString& formula, Moment end = {})
    {
        return Outcome(std::make_shared<const Scene>(scene), end).evaluate(formula).value_or(std::nan(""));
    }
    static Scene cartAndSpring()
    {
        return SceneBuilder::open().track().soft(100).ball({1, 2}, {1.2, 0}).ball({3, 2}, {}, 5);
    }

private slots:
    /// 0.24 kg hits a wall at 3 m/s and leaves at 2.4 m/s after 15 ms.
    void meanForceAtAWall()
    {
        const Scene scene = SceneBuilder::walled().track().soft(200).ball({3, 2}, {3, 0}, 0.24);
        const StartSearch task{{named("k"), named("eWall")}, {{"contactTime'", 0.015}, {"vx1'", -2.4}}};
        const Solutions solutions = solve(scene, task, [](double) { return true; }).value_or(Solutions());
        QCOMPARE(solutions.values.size(), 1U);
        const Scene solved = std::get<Scene>(applied(withValues(task.unknowns, solutions.values[0]), scene));
        COMPARE_WITHIN(solved.wallRestitution, 0.8, 1e-9);
        COMPARE_WITHIN(resultOf(solved, "meanForce'"), 86.4, 1e-6);
        COMPARE_WITHIN(resultOf(solved, "Q'"), 0.3888, 1e-9);
    }

    /// 1 kg at 1.2 m/s runs into a spring on 5 kg at rest.
    void greatestEnergyInASpring()
    {
        const Scene scene = cartAndSpring();
        COMPARE_NEAR(resultOf(scene, "peakEnergy'"), 0.6);
        const Moment deepest = Moment::atTime(run(scene, 3).frame.lastContact.value_or(ContactSummary()).deepestTime);
        COMPARE_NEAR(resultOf(scene, "Eel'", deepest), 0.6);
        COMPARE_NEAR(resultOf(scene, "vx1'", deepest), 0.2);
        COMPARE_NEAR(resultOf(scene, "vx2'", deepest), 0.2);
        COMPARE_WITHIN(resultOf(scene, "Fx2'", deepest), std::sqrt(2 * 0.6 * 100), 1e-10);
        COMPARE_NEAR(resultOf(scene, "Fx1' + Fx2'", deepest), 0);
    }

    void aSofterSpringKeepsTheImpulse()
    {
        const Sweep sweep{named("k"), 1, 401, 3, {"impulse'", "peakForce'", "compression'"}};
        const std::vector<SweepRow> rows =
            runSweep(cartAndSpring(), sweep, [](double) { return true; }).value_or(std::vector<SweepRow>());
        QVERIFY(!rows.at(0).results[0]); // Too soft.
        for (const SweepRow& row : {rows.at(1), rows.at(2)}) {
            COMPARE_WITHIN(row.results[0].value_or(0), 2, 1e-11);
            COMPARE_WITHIN(row.results[1].value_or(0), std::sqrt(1.2 * row.value), 1e-10);
            COMPARE_WITHIN(row.results[2].value_or(0), std::sqrt(1.2 / row.value), 1e-11);
        }
    }

    void rigidBallsHaveNoContactValues()
    {
        for (const char* formula : {"k", "contactTime'", "peakForce'", "F1'"}) {
            QVERIFY(std::isnan(resultOf(obliqueScene(), formula)));
        }
        Scene soft = obliqueScene();
        soft.stiffness = 200;
        const std::vector scenes{std::make_shared<const Scene>(obliqueScene()), std::make_shared<const Scene>(soft)};
        QVERIFY(differingValues(scenes).empty() && differingValues({scenes[0], scenes[0]}).empty());
        QCOMPARE(differingRules(scenes), QStringList({"rigid", "soft"}));
    }
};

CAROM_SUITE(SoftStudiesTest)
#include "tst_SoftStudies.moc"
