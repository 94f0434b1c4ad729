#include "core/io/BuiltInLessons.h"
#include "core/io/Files.h"
#include "core/lesson/Answers.h"
#include "core/lesson/versions/WorksheetVariants.h"
#include "tests/support/Checks.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace carom;

namespace {

/// All but the working, which may be the same in every language and has the constants of its equations.
std::vector<Wording> proseOf(const Lesson& lesson)
{
    std::vector<Wording> all{lesson.title, lesson.goal, lesson.law, lesson.keyStatement, lesson.tryThis};
    const auto addIfAny = [&](const Wording& text) { all.insert(all.end(), text.versions.isEmpty() ? 0 : 1, text); };
    addIfAny(lesson.notes);
    for (const Question& question : lesson.questions) {
        all.insert(all.end(), {question.text, question.explanation});
        for (const Choice& choice : question.choices) {
            all.push_back(choice.text);
            addIfAny(choice.reply);
        }
    }
    return all;
}

std::set<std::pair<QString, int>> numbersIn(const QString& text)
{
    std::set<std::pair<QString, int>> found;
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        found.emplace(placeholder.formula, placeholder.digits);
    }
    return found;
}

bool showsTheSameNumbers(const Wording& wording)
{
    return std::ranges::all_of(
        wording.versions, [&](const QString& text) { return numbersIn(text) == numbersIn(wording.versions.first()); });
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void theChaptersComeInOrderAndMostLessonsPredictAndCalculate()
    {
        QStringList topics;
        int whole = 0;
        for (const QString& id : lessonIds()) {
            const LessonPointer lesson = builtInLesson(id).lesson;
            QVERIFY2(lesson->minutes > 0, qPrintable(id));
            if (topics.isEmpty() || topics.back() != lesson->topic) {
                topics << lesson->topic;
            }
            const auto has = [&](Question::Kind kind) {
                return std::ranges::count(lesson->questions, kind, &Question::kind) > 0;
            };
            whole +=
                lesson->questions.size() >= 3 && has(Question::Kind::Choice) && has(Question::Kind::Number) ? 1 : 0;
        }
        QCOMPARE(topics.join(' '), "momentum sticking elastic force phases plane beyond");
        QCOMPARE_GE(whole, 20);
    }

    void everyTextIsInEveryLanguageAndEveryNumberIsComputed()
    {
        const QRegularExpression harmless(
            R"(\{[^}]*\}|([Bb]alls?|[Cc]arts?|Kugel|Wagen|小球|小车) \d( (and|und|和) \d)?)");
        const QRegularExpression digit("[0-9]");
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            QCOMPARE(loaded.warnings, QStringList());
            for (const Wording& wording : proseOf(*loaded.lesson)) {
                QVERIFY2(wording.versions.keys() == QStringList({"de", "en", "zh_CN"}), qPrintable(id));
                QVERIFY2(showsTheSameNumbers(wording), qPrintable(wording.text()));
                for (QString text : wording.versions) {
                    QVERIFY2(!text.remove(harmless).contains(digit), qPrintable(text));
                }
            }
            for (const Question& question : loaded.lesson->questions) {
                QVERIFY2(showsTheSameNumbers(question.working), qPrintable(question.working.text()));
            }
        }
    }

    void everyQuestionSaysWhatItAssumesAndAnswersEachWrongChoice()
    {
        for (const QString& id : lessonIds()) {
            const Lesson lesson = *builtInLesson(id).lesson;
            const auto exercises = std::get<0>(exercisesOf(builtInLesson(id).scene, lesson.questions));
            for (const Exercise& exercise : exercises) {
                const Question& question = exercise.question;
                const Outcome outcome(exercise.scene, question.end, lesson.centreOfMassFrame);
                QVERIFY2(outcome.evaluate(question.assumes) == 1, qPrintable(question.text.text()));
                for (const Choice& choice : question.choices) {
                    QVERIFY2(isRight(choice, question, outcome) == choice.reply.versions.isEmpty(),
                             qPrintable(id + ": " + choice.when));
                }
            }
        }
    }

    void noCalculationIsAskedOfARunThatTheClassHasWatched()
    {
        for (const QString& id : lessonIds()) {
            const auto exercises =
                std::get<0>(exercisesOf(builtInLesson(id).scene, builtInLesson(id).lesson->questions));
            for (std::size_t index = 1; index < exercises.size(); ++index) {
                const bool asksForResult = exercises[index].question.kind == Question::Kind::Arrow ||
                                           (exercises[index].question.kind == Question::Kind::Number &&
                                            exercises[index].question.formula.contains('\''));
                const auto isSame = [&](const Exercise& earlier) { return *earlier.scene == *exercises[index].scene; };
                QVERIFY2(!asksForResult || std::ranges::none_of(std::span(exercises).first(index), isSame),
                         qPrintable(id));
            }
        }
    }

    void theReleasedLessonsKeepTheirIdsAndStartScenes()
    {
        // How the SHA-1 of each released file begins: as compact JSON with sorted keys, without lesson, version and
        // way of editing.
        const QMap<QString, QByteArray> released{{"velocity-swap", "e612e389"},
                                                 {"heavy-on-light", "4bb11bd2"},
                                                 {"extreme-masses", "163f9b4e"},
                                                 {"zero-momentum", "01a31526"},
                                                 {"where-energy-goes", "4bb11bd2"},
                                                 {"which-result", "d9edd6fb"},
                                                 {"recoil", "52910a41"},
                                                 {"newtons-cradle", "61ae4623"},
                                                 {"right-angle", "9d359439"},
                                                 {"oblique", "4b18c15d"},
                                                 {"centre-of-mass", "08b08e5d"},
                                                 {"crossing", "89ecea4c"},
                                                 {"wall", "5ba6a696"},
                                                 {"billiard-break", "96720213"},
                                                 {"five-balls", "5b61d1ab"},
                                                 {"pi", "f1de2c60"},
                                                 {"speed-distribution", "92c47166"},
                                                 {"equal-shares", "b796f3e2"},
                                                 {"brownian-motion", "3a941a02"},
                                                 {"diffusion", "8aa5ce14"},
                                                 {"how-computers-collide", "97aea733"}};
        for (const auto& [id, hash] : released.asKeyValueRange()) {
            QVERIFY2(lessonIds().contains(id), qPrintable(id));
            QJsonObject scene = QJsonDocument::fromJson(readFile(":/lessons/" + id + ".carom")).object();
            scene.remove("lesson");
            scene.remove("version");
            scene.remove("editing");
            const QByteArray json = QJsonDocument(scene).toJson(QJsonDocument::Compact);
            QVERIFY2(QCryptographicHash::hash(json, QCryptographicHash::Sha1).toHex().startsWith(hash), qPrintable(id));
            const LoadedScene loaded = builtInLesson(id);
            const Exercise first = std::get<0>(exercisesOf(loaded.scene, loaded.lesson->questions)).front();
            QVERIFY2(*first.scene == loaded.scene, qPrintable(id));
        }
    }
};

CAROM_SUITE(CourseTest)
#include "tst_Course.moc"
