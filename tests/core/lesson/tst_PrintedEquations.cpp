#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/lesson/versions/ExerciseSolution.h"
#include "core/study/Placeholders.h"
#include "core/task/TaskWorking.h"
#include "core/text/Language.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/PhaseSolution.h"
#include "tests/support/Calculator.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoftScenes.h"
#include "tests/support/TaskCheck.h"
#include "tests/support/TrackScenes.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

namespace {

/// Empty if all that a lesson prints for this question is true.
QString faultsIn(const Exercise& exercise, bool centreOfMassFrame)
{
    static const QRegularExpression betweenSides("[=≈;]");
    const Question& question = exercise.question;
    EquationCheck check;
    for (const Language language : allLanguages) {
        const Translation translation(language);
        const int before = check.sidesCalculated;
        const QString working = textOf(question.working, exercise.explained());
        check.add(working);
        if (check.sidesCalculated - before < question.working.text().split(betweenSides).filter("{").size()) {
            check.falseOnes << "not understood: " + working;
        }
        check.add(textOf(question.text, *exercise.outcome));
        check.add(textOf(question.explanation, exercise.explained()));
    }
    check.add(solutionOfRun(exercise, centreOfMassFrame));
    TaskCheck ofTask;
    if (const std::optional<TaskAnswer> task = taskOf(exercise, centreOfMassFrame)) {
        ofTask.add(*task, workingOf(*task));
    }
    return (check.falseOnes + ofTask.falseLines).join('\n');
}

/// The first hits and phases, in each form of working.
void addWorkings(EquationCheck& check, const Scene& scene)
{
    constexpr std::size_t most = 10;
    carom::Run whole(std::make_shared<const Scene>(scene));
    whole.forecastTo(2);
    const std::vector<MotionPhase> phases = whole.phases();
    check.add(solutionByPhases(scene, std::span(phases).first(std::min(phases.size(), most))));
    Timeline& timeline = whole.timeline();
    if (phases.empty() && timeline.seekNextImpact(beforeStart, 10, withinSteps(10'000))) {
        for (const Impact& impact : timeline.impactsAt(timeline.timeReached())) {
            check.add(solutionByComponents(scene, impact));
            check.add(solutionByVectors(scene, impact));
        }
    }
}

Scene textbookPair(Random& random)
{
    const auto oneOf = [&](const std::vector<double>& values) {
        return values[random.below(static_cast<std::uint32_t>(values.size()))];
    };
    const double scale = oneOf({0.01, 0.1, 1, 1, 1000, 10'000});
    const std::vector<double> masses{0.25, 0.5, 0.95, 1, 1.5, 2, 3, 4, 5, 7};
    const double offset = oneOf({0, 0, 0.1, 0.25, 0.3});
    Scene scene = SceneBuilder::open()
                      .ball({2, 2}, {oneOf({0.8, 1, 1.5, 2, 3, 12, 25}), 0}, scale * oneOf(masses))
                      .ball({3, 2 + offset}, {oneOf({0, 0, 0.5, -0.5, -1, -2, -3}), 0}, scale * oneOf(masses))
                      .restitution(oneOf({0, 0.5, 0.8, 1}));
    scene.track = offset == 0;
    return scene;
}

/// Each equation as it reads, such as "m_{1} = 150 t = 150000 kg", and each remark.
QStringList linesOf(const WorkedSolution& working)
{
    static const QRegularExpression unit(R"(\\text\{(\x{a0}[^{}]*|°)\})");
    QStringList lines;
    for (const SolutionStep& step : working) {
        lines << step.remark.simplified();
        for (const Equation& equation : step.equations) {
            lines << equation.join(" = ").replace(unit, "\\1").simplified();
        }
    }
    return lines;
}

QStringList linesOfFirstHit(const Scene& scene, SolutionForm form = solutionByComponents)
{
    Timeline timeline(std::make_shared<const Scene>(scene));
    timeline.seekNextImpact(beforeStart, 10);
    return linesOf(form(scene, timeline.impactsAt(timeline.timeReached()).at(0)));
}

Scene inUnits(Scene scene, const DisplayUnits& units = {{Dimension::Mass, "t"}, {Dimension::Speed, "km/h"}})
{
    scene.units = units;
    return scene;
}

QString filledIn(const QString& text)
{
    const QMap<QString, double> values{{"m1", 4}, {"m2", 1.2345}, {"u", 0.21633}, {"third", 1.0 / 3}};
    const Variables variables = [&](const QString& name) {
        return values.contains(name) ? std::optional(values[name]) : std::nullopt;
    };
    return fillIn(text, variables).simplified();
}

} // namespace

class PrintedEquationsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setShownDigits(usualDigits); }

    void theCheckKnowsAFalseEquation()
    {
        EquationCheck check;
        check.add("4 × 0.216 = 0.865;  4 × 0.2163 = 0.865;  3 × 0.67 = 2;  3 × 0.33 − 0.9 = 0");
        check.add(WorkedSolution{{{}, {{"p", "", "10000 · 1.42 + 9500 · 1.42", "27600\\text{ kg·m/s}"}}}});
        QCOMPARE(check.falseOnes.size(), 4);
        QVERIFY(!check.falseOnes.join(' ').contains("0.2163"));
    }

    void numbersInATextGetTheDigitsThatItsEquationsNeed()
    {
        const Translation translation(Language::English);
        QCOMPARE(filledIn("At {u} m/s, p = {m1} kg × {u} m/s = {m1*u} kg·m/s. So"),
                 "At 0.216 m/s, p = 4 kg × 0.2163 m/s = 0.865 kg·m/s. So");
        QCOMPARE(filledIn("{1000*m1} g × {100*u} cm/s = {m1*u} N·s"), "4000 g × 21.63 cm/s = 0.865 N·s");
        QCOMPARE(filledIn("{u} m/s = {3.6*u} km/h"), "0.2163 m/s = 0.779 km/h");
        QCOMPARE(filledIn("{m1} × {u} = {m1*u} of it"), "4 × 0.2163 = 0.865 of it");
        QCOMPARE(filledIn("3 × {third} − 1 = {3*third-1}"), "3 × 0.333 − 1 = 0");
        // No number of threes reaches the half from which 2.68 is rounded up.
        QCOMPARE(filledIn("8.025 × {third} = {8.025*third}"), "8.025 × 0.3333 = 2.675");
        // What the author has asked for stays, and so does what is false anyway.
        QCOMPARE(filledIn("{m1} × {u:3} = {m1*u}"), "4 × 0.216 = 0.865");
        QCOMPARE(filledIn("{m1} × {u} = {third}; {m1} × {what} = {u}"), "4 × 0.216 = 0.333; 4 × ? = 0.216");
    }

    void aStartValueInATextKeepsItsDigitsInEveryUnit()
    {
        const Translation translation(Language::English);
        QCOMPARE(filledIn("{m2}, {m2*1000}, {1000*m2}, {-m2/10}, {3*m2}, {1/m2}"),
                 "1.2345, 1234.5, 1234.5, −0.12345, 3.70, 0.810");
    }

    void everyLessonIsTrueAsPrinted_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonIds()) {
            QTest::newRow(qPrintable(id)) << id;
        }
    }

