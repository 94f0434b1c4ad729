#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/ui/lesson/Classroom.h"
#include "ui/lesson/ChoiceButton.h"
#include "ui/lesson/LessonEditor.h"

using namespace carom;
using namespace carom::test;

class OwnLessonsTest : public QObject {
    Q_OBJECT

    static QString openCopyOf(Desk& desk, const QString& id)
    {
        const LoadedScene builtIn = builtInLesson(id);
        writeFile(desk.path("own.carom"), sceneToJson(builtIn.scene, builtIn.lesson));
        desk.window().opener().open(desk.path("own.carom"));
        return desk.path("own.carom");
    }

private slots:
    void aQuestionsValuesStayOutOfTheDocument()
    {
        Desk desk;
        const QString path = openCopyOf(desk, "heavy-on-light");
        turnPages(desk, 4);
        QVERIFY(desk.lab().scene().balls[0].mass == 1 && !desk.lab().document().undoLabel());
        desk.type("radius", "0.6"); // A cart's length.
        desk.startTyping("name", "Cue");
        desk.trigger("save");
        Scene expected = builtInLesson("heavy-on-light").scene;
        expected.balls[0].name = "Cue";
        expected.balls[0].radius = 0.3;
        QVERIFY(loadAny(path).scene == expected);
        desk.trigger("runLesson");
        QVERIFY(desk.lab().scene() == expected && !desk.window().isWindowModified());
    }

    void restartingGoesBackToWhatWasSaved()
    {
        Desk desk;
        const QString path = openCopyOf(desk, "velocity-swap");
        desk.trigger("add");
        desk.trigger("add");
        desk.trigger("save");
        desk.trigger("restoreLesson");
        QVERIFY(desk.lab().scene().ballCount() == 4 && !desk.window().isWindowModified());
        desk.trigger("add");
        desk.trigger("restoreLesson");
        desk.trigger("save");
        QCOMPARE(loadAny(path).scene.ballCount(), 4U);
        desk.trigger("undo");
        QCOMPARE(desk.lab().scene().ballCount(), 5U);
    }

    void anEditReplacesTheQuestionsValueForGood()
    {
        Desk desk;
        const QString path = openCopyOf(desk, "heavy-on-light");
        desk.type("mass", "5");
        desk.trigger("editLesson");
        desk.find<QPlainTextEdit>("title")->setPlainText("Mine");
        desk.find<LessonEditor>()->accept();
        desk.trigger("undo");
        desk.trigger("undo");
        QCOMPARE(desk.lab().scene().balls[0].mass, 2.0);
        desk.trigger("redo");
        desk.trigger("redo");
        QVERIFY(desk.lab().scene().balls[0].mass == 5 && desk.lab().lesson().lesson().title.text() == "Mine");
        desk.trigger("save");
        desk.window().opener().open(path);
        QCOMPARE(desk.lab().scene().balls[0].mass, 5.0);
    }

    void addingAndRemovingBallsOutlastsTurningPages()
    {
        Desk desk;
        openCopyOf(desk, "heavy-on-light");
        turnPages(desk, 4);
        desk.trigger("add");
        turnPages(desk, -1);
        turnPages(desk, 1);
        QVERIFY(desk.lab().lesson().questionIndex() == 1 && desk.lab().scene().ballCount() == 3);

        // The ball that was the second keeps both its masses.
        desk.lab().selection().set({0});
        desk.trigger("delete");
        QCOMPARE(desk.lab().scene().balls[0].mass, 2.0);
        QCOMPARE(desk.lab().document().revision().scene->balls[0].mass, 1.0);
    }

    void aBallThatAQuestionPlacesGivesWay()
    {
        Desk desk;
        openCopyOf(desk, "newtons-cradle");
        desk.type("name", "Big");
        desk.type("mass", "3");
        desk.type("radius", "0.6"); // A cart's length.
        turnPages(desk, 4);
        const std::vector<Ball>& balls = desk.lab().scene().balls;
        QCOMPARE(desk.lab().lesson().questionIndex(), 1U);
        QVERIFY(balls[0].name == "Big" && balls[0].mass == 3 && balls[0].radius == 0.3);
        COMPARE_NEAR(balls[1].position.x, 0.75 + 0.3 + 0.25);
        QCOMPARE(balls[1].velocity.x, 1.0);
    }

    void aQuestionThatCannotBeSetUpSaysSoAndMarksNothing()
    {
        Desk desk;
        openCopyOf(desk, "newtons-cradle");
        desk.lab().selection().set({1});
        desk.click("fixed");
        turnPages(desk, 6);
        QVERIFY2(desk.text("lessonMisfit").contains("Ball 2 is fixed"), qPrintable(desk.text("lessonMisfit")));
        QVERIFY(desk.lab().scene().balls[1].fixed && !desk.lab().showsResult());
    }

