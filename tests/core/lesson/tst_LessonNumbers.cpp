#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/lesson/WorksheetVariants.h"
#include "tests/core/lesson/Replay.h"
#include "tests/support/Checks.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

namespace {

/// What the built-in lessons must say. No value in here comes from the engine.
namespace theory {

using std::numbers::pi;
constexpr double degrees = 180 / pi;

struct Value {
    QString formula;
    double expected;
    double bound = 1e-9;
};

/// One question: every formula in its texts and its answer, and the right choice, counted from 1.
struct Key {
    std::vector<Value> values;
    int choice = 0;
};
using Keys = std::vector<Key>;
using Table = QMap<QString, Keys>;

/// A head-on collision: the velocities afterwards, and the energy that is converted.
struct HeadOn {
    HeadOn(double m1, double u1, double m2, double u2, double e = 1)
        : v1((m1 * u1 + m2 * u2 - e * m2 * (u1 - u2)) / (m1 + m2)), v2(v1 + e * (u1 - u2)),
          heat(m1 * m2 / (m1 + m2) * (u1 - u2) * (u1 - u2) * (1 - e * e) / 2)
    {
    }

    double v1;
    double v2;
    double heat;
};

Key with(Key key, const std::vector<Value>& more)
{
    key.values.insert(key.values.end(), more.begin(), more.end());
    return key;
}

Key given(double m1, double vx1, double m2, const std::vector<Value>& more, int choice = 0)
{
    return with({{{"m1", m1}, {"vx1", vx1}, {"m2", m2}}, choice}, more);
}

Table headOnLessons()
{
    const HeadOn heavy(2, 1.5, 1, 0);
    const HeadOn light(1, 1.5, 2, 0);
    const HeadOn giant(1, 1, 1000, 0);
    return {
        {"velocity-swap", {given(1, 1, 1, {{"vx1'", 0}, {"vx2'", 1}, {"px'", 1}}, 2)}},
        {"heavy-on-light",
         {given(2, 1.5, 1, {{"px1'-px1", 2 * (heavy.v1 - 1.5)}, {"px2'-px2", heavy.v2}}, 3),
          given(1, 1.5, 2,
                {{"vx1'", light.v1}, {"vx2'", light.v2}, {"px1'-px1", light.v1 - 1.5}, {"px2'-px2", 2 * light.v2}},
                3)}},
        {"extreme-masses",
         {given(1, 1, 1000, {{"px1", 1}, {"px2'", 1000 * giant.v2}, {"100*E2'/E", 100 * 4000.0 / 1001 / 1001}})}},
        // Without total momentum, each velocity is reversed.
        {"zero-momentum",
         {given(3, 1, 1, {{"vx2", -3}, {"vx1'", -1}, {"vx2'", 3}, {"px1'", -3}, {"px2'", 3}, {"px'", 0}, {"E'", 6}})}},
    };
}

Keys whichResult()
{
    const auto after = [](double e) {
        const HeadOn hit(1, 6, 2, 2, e);
        return Key{{{"vx1'", hit.v1}, {"vx2'", hit.v2}}};
    };
    // Each choice is the result for one restitution, and a negative one would mean passing through.
    Key first = with(given(1, 6, 2, {{"vx2", 2}}, 3), after(1).values);
    for (const QString& e : QStringList{"1", "0.5", "(-0.625)", "0"}) {
        const HeadOn hit(1, 6, 2, 2, QString(e).remove('(').remove(')').toDouble());
        first = with(
            first, {{"(px-" + e + "*m2*(vx1-vx2))/(m1+m2)", hit.v1}, {"(px+" + e + "*m1*(vx1-vx2))/(m1+m2)", hit.v2}});
    }
    return {first, with(after(0.5), {{"e", 0.5}}), with(after(0), {{"e", 0}})};
}

Table energyLessons()
{
    const auto books = [](double e, int choice) {
        const double heat = HeadOn(2, 1.5, 1, 0, e).heat;
        return Key{{{"e", e}, {"px'", 3}, {"E", 2.25}, {"E'", 2.25 - heat}, {"Q'", heat}}, choice};
    };
    const double p = std::sqrt(2 * 0.75 * 6); // Of each ball in the recoil, from the reduced mass and the energy.
    const Key recoil{{{"-Q'", 6}, {"m1", 1}, {"m2", 3}, {"vx1'", -p}, {"vx2'", p / 3}, {"px1'", -p}, {"px2'", p}}};
    return {
        {"where-energy-goes", {given(2, 1.5, 1, books(1, 0).values), books(0.5, 2), books(0, 0)}},
        {"which-result", whichResult()},
        {"recoil", {with(recoil, {{"px'", 0}, {"E1'", p * p / 2}, {"E2'", p * p / 6}})}},
        {"newtons-cradle", {Key{{{"moving'", 1}}}, Key{{{"moving'", 2}}}}},
    };
}

Table planeLessons()
{
    // Three scenes have an offset of 0.3 m at a contact distance of 0.5 m, so the normal is (0.8, 0.6).
    const double along = 1.5 * 0.8;
    const Vec2 turned = Vec2{1.5, 0} + Vec2{0.8, 0.6} * (HeadOn(2, along, 1, 0).v1 - along);
    const Key oblique{{{"m1", 2}, {"m2", 1}, {"vx1'", turned.x}, {"vy1'", turned.y}}};
    const double turn = std::atan(-turned.y / turned.x) * degrees;
    const double turnInFrame = 180 - 2 * std::asin(0.6) * degrees;
    return {
        {"right-angle", {Key{{{"m1", 1}, {"m2", 1}, {"vx2'", 0.8 * 0.8}, {"vy2'", 0.8 * 0.6}, {"theta'", 90}}}}},
        {"oblique", {with(oblique, {{"turn1'", turn}, {"asin(m2/m1)+90*(m2>m1)", 30}})}},
        {"centre-of-mass", {Key{{{"v1", 0.5}, {"v2", 1}, {"v1'", 0.5}, {"v2'", 1}, {"turn1'", turnInFrame}}, 1}}},
        {"crossing", {Key{{{"p1", 0.6}, {"p2", 0.8}, {"p1+p2", 1.4}, {"p'", 1}, {"p'/(m1+m2)", 0.5}}}}},
        {"wall",
         {Key{{{"px1", 1}, {"px1'", -1}, {"wallx'", 2}, {"px1'+wallx'", 1}}}, Key{{{"py1", 0.5}, {"wally'", 1}}}}},
    };
}

/// Galperin's count for a ball, a lighter one and one wall.
double galperin(double massRatio)
{
    return std::ceil(pi / std::atan(1 / std::sqrt(massRatio)) - 1e-9) - 1;
}

Table manyBallLessons()
{
    const auto counted = [](double ratio) {
        return Key{{{"m2/m1", ratio}, {"t'", 5}, {"collisions'", galperin(ratio)}}};
    };
    Scene rack = exampleScene("billiard-break");
    const double inRack = replay::advance(rack, 3);
    const double cue = 0.17 * 4 * 4 / 2;
    const Key breaking{{{"N-1", 15}, {"t'", 3}, {"E", cue}, {"E'", cue}, {"px'+wallx'", 0.17 * 4}}, 2};

    Scene box = exampleScene("five-balls");
    const double inBox = replay::advance(box, 5);
    const double energy = (2 * 0.29 + 1 * 0.1044 + 0.7 * 0.4 + 2 * 0.4 * 0.26) / 2;
    const Key chaos{{{"t'", 5}, {"E", energy}, {"E'", energy}, {"E1", 0.29}, {"collisions'", inBox}}, 2};
    return {
        {"billiard-break", {with(breaking, {{"collisions'", inRack}})}},
        // Chaos magnifies the rounding of either computation; the text shows three digits.
        {"five-balls", {with(chaos, {{"E1'", kineticEnergy(2, box.balls[0].velocity), 1e-6}})}},
        {"pi", {counted(1), counted(100), counted(1e4), counted(1e6)}},
    };
}

/// Three standard errors of the mean of `count` values.
double chance(double deviation, double count)
{
    return 3 * deviation / std::sqrt(count);
}

/// In two dimensions the speeds follow Rayleigh's distribution, and the mean energy is kT.
Value meanSpeed(const QString& formula, double kT, double mass, double count)
{
    return {formula, std::sqrt(pi * kT / mass / 2), chance(std::sqrt((2 - pi / 2) * kT / mass), count)};
}

/// Of all balls but the first `skipped`.
double temperatureOf(const QString& id, int skipped = 0)
{
    const Scene scene = exampleScene(id);
    double energy = 0;
    for (const Ball& ball : scene.balls) {
        energy += kineticEnergy(ball.mass, ball.velocity);
    }
    return energy / (scene.ballCount() - skipped);
}

/// Einstein's D = kT/γ with the drag of a thin gas on a smooth disk. The bounds hold 99 % of all walks of 10 s.
Value brownianDistance()
{
    const double kT = temperatureOf("brownian-motion", 1);
    const double drag = 2 * (0.3 + 0.025) * (400 / 24.0) * std::sqrt(2 * pi * kT);
    const auto quantile = [&](double share) { return std::sqrt(-4 * kT / drag * 10 * std::log(1 - share)); };
    return {"sqrt((x1'-x1)*(x1'-x1)+(y1'-y1)*(y1'-y1))", (quantile(0.995) + quantile(0.005)) / 2,
            (quantile(0.995) - quantile(0.005)) / 2};
}

/// The slowest mode of the diffusion equation after 20 s, with Enskog's D for disks; the next is below 10⁻⁶.
Value percentDiffused()
{
    const double density = 400 / 24.0;
    const double diameter = 0.061;
    const double packing = density * pi * diameter * diameter / 4;
    const double crowding = (1 - 7 * packing / 16) / ((1 - packing) * (1 - packing));
    const double d = std::sqrt(temperatureOf("diffusion") / pi) / (2 * density * diameter * crowding);
    const double share = 0.5 - 4 / (pi * pi) * std::exp(-d * pi * pi / 36 * 20);
    return {"100*rightA'", 100 * share, 100 * chance(std::sqrt(share * (1 - share)), 200)};
}

Table gasLessons()
{
    const double fourDecimals = 1e-4; // Of the velocities in the files.
    const Key spread{{{"N", 600}, {"t'", 4}, {"meanvA", 1, fourDecimals}, meanSpeed("meanvA'", 0.5, 1, 600)}, 3};
    const double kT = (0.5 + 2) / 2;
    const double share = chance(kT, 2 * 350); // The fixed total halves the variance.
    const Key shares{{{"meanmA", 1}, {"meanmB", 4}, {"t'", 6}, {"meanEA'", kT, share}, {"meanEB'", kT, share}}, 3};
    return {
        {"speed-distribution", {with(spread, {{"sqrt(3.14159265*E/N/meanmA/2)", std::sqrt(pi) / 2, fourDecimals}})}},
        {"equal-shares", {with(shares, {meanSpeed("meanvA'", kT, 1, 350), meanSpeed("meanvB'", kT, 4, 350)})}},
        {"brownian-motion", {Key{{{"N-1", 400}, {"t'", 10}, brownianDistance()}, 2}}},
        {"diffusion", {Key{{{"t'", 20}, percentDiffused()}}}},
    };
}

Table computingLessons()
{
    // The triple hit is found in the fifth frame, with the pair 0.4 m ahead and 0.25 m to either side.
    const double cosine = 0.4 / std::hypot(0.4, 0.25);
    return {{"how-computers-collide",
             {Key{{{"rate", 10}, {"r1+r2-abs(x2'-x1')", 0.5 - (2.6 - (0.5 + 3 * 0.6))}}, 2},
              Key{{{"vx1", 12}, {"vx1/rate", 1.2}}, 2},
              // One hit turns the pair back, a second undoes that, and the next frame finds it just touching.
              Key{{{"collisions'", 2}}}, Key{{{"v2'", 3 * cosine}, {"v3'", 6 * cosine * (1 - cosine * cosine)}}, 2},
              Key{{{"E", 4.5}, {"E'", 4.5}}, 2}, Key{{{"t'", (3.3 - 0.3 - 0.5) / 12}}, 1}}}};
}

Table allLessons()
{
    Table all;
    for (const Table& part :
         {headOnLessons(), energyLessons(), planeLessons(), manyBallLessons(), gasLessons(), computingLessons()}) {
        all.insert(part);
    }
    return all;
}

} // namespace theory

std::vector<Exercise> builtInExercises(const QString& id)
{
    const LoadedScene loaded = builtInLesson(id);
    return std::get<0>(exercisesOf(loaded.scene, loaded.lesson->questions, 0));
}

/// The texts that the window fills in from this question's run.
std::vector<Wording> textsShownWith(const Lesson& lesson, std::size_t index)
{
    const Question& question = lesson.questions[index];
    std::vector<Wording> texts{lesson.title, question.text, question.explanation};
    texts.push_back(index == 0 ? lesson.notes : Wording());
    texts.push_back(index + 1 == lesson.questions.size() ? lesson.tryThis : Wording());
    for (const Choice& choice : question.choices) {
        texts.push_back(choice.text);
    }
    return texts;
}

/// Sorted, and with their numbers of digits.
QStringList placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder(R"(\{([^}]*)\})");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured(1);
    }
    found.sort();
    return found;
}

