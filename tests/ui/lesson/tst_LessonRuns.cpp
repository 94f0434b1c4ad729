#include "core/io/BuiltInLessons.h"
#include "tests/ui/support/Desk.h"
#include "ui/lesson/ChoiceButton.h"

using namespace carom;
using namespace carom::test;

namespace {

using Phase = LessonPhase;

QString shownTexts(Desk& desk)
{
    return desk.text("lessonNotes") + desk.text("lessonText") + ' ' + desk.text("lessonResult");
}

void pressPastTheEnd(Desk& desk)
{
    desk.lab().guide().skipQuestions();
    desk.press(Qt::Key_PageDown);
}

} // namespace

class LessonRunsTest : public QObject {
    Q_OBJECT

private slots:
    void theRemoteGoesOnToTheNextLessonUnlessWorkWouldBeLost()
    {
        Desk desk;
        desk.window().opener().openLesson(lessonIds().at(0));
        pressPastTheEnd(desk);
        QVERIFY(desk.lab().lesson().lesson() == *builtInLesson(lessonIds().at(1)).lesson);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_PageDown, {}, {}, true);
        QApplication::sendEvent(&desk.arena(), &held);
        QVERIFY(desk.lab().lesson().phase() == Phase::Predict);
        desk.press(Qt::Key_PageUp);
        QVERIFY(desk.lab().lesson().phase() == Phase::Try);
        desk.trigger("restoreLesson");
        desk.type("mass", "3");
        pressPastTheEnd(desk);
        QVERIFY(desk.lab().lesson().lesson() == *builtInLesson(lessonIds().at(0)).lesson);
        QVERIFY(desk.playback().isAtCollision() && desk.find<QWidget>("nextLessonButton")->isVisible());
    }

    void resultsStayHiddenUntilTheRunArrives()
    {
        Desk desk;
        desk.window().opener().openLesson("velocity-swap");
        desk.settle();
        const QList<ChoiceButton*> choices = desk.window().findChildren<ChoiceButton*>();
        desk.click(choices.at(0));
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.playback().time() == 0 && desk.notice().startsWith("First predict"));

        QVERIFY(!desk.find<QWidget>("totals")->isVisible() && !desk.find<QWidget>("timeSlider")->isVisible());
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.find<QWidget>("playButton")->isVisible());
        QVERIFY(desk.playback().isPlaying() && !choices.at(1)->isTicked());
        desk.player().advance(99);
        QVERIFY(desk.playback().time() > 2); // They meet at 1.5 s.
        QVERIFY(choices.at(0)->isChecked() && choices.at(1)->isTicked());
        desk.press(Qt::Key_PageUp);
        QVERIFY(desk.playback().horizon() == 0 && !choices.at(1)->isTicked());
    }

    void answersFollowAChangedMassAndTheLanguage()
    {
        Desk desk;
        desk.window().opener().openLesson("right-angle");
        desk.type("mass", "3");
        desk.trigger("snap");
        desk.click(desk.arena().viewport(), toPoint(desk.arena().context().geometry->tipOf(1, {1, 0.6})).toPoint());
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        desk.trigger("language-de");
        // 2 · 3/4 · 0.8 m/s along (0.8, 0.6).
        QCOMPARE(desk.text("lessonResult"), "Vorhersage: (1 | 0,6) m/s Ergebnis: (0,96 | 0,72) m/s");
        desk.onDialogs({pressing(QMessageBox::Ok)});
        desk.trigger("restoreLesson");
        QVERIFY(desk.lab().lesson().hidesResults() && desk.lab().scene() == builtInLesson("right-angle").scene);
    }

    void aQuestionSaysWhenItsBallIsGone()
    {
        Desk desk;
        desk.window().opener().openLesson("heavy-on-light");
        desk.lab().selection().set({1});
        desk.trigger("delete");
        QVERIFY2(desk.text("lessonText").contains("(? kg,") && !shownTexts(desk).contains('{'),
                 qPrintable(shownTexts(desk)));
        QVERIFY(desk.text("lessonMisfit").startsWith("This question needs a ball"));
        desk.trigger("undo");
        QVERIFY(desk.text("lessonText").contains("(1 kg,") && desk.text("lessonMisfit").isEmpty());
    }

    void previousGoesBackThroughTheQuestions()
    {
        Desk desk;
        desk.window().opener().openLesson("heavy-on-light");
        for (int press = 0; press < 4; ++press) {
            desk.press(Qt::Key_PageDown);
        }
        QCOMPARE(desk.lab().scene().balls[0].mass, 1.0);
        desk.press(Qt::Key_PageUp);
        QCOMPARE(desk.text("lessonStage"), "Question 1 of 4: Explain");
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].velocity, vec(2, 0));
    }
};

CAROM_SUITE(LessonRunsTest)
#include "tst_LessonRuns.moc"
