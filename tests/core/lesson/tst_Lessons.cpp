#include "core/io/BuiltInLessons.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/Answers.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const QByteArray lessonWithSlips = R"json("lesson": {"overlays": ["trail"], "page": "tabel", "questions": [
            {"kind": "choice", "choices": [{"wen": "1"}, {"when": "vx3>0"}, {"when": "1/vx2<1"}]},
            {"kind": "number", "formula": "m1+", "explanation": {"de": "{Q} J, {turn2}°"}}]},)json";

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
        QCOMPARE(fillIn("{v1'/9:2} m, {1}, {what}", variables).simplified(), "0.33 m, {1}, ?");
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

    void lessonsSaveAndLoadWhole()
    {
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            const LoadedScene again = parseScene(sceneToJson(loaded.scene, loaded.lesson));
            QVERIFY2(again.scene == loaded.scene && *again.lesson == *loaded.lesson, qPrintable(id));
        }
    }

    void aRunThatIsTooLongGivesNoFalseAnswer()
    {
        Question question;
        question.end = Moment::atTime(1e15);
        const Outcome outcome(std::make_shared<const Scene>(fiveBallScene()), question.end, false);
        QVERIFY(!outcome.isComplete() && !outcome.evaluate("E'"));
        QCOMPARE(outcome.evaluate("m1"), 2.0);
        QCOMPARE(outcome.evaluate("t'"), 1e15);
        QCOMPARE(textOf(Wording::inAnyLanguage("{m1}, {E'}, {m6}, {1/(m1-2)}, {q6}"), outcome), "2, ?, ?, ?, ?");
    }
};

CAROM_SUITE(LessonsTest)
#include "tst_Lessons.moc"