QSet<QString> formulasShownWith(const Lesson& lesson, std::size_t index)
{
    QSet<QString> formulas;
    for (const Wording& wording : textsShownWith(lesson, index)) {
        for (const QString& placeholder : placeholdersIn(wording.versions.values().join(' '))) {
            formulas << placeholder.section(':', 0, 0);
        }
    }
    const Question& question = lesson.questions[index];
    if (question.kind == Question::Kind::Number) {
        formulas << question.formula;
    } else if (question.kind == Question::Kind::Arrow) {
        formulas << QString("vx%1'").arg(question.ball + 1) << QString("vy%1'").arg(question.ball + 1);
    }
    return formulas;
}

/// Where a question departs from its key, one line each.
QStringList departuresFrom(const theory::Key& key, const Exercise& exercise, const Lesson& lesson, std::size_t index)
{
    const Outcome outcome(exercise.scene, exercise.question.end, lesson.centreOfMassFrame);
    QStringList faults;
    QSet<QString> unchecked = formulasShownWith(lesson, index);
    for (const auto& [formula, expected, bound] : key.values) {
        const QString wrong = mismatch(outcome.evaluate(formula).value_or(std::nan("")), expected, bound);
        if (!unchecked.remove(formula)) {
            faults << formula + " is not in the lesson";
        } else if (!wrong.isEmpty()) {
            faults << QString("%1 is %2").arg(formula, wrong);
        }
    }
    for (const QString& formula : unchecked) {
        faults << formula + " has no expected value";
    }
    int place = 0;
    for (const Choice& choice : exercise.question.choices) {
        const bool right = ++place == key.choice;
        if (outcome.evaluate(choice.when) != (right ? 1 : 0)) {
            faults << QString("choice %1 should be %2").arg(place).arg(right ? "right" : "wrong");
        }
    }
    if (key.choice > place || (key.choice == 0 && place > 0)) {
        faults << "the key names none of the choices";
    }
    return faults;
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
    void everyNumberAndEveryAnswerAgreesWithTheory()
    {
        const theory::Table table = theory::allLessons();
        QCOMPARE(table.size(), lessonIds().size());
        QStringList faults;
        for (const QString& id : lessonIds()) {
            const LessonPointer lesson = builtInLesson(id).lesson;
            const std::vector<Exercise> exercises = builtInExercises(id);
            const theory::Keys keys = table.value(id);
            QVERIFY2(keys.size() == exercises.size(), qPrintable(id));
            for (std::size_t index = 0; index < keys.size(); ++index) {
                for (const QString& fault : departuresFrom(keys[index], exercises[index], *lesson, index)) {
                    faults << QString("%1, question %2: %3").arg(id).arg(index + 1).arg(fault);
                }
            }
        }
        VERIFY_SILENT(faults.join('\n'));
    }

    void allLanguagesShowTheSameNumbers()
    {
        for (const QString& id : lessonIds()) {
            const LessonPointer lesson = builtInLesson(id).lesson;
            for (std::size_t index = 0; index < lesson->questions.size(); ++index) {
                for (const Wording& wording : textsShownWith(*lesson, index)) {
                    for (const QString& text : wording.versions) {
                        QVERIFY2(placeholdersIn(text) == placeholdersIn(wording.versions["en"]), qPrintable(text));
                    }
                }
            }
        }
    }

    /// Chance leaves the table wide bounds here, so the formulas are also held to plain sums over the balls.
    void theGasesNumbersDescribeTheBallsThatAreShown()
    {
        for (const char* id : {"speed-distribution", "equal-shares", "brownian-motion", "diffusion"}) {
            const Exercise exercise = builtInExercises(id).at(0);
            const Outcome outcome(exercise.scene, exercise.question.end, false);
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
        Scene scene = exampleScene("pi");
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
        const LoadedScene loaded = builtInLesson("how-computers-collide");
        for (int version = 0; version < mostVariants; ++version) {
            const Scene scene = *std::get<0>(exercisesOf(loaded.scene, loaded.lesson->questions, version)).at(2).scene;
            QCOMPARE(valueAtTime(scene, 1.5 / scene.frameRate, "(x1>x2)*(vx1>vx2)*(vx1'<vx2')"), 1.0);
            QCOMPARE(valueAtTime(scene, 100 / scene.frameRate, "(collisions'=2)*(x1'>x2')*(vx1'>vx2')"), 1.0);
        }
    }
};

CAROM_SUITE(LessonNumbersTest)
#include "tst_LessonNumbers.moc"
