#include "core/io/BuiltInLessons.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/lesson/Answers.h"
#include "core/lesson/WorksheetVariants.h"
#include "core/text/Language.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

namespace {

const QByteArray lessonWithSlips = R"json("lesson": {"overlays": ["trail"], "page": "tabel", "questions": [
            {"kind": "choice", "choices": [{"wen": "1"}, {"when": "vx3>0"}, {"when": "1/vx2<1"}]},
            {"kind": "number", "formula": "m1+", "explanation": {"de": "{Q} J, {turn2}°"}}]},)json";

std::vector<Wording> wordingsOf(const Lesson& lesson)
{
    std::vector<Wording> all{lesson.title, lesson.tryThis};
    for (const Question& question : lesson.questions) {
        all.insert(all.end(), {question.text, question.explanation});
        for (const Choice& choice : question.choices) {
            all.push_back(choice.text);
        }
    }
    return all;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void formulasFollowTheUsualRules()
    {
        const Variables variables = [](const QString& name) {
            return name == "v1'" ? std::optional(3.0) : std::nullopt;
        };
        QCOMPARE(evaluate("1 - 2 - -v1'*(4+2)/9", variables), 1.0);
        QCOMPARE(evaluate("(0.1+0.2=0.3) + (1<2)*2 + (1>1)*4 + abs(-8) + sqrt(256)", variables), 27.0);
        QCOMPARE(evaluate("2.5e-1*1E2", variables), 25.0);
        COMPARE_NEAR(evaluate("asin(0.5)", variables).value_or(0), 30);
        for (const QString& bad : QStringList{"", "1+", "(1", "v1", "1/0", "1..2", "v2<1", QString(100'000, '(')}) {
            QVERIFY2(!evaluate(bad, variables), qPrintable(bad));
        }
        QCOMPARE(fillIn("{v1'/9:2} m, {1}, {what}", variables).simplified(), "0.33 m, {1}, {what}");
    }

    void slipsInALessonFileAreNamed()
    {
        QByteArray file = sceneToJson(obliqueScene());
        file.insert(1, lessonWithSlips);
        const QString warnings = parseScene(file).warnings.join('\n');
        for (const char* slip : {"wen", "trail, tabel", "“vx3>0”", "“m1+”", "“Q'”", "“turn2'”"}) {
            QVERIFY2(warnings.contains(slip), slip);
        }
        QVERIFY(!warnings.contains("vx2"));
    }

    void everyTextIsInEveryLanguageAndEveryNumberIsComputed()
    {
        const QRegularExpression placeholder("\\{[^}]*\\}");
        const QRegularExpression ballNumber("([Bb]all|[Cc]art|Kugel|Wagen|小球|小车) [12]");
        const auto placeholdersOf = [&](const QString& text) {
            QSet<QString> found;
            for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
                found << match.captured();
            }
            return found;
        };
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(whyVariantsCannotDiffer(*loaded.lesson), "");
            for (const Wording& wording : wordingsOf(*loaded.lesson)) {
                QCOMPARE(wording.versions.keys(), QStringList({"de", "en", "zh_CN"}));
                for (QString text : wording.versions) {
                    QCOMPARE(placeholdersOf(text), placeholdersOf(wording.versions["en"]));
                    QVERIFY2(!text.remove(placeholder).remove(ballNumber).contains(QRegularExpression("[0-9]")),
                             qPrintable(text));
                }
            }
        }
    }

    void lessonsSaveAndLoadWhole()
    {
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            const LoadedScene again = parseScene(sceneToJson(loaded.scene, loaded.lesson));
            QVERIFY2(again.scene == loaded.scene && *again.lesson == *loaded.lesson, qPrintable(id));
        }
    }

    void versionsDifferButKeepTheAnswersKind()
    {
        const LoadedScene loaded = builtInLesson("recoil");
        std::set<std::pair<double, double>> seen;
        for (int version = 0; version < mostVariants; ++version) {
            const Exercise exercise = std::get<0>(exercisesOf(loaded.scene, loaded.lesson->questions, version)).at(0);
            const Outcome outcome(exercise.scene, exercise.question.end, false);
            COMPARE_NEAR(outcome.evaluate("vx1'/vx2'").value_or(0), -3);
            const double velocity = outcome.evaluate("vx2'").value_or(0);
            COMPARE_NEAR(std::remainder(velocity, 0.5), 0);
            seen.emplace(exercise.scene->balls[0].mass, std::round(2 * velocity));
        }
        QCOMPARE(seen.size(), static_cast<std::size_t>(mostVariants));
    }

    void aRunThatIsTooLongGivesNoFalseAnswer()
    {
        Question question;
        question.end = Moment::atTime(1e15);
        const Outcome outcome(std::make_shared<const Scene>(fiveBallScene()), question.end, false);
        QVERIFY(!outcome.isComplete() && !outcome.evaluate("E'"));
        QCOMPARE(outcome.evaluate("m1"), 2.0);
        QCOMPARE(outcome.evaluate("t'"), 1e15);
        QCOMPARE(textOf(Wording::inAnyLanguage("{m1}, {E'}, {m6}, {1/(m1-2)}, {q6}"), outcome), "2, ?, ?, ?, {q6}");
    }
};

CAROM_SUITE(LessonsTest)
#include "tst_Lessons.moc"