    void aStarIsNotMarkedInAnEditedScene()
    {
        Desk desk;
        desk.trigger("editLesson");
        desk.find<QComboBox>("answerKind")->setCurrentIndex(1);
        desk.find<QPlainTextEdit>("choiceText")->setPlainText("Ball 1 goes on.");
        desk.find<QComboBox>("choiceVerdict")->setCurrentText("right");
        desk.find<LessonEditor>()->accept();
        desk.window().activateWindow();
        const auto isTicked = [&] {
            desk.lab().guide().next();
            desk.lab().guide().next();
            desk.settle();
            return desk.find<ChoiceButton>()->isTicked();
        };
        QVERIFY(isTicked());
        desk.type("mass", "0.1");
        const Revision& edited = desk.lab().document().revision();
        const LoadedScene saved = parseScene(sceneToJson(*edited.scene, edited.lesson));
        QCOMPARE(saved.warnings, QStringList());
        desk.lab().open(saved.scene, {}, saved.lesson);
        QVERIFY(!isTicked() && desk.text("lessonMisfit").endsWith("so none is marked."));

        desk.trigger("editLesson");
        desk.window().findChildren<QCheckBox*>("starHolds").back()->click();
        desk.window().findChildren<LessonEditor*>().back()->accept();
        QVERIFY(isTicked());
    }

    void theEditorWarnsOfAMissingPrime()
    {
        Desk desk;
        desk.trigger("editLesson");
        desk.find<QPlainTextEdit>("notes")->setPlainText("{Q} J");
        QTRY_VERIFY(desk.text("lessonWarnings").endsWith("write “Q'”."));
    }

    void theWheelOnlyScrolls()
    {
        Desk desk;
        const auto scrollOver = [](QWidget* widget) {
            const QPoint at = widget->mapTo(widget->window(), widget->rect().center());
            QWheelEvent notch(at, widget->window()->mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &notch);
            return notch.isAccepted();
        };
        QVERIFY(!scrollOver(desk.find<QWidget>("method")) && !desk.lab().document().isModified());
        desk.trigger("editLesson");
        desk.find<QComboBox>("answerKind")->setCurrentIndex(3);
        desk.find<QSpinBox>("answerBall")->setValue(2);
        QVERIFY(!scrollOver(desk.find<QWidget>("answerKind")) && !scrollOver(desk.find<QWidget>("answerBall")));
        QVERIFY(desk.find<QComboBox>("answerKind")->currentIndex() == 3 && desk.text("answerBall") == "2");
    }

    void escapeAsksBeforeAWrittenLessonIsLost()
    {
        Desk desk;
        desk.trigger("editLesson");
        desk.find<QPlainTextEdit>("title")->setPlainText("Mine");
        desk.onDialogs({[](QDialog& question) { question.reject(); }});
        desk.find<LessonEditor>()->reject();
        QVERIFY(desk.find<LessonEditor>()->isVisible());
    }

    void aTeachersLessonTravelsAsOneFileOfPlainText()
    {
        const QString markup = "<img src='/etc/passwd'> & <b>";
        Desk desk;
        desk.trigger("editLesson");
        desk.find<QPlainTextEdit>("title")->setPlainText(markup);
        desk.find<QCheckBox>("editable1")->click();
        desk.find<QPlainTextEdit>("questionText")->setPlainText(markup + " {m1}");
        desk.find<QComboBox>("answerKind")->setCurrentIndex(2);
        desk.find<QComboBox>("quantity")->setCurrentText("Velocity x of ball 2 afterwards");
        QTRY_COMPARE(desk.text("answer"), "1.28 m/s");
        desk.find<LessonEditor>()->accept();
        const LoadedScene saved = parseScene(sceneToJson(desk.lab().scene(), desk.lab().document().revision().lesson));

        Desk student;
        student.lab().open(saved.scene, {}, saved.lesson);
        student.settle();
        QCOMPARE(student.text("lessonText"), markup + " 2");
        QCOMPARE(student.find<QLabel>("lessonText")->textFormat(), Qt::PlainText);
        student.type("prediction", "1");

        student.type("vx", "9");
        QCOMPARE(student.refusal(), "This lesson does not allow that change.");
        student.type("mass", "1");
        student.press(Qt::Key_PageDown);
        student.press(Qt::Key_PageDown);
        QCOMPARE(student.text("lessonResult"), "Prediction: 1 m/s Result: 0.96 m/s");
    }
};

CAROM_SUITE(OwnLessonsTest)
#include "tst_OwnLessons.moc"
