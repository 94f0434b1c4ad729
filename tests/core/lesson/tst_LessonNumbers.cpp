#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/lesson/versions/WorksheetVariants.h"
#include "tests/core/lesson/RingForm.h"
#include "tests/support/Checks.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

namespace {

struct AnswerKey {
    /// For the lesson's own values, worked out by hand: a choice's letter, a number, an arrow's x,y, or ! for a
    /// challenge.
    QString answers;
    /// One for each question. The last serves for all that follow.
    std::vector<theory::Law> laws;
};

const QMap<QString, AnswerKey> answerKeys{
    {"momentum-sign", {"C -1.6 -4.8", {theory::oneWall}}},
    {"what-stays", {"C 2 A", {theory::onePair}}},
    {"zero-momentum", {"A -1.5 1.5", {theory::onePair}}},
    {"system", {"C A 3.6", {theory::onePair, theory::hitThenFriction}}},
    {"sticking", {"B -0.6 3.5", {theory::onePair}}},
    {"coupling", {"B 1.2 !", {theory::oneTrain}}},
    {"recoil", {"B -1.5 0.5", {theory::recoil}}},
    {"rocket", {"C 0.5 1.6", {theory::rocket}}},
    {"where-energy-goes", {"A B 1.5 !", {theory::onePair}}},
    {"velocity-swap", {"B -0.5 1.5", {theory::onePair}}},
    {"heavy-on-light", {"C C 0.8 !", {theory::onePair}}},
    {"extreme-masses", {"C 0.012475 1.598", {theory::onePair}}},
    {"restitution", {"C 0.8 1", {theory::onePair}}},
    {"which-result", {"B 25 1.5", {theory::onePair}}},
    {"newtons-cradle", {"A 2 3", {theory::cradle}}},
    {"test-it-yourself", {"B 0.16 B C", {theory::onePair}}},
    {"third-law", {"C 10 0.5", {theory::onePair}}},
    {"impulse", {"B 0.2 20", {theory::pushed}}},
    {"airbag", {"3000 B 15", {theory::oneWall}}},
    {"bounce-or-stick", {"0.9 C 0.24", {theory::onePair}}},
    {"deepest-point", {"B 0.4 0.96", {theory::onePair}}},
    {"ramp", {"C 1.4557 0.108", {theory::rampThenHit}}},
    {"skid-marks", {"B 8.155 15", {theory::hitThenSkid}}},
    {"ballistic-pendulum", {"A 0.1305 120", {theory::hitThenSwing}}},
    {"ball-on-ball", {"C 7.308 2.42", {theory::stackedDrop}}},
    {"crossing", {"B 0.4952 1.2", {theory::onePair}}},
    {"wall", {"A 4.8 -0.6,0.5", {theory::oneWall}}},
    {"oblique", {"B 2.598 0.05,0.9", {theory::onePair}}},
    {"right-angle", {"0.64,0.48 B 0.9 A", {theory::onePair}}},
    {"into-the-ring", {"! ! !", {theory::slideIntoRing}}},
    {"steady-centre", {"B 0.5 !", {theory::onePair}}},
    {"centre-of-mass", {"A 0.8653 0.9", {theory::onePair}}},
    {"billiard-break", {"B 0.19125", {theory::chaos}}},
    {"speed-distribution", {"C 0.2", {theory::equilibrium}}},
    {"equal-shares", {"C 0.7906", {theory::equilibrium}}},
    {"brownian-motion", {"B 0.5890", {theory::brownian}}},
    {"diffusion", {"B", {theory::diffusion}}},
    {"pi", {"3 B B 16000", {theory::galperin}}},
    {"five-balls", {"B 2.963 B", {theory::chaos, theory::onePair, theory::chaos}}},
    {"how-computers-collide",
     {"B B B B B A",
      {theory::passingThrough, theory::passingThrough, theory::falseHits, theory::lopsidedHit, theory::lopsidedHit,
       theory::onePair}}},
};

/// Less than the last of the three digits that are shown.
constexpr double unseen = 1e-3;
constexpr int classSize = 30;

QStringList answerFormulasOf(const Question& question)
{
    if (question.kind == Question::Kind::Arrow) {
        return {QString("vx%1'").arg(question.ball + 1), QString("vy%1'").arg(question.ball + 1)};
    }
    return question.formula.isEmpty() ? QStringList() : QStringList{question.formula};
}

/// Holds one run of the engine against its closed form, and collects where they part.
class Comparison {
public:
    Comparison(const Outcome& outcome, theory::End end) : m_outcome(outcome), m_end(std::move(end)) {}
    const QStringList& faults() const { return m_faults; }

    void checkFormula(const QString& formula)
    {
        const double expected = valueOf(formula);
        require(formula, m_outcome.evaluate(formula).value_or(std::nan("")), expected,
                m_end.scatter.value(formula, 1e-7 * std::abs(expected) + 1e-12));
    }

    void checkText(const Wording& wording)
    {
        // Another test holds the other languages to the same formulas.
        for (const Placeholder& placeholder : placeholdersIn(wording.versions.value("en", wording.text()))) {
            checkFormula(placeholder.formula);
        }
    }