    void everyLessonIsTrueAsPrinted()
    {
        QFETCH(const QString, id);
        const LoadedScene loaded = builtInLesson(id);
        const bool frame = loaded.lesson->centreOfMassFrame;
        const std::vector<Exercises> sheets = std::get<Versions>(versionsOf(loaded.scene, *loaded.lesson, 4)).sheets;
        QStringList faults;
        for (const Exercises& sheet : sheets) {
            for (const Exercise& exercise : sheet) {
                faults << faultsIn(exercise, frame);
            }
        }
        for (const Exercise& exercise : sheets.front()) {
            for (const int digits : {fewestDigits, mostDigits}) {
                setShownDigits(digits);
                faults << faultsIn(exercise, frame);
            }
            setShownDigits(usualDigits);
            for (const auto& [ball, factor] : {std::pair{0U, 1.3}, {1U, 0.7}, {0U, 1 / 3.0}}) {
                Scene edited = *exercise.scene;
                edited.balls[ball % edited.ballCount()].mass *= factor;
                const auto scene = std::make_shared<const Scene>(edited);
                const auto outcome = std::make_shared<const Outcome>(scene, exercise.question.end, frame);
                if (outcome->hasHappened() && fits(exercise.question, *outcome)) {
                    faults << faultsIn({scene, exercise.question, outcome}, frame);
                }
            }
        }
        faults.removeAll(QString());
        VERIFY_SILENT(faults.join('\n'));
    }

