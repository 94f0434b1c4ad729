#include "core/physics/BeforeAndAfter.h"
#include "core/text/Language.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/WorkedSolution.h"
#include "core/timeline/Timeline.h"
#include "tests/support/Calculator.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QRegularExpression>
#include <QScopeGuard>

using namespace carom;
using namespace carom::test;

namespace {

Impact firstImpact(const Scene& scene)
{
    Timeline timeline(std::make_shared<const Scene>(scene));
    timeline.seekNextImpact(-1, 100);
    return timeline.impactsAt(timeline.timeReached()).at(0);
}

/// The printed value of each symbol.
QMap<QString, QString> resultsOf(const WorkedSolution& working)
{
    QMap<QString, QString> results;
    for (const SolutionStep& step : working) {
        for (const Equation& equation : step.equations) {
            results[equation.front()] = equation.back().section("\\text", 0, 0);
        }
    }
    return results;
}

/// Every line must add up as printed, and both forms must end at the engine's velocities.
QString faultIn(const Scene& scene)
{
    const auto usual = qScopeGuard([] { setShownDigits(usualDigits); });
    setShownDigits(mostDigits);
    const Impact impact = firstImpact(scene);
    const double heaviest = std::ranges::max(scene.balls, {}, &Ball::mass).mass;
    double fastest = 0;
    for (const Impact::Participant& participant : impact.participants) {
        fastest = std::max({fastest, length(participant.before), length(participant.after)});
    }
    const WorkedSolution components = inSiAlone(solutionByComponents(scene, impact));
    const WorkedSolution vectors = inSiAlone(solutionByVectors(scene, impact));
    QString faults;
    for (const WorkedSolution& working : {components, vectors}) {
        for (const SolutionStep& step : working) {
            for (const Equation& equation : step.equations) {
                const double size = equation.back().contains("kg")
                                        ? heaviest * fastest
                                        : (equation.back().contains('J') ? heaviest * fastest * fastest : fastest);
                faults += equation.size() == 4 ? mismatch(calculate(equation[2]), calculate(equation[3]), 3e-5 * size)
                                               : QString();
            }
        }
    }
    for (const Impact::Participant& participant : impact.participants) {
        if (!scene.balls[participant.ball].fixed) {
            const auto printed = [&](const WorkedSolution& working, const QString& symbol) {
                return calculate(resultsOf(working).value(symbol.arg(participant.ball + 1)));
            };
            const bool isCommon = resultsOf(components).contains("v′");
            const Vec2 after =
                !scene.track ? vec(printed(components, "v′_{%1x}").x, printed(components, "v′_{%1y}").x)
                             : (isCommon ? calculate(resultsOf(components)["v′"]) : printed(components, "v′_{%1}"));
            faults += mismatch(after, participant.after, 6e-6 * fastest);
            faults += scene.track ? QString()
                                  : mismatch(printed(vectors, "\\vec{v}′_{%1}"), participant.after, 6e-6 * fastest);
        }
    }
    return faults;
}

} // namespace

class WorkingTest : public QObject {
    Q_OBJECT

private slots:
    void theObliqueHitIsWorkedOut()
    {
        const Translation translation(Language::English);
        const Scene scene = obliqueScene();
        const auto results = resultsOf(solutionByComponents(scene, firstImpact(scene)));
        QCOMPARE(results["φ"], "36.9");
        QCOMPARE(QStringList({results["v_{1n}"], results["v_{1t}"], results["v′_{1n}"], results["v′_{2n}"]}),
                 QStringList({"1.2", "−0.9", "0.4", "1.6"}));
        QCOMPARE(QStringList({results["v′_{1x}"], results["v′_{1y}"], results["v′_{2x}"], results["v′_{2y}"]}),
                 QStringList({"0.86", "−0.48", "1.28", "0.96"}));
        QCOMPARE(resultsOf(solutionByVectors(scene, firstImpact(scene)))["\\vec{v}′_{2}"], "\\col{1.28}{0.96}");
    }

