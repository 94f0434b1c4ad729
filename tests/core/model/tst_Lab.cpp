#include "core/model/Lab.h"
#include "core/scene/Shuffle.h"
#include "core/scene/Validation.h"
#include "core/scene/groups/NewBalls.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const Text label = [] { return QString("edit"); };

Edit setMass(BallIndex ball, double mass)
{
    return edits::changeBall(ball, [mass](Ball& changed) { changed.mass = mass; });
}

/// Many of them are illegal.
Edit randomEdit(Random& random, const Scene& scene)
{
    const BallIndex ball = random.below(scene.ballCount() + 1);
    const Vec2 point{random.between(-1, 7), random.between(-1, 5)};
    const double number = random.between(-0.2, 1.4);
    const bool flag = random.below(2) == 0;
    const std::array choices{edits::addBall(),
                             edits::addBallAt(point),
                             edits::duplicateBalls({ball}),
                             edits::addRandomBalls({3, 0.5, 4, 0.2}, ball),
                             edits::shuffle(ball),
                             edits::setSizeFollowsMass(flag),
                             edits::removeBalls({ball}),
                             edits::moveBall(ball, point),
                             edits::dragBall(ball, point, 0.25),
                             edits::setVelocity(ball, point - Vec2{3, 2}),
                             edits::setRadius(ball, number),
                             edits::setFixed(ball, flag),
                             setMass(ball, number),
                             edits::setArena({point.x + 2, point.y + 2, static_cast<Boundary>(random.below(3))}),
                             edits::setTrack(flag),
                             edits::addSpring({0, ball, 2, number}),
                             edits::changeScene([number](Scene& changed) { changed.restitution = number; }),
                             edits::changeScene([flag](Scene& changed) { changed.stick = flag; }),
                             edits::changeBall(ball, [](Ball& changed) { changed.name += "a"; })};
    return choices.at(random.below(choices.size()));
}

