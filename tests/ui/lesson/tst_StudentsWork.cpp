#include "core/io/AnyFile.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/ui/lesson/Classroom.h"

using namespace carom;
using namespace carom::test;

class StudentsWorkTest : public QObject {
    Q_OBJECT

    static QString handOut(Desk& desk, std::vector<Question> questions)
    {
        writeFile(desk.path("handout.carom"), sceneToJson(cartsOfLesson(), lessonOf(std::move(questions))));
        desk.window().opener().open(desk.path("handout.carom"));
        desk.settle();
        return desk.path("handout.carom");
    }

    static Prediction valueOf(const std::optional<Attempt>& attempt) { return attempt.value_or(Attempt()).value; }

private slots:
    void firstAndLaterAnswersAndTrialsGoIntoTheStudentsOwnFile()
    {
        Desk desk;
        const QString handout = handOut(desk, {whatCartOneDoes(), numberFor("vx2'", "m/s"), whatCartOneDoes()});
        const QByteArray handedOut = readFile(handout);
        desk.type("studentName", " =Ada  李 ");
        desk.click("choice3");
        desk.click("choice2");
        turnPages(desk, 2);
        turnPages(desk, -1);
        QVERIFY(desk.text("lessonRemark").startsWith("Your first prediction is kept."));
        desk.click("choice1");
        turnPages(desk, 4);
        desk.type("prediction", "2");
        turnPages(desk, 2);
        desk.type("mass2", "4");
        desk.onDialogs({choosing(desk.path("ada.carom"))});
        desk.click("saveAnswers");
        QVERIFY(readFile(handout) == handedOut && !desk.window().isWindowModified());

        const LoadedScene saved = loadAny(desk.path("ada.carom"));
        QCOMPARE(saved.work.name, "=Ada 李");
        QVERIFY(valueOf(saved.work.responses.at(0).first) == Prediction(std::size_t{1}));
        QVERIFY(valueOf(saved.work.responses.at(0).later) == Prediction(std::size_t{0}));
        const Attempt number = saved.work.responses.at(1).first.value_or(Attempt());
        QVERIFY(number.value == Prediction(2.0) && number.scene && *number.scene == cartsOfLesson());
        QCOMPARE(saved.trials.rows.size(), 2U);

        Desk nextDay;
        nextDay.window().opener().open(desk.path("ada.carom"));
        nextDay.settle();
        QCOMPARE(nextDay.text("studentName"), "=Ada 李");
        QVERIFY(nextDay.lab().lesson().questionIndex() == 2 && !nextDay.window().isWindowModified());
    }

    void restartingKeepsAFirstPrediction()
    {
        Desk desk;
        handOut(desk, {whatCartOneDoes()});
        desk.type("studentName", "Ada");
        desk.click("choice2");
        turnPages(desk, 2);
        desk.onDialogs({pressing("Yes, it is my work")});
        desk.trigger("restoreLesson");
        desk.click("choice1");
        const Response response = desk.lab().document().work().responses.at(0);
        QVERIFY(valueOf(response.first) == Prediction(std::size_t{1}));
        QVERIFY(valueOf(response.later) == Prediction(std::size_t{0}));
    }

    void aHalfTypedAnswerDoesNotReachAnotherLesson()
    {
        Desk desk;
        pose(desk, {numberFor("vx2'", "m/s")});
        desk.startTyping("prediction", "7");
        pose(desk, {numberFor("E'", "J")});
        turnPages(desk, 1);
        QVERIFY(desk.lab().answers().prediction() == Prediction());
        turnPages(desk, -1);
        desk.startTyping("prediction", "7");
        desk.trigger("runLesson");
        QVERIFY(!desk.lab().document().work().responses.at(0).latest());
    }

    void savingAnswersAsksForAMissingName()
    {
        Desk desk;
        handOut(desk, {{Wording::inAnyLanguage("Why?")}});
        desk.type("predictedWords", "It is heavier.");
        const auto naming = [](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("authorName")->setText("Ben");
            dialog.accept();
        };
        desk.onDialogs({naming, choosing(desk.path("ben.carom"))});
        desk.trigger("save");
        const StudentWork work = loadAny(desk.path("ben.carom")).work;
        QVERIFY(work.name == "Ben" && valueOf(work.responses.at(0).first) == Prediction(QString("It is heavier.")));
    }

    void aMetChallengeStaysMetWhenTheStudentPlaysOn()
    {
        Desk desk;
        handOut(desk, {stopCartOne()});
        for (const char* mass : {"3", "2", "5"}) {
            desk.type("mass2", mass);
        }
        const ScenePointer answer = desk.lab().document().work().responses.at(0).latest().value_or(Attempt()).scene;
        QVERIFY(answer && answer->balls[1].mass == 2);
    }
};

CAROM_SUITE(StudentsWorkTest)
#include "tst_StudentsWork.moc"