    /// The height is told and the bullet's speed hidden, so the working goes backwards.
    void aSolutionGoesFromWhatItsQuestionTells()
    {
        const Translation translation(Language::English);
        const LoadedScene loaded = builtInLesson("ballistic-pendulum");
        const Exercises sheet = std::get<Versions>(versionsOf(loaded.scene, *loaded.lesson, 1)).sheets.at(0);
        const auto asksForSpeed = [](const Exercise& exercise) { return exercise.question.formula == "vx1"; };
        const TaskAnswer task = taskOf(*std::ranges::find_if(sheet, asksForSpeed), false).value_or(TaskAnswer(Task()));
        const QStringList lines = linesOf(workingOf(task));
        const QStringList givens = lines.first(std::max<qsizetype>(lines.indexOf("Sought"), 0));
        QVERIFY2(givens.filter("h′").size() == 1 && givens.filter("v_{1}").isEmpty() &&
                     lines.filter(QRegularExpression("^v_.1. = ")).size() == 1,
                 qPrintable(lines.join('\n')));
    }

    void twoWagonsKeepTheirMomentumAsPrinted()
    {
        const Scene scene = SceneBuilder::open().stick().cart(1, 2.76, 10'000).cart(3, 0, 9500);
        QCOMPARE(linesOfFirstHit(scene).filter("10000 · 1.4154 + 9500 · 1.4154 = 27600").size(), 1);
    }

    void theFirstStepConvertsTheGivensThatAreUsed()
    {
        const Translation translation(Language::English);
        const Scene scene = SceneBuilder::open().stick().cart(1, 20, 15'000).cart(3, 0, 5000).cart(5.5, 1, 7000);
        const QStringList lines = linesOfFirstHit(inUnits(scene));
        QCOMPARE(lines.first(5),
                 QStringList({"Convert to SI units:", "m_{1} = 15 t = 15000 kg", "v_{1} = 72 km/h = 20 m/s",
                              "m_{2} = 5 t = 5000 kg", "Conservation of momentum:"}));
        QCOMPARE(lines.filter("{15000 + 5000} = 15 m/s = 54 km/h").size(), 1);
        // ½ · 15000 · 5000 / 20000 · 20² is converted.
        QVERIFY2(lines.back().endsWith(" J = 750 kJ"), qPrintable(lines.back()));
        const Scene train = SceneBuilder::open().stick().cart(1, 20, 150'000).cart(3, 0, 50'000);
        QCOMPARE(linesOfFirstHit(inUnits(train)).at(1), "m_{1} = 150 t = 150000 kg");
        QVERIFY(linesOfFirstHit(train).back().endsWith("= 7.5×10⁶ J = 7.5 MJ"));
        QCOMPARE(linesOfFirstHit(scene).front(), "Conservation of momentum:");
        QCOMPARE(linesOfFirstHit(inUnits(scene, {{Dimension::Length, "cm"}})), linesOfFirstHit(scene));
    }

    void everyKindOfWorkingConvertsItsGivens()
    {
        const Translation translation(Language::English);
        const QStringList vectors = linesOfFirstHit(inUnits(obliqueScene()), solutionByVectors);
        QCOMPARE(vectors.at(2), "\\vec{v}_{1} = \\col{5.4}{0} km/h = \\col{1.5}{0} m/s");
        QCOMPARE(vectors.filter("= \\col{1.28}{0.96} m/s = \\col{4.61}{3.46} km/h").size(), 1);

        const Scene row = SceneBuilder::open().cart(1, 5, 2000).cart(2, 0, 1000).cart(3, -5, 2000);
        const QStringList sum = linesOfFirstHit(inUnits(row));
        QCOMPARE(sum.first(3),
                 QStringList({"Convert to SI units:", "v_{1} = 18 km/h = 5 m/s", "m_{1} = 2 t = 2000 kg"}));
        QVERIFY2(sum.back().endsWith("= 5 m/s = 18 km/h"), qPrintable(sum.back()));

        // Equal carts swap their velocities in π √(500 kg / k) = 0.0222 s, with an impulse of 20000 N·s.
        const Scene soft = SceneBuilder::open().soft(1e7).cart(1, 20, 1000).cart(3, 0, 1000);
        const QStringList forces = linesOfFirstHit(inUnits(soft));
        QCOMPARE(forces.at(1), "m_{1} = 1 t = 1000 kg");
        QCOMPARE(forces.filter("Convert").size(), 1);
        QVERIFY2(forces.back().endsWith(" N = 900 kN"), qPrintable(forces.back()));
    }

    void aLaterPhaseDoesNotConvertAgain()
    {
        const Translation translation(Language::English);
        const Scene scene = inUnits(SceneBuilder::open(100, 4)
                                        .stick()
                                        .cart(1, 10, 1000)
                                        .cart(1.5, 0, 1000)
                                        .sections({{.length = 100, .friction = 0.5}}, 10),
                                    {{Dimension::Mass, "t"}, {Dimension::Speed, "km/h"}, {Dimension::Length, "cm"}});
        carom::Run whole(std::make_shared<const Scene>(scene));
        whole.forecastTo(5);
        const QStringList lines = linesOf(solutionByPhases(scene, whole.phases()));
        QCOMPARE(lines.filter("= 36 km/h = 10 m/s").size(), 1);
        QCOMPARE(lines.filter("= 1 t = 1000 kg").size(), 2);
        QCOMPARE(lines.filter("= 18 km/h = 5 m/s").size(), 0);
        QCOMPARE(lines.filter("= 2.5 m = 250 cm").size(), 1);
    }

    void everyDerivedWorkingIsTrueAsPrinted()
    {
        using enum Dimension;
        const std::array<DisplayUnits, 3> unitSets{
            {{{Mass, "t"}, {Speed, "km/h"}, {Momentum, "t·km/h"}, {Energy, "kJ"}, {Force, "kN"}, {Time, "min"}},
             {{Mass, "g"},
              {Speed, "cm/s"},
              {Length, "cm"},
              {Time, "ms"},
              {Momentum, "g·cm/s"},
              {Acceleration, "cm/s²"}},
             {{Speed, "mph"}, {Angle, "rad"}, {Impulse, "mN·s"}}}};
        EquationCheck check;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            const Translation translation(allLanguages.at(seed % allLanguages.size()));
            setShownDigits(std::array{usualDigits, usualDigits, fewestDigits, mostDigits}.at(seed % 4));
            Random random(seed);
            Scene crowd = randomScene(random, Boundary::Walls, 6);
            crowd.restitution = seed % 2 == 0 ? 1 : random.between(0, 1);
            for (const Scene& scene : {textbookPair(random), textbookPair(random), crowd,
                                       snappedScene(random, Boundary::Walls), anySoftScene(seed), anyTrack(seed)}) {
                addWorkings(check, scene);
                addWorkings(check, inUnits(scene, unitSets.at(seed % 5 % unitSets.size())));
            }
        }
        VERIFY_SILENT(check.falseOnes.join('\n'));
        QCOMPARE_GT(check.sidesCalculated, 10000);
        QCOMPARE_GT(check.unitsConverted, 5000);
    }

    /// The label of a spring is what the carts get, with nothing lost in a hit that the story lacks.
    void theRocketsSpringGivesAllItsEnergy()
    {
        const LoadedScene loaded = builtInLesson("rocket");
        const Exercises sheet = std::get<Versions>(versionsOf(loaded.scene, *loaded.lesson, 1)).sheets.at(0);
        for (const auto& [question, energy] : {std::pair{0U, 1.35}, {1U, 2.5}, {2U, 1.2}}) {
            const Outcome& outcome = *sheet.at(question).outcome;
            COMPARE_NEAR(outcome.evaluate("spring1").value_or(0), energy);
            COMPARE_NEAR(outcome.evaluate("E'-E").value_or(0), energy);
        }
    }
};

CAROM_SUITE(PrintedEquationsTest)
#include "tst_PrintedEquations.moc"
