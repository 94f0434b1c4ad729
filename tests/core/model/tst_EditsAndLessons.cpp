#include "core/model/Lab.h"
#include "core/scene/Shuffle.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

namespace {

Text anEdit()
{
    return [] { return QString("an edit"); };
}

/// Under "Now", with three balls that never meet.
Scene threeLanes()
{
    Scene scene = SceneBuilder::walled().ball({1, 1}, {1, 0}).ball({1, 2}, {1, 0}, 2).ball({1, 3}, {1, 0}, 3);
    scene.editing = Editing::Now;
    return scene;
}

LessonPointer lessonWith(std::vector<Question> questions)
{
    auto lesson = std::make_shared<Lesson>();
    lesson->questions = std::move(questions);
    return lesson;
}

/// The simulated seconds that are shown in a real one.
double paceAfterTyping(Lab& lab, double speed)
{
    lab.edit(anEdit(), edits::setVelocity(0, {speed, 0}));
    return lab.player().speed() * lab.playback().scales().timeUnit;
}

} // namespace

class EditsAndLessonsTest : public QObject {
    Q_OBJECT

private slots:
    /// The arena is 6 m long, and a crossing can be seen from 0.05 s on.
    void aQuickerMotionLooksQuickerInALessonToo()
    {
        Lab lab;
        lab.open(SceneBuilder::open().cart(1, 2).cart(3), {}, lessonWith({}));
        COMPARE_NEAR(paceAfterTyping(lab, 30), 1);
        COMPARE_NEAR(paceAfterTyping(lab, 100), 1);
        COMPARE_NEAR(paceAfterTyping(lab, 300), 0.01);
        COMPARE_NEAR(paceAfterTyping(lab, 900), 0.01);
        COMPARE_NEAR(paceAfterTyping(lab, 2), 1);
        lab.player().setSpeed(0.5);
        COMPARE_NEAR(paceAfterTyping(lab, 30), 0.5);
        COMPARE_NEAR(paceAfterTyping(lab, 2), 0.5);

        COMPARE_NEAR(paceAfterTyping(lab, 30), 0.5);
        lab.open(SceneBuilder::open().cart(1, 30).cart(3), {}, lessonWith({}));
        COMPARE_NEAR(lab.player().speed() * lab.playback().scales().timeUnit, 0.1);
    }

    void aSoftHitLooksQuickerTooAndKeepsItsSlowMotion()
    {
        Lab lab;
        lab.open(SceneBuilder::open().cart(1, 2).cart(3).soft(5e6), {}, lessonWith({}));
        COMPARE_NEAR(paceAfterTyping(lab, 30), 1);
        // They touch at 0.05 s, for π √(0.5 kg / k) = 0.99 ms, which are shown in one second.
        const double contact = std::numbers::pi * std::sqrt(0.5 / 5e6);
        lab.seeker().seek(0.05 + contact / 4);
        lab.player().play();
        lab.player().advance(0.25);
        COMPARE_WITHIN(lab.playback().time(), 0.05 + contact / 2, contact / 1000);
    }

    void aChosenSpeedOutlastsAnEditThatMakesNothingQuicker()
    {
        Lab lab;
        lab.open(SceneBuilder::open().cart(1, 2).cart(3));
        lab.player().setSpeed(0.1);
        COMPARE_NEAR(paceAfterTyping(lab, 200), 0.1);
        lab.player().setSpeed(10 * lab.player().speed());
        lab.edit(anEdit(), edits::setMass(1, 2));
        COMPARE_NEAR(lab.player().speed() * lab.playback().scales().timeUnit, 1);
    }

    void aClockThatWasSlowedGoesOnAsBeforeOnceItCan()
    {
        Lab lab;
        lab.open(threeLanes());
        lab.player().setSpeed(0.5);
        lab.seeker().seek(1);
        COMPARE_NEAR(paceAfterTyping(lab, 400), 0.01);
        COMPARE_NEAR(paceAfterTyping(lab, 500), 0.01);
        COMPARE_NEAR(paceAfterTyping(lab, 2), 0.5);
        paceAfterTyping(lab, 400);
        lab.undo();
        QCOMPARE(lab.player().speed(), 0.5);
        lab.redo();
        QCOMPARE(lab.player().speed(), 0.01);
        lab.player().setSpeed(0.02); // The user's own choice stays.
        COMPARE_NEAR(paceAfterTyping(lab, 2), 0.02);
    }