void finishSeeking(Lab& lab)
{
    while (lab.playback().isSeeking()) {
        QCoreApplication::processEvents();
    }
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void anEditInTheMiddleOfAnUndoIsDropped()
    {
        Lab lab;
        lab.open(obliqueScene());
        QVERIFY(!lab.edit(label, setMass(0, 3)));
        connect(&lab.document(), &Document::revisionChanged, &lab, [&] { lab.edit(label, setMass(1, 9)); });
        lab.undo();
        QVERIFY(lab.scene() == obliqueScene());
        lab.redo();
        QVERIFY(lab.scene().balls[0].mass == 3 && lab.scene().balls[1].mass == 1);
    }

    void aSeriesOfEditsIsOneStepBothWays()
    {
        Lab lab;
        lab.open(obliqueScene());
        for (const double mass : {3.0, 4.0, 5.0}) {
            QVERIFY(!lab.edit(label, setMass(0, mass), "held key"));
        }
        lab.undo();
        QVERIFY(lab.scene() == obliqueScene() && !lab.document().undoLabel());
        lab.redo();
        QCOMPARE(lab.scene().balls[0].mass, 5.0);
    }

    void theUndoStepsOfACrowdStayWithinTheirBudget()
    {
        Scene crowd;
        crowd.balls.resize(100'000);
        const Revision revision = Revision::startingWith(crowd, {});
        Document document;
        for (int edit = 0; edit < 45; ++edit) {
            document.commit(label, revision, revision);
        }
        int undone = 0;
        for (; document.undoLabel(); ++undone) {
            document.undo();
        }
        document.undo();
        QCOMPARE(undone, 40); // Four million balls.
        QVERIFY(document.revision().scene == revision.scene && document.isModified() && document.redoLabel());
    }

    void aRefusalChangesNothing()
    {
        Lab lab;
        lab.open(obliqueScene());
        lab.seeker().seek(0.5);
        QVERIFY(lab.edit(label, setMass(0, -1)));
        QVERIFY(lab.scene() == obliqueScene() && !lab.document().isModified());
        QCOMPARE(lab.playback().time(), 0.5);
    }

    void anEditChangesTheStartAndLeavesTheClock()
    {
        Lab lab;
        lab.open(obliqueScene());
        lab.seeker().seek(2);
        std::set<double> shownTimes;
        connect(&lab.playback(), &Playback::frameChanged, &lab, [&] { shownTimes.insert(lab.playback().time()); });
        lab.edit(label, setMass(1, 2));
        // Equal balls: the second takes the whole part of 1.5 m/s along (0.8, 0.6), from t = 1 s on.
        QVERIFY(lab.scene().balls[0] == obliqueScene().balls[0]);
        COMPARE_NEAR(lab.playback().frame().balls[1].position, vec(3.96, 3.02));
        lab.undo();
        QVERIFY(lab.scene() == obliqueScene() && shownTimes == std::set{2.0});
    }

    void theClockStaysAtItsCollision()
    {
        Lab lab;
        lab.open(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({2.5, 2}, {}));
        lab.seeker().nextCollision();
        lab.seeker().nextCollision();
        lab.beginGesture();
        for (const double speed : {2.0, 0.0, 0.1}) {
            lab.preview(edits::setVelocity(0, {speed, 0}));
            // The second ball reaches the wall after 1 m + 3.25 m. Without any collision, the time stays.
            COMPARE_NEAR(lab.playback().time(), 4.25 / (speed > 0 ? speed : 2));
            QCOMPARE(lab.playback().isAtCollision(), speed > 0);
        }
        lab.cancelGesture();
        COMPARE_NEAR(lab.playback().time(), 4.25);
    }

    void playingAfterAnEditAtTheEndBeginsAgain()
    {
        Lab lab;
        lab.open(SceneBuilder::open().ball({1, 2}, {1, 0}));
        lab.player().play();
        lab.player().advance(6);
        QVERIFY(lab.player().ballsHaveLeft());
        lab.edit(label, edits::setVelocity(0, {0.5, 0}));
        QVERIFY(lab.playback().time() == 6 && !lab.player().ballsHaveLeft());
        lab.player().play();
        QCOMPARE(lab.playback().time(), 0.0);
    }

    void aLongRunGoesBackToItsStart()
    {
        Lab lab;
        lab.open(fiveBallScene());
        lab.seeker().seek(20'000);
        finishSeeking(lab);
        lab.edit(label, setMass(0, 3));
        QVERIFY(lab.playback().time() == 0 && lab.seeker().wasPutBack() && !lab.playback().isSeeking());
    }

    void thePresentBecomesTheStartOnlyOnRequest()
    {
        Lab lab;
        lab.open(SceneBuilder::open().ball({1, 2}, {1, 0}));
        lab.seeker().seek(2);
        QVERIFY(!lab.startFromPresent());
        QVERIFY(lab.playback().time() == 0 && lab.scene().balls[0].position == vec(3, 2));
        lab.undo();
        QVERIFY(lab.playback().time() == 2 && lab.scene().balls[0].position == vec(1, 2));

        lab.beginGesture(Lab::Origin::Present);
        lab.preview(edits::moveBall(0, {1, 2}));
        lab.commitGesture(label);
        QVERIFY(lab.playback().time() == 0 && lab.playback().frame().balls[0].position == vec(1, 2));
    }

    void namesRestartNothing()
    {
        Lab lab;
        lab.open(obliqueScene());
        lab.seeker().seek(2);
        lab.edit(label, edits::changeBall(0, [](Ball& ball) { ball.name = "Cue"; }));
        QCOMPARE(lab.playback().time(), 2.0);
        QVERIFY(lab.scene().balls[0].name == "Cue" && moveAlike(lab.scene(), obliqueScene()));
    }

    void aGestureIsOneStepOrNone()
    {
        Lab lab;
        lab.open(obliqueScene());
        for (const bool keeps : {false, true}) {
            lab.beginGesture();
            lab.preview(setMass(0, 3));
            lab.preview(setMass(0, 4));
            keeps ? lab.commitGesture(label) : lab.cancelGesture();
            QCOMPARE(lab.scene().balls[0].mass, keeps ? 4.0 : 2.0);
        }
        lab.undo();
        QVERIFY(lab.scene() == obliqueScene() && !lab.document().undoLabel());
    }

    void randomEditsStayLegalAndUndoCompletely()
    {
        int accepted = 0;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Lab lab;
            lab.open(seed % 2 == 0 ? snappedScene(random, Boundary::Walls) : obliqueScene());
            std::vector<Scene> history{lab.scene()};
            for (int step = 0; step < 30; ++step) {
                lab.seeker().seek(random.below(3) == 0 ? random.between(0, 1) : 0);
                finishSeeking(lab);
                const ScenePointer before = lab.document().revision().scene;
                lab.edit(label, randomEdit(random, lab.scene()));
                QVERIFY(!findProblem(lab.scene()));
                if (lab.document().revision().scene != before) {
                    history.push_back(lab.scene());
                    ++accepted;
                }
            }
            for (std::size_t step = history.size() - 1; step > 0; --step) {
                lab.undo();
                QVERIFY(lab.scene() == history[step - 1]);
            }
            QVERIFY(!lab.document().undoLabel());
            for (std::size_t step = 1; step < history.size(); ++step) {
                lab.redo();
                QVERIFY(lab.scene() == history[step]);
            }
        }
        QVERIFY(accepted > 300);
    }

    void aLongQuestionIsWorkedOutWhileTheLessonGoesOn_data()
    {
        QTest::addColumn<bool>("byTime");
        QTest::newRow("ends at a time") << true;
        QTest::newRow("ends at a collision") << false;
    }

    void aLongQuestionIsWorkedOutWhileTheLessonGoesOn()
    {
        QFETCH(const bool, byTime);
        Question question;
        question.end = byTime ? Moment::atTime(30'000) : Moment::atCollision(mostCollisionsToCount);
        Lesson lesson;
        lesson.questions = {question};
        const auto scene = std::make_shared<const Scene>(fiveBallScene());
        const Outcome unhurried(scene, question.end, false, [] { return true; });

        Lab lab;
        lab.open(*scene, {}, std::make_shared<const Lesson>(lesson));
        QVERIFY(!lab.outcomes().outcome().isComplete() && lab.outcomes().isPending() &&
                !lab.outcomes().outcome().evaluate("E'"));
        lab.guide().restore(); // Gives up the work, and begins it again.
        lab.guide().next();
        lab.guide().next();
        QTRY_VERIFY_WITH_TIMEOUT(lab.showsResult() && !lab.outcomes().isPending(), 60'000);
        QVERIFY(lab.outcomes().outcome().after() == unhurried.after() && lab.playback().frame() == unhurried.after());
        QCOMPARE(lab.outcomes().outcome().evaluate("E'=E"), 1.0);
    }

    void anEndlessQuestionCanBeLeft()
    {
        Lesson lesson;
        lesson.questions.resize(2);
        lesson.questions[0].end = Moment::atTime(1e12);
        Lab lab;
        lab.open(fiveBallScene(), {}, std::make_shared<const Lesson>(lesson));
        for (int press = 0; press < 4; ++press) {
            lab.guide().next();
        }
        QVERIFY(lab.lesson().questionIndex() == 1 && lab.lesson().hidesResults() && !lab.playback().isSeeking());
    }
};

CAROM_SUITE(LabTest)
#include "tst_Lab.moc"
