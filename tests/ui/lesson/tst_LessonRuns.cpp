#include "core/io/BuiltInLessons.h"
#include "tests/ui/support/Desk.h"
#include "ui/lesson/ChoiceButton.h"

using namespace carom;
using namespace carom::test;

namespace {

using Phase = LessonRun::Phase;

/// What the class must find, for each question: the answer as it is shown, unless chance decides it, and formulas that
/// must hold.
struct Finding {
    QString answer;
    QStringList facts{};
};

const QMap<QString, std::vector<Finding>> findings{
    {"velocity-swap", {{"It stands still.", {"vx2'=1"}}}},
    {"heavy-on-light",
     {{"Both change equally.", {"vx1'=0.5", "vx2'=2", "px1'-px1=-2"}},
      {"It moves to the left.", {"vx1'=-0.5", "vx2'=1", "px2'-px2=2"}}}},
    {"extreme-masses", {{"2.00 kg·m/s", {"E2'/E=4000/1001/1001"}}}},
    {"zero-momentum", {{"0 kg·m/s", {"vx1'=-1", "vx2'=3", "E'=6"}}}},
    {"where-energy-goes",
     {{"2.25 J", {"px'=3"}}, {"The kinetic energy.", {"E'=1.6875", "px'=3"}}, {"1.5 J", {"px'=3"}}}},
    {"which-result",
     {{"The pair 5 m/s and 2.5 m/s is impossible.", {"vx1'=2/3", "vx2'=14/3"}},
      {"2 m/s", {"vx2'=4"}},
      {"3.33 m/s", {"vx2'=10/3"}}}},
    {"recoil", {{"−3 m/s", {"vx2'=1", "Q'=-6"}}}},
    {"newtons-cradle", {{"1", {"vx5'=1"}}, {"2", {"vx4'=1", "vx5'=1"}}}},
    {"right-angle", {{"(0.64, 0.48) m/s", {"vx1'=0.36", "vy1'=-0.48", "theta'=90"}}}},
    {"oblique", {{"(0.86, −0.48) m/s", {"vx2'=1.28", "vy2'=0.96", "turn1'<30"}}}},
    {"centre-of-mass", {{"Both stay the same.", {"v1'=0.5", "v2'=1", "abs(turn1'-106.26)<0.005", "turn2'=turn1'"}}}},
    {"crossing", {{"1 kg·m/s", {"vx1'=0.3", "vy1'=0.4", "vx2'=0.3", "vy2'=0.4", "p1+p2=1.4"}}}},
    {"wall", {{"2 kg·m/s", {"wally'=0"}}, {"1 kg·m/s", {"wallx'=2"}}}},
    {"billiard-break", {{"It is the same.", {"N=16", "px'+wallx'=px", "collisions'>30"}}}},
    {"five-balls", {{"It is the same.", {"collisions'=45"}}}},
    {"pi", {{"3"}, {"31"}, {"314"}, {"3141"}}},
    // The gases are held to three standard errors of their few hundred balls.
    {"speed-distribution", {{"Lower.", {"abs(meanvA-1)<0.001", "abs(meanvA'-0.886)<0.025"}}}},
    {"equal-shares", {{"The mean kinetic energy.", {"meanmB=4*meanmA", "abs(meanvA'/meanvB'-2)<0.24"}}}},
    {"brownian-motion", {{"It trembles and wanders about.", {"v1=0"}}}},
    {"diffusion", {{{}, {"rightA=0", "rightB=1", "abs(rightA'-0.5)<0.11"}}}},
    {"how-computers-collide",
     {{"When they already overlap.", {"x2'-x1'=0.3"}},
      {"Ball 2 stays at rest.", {"x1'=5.1"}},
      {"2"},
      {"One is faster than the other."},
      {"It is the same.", {"E'=4.5"}},
      {"Ball 2 is hit.", {"t'=2.5/12", "vx2'=12"}}}},
};

QString shownTexts(Desk& desk)
{
    return desk.text("lessonNotes") + desk.text("lessonText") + ' ' + desk.text("lessonResult");
}

} // namespace

class LessonRunsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonPlaysToItsEndWithPageDown()
    {
        QCOMPARE(lessonIds().size(), findings.size());
        Desk desk;
        const LessonRun& run = desk.lab().lesson();
        for (const QString& id : lessonIds()) {
            QVERIFY(desk.window().opener().openLesson(id));
            for (const Finding& finding : findings[id]) {
                QVERIFY(run.phase() == Phase::Predict && !desk.find<QWidget>("results")->isVisible());
                QVERIFY2(!shownTexts(desk).contains('{'), qPrintable(shownTexts(desk)));
                for (int presses = 0; run.phase() != Phase::Explain && presses < 3; ++presses) {
                    desk.press(Qt::Key_PageDown);
                }
                QTRY_VERIFY_WITH_TIMEOUT(!run.awaitsOutcome(), 60'000);
                const QString answer = desk.text("lessonResult").section(": ", 1);
                QVERIFY2(finding.answer.isEmpty() ? !answer.isEmpty() : answer == finding.answer,
                         qPrintable(id + ": " + answer));
                QVERIFY2(!shownTexts(desk).contains('{'), qPrintable(shownTexts(desk)));
                QVERIFY(desk.playback().seenFrame() == run.outcome().after());
                for (const QString& fact : finding.facts) {
                    QVERIFY2(run.outcome().evaluate(fact) == 1, qPrintable(id + ": " + fact));
                }
                desk.press(Qt::Key_PageDown);
            }
            QVERIFY2(run.phase() == Phase::Try && !desk.lab().document().isModified(), qPrintable(id));
        }
    }

    void theRemoteGoesOnToTheNextLessonUnlessWorkWouldBeLost()
    {
        Desk desk;
        desk.window().opener().openLesson(lessonIds().at(0));
        for (int press = 0; press < 5; ++press) {
            desk.press(Qt::Key_PageDown);
        }
        QVERIFY(desk.lab().lesson().lesson() == *builtInLesson(lessonIds().at(1)).lesson);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_PageDown, {}, {}, true);
        QApplication::sendEvent(&desk.arena(), &held);
        QVERIFY(desk.lab().lesson().phase() == Phase::Predict);
        desk.press(Qt::Key_PageUp);
        QVERIFY(desk.lab().lesson().phase() == Phase::Try);
        desk.trigger("restoreLesson");
        desk.type("mass", "3");
        for (int press = 0; press < 5; ++press) {
            desk.press(Qt::Key_PageDown);
        }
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
        desk.playback().advance(99);
        COMPARE_NEAR(desk.playback().time(), 1.5);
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
        desk.click(desk.arena().viewport(), toPoint(desk.arena().context().tipOf(1, {1, 0.6})).toPoint());
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageDown);
        desk.trigger("language-de");
        // 2 · 3/4 · 0.8 m/s along (0.8, 0.6).
        QCOMPARE(desk.text("lessonResult"), "Vorhersage: (1 | 0,6) m/s Ergebnis: (0,96 | 0,72) m/s");
        desk.trigger("restoreLesson");
        QVERIFY(desk.lab().lesson().hidesResults() && desk.lab().scene() == exampleScene("right-angle"));
    }

    void aQuestionSaysWhenItsBallIsGone()
    {
        Desk desk;
        desk.window().opener().openLesson("heavy-on-light");
        desk.lab().selection().set({1});
        desk.trigger("delete");
        QVERIFY2(desk.text("lessonText").contains("(? kg)") && !shownTexts(desk).contains('{'),
                 qPrintable(shownTexts(desk)));
        QVERIFY(desk.text("lessonResult").startsWith("This question needs a ball"));
        desk.trigger("undo");
        QVERIFY(desk.text("lessonText").contains("(1 kg)") && desk.text("lessonResult").isEmpty());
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
        QCOMPARE(desk.text("lessonStage"), "Question 1 of 2: Explain");
        COMPARE_NEAR(desk.lab().ballNow(1).velocity, vec(2, 0));
    }
};

CAROM_SUITE(LessonRunsTest)
#include "tst_LessonRuns.moc"