    void aCalculatorAgreesInEveryKindOfImpact()
    {
        const std::vector<Scene> scenes{
            SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2.3}, {}, 1000),
            SceneBuilder::walled().ball({3, 2}, {-1, 0.3}).restitution(1, 0.5),
            SceneBuilder::walled().ball({4, 2}, {1, 1}),
            SceneBuilder::open().fixedBall({3, 2.2}).ball({1, 2}, {2, 0}).restitution(0.8),
            SceneBuilder::open().ball({1, 2}, {2, 0}, 3).ball({3, 2.2}).stick(),
            SceneBuilder::open().ball({2, 2}, {0.5, 0}).ball({2.3, 2.4}, {0.5, 0}, 3).spring({0, 1, 6, 1}),
            SceneBuilder::open().fixedBall({2, 2}).ball({2.5, 2}).spring({0, 1, 2, 0}),
            SceneBuilder::open(6e-9, 4e-9)
                .ball({1e-9, 2e-9}, {500, 0}, 5e-26, 2e-10)
                .ball({3e-9, 2.1e-9}, {}, 3e-27, 1e-10),
            rackScene(3),
            rackScene(4, 0.5)};
        for (const Language language : allLanguages) {
            const Translation translation(language);
            for (const Scene& scene : scenes) {
                VERIFY_SILENT(faultIn(scene));
            }
        }
    }

    void aTrackStartsFromTheLawsAndHasNoAngle()
    {
        const Translation translation(Language::English);
        const auto onTrack = [](Scene scene) {
            scene.track = true;
            return scene;
        };
        const auto pair = [] { return SceneBuilder::open().ball({3, 2}, {-1, 0}, 3).ball({1, 2}, {2, 0}); };
        const std::vector<std::pair<Scene, QString>> cases{
            {pair(), "Conservation of kinetic energy"},
            {pair().restitution(0.4), "The elasticity e"},
            {pair().stick(), "Common velocity"},
            {SceneBuilder::open().ball({2.5, 2}).ball({2, 2}, {}, 3).spring({0, 1, 6, 1}), "Conservation of energy"},
            {SceneBuilder::open().ball({2, 2}).ball({2.5, 2}, {}, 3).spring({0, 1, 6, 1}), "Conservation of energy"}};
        for (const auto& [plane, condition] : cases) {
            const Scene scene = onTrack(plane);
            const WorkedSolution working = solutionByComponents(scene, firstImpact(scene));
            QCOMPARE(working[0].remark, "Conservation of momentum:");
            QCOMPARE(working[0].equations[0].join(" = ").remove(u'\u2009'),
                     "m_{1}v_{1} + m_{2}v_{2} = m_{1}v′_{1} + m_{2}v′_{2}");
            QVERIFY2(working[1].remark.startsWith(condition), qPrintable(working[1].remark));
            QCOMPARE(resultsOf(working)["p′"], resultsOf(working)["p"]);
            VERIFY_SILENT(faultIn(scene));
        }
        for (const Scene& scene :
             {onTrack(pair()), onTrack(SceneBuilder::walled().ball({3, 2}, {-1, 0}).restitution(1, 0.5)),
              onTrack(SceneBuilder::open().fixedBall({2, 2}).ball({2.5, 2}).spring({0, 1, 2, 0})),
              onTrack(SceneBuilder::open().ball({3, 2}).ball({5, 2}, {-1, 0}, 2).ball({2.5, 2}))}) {
            VERIFY_SILENT(faultIn(scene));
            for (const SolutionStep& step : solutionByComponents(scene, firstImpact(scene))) {
                QString text = step.remark;
                for (const Equation& equation : step.equations) {
                    text += equation.join(' ');
                }
                QVERIFY2(!text.contains(QRegularExpression("φ|normal|tangent|angle|[0-9][ntxy]\\}")), qPrintable(text));
            }
        }
    }

    void aCalculatorAgreesInRandomScenes()
    {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Scene scene = randomScene(random, Boundary::Walls, 12);
            scene.restitution = seed % 2 == 0 ? 1 : random.between(0, 1);
            VERIFY_SILENT(faultIn(scene));
        }
    }

    void theBalanceHasTheTextbookValues()
    {
        const auto balance = [](const Scene& scene) {
            return beforeAndAfterOf(scene, std::vector{firstImpact(scene)});
        };
        const auto headOn = [](double first, double second, double restitution) -> Scene {
            return SceneBuilder::open().ball({1, 2}, {1.5, 0}, first).ball({3, 2}, {}, second).restitution(restitution);
        };
        for (const BeforeAndAfter& each : {balance(headOn(2, 1, 1)), balance(headOn(1, 2, 1))}) {
            COMPARE_NEAR(each.rows[0].change().momentum, vec(-2, 0));
            COMPARE_NEAR(each.rows[1].change().momentum, vec(2, 0));
        }
        COMPARE_NEAR(balance(headOn(2, 1, 0.5)).total.after.energy, 1.6875);
        COMPARE_NEAR(balance(headOn(2, 1, 0)).energyConverted, 0.75);
        COMPARE_NEAR(balance(headOn(2, 1, 0)).total.after.momentum, vec(3, 0));
        COMPARE_NEAR(balance(SceneBuilder::walled().ball({5, 2}, {1, 0.5})).momentumToWalls.value_or(Vec2{}),
                     vec(2, 0));
        const BeforeAndAfter extreme = balance(headOn(1, 1000, 1));
        COMPARE_NEAR(extreme.rows[1].after.energy / extreme.total.before.energy, 4000.0 / (1001 * 1001));
    }

    void anglesBetweenTheOutgoingPaths()
    {
        COMPARE_NEAR(openingAngle(firstImpact(SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2.3}))).value_or(0),
                     90);
        COMPARE_NEAR(openingAngle(firstImpact(obliqueScene())).value_or(0),
                     (std::atan(0.75) + std::atan(0.48 / 0.86)) * 180 / std::numbers::pi);
        QVERIFY(!openingAngle(firstImpact(SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2}))));
    }
};

CAROM_SUITE(WorkingTest)
#include "tst_Working.moc"
