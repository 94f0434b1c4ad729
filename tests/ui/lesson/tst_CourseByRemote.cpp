#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "tests/ui/support/Desk.h"
#include "ui/shell/Gallery.h"

using namespace carom;
using namespace carom::test;

Q_DECLARE_METATYPE(carom::Language)

namespace {

/// All that the lesson's two panels say.
QString shownWords(Desk& desk)
{
    QString words;
    for (const char* panel : {"lessonQuestion", "lessonAnswers"}) {
        for (const QWidget* widget : desk.find<QWidget>(panel)->findChildren<QWidget*>()) {
            words += widget->isVisible() ? widget->property("text").toString() + ' ' : QString();
        }
    }
    return words.remove(QChar(0x2060)).simplified();
}

/// Empty if the window has the text, with every number filled in.
QString missing(Desk& desk, const Wording& wording)
{
    const QString text = textOf(wording, desk.lab().outcomes().outcome()).simplified();
    const bool isFilled = text.count('?') == wording.text().count('?') && !text.contains('{');
    return isFilled && shownWords(desk).contains(text) ? QString() : text + " is not in: " + shownWords(desk);
}

/// A run may take one press to start, one to skip to its end, and one to go on.
void pressOnTo(Desk& desk, LessonPhase phase)
{
    for (int presses = 0; desk.lab().lesson().phase() != phase && presses < 3; ++presses) {
        desk.press(Qt::Key_PageDown);
    }
}

} // namespace

class CourseByRemoteTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonPlaysToItsEndWithPageDown_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("en") << Language::English;
        QTest::newRow("de") << Language::German;
        QTest::newRow("zh_CN") << Language::Chinese;
    }

    void everyLessonPlaysToItsEndWithPageDown()
    {
        QFETCH(const Language, language);
        Desk desk(obliqueScene(), language);
        const LessonState& run = desk.lab().lesson();
        QVERIFY(desk.window().opener().openLesson(lessonIds().front()));
        desk.settle();
        for (const QString& id : lessonIds()) {
            // After the end of a lesson, the remote leads through its collisions and then to the next.
            for (int presses = 0; run.lesson().id != id && presses < 10; ++presses) {
                desk.press(Qt::Key_PageDown);
            }
            QCOMPARE(run.lesson().id, id);
            const Lesson lesson = run.lesson();
            for (const Question& question : lesson.questions) {
                QVERIFY2(run.phase() == LessonPhase::Predict && run.question() == question, qPrintable(id));
                QTRY_VERIFY_WITH_TIMEOUT(!desk.lab().outcomes().isPending(), 60'000);
                VERIFY_SILENT(missing(desk, question.text));
                pressOnTo(desk, LessonPhase::Explain);
                VERIFY_SILENT(missing(desk, question.explanation));
                const QString answer = answerTo(question, desk.lab().outcomes().outcome());
                QVERIFY2(!answer.isEmpty(), qPrintable(id));
                VERIFY_SILENT(missing(desk, Wording::inAnyLanguage(answer)));
                desk.press(Qt::Key_PageDown);
            }
            QVERIFY2(run.phase() == LessonPhase::Try && !desk.lab().document().isModified(), qPrintable(id));
            VERIFY_SILENT(missing(desk, lesson.tryThis));
        }
    }

    void theGalleryGivesEachLessonsGoalAndMinutesInOrder()
    {
        Desk desk;
        desk.trigger("lessons");
        QStringList ids;
        for (const QToolButton* card : desk.find<carom::Gallery>()->findChildren<QToolButton*>()) {
            ids << card->objectName().section('-', 1);
            const LessonPointer lesson = builtInLesson(ids.back()).lesson;
            const auto* note = desk.find<QLabel>(card->objectName() + "Note");
            QVERIFY(note->isVisible());
            QCOMPARE(note->text(), QString("%1\u00a0min · %2").arg(lesson->minutes).arg(lesson->goal.text()));
        }
        QCOMPARE(ids, lessonIds());
    }
};

CAROM_SUITE(CourseByRemoteTest)
#include "tst_CourseByRemote.moc"
