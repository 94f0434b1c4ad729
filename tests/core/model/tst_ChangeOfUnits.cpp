#include "core/io/BuiltInLessons.h"
#include "core/model/Lab.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const DisplayUnits inTonnes{{Dimension::Mass, "t"}};

std::optional<Problem> editUnnamed(Lab& lab, const Edit& edit)
{
    return lab.edit([] { return QString(); }, edit);
}

/// All that a change of units must leave alone.
auto allButUnits(const Lab& lab)
{
    return std::tuple(&lab.playback().run(), lab.runningScene(), lab.playback().time(), lab.playback().horizon(),
                      lab.playback().isPlaying(), lab.document().trials(), lab.document().work(),
                      lab.document().revision().lesson, lab.lesson().questionIndex(), lab.lesson().phase(),
                      lab.lesson().hasArrived(), lab.showsSolution(), lab.guide().fitsScene());
}

/// Changes a unit, undoes and redoes that, and takes it back again.
void checkChangeOfUnits(Lab& lab)
{
    const auto before = allButUnits(lab);
    const DisplayUnits earlier = lab.scene().units;
    DisplayUnits changed = earlier;
    changed[Dimension::Mass] = "mg";
    const auto isIn = [&](const DisplayUnits& units) {
        return lab.scene().units == units && lab.document().revision().scene->units == units &&
               lab.outcomes().outcome().scene().units == units && allButUnits(lab) == before;
    };
    QVERIFY(!editUnnamed(lab, edits::showIn(Dimension::Mass, "mg")));
    QVERIFY(isIn(changed) && lab.document().isModified());
    lab.undo();
    QVERIFY(isIn(earlier));
    lab.redo();
    QVERIFY(isIn(changed));
    lab.undo();
}

LessonPointer lessonOf(std::vector<Question> questions)
{
    auto lesson = std::make_shared<Lesson>();
    lesson->questions = std::move(questions);
    return lesson;
}

} // namespace

class ChangeOfUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void theRunPlaysOnAndMakesNoTrial()
    {
        Lab lab;
        lab.open(obliqueScene());
        lab.player().play();
        lab.player().advance(1.5);
        checkChangeOfUnits(lab);
        QVERIFY(lab.playback().isPlaying() && lab.document().trials().rows.empty() && !lab.document().isModified());
    }

    void everyPhaseOfEveryLessonAllowsIt()
    {
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            auto locked = std::make_shared<Lesson>(*loaded.lesson);
            locked->editable.clear();
            Lab lab;
            lab.setConsent([](const QString&, const QString&) { return false; });
            lab.open(loaded.scene, {}, locked);
            lab.document().setName("Ada");
            for (bool leads = true; leads; lab.guide().next()) {
                QTRY_VERIFY(!lab.playback().isSeeking() && !lab.outcomes().isPending());
                leads = lab.lesson().leads();
                if (lab.lesson().question().kind == Question::Kind::Number) {
                    lab.answers().predict(1.5);
                }
                checkChangeOfUnits(lab);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(id));
            }
        }
    }

    void aWatchedChallengeKeepsItsClockAndItsUnitsOutlastIt()
    {
        Lab lab;
        lab.open(obliqueScene(), {},
                 lessonOf({{.text = {}, .kind = Question::Kind::Challenge, .formula = "m1>9"}, {}}));
        lab.guide().next();
        lab.guide().next();
        QVERIFY(lab.lesson().hasArrived() && lab.lesson().posesChallenge());
        lab.seeker().seek(0.5);
        checkChangeOfUnits(lab);
        QVERIFY(!editUnnamed(lab, edits::showIn(Dimension::Mass, "t")));
        lab.guide().skipQuestions();
        QVERIFY(lab.scene().units == inTonnes && !lab.document().work().responses.at(0).latest());
    }

    void aUnitThatIsTypedOverAQuestionsValueGoesIntoTheScene()
    {
        Lab lab;
        lab.open(obliqueScene(), {}, lessonOf({{.text = {}, .settings = {{ValueName::of(u"m", 0), 7}}}}));
        QVERIFY(!editUnnamed(lab, edits::changeScene([](Scene& scene) {
                                 scene.balls[0].mass = 150'000;
                                 scene.units = inTonnes;
                             })));
        QVERIFY(lab.scene().units == inTonnes && lab.scene().balls[0].mass == 150'000);
        QVERIFY(lab.document().revision().scene->units == inTonnes);
        QCOMPARE(lab.lesson().question().settings.at(0).value, 150'000.0);
    }

    void theyOutlastANewStartAndPastedBalls()
    {
        Scene scene = obliqueScene();
        scene.units = inTonnes;
        Lab lab;
        lab.open(scene);
        lab.seeker().seek(2);
        QVERIFY(!lab.startFromPresent() && lab.playback().time() == 0 && lab.scene().units == inTonnes);
        QVERIFY(!editUnnamed(lab, edits::replaceBalls(fiveBallScene())));
        QVERIFY(lab.scene().ballCount() == 5 && lab.scene().units == inTonnes);
    }
};

CAROM_SUITE(ChangeOfUnitsTest)
#include "tst_ChangeOfUnits.moc"