    void checkChoices(const Question& question, const QString& rightCondition)
    {
        for (const Choice& choice : question.choices) {
            const double right = choice.when == rightCondition ? 1 : 0;
            require("by theory " + choice.when, valueOf(choice.when), right, 0);
            require("the mark of " + choice.when, isRight(choice, question, m_outcome) ? 1 : 0, right, 0);
            checkText(choice.text);
            checkText(choice.reply);
        }
    }

    void checkGoal(const Question& challenge, bool met)
    {
        require("the goal's mark", isMet(challenge, m_outcome) ? 1 : 0, met ? 1 : 0, 0);
        require("the goal by theory", valueOf(challenge.formula), met ? 1 : 0, 0);
    }

    void checkAnswer(const QString& formula, double byHand)
    {
        require("by hand " + formula, valueOf(formula), byHand,
                m_end.scatter.value(formula, unseen * std::abs(byHand)));
    }

    /// All sides of an equation that have numbers in them must come to the same.
    void checkArithmetic(const Wording& working)
    {
        static const QRegularExpression betweenEquations("[;:⇒]");
        static const QRegularExpression betweenSides("[=≈]");
        for (const QString& equation : working.versions.value("en", working.text()).split(betweenEquations)) {
            const QStringList sides = equation.split(betweenSides).filter("{");
            for (const QString& side : sides) {
                const double result = calculated(sides.back());
                require(side, calculated(side), result, unseen * std::abs(result) + 1e-12);
            }
        }
    }

private:
    /// NaN, which fails every check, if it names something that has no closed form.
    double valueOf(const QString& formula) const
    {
        const Variables known = [this](const QString& name) { return m_end.values.value(name, std::nan("")); };
        return m_end.values.value(formula, evaluate(formula, known).value_or(std::nan("")));
    }

    double calculated(QString side) const
    {
        static const QRegularExpression unit(R"(\} ?(kg·m/s|m/s²|m/s|N·s|kg|mm|[NJsm°]))");
        side.replace(unit, "}").replace('{', '(').replace('}', ')');
        side.replace("×", "*").replace("−", "-").replace("½", "0.5").replace("²", "^2").replace("√", "sqrt");
        return valueOf(side.replace("π", "3.14159265"));
    }

    void require(const QString& what, double actual, double expected, double bound)
    {
        if (!(std::abs(actual - expected) <= bound)) {
            m_faults << QString("%1 is %2, not %3").arg(what).arg(actual, 0, 'g', 10).arg(expected, 0, 'g', 10);
        }
    }

    const Outcome& m_outcome;
    theory::End m_end;
    QStringList m_faults;
};

QStringList faultsOf(const Versions& versions, std::size_t version, std::size_t index, const AnswerKey& key)
{
    const Lesson& lesson = versions.lesson;
    const Exercise& exercise = versions.sheets[version][index];
    const Question& question = exercise.question;
    const auto comparisonWith = [&](const Outcome& outcome) {
        return Comparison(outcome, theory::worked(key.laws[std::min(index, key.laws.size() - 1)], outcome.scene(),
                                                  question.end, lesson.centreOfMassFrame));
    };
    Comparison asked = comparisonWith(*exercise.outcome);
    Comparison explained = comparisonWith(exercise.explained());
    for (const Wording& text : {lesson.title, lesson.goal, lesson.notes, lesson.keyStatement, lesson.tryThis}) {
        asked.checkText(text);
    }
    asked.checkText(question.text);
    explained.checkText(question.explanation);
    explained.checkText(question.working);
    explained.checkArithmetic(question.working);

    const QString answer = key.answers.split(' ').at(static_cast<qsizetype>(index));
    if (question.kind == Question::Kind::Choice) {
        asked.checkChoices(question, lesson.questions[index].choices.at(answer.at(0).unicode() - u'A').when);
    } else if (question.kind == Question::Kind::Challenge) {
        asked.checkGoal(question, false);
        explained.checkGoal(question, true);
    } else {
        QStringList byHand = answer.split(',');
        for (const QString& formula : answerFormulasOf(question)) {
            asked.checkFormula(formula);
            if (version == 0) {
                asked.checkAnswer(formula, byHand.takeFirst().toDouble());
            }
        }
    }
    const bool isFitting = exercise.outcome->hasHappened() && fits(question, *exercise.outcome);
    return asked.faults() + explained.faults() + (isFitting ? QStringList() : QStringList{"the wording does not fit"});
}

/// What a student writes down, to three digits. Empty for a choice among words.
QString printedAnswer(const Exercise& exercise)
{
    const Question& question = exercise.question;
    const auto givesNumbers = [](const Choice& choice) { return choice.text.text().contains('{'); };
    const auto right = std::ranges::find_if(
        question.choices, [&](const Choice& choice) { return isRight(choice, question, *exercise.outcome); });
    if (right != question.choices.end()) {
        return givesNumbers(*right) ? textOf(right->text, *exercise.outcome) : QString();
    }
    return answerTo(question, *exercise.outcome);
}

/// Counts that no round change of the givens alters.
const QStringList sameInEveryVersion{"newtons-cradle 3", "pi 1"};

Versions builtInVersions(const QString& id, int count)
{
    const LoadedScene loaded = builtInLesson(id);
    return std::get<Versions>(versionsOf(loaded.scene, *loaded.lesson, count));
}

std::optional<double> valueAtTime(const Scene& scene, double seconds, const QString& formula)
{
    Question question;
    question.end = Moment::atTime(seconds);
    return Outcome(std::make_shared<const Scene>(scene), question.end, false).evaluate(formula);
}

} // namespace

class LessonNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberAndEveryAnswerAgreesWithTheory_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonIds()) {
            QTest::newRow(qPrintable(id)) << id;
        }
    }

    void everyNumberAndEveryAnswerAgreesWithTheory()
    {
        QFETCH(const QString, id);
        const AnswerKey key = answerKeys.value(id);
        const Versions versions = builtInVersions(id, mostVariants);
        QCOMPARE(std::ssize(versions.sheets), mostVariants);
        QCOMPARE(key.answers.split(' ', Qt::SkipEmptyParts).size(), std::ssize(versions.lesson.questions));
        for (std::size_t version = 0; version < versions.sheets.size(); ++version) {
            for (std::size_t index = 0; index < versions.sheets[version].size(); ++index) {
                const QString faults = faultsOf(versions, version, index, key).join("; ");
                QVERIFY2(
                    faults.isEmpty(),
                    qPrintable(QString("version %1, question %2: %3").arg(version + 1).arg(index + 1).arg(faults)));
            }
        }
        QCOMPARE(describeShortfall(versions), QString());
        for (std::size_t index = 0; index < versions.lesson.questions.size(); ++index) {
            QSet<QString> answers;
            for (const std::vector<Exercise>& sheet : std::span(versions.sheets).first(classSize)) {
                answers << printedAnswer(sheet[index]);
            }
            const QString name = QString("%1 %2").arg(id).arg(index + 1);
            const bool varies = !answers.contains(QString()) && !sameInEveryVersion.contains(name);
            QVERIFY2(answers.size() == (varies ? classSize : 1),
                     qPrintable(name + ": " + answers.values().join(" | ")));
        }
    }

    /// Chance leaves the table wide bounds here, so the formulas are also held to plain sums over the balls.
    void theGasesNumbersDescribeTheBallsThatAreShown()
    {
        for (const char* id : {"speed-distribution", "equal-shares", "brownian-motion", "diffusion"}) {
            const Exercise exercise = builtInVersions(id, 1).sheets.at(0).at(0);
            const Outcome& outcome = *exercise.outcome;
            VERIFY_SILENT(brokenLaw(*exercise.scene, outcome.after()));
            const std::vector<Ball>& balls = exercise.scene->balls;
            const auto count = static_cast<double>(std::ranges::count(balls, balls[0].color, &Ball::color));
            QMap<QString, double> means;
            for (std::size_t k = 0; k < balls.size(); ++k) {
                const auto [position, velocity] = outcome.after().balls[k];
                const bool first = balls[k].color == balls[0].color;
                const QString kind = first ? "A'" : "B'";
                const double weight = 1 / (first ? count : static_cast<double>(balls.size()) - count);
                means["meanv" + kind] += weight * length(velocity);
                means["meanE" + kind] += weight * kineticEnergy(balls[k].mass, velocity);
                means["right" + kind] += position.x > 3 ? weight : 0;
            }
            for (const QString& name : means.keys()) {
                COMPARE_NEAR(outcome.evaluate(name).value_or(-1), means[name]);
            }
        }
    }

    void piIsCountedUntilTheRightWall()
    {
        Scene scene = builtInLesson("pi").scene;
        for (const double ratio : {1.0, 100.0, 1e4, 1e6, 1e8}) { // The last is the one to try.
            scene.balls[1].mass = ratio;
            const double digits = std::floor(theory::pi * std::sqrt(ratio));
            QCOMPARE(valueAtTime(scene, 5, "collisions'"), digits);
            QCOMPARE(valueAtTime(scene, 5.99, "collisions'"), digits);
            QCOMPARE(valueAtTime(scene, 6.01, "collisions'"), digits + 1);
            QCOMPARE(valueAtTime(scene, 6.01, "(x2'>6.48)*(vx2'<0)"), 1.0);
        }
    }

    void thePartingBallsAreTurnedBackOnceInEveryVersion()
    {
        const Versions versions = builtInVersions("how-computers-collide", mostVariants);
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            const Scene& scene = *sheet.at(2).scene;
            QCOMPARE(valueAtTime(scene, 1.5 / scene.frameRate, "(x1>x2)*(vx1>vx2)*(vx1'<vx2')"), 1.0);
            QCOMPARE(valueAtTime(scene, 100 / scene.frameRate, "(collisions'=2)*(x1'>x2')*(vx1'>vx2')"), 1.0);
        }
    }
};

CAROM_SUITE(LessonNumbersTest)
#include "tst_LessonNumbers.moc"