    void whatAnEditOfTheStartDoesBesidesIsSaid()
    {
        Lab lab;
        lab.open(threeLanes());
        const QSignalSpy gaveWay(&lab, &Lab::gaveWay);
        const QSignalSpy dropped(&lab, &Lab::changesDropped);
        lab.edit(anEdit(), edits::setRadius(1, 0.5));
        QVERIFY(gaveWay.isEmpty());
        lab.edit(anEdit(), edits::setRadius(1, 1.4)); // Only 1.3 m to the right is it clear of both neighbours.
        QCOMPARE(gaveWay.size(), 1);

        lab.seeker().seek(0.5);
        lab.edit(anEdit(), edits::setVelocity(0, {}));
        lab.edit(anEdit(), edits::setEditing(Editing::AtStart));
        QVERIFY(dropped.isEmpty());
        lab.edit(anEdit(), edits::setMass(0, 2));
        QCOMPARE(dropped.size(), 1);
        lab.undo();
        lab.undo();
        lab.seeker().seek(0);
        lab.edit(anEdit(), edits::setMass(0, 2));
        QVERIFY(lab.editsNow() && dropped.size() == 2);

        // A ball that is larger and elsewhere need not have given way.
        lab.open(threeLanes());
        lab.edit(anEdit(), edits::inTurn({edits::setRadius(1, 0.3), edits::moveBall(1, {4, 2})}));
        QCOMPARE(gaveWay.size(), 1);
    }

    void aLessonThatSetsValuesIsEditedAtTheStart()
    {
        Question setting;
        setting.settings = {{ValueName::of(u"m", 0), 5}};
        for (const bool sets : {false, true}) {
            Lab lab;
            lab.open(threeLanes(), {}, lessonWith({sets ? setting : Question()}));
            QVERIFY(!lab.editsNow());
            lab.guide().skipQuestions();
            QCOMPARE(lab.editsNow(), !sets);
        }
    }

    void aSolutionStaysWithItsBallWhenThePresentBecomesTheStart()
    {
        Question challenge;
        challenge.solution = {{ValueName::of(u"m", 0), 7}, {ValueName::of(u"m", 2), 9}};
        for (const bool isAskedFor : {false, true}) {
            Lab lab;
            lab.open(threeLanes(), {}, lessonWith({challenge}));
            lab.guide().skipQuestions();
            lab.seeker().seek(1);
            lab.edit(anEdit(), edits::removeBalls({0}));
            lab.seeker().seek(2);
            QVERIFY(!(isAskedFor ? lab.startFromPresent() : lab.edit(anEdit(), edits::setTrack(true))));
            const std::vector<ValueSetting>& solution = lab.document().revision().lesson->questions.at(0).solution;
            QCOMPARE(solution.size(), 1U);
            QVERIFY(solution[0].value == 9 && lab.startScene()->balls.at(solution[0].name.index).mass == 3);
        }
    }

    void undoBringsBackALongRunThatShuffleHasEnded()
    {
        Lab lab;
        lab.open(threeLanes());
        lab.seeker().seek(1);
        lab.edit(anEdit(), edits::setVelocity(0, {2, 3}));
        lab.seeker().seek(20'000);
        QTRY_VERIFY(!lab.playback().isSeeking());
        const Scene present = lab.sceneNow();
        QVERIFY(!lab.editStart(anEdit(), edits::shuffle(1, present)) && lab.playback().time() == 0);
        lab.undo();
        QTRY_VERIFY(!lab.playback().isSeeking());
        QVERIFY(lab.playback().time() == 20'000 && lab.sceneNow() == present);
    }

    void aNewBallIsPutOutOfTheOthersWay()
    {
        // Both are on their way through the middle.
        Lab lab;
        lab.open(SceneBuilder::walled().ball({2, 2}, {1, 0}).ball({3, 3}, {0, -0.6}));
        QVERIFY(!lab.edit(anEdit(), edits::addBall()));
        const Ball added = lab.scene().balls.at(2);
        QVERIFY(std::min({added.position.x, added.position.y, 6 - added.position.x, 4 - added.position.y}) > 1);
        QVERIFY(run(lab.scene(), 1).frame.balls[2].position == added.position);
    }
};

CAROM_SUITE(EditsAndLessonsTest)
#include "tst_EditsAndLessons.moc"
