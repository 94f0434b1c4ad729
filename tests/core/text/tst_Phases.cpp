#include "core/scene/track/TrackEdits.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/ContactText.h"
#include "core/text/working/PhaseSolution.h"
#include "core/timeline/Run.h"
#include "tests/support/Calculator.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TrackScenes.h"

#include <QScopeGuard>

using namespace carom;
using namespace carom::test;

namespace {

std::vector<MotionPhase> phasesUpTo(const Scene& scene, double until)
{
    carom::Run whole(std::make_shared<const Scene>(scene));
    whole.forecastTo(until);
    return whole.phases();
}

QString namesOfSpans(const Scene& scene, double until)
{
    carom::Run whole(std::make_shared<const Scene>(scene));
    whole.forecastTo(until);
    QStringList names;
    for (const PhaseSpan& span : whole.phaseSpans(until)) {
        names << nameOf(span.kind);
    }
    return names.join(' ');
}

/// The last value that is printed for a symbol.
QString printedIn(const WorkedSolution& working, const QString& symbol)
{
    QString value;
    for (const SolutionStep& step : working) {
        for (const Equation& equation : step.equations) {
            value = equation.front() == symbol ? equation.back().section("\\text", 0, 0) : value;
        }
    }
    return value;
}

/// Every line must add up as printed, and the result must be the simulation's.
QString faultInPhase(const Scene& scene, const MotionPhase& phase)
{
    const WorkedSolution working = inSiAlone(solutionOfPhase(scene, phase));
    QString faults;
    for (const SolutionStep& step : working) {
        for (const Equation& equation : step.equations) {
            if (equation.size() == 4) {
                const Vec2 result = calculate(equation[3]);
                faults += mismatch(calculate(equation[2]), result, 0.02 + 1e-3 * length(result));
            }
        }
    }
    if (!phase.impact && phase.until != never && phase.kind > MotionPhase::Kind::Coasting &&
        phase.kind < MotionPhase::Kind::Collision) {
        for (const auto& [symbol, value] :
             {std::pair{"v′", phase.end.velocity}, {"h′", phase.end.height}, {"s", std::abs(phase.way)}}) {
            const QString printed = printedIn(working, symbol);
            faults += printed.isEmpty() ? QString() : mismatch(calculate(printed).x, value, 1e-3);
        }
    }
    return faults.isEmpty() ? faults : titleOf(scene, phase, 1) + ": " + faults;
}

} // namespace

class PhasesTest : public QObject {
    Q_OBJECT

private slots:
    void aRampIsWorkedOutInTurn()
    {
        const Scene scene =
            SceneBuilder::open().sections({{1, -30}, {2}, {3, 0, 0.2}}).cart(0.4, 0, 0.3, 0.05).cart(2, 0, 0.3, 0.05);
        QCOMPARE(namesOfSpans(scene, 5), "Descent Coasting Collision Coasting Sliding Rest");
        const std::vector<MotionPhase> phases = phasesUpTo(scene, 5);
        QCOMPARE(phases.size(), 5U);
        COMPARE_NEAR(phases[0].until, std::sqrt(2 * 0.6 / (9.81 / 2)));
        QCOMPARE(printedIn(solutionOfPhase(scene, phases[0]), "v′"), "2.43");
        QCOMPARE(printedIn(solutionOfPhase(scene, phases[2]), "v′_{2}"), "2.43");
        COMPARE_NEAR(calculate(printedIn(solutionOfPhase(scene, phases[4]), "s")).x, 1.5);
        QVERIFY(solutionByPhases(scene, phases).front().remark.startsWith("1. Descent: Cart"));
    }

    void aBallisticPendulumKeepsMomentumAndThenEnergy()
    {
        Scene scene = SceneBuilder::open().stick().cart(1, 200, 0.01, 0.01).cart(3, 0, 1.99, 0.1).thread(2, 3);
        const std::vector<MotionPhase> phases = phasesUpTo(scene, 3);
        QCOMPARE(printedIn(solutionOfPhase(scene, phases.at(1)), "v′"), "1");
        QCOMPARE(printedIn(solutionOfPhase(scene, phases.at(2)), "h′"), "0.0510");
        QCOMPARE(printedIn(solutionOfPhase(scene, phases.at(2)), "φ′"), "13.0");
        QCOMPARE(printedIn(solutionOfPhase(scene, phases.at(3)), "v_{0}"), "−1");
        for (const double stiffness : {rigid, 1e8}) {
            scene.stiffness = stiffness;
            QCOMPARE(namesOfSpans(scene, 3), "Coasting Collision Swing");
        }
    }

    void aPushIsOnePhaseThoughTheCartTurns()
    {
        const Scene scene = SceneBuilder::open().cart(1, 2.8, 200).push({0, -4000, 0.5, 0.7});
        QCOMPARE(namesOfSpans(scene, 2), "Coasting Push Coasting");
        COMPARE_NEAR(calculate(printedIn(solutionOfPhase(scene, phasesUpTo(scene, 2).at(1)), "v′")).x, -1.2);
    }

    void aTrainIsWorkedOutAsOneBody()
    {
        const Scene scene = SceneBuilder::open(10).stick().cart(1, 3).cart(3).cart(5);
        const WorkedSolution working = solutionOfPhase(scene, phasesUpTo(scene, 3).at(3));
        QCOMPARE(printedIn(working, "m_{1+2}"), "2");
        QCOMPARE(printedIn(working, "v′"), "1");
    }

    void aStopIsForecastAndPutInWords()
    {
        const Scene scene = SceneBuilder::open().sections({{6, 0, 0.2}}, 10).cart(1, 2.5);
        carom::Run whole(std::make_shared<const Scene>(scene));
        whole.forecastTo(5);
        QCOMPARE(whole.stops().size(), 1U);
        COMPARE_NEAR(whole.stops().front().time, 1.25);
        QCOMPARE(describeStage(scene, run(scene, 2).frame, ContactMoment::Stage::Rest).simplified(),
                 "Cart 1 comes to rest at x = 2.56 m.");
    }

    /// With three digits, the root would be of 2.43² − 2 · 9.81 · 0.3 = 0.0189 instead of 0.01.
    void numbersThatNearlyCancelGetMoreDigits()
    {
        const MotionPhase ascent{.kind = MotionPhase::Kind::Ascent,
                                 .until = 1,
                                 .mass = 1,
                                 .start = {std::sqrt(0.01 + 2 * 9.81 * 0.3)},
                                 .end = {0.1, 0.3},
                                 .direction = 1,
                                 .weight = -1};
        const Equation line = solutionOfPhase(SceneBuilder::open().cart(1, 2), ascent).back().equations.back();
        QCOMPARE(line.at(2), "\\sqrt{2.42817^{2} + 2 · 9.81 · (0 − 0.3)}");
        QVERIFY(line.at(3).startsWith("0.1\\text"));
    }

    void everyWorkingAddsUpAndEndsWhereTheRunDoes()
    {
        const auto usual = qScopeGuard([] { setShownDigits(usualDigits); });
        setShownDigits(mostDigits);
        std::size_t seen = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Scene scene = anyTrack(seed);
            std::vector<MotionPhase> phases = phasesUpTo(scene, 2);
            phases.resize(std::min<std::size_t>(phases.size(), 15));
            for (const MotionPhase& phase : phases) {
                const QString fault = faultInPhase(scene, phase);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            }
            seen += phases.size();
        }
        QVERIFY(seen > 500);
    }
};

CAROM_SUITE(PhasesTest)
#include "tst_Phases.moc"
