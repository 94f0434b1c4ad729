#include "core/model/lesson/LessonState.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

LessonState stateWith(std::vector<Question> questions)
{
    auto lesson = std::make_shared<Lesson>();
    lesson->questions = std::move(questions);
    LessonState state;
    state.start(lesson);
    return state;
}

} // namespace

class LessonStateTest : public QObject {
    Q_OBJECT
    using enum LessonPhase;
    using Place = LessonState::Place;

private slots:
    void itIsWalkedBothWaysAndStaysAtItsEnds()
    {
        LessonState state = stateWith({{}, {}});
        const std::vector<Place> places{{0, Predict}, {0, Observe}, {0, Explain}, {1, Predict},
                                        {1, Observe}, {1, Explain}, {1, Try}};
        QVERIFY(state.questionIndex() == 0 && state.phase() == Predict);
        for (std::size_t step = 0; step < places.size(); ++step) {
            state.goTo(places[step]);
            QVERIFY(state.following() == places[std::min(step + 1, places.size() - 1)]);
            QVERIFY(state.preceding() == places[step == 0 ? 0 : step - 1]);
            QVERIFY(state.afterQuestion() == places[step < 3 ? 3 : 6]);
            QCOMPARE(state.leads(), step < 6);
        }
    }

    void withoutQuestionsNothingLeadsOrIsHidden()
    {
        LessonState ended = stateWith({{}});
        ended.start(nullptr);
        for (const LessonState& state : {LessonState(), ended, stateWith({})}) {
            QVERIFY(!state.leads() && !state.hidesCharts() && !state.takesAnswer() && state.question() == Question());
            QVERIFY(state.following() == Place() && state.preceding() == Place());
        }
        QVERIFY(!ended.isActive() && stateWith({}).isActive());
    }

    void theResultWaitsUntilTheRunHasBeenWatched()
    {
        LessonState state = stateWith({{}});
        QVERIFY(state.hidesResults() && state.takesAnswer() && !state.allowsResult());
        state.goTo(state.following());
        QVERIFY(!state.hidesCharts() && !state.takesAnswer() && !state.allowsResult());
        state.arrive();
        QVERIFY(state.allowsResult());
        state.goTo(state.following());
        QVERIFY(state.allowsResult());
        state.goTo(state.preceding());
        QVERIFY(!state.hasArrived());
    }

    void aHiddenValueCanBeAnsweredUntilTheExplanation()
    {
        LessonState state = stateWith({{.text = {}, .hidden = {"m2"}}});
        state.goTo({0, Observe});
        state.arrive();
        QVERIFY(state.hidesValues() && state.takesAnswer() && state.hidesCharts() && !state.allowsResult());
        state.goTo({0, Explain});
        QVERIFY(!state.hidesCharts() && !state.takesAnswer() && state.allowsResult());
    }

    void aChoiceKeepsTheNumbersThatTheNextQuestionAsksFor()
    {
        LessonState state = stateWith({{{}, Question::Kind::Choice}, {{}, Question::Kind::Arrow}});
        for (const LessonPhase phase : {Observe, Explain}) {
            state.goTo({0, phase});
            QVERIFY(state.hidesNumbers());
            state.goTo({1, phase});
            QVERIFY(!state.hidesNumbers());
        }
    }

    void anArrowAndAChallengeLastUntilTheExplanation()
    {
        LessonState state =
            stateWith({{.text = {}, .kind = Question::Kind::Arrow, .ball = 1}, {{}, Question::Kind::Challenge}});
        QVERIFY(!state.ballWithPredictedArrow(Scene()));
        for (const LessonPhase phase : {Predict, Observe, Explain, Try}) {
            state.goTo({0, phase});
            QCOMPARE(state.ballWithPredictedArrow(obliqueScene()) == 1U, phase < Explain);
            state.goTo({1, phase});
            QCOMPARE(state.posesChallenge(), phase < Explain);
        }
    }

    void itFollowsEditsButNoOtherLesson()
    {
        LessonState state = stateWith({{}});
        auto edited = std::make_shared<Lesson>(state.lesson());
        edited->questions[0].starOutdated = true;
        auto other = std::make_shared<Lesson>(state.lesson());
        other->questions.emplace_back();
        state.follow(edited);
        state.follow(other);
        QVERIFY(state.isOf(edited) && state.phase() == Predict);
    }
};

CAROM_SUITE(LessonStateTest)
#include "tst_LessonState.moc"
